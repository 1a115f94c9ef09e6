import type { ReviewFinding, Verdict } from "../../floors/review.js";
import { isProved } from "../../pipeline/judge/assembled.js";
import type { IssueRecord } from "../../pipeline/record/record.js";
import { stateOf } from "../../pipeline/replay/replay.js";
import type { State } from "../../pipeline/replay/state.js";
import { inline } from "../../text/markdown.js";
import { clip, short } from "../../text/plain.js";
import { httpStatusOf, type Api } from "../client/api.js";
import { writeAccessChecker } from "../client/permissions.js";
import { readThreads } from "../client/queries.js";
import type { OpenPull } from "./pull-request.js";

const MAX_FINDINGS = 30;

export const acceptedVerdicts = ({ landings }: State): Verdict[] =>
  landings.flatMap(({ rounds }) => rounds.flatMap(({ verdicts }) => verdicts));

export const hasLineNotes = (state: State): boolean =>
  acceptedVerdicts(state).some(({ findings }) => findings.some(({ path, line }) => path && line));

/** The verdicts on commits that the branch holds. */
function verdictsOnBranch(record: IssueRecord): Verdict[] {
  const state = stateOf(record);
  const results = record.entries.flatMap((entry) => (entry.type === "closed" ? entry.result : []));
  const onHead = results.flatMap((result) =>
    result.kind === "refused" && result.commit === state.head ? (result.verdicts ?? []) : [],
  );
  return [...acceptedVerdicts(state), ...onHead];
}

const MARKER = "<!-- slicegate findings ";
const markerOf = ({ stage, commit }: Verdict): string => `${MARKER}${stage} ${commit} -->`;
const textOf = ({ severity, message }: ReviewFinding): string => `**${severity}**: ${inline(clip(message, 900))}`;

function bodyOf(verdict: Verdict, listed: readonly ReviewFinding[]): string {
  const { stage, commit, model, family } = verdict;
  const placeOf = ({ path, line }: ReviewFinding): string => inline(clip([path, line].filter(Boolean).join(":"), 100));
  return [
    markerOf(verdict),
    `What ${inline(stage)} (${inline(model ?? family ?? "")}) found in ${short(commit)}:\n`,
    ...listed.map((finding) => `- ${placeOf(finding)} ${textOf(finding)}`),
  ].join("\n");
}

async function post({ octokit, repo }: Api, pull: OpenPull, verdict: Verdict): Promise<void> {
  const findings = verdict.findings.slice(0, MAX_FINDINGS);
  const review = { ...repo, pull_number: pull.number, event: "COMMENT" } as const;
  const onLines = findings.filter(({ path, line }) => path && line);
  const others = findings.filter((finding) => !onLines.includes(finding));
  const comments = onLines.map((finding) => ({ path: finding.path!, line: finding.line!, body: textOf(finding) }));
  try {
    await octokit.rest.pulls.createReview({
      ...review,
      commit_id: verdict.commit,
      body: bodyOf(verdict, others),
      comments,
    });
  } catch (error) {
    if (httpStatusOf(error) !== 422) throw error;
    // GitHub refuses the whole review if one line is not in the diff, or the commit has left the branch.
    await octokit.rest.pulls.createReview({ ...review, body: bodyOf(verdict, findings) });
  }
}

/** Puts each verdict's findings on the lines of its commit, once. */
export async function postReviewFindings(api: Api, pull: OpenPull, record: IssueRecord): Promise<void> {
  const verdicts = verdictsOnBranch(record).filter(({ findings }) => findings.length > 0);
  for (const [marker, verdict] of new Map(verdicts.map((each) => [markerOf(each), each]))) {
    if (!pull.reviews.some(({ body }) => body.startsWith(marker))) await post(api, pull, verdict);
  }
}

/**
 * Resolves Slicegate's own threads that a person has replied to, and those of a rejection once a later head is proved.
 * An open one blocks the merge where conversations must be resolved. A note that nobody has answered stays open.
 */
export async function resolveAnsweredThreads(api: Api, pull: OpenPull, state: State): Promise<void> {
  if (!isProved(state) || !pull.reviews.some(({ body }) => body.startsWith(MARKER))) return;
  const standing = acceptedVerdicts(state).map(markerOf);
  const mayWrite = writeAccessChecker(api);
  for (const { id, isResolved, comments } of await readThreads(api, pull.number)) {
    const [first, ...replies] = comments;
    const review = first?.pullRequestReview?.body ?? "";
    if (isResolved || first?.author?.__typename !== "Bot" || !review.startsWith(MARKER)) continue;
    const isMended = !standing.some((marker) => review.startsWith(marker));
    const answers = await Promise.all(replies.map(({ author }) => mayWrite(author)));
    if (!isMended && !answers.includes(true)) continue;
    await api.octokit.graphql(
      "mutation($id: ID!) { resolveReviewThread(input: { threadId: $id }) { clientMutationId } }",
      { id },
    );
  }
}
