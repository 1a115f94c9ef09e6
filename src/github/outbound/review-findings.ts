import type { ReviewFinding, Verdict } from "../../floors/review.js";
import type { IssueRecord } from "../../pipeline/record/record.js";
import { stateOf } from "../../pipeline/replay/replay.js";
import { inline } from "../../text/markdown.js";
import { clip, short } from "../../text/plain.js";
import { httpStatusOf, type Api } from "../client/api.js";
import type { OpenPull } from "./pull-request.js";

const MAX_FINDINGS = 30;

/** The verdicts on commits that the branch holds. */
function verdictsOnBranch(record: IssueRecord): Verdict[] {
  const { landings, head } = stateOf(record);
  const results = record.entries.flatMap((entry) => (entry.type === "closed" ? entry.result : []));
  const onHead = results.flatMap((result) =>
    result.kind === "refused" && result.commit === head ? (result.verdicts ?? []) : [],
  );
  return [...landings.flatMap(({ rounds }) => rounds.flatMap(({ verdicts }) => verdicts)), ...onHead];
}

const markerOf = ({ stage, commit }: Verdict): string => `<!-- slicegate findings ${stage} ${commit} -->`;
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
