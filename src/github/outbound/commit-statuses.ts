import { reviewsOwnFamily } from "../../agents/family.js";
import { statusOfFloor } from "../../floors/index.js";
import { isProved } from "../../pipeline/judge/assembled.js";
import type { Halt } from "../../pipeline/next/step.js";
import { describeFailure } from "../../pipeline/replay/round.js";
import type { State } from "../../pipeline/replay/state.js";
import { clip, count, oneLine } from "../../text/plain.js";
import type { Overview } from "../../views/overview.js";
import type { Api } from "../client/api.js";

const CHECKS = ["plan", "tests", "review", "scenarios"] as const;
type Check = (typeof CHECKS)[number];
export const STATUS_CONTEXTS = CHECKS.map((check) => `slicegate/${check}`);

export interface Status {
  context: string;
  state: "pending" | "success" | "failure" | "error";
  description: string;
}

const isSameFamily = ({ approved, landings }: State): boolean =>
  reviewsOwnFamily(approved.rules.agents) || landings.some(({ sameFamily }) => sameFamily);

function statusesBy(state: State | undefined, statusOf: (check: Check) => Omit<Status, "context">): Status[] {
  const suffix = state && isSameFamily(state) ? "-same-family" : "";
  return CHECKS.map((check) => ({
    context: `slicegate/${check}${check === "review" ? suffix : ""}`,
    ...statusOf(check),
  }));
}

export const uniformStatuses = (state: Status["state"], description: string, of?: State): Status[] =>
  statusesBy(of, () => ({ state, description }));

export function provedStatuses({ state, rows, scenarios }: Overview): Status[] {
  const passed = scenarios.filter(({ result }) => result === "passed").length;
  const tested = rows.filter(({ tests }) => tests > 0);
  const reviewers = new Set(
    state.landings.flatMap(({ rounds }) => rounds.flatMap(({ verdicts }) => verdicts.map(({ family }) => family))),
  );
  const descriptions = {
    plan: `${count(rows.length, "unit")} built from the frozen plan, within its scope`,
    tests: `The suite is green, with locked tests for ${tested.length} of ${count(rows.length, "unit")}`,
    review: `Every commit approved by ${[...reviewers].join(" and ")}`,
    scenarios: `${passed} of ${count(scenarios.length, "scenario")} proved${passed < scenarios.length ? "; a person must check the rest" : ""}`,
  };
  return statusesBy(state, (check) => ({ state: "success", description: descriptions[check] }));
}

export function haltedStatuses(state: State, { outcome, reason, failures = [] }: Halt): Status[] {
  return statusesBy(state, (check) => {
    const failure = failures.find(({ floor }) => statusOfFloor(floor) === check);
    if (failure) return { state: "failure", description: describeFailure(failure) };
    if (failures.length > 0) return { state: "pending", description: "Not proved, since another check failed" };
    return {
      state: ({ wait: "pending", escalate: "error", refuse: "failure" } as const)[outcome],
      description: reason,
    };
  });
}

/** For the branch's head. They are pending until the assembled head is proved. */
export function statusesOf(overview: Overview): Status[] {
  const { state, due } = overview;
  if (isProved(state)) return provedStatuses(overview);
  return due.do === "halt"
    ? haltedStatuses(state, due.halt)
    : uniformStatuses("pending", "Being built and proved", state);
}

/** Posts the statuses that differ from the commit's. With `keep`, one that differs only in its description is skipped. */
export async function postStatuses(
  { octokit, repo }: Api,
  sha: string,
  statuses: readonly Status[],
  { link, keep }: { link?: string; keep?: boolean },
): Promise<void> {
  const all = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...repo, ref: sha, per_page: 100 });
  for (const { context, state, description: text } of statuses) {
    // GitHub takes 140 characters, none of them of four bytes.
    const description = clip(oneLine(text).replace(/[\u{10000}-\u{10FFFF}]/gu, "?"), 140);
    const existing = all.find((status) => status.context === context);
    if (existing?.state === state && (keep || existing.description === description)) continue;
    await octokit.rest.repos.createCommitStatus({ ...repo, sha, context, state, description, target_url: link });
  }
}
