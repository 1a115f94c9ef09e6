import type { LocalRepository } from "../git/local-repository.js";
import { branchRef } from "../git/refs.js";
import { standingOf } from "../laptop/standing.js";
import { pass, wait, type Result } from "../outcome.js";
import { halt, type Step } from "../pipeline/next/step.js";
import { short } from "../text/plain.js";
import { draftsAtGate } from "../views/gate.js";
import { allowComment, nextMove } from "../views/next-move.js";
import type { Overview } from "../views/overview.js";
import { terminalOverview } from "../views/terminal.js";
import type { Answer } from "./report.js";

function resultOf(overview: Overview, again?: string): Result {
  const { due } = overview;
  if (due.do === "deliver" || due.do === "done") return pass;
  if (due.do !== "halt")
    return wait(`The work is not finished.${again ? ` If no run is going, resume it with: ${again}` : ""}`);
  const attempt = again && due.halt.commit && `To see the last attempt, run: git show ${short(due.halt.commit)}`;
  const lines = [due.halt.reason, attempt, nextMove(due.halt, overview.state, again), !again && allowComment(due.halt)];
  return { outcome: due.halt.outcome, reason: lines.filter(Boolean).join("\n") };
}

/** Where a record stands, as `run`, `demo` and `status` answer it. `again` is the command that resumes it, on a laptop. */
export function recordAnswer(overview: Overview, again?: string): Answer {
  const { state, rows, scenarios, forPerson, spend } = overview;
  const { branch, target } = state.approved;
  const result = resultOf(overview, again);
  const closings: Partial<Record<Step["do"], string>> = {
    deliver: `\n✓ Proved, and ready to merge. Read it with: git log -p ${target}..${again ? branch : short(state.head)}`,
    done: `\n✓ Delivered to ${target}.`,
  };
  const closing = closings[overview.due.do] ?? "";
  return {
    ...result,
    text: `${terminalOverview(overview)}\n${closing}`,
    fields: {
      branch,
      head: state.head,
      units: rows.map(({ work, progress, spend }) => ({ units: work.units, title: work.title, progress, spend })),
      scenarios: scenarios.map(({ scenario: { id, name, drafted }, result }) => ({
        id,
        name,
        drafted,
        result,
        bite: overview.testStrength.get(id),
      })),
      forPerson,
      notes: overview.notes,
      survivors: overview.survivors,
      sameFamily: state.landings.some((landing) => landing.sameFamily),
      spend,
      // A draft is approved as shown, so it has to be shown.
      ...(draftsAtGate(state).length > 0 && { spec: state.spec?.text, plan: state.plan?.text }),
    },
  };
}

/** A laptop's record knows only what the last run saw. Since then the branch or its target may have moved. */
export async function localRecordAnswer(local: LocalRepository, overview: Overview, again: string): Promise<Answer> {
  if (overview.due.do !== "deliver") return recordAnswer(overview, again);
  const { approved, head } = overview.state;
  const waiting = (reason: string): Answer => recordAnswer({ ...overview, due: halt(wait(reason), "retry") }, again);
  const branch = (await local.list([branchRef(approved.branch)])).get(branchRef(approved.branch)) ?? head;
  if (branch !== head) return waiting(`${approved.branch} has moved to ${short(branch)}, which is not proved.`);
  const standing = await standingOf(local, overview.state);
  if (standing.is !== "behind")
    return recordAnswer(standing.is === "delivered" ? { ...overview, due: { do: "done" } } : overview, again);
  const moved = `${approved.target} has moved to ${short(standing.tip)}, and the branch is not proved with that.`;
  return { ...waiting(moved), ...wait(`${moved}\nTo merge it in and prove the result, run: ${again}`) };
}
