import { pass, wait, type Result } from "../outcome.js";
import type { Step } from "../pipeline/step.js";
import { draftsAtGate } from "../views/gate.js";
import { nextMove } from "../views/next-move.js";
import type { Picture } from "../views/picture.js";
import { terminalPicture } from "../views/terminal.js";
import type { Answer } from "./report.js";

function resultOf(picture: Picture, again?: string): Result {
  const { due } = picture;
  if (due.do === "deliver" || due.do === "done") return pass;
  if (due.do !== "halt")
    return wait(`The work is not finished.${again ? ` If no run is going, resume it with: ${again}` : ""}`);
  return { outcome: due.halt.outcome, reason: `${due.halt.reason}\n${nextMove(due.halt, picture.state, again)}` };
}

/** Where a record stands, as `run`, `demo` and `status` answer it. `again` is the command that resumes it, on a laptop. */
export function standing(picture: Picture, again?: string): Answer {
  const { state, rows, scenarios, forPerson, spend } = picture;
  const { branch, target } = state.approved;
  const result = resultOf(picture, again);
  const closings: Partial<Record<Step["do"], string>> = {
    deliver: `\n✓ Proved, and ready to merge. Read it with: git log -p ${target}..${branch}`,
    done: `\n✓ Delivered to ${target}.`,
  };
  const closing = closings[picture.due.do] ?? "";
  return {
    ...result,
    text: `${terminalPicture(picture)}\n${closing}`,
    fields: {
      branch,
      head: state.head,
      units: rows.map(({ work, progress, spend }) => ({ units: work.units, title: work.title, progress, spend })),
      scenarios: scenarios.map(({ scenario: { id, name, drafted }, result }) => ({ id, name, drafted, result })),
      forPerson,
      sameFamily: state.landings.some((landing) => landing.sameFamily),
      spend,
      // A draft is approved as shown, so it has to be shown.
      ...(draftsAtGate(state).length > 0 && { spec: state.spec?.text, plan: state.plan?.text }),
    },
  };
}
