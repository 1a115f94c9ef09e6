import { reviewsOwnFamily } from "../../agents/family.js";
import type { State } from "../../pipeline/replay/state.js";
import { clip, oneLine } from "../../text/plain.js";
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

export function statusesBy(state: State | undefined, statusOf: (check: Check) => Omit<Status, "context">): Status[] {
  const suffix = state && isSameFamily(state) ? "-same-family" : "";
  return CHECKS.map((check) => ({
    context: `slicegate/${check}${check === "review" ? suffix : ""}`,
    ...statusOf(check),
  }));
}

export const uniformStatuses = (state: Status["state"], description: string, of?: State): Status[] =>
  statusesBy(of, () => ({ state, description }));

/** Posts the statuses that differ from the commit's. With `keep`, one that differs only in its description is skipped. */
export async function postStatuses(
  { octokit, repo }: Api,
  sha: string,
  statuses: readonly Status[],
  { link, keep }: { link?: string; keep?: boolean },
): Promise<void> {
  const all = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...repo, ref: sha, per_page: 100 });
  for (const { context, state, description: text } of statuses) {
    // GitHub takes 140 characters, and no four-byte ones such as emoji.
    const description = clip(oneLine(text).replace(/[\u{10000}-\u{10FFFF}]/gu, "?"), 140);
    const existing = all.find((status) => status.context === context);
    if (existing?.state === state && (keep || existing.description === description)) continue;
    await octokit.rest.repos.createCommitStatus({ ...repo, sha, context, state, description, target_url: link });
  }
}
