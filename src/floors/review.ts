import { short } from "../text/plain.js";
import { refusal, type Finding, type Floor } from "./types.js";

export interface ReviewFinding {
  severity: "blocking" | "note";
  path?: string | null;
  line?: number | null;
  message: string;
}

/** One review's answer on the diff from one commit to another. */
export interface Verdict {
  stage: string;
  from: string;
  commit: string;
  model?: string;
  family?: string;
  verdict: "approve" | "reject";
  findings: ReviewFinding[];
}

export interface ReviewsGiven {
  due: readonly Pick<Verdict, "stage" | "from">[];
  verdicts: readonly Verdict[];
  /** The model families that wrote the change. Undefined stands for an unknown one. */
  authors: readonly (string | undefined)[];
  allowSameFamily: boolean;
}

export const describeFinding = ({ path, line, message }: ReviewFinding): string =>
  path ? `${path}${line ? `:${line}` : ""}: ${message}` : message;

export const isByAuthor = ({ family }: Verdict, { authors }: ReviewsGiven): boolean => authors.includes(family);

export const objects = ({ verdict, findings }: Verdict): boolean =>
  verdict === "reject" || findings.some(({ severity }) => severity === "blocking");

/** What has to be answered: the blocking findings, or where a rejection has none, all. */
export function reasonsOf({ findings }: Verdict): ReviewFinding[] {
  const blocking = findings.filter(({ severity }) => severity === "blocking");
  return blocking.length > 0 ? blocking : findings;
}

const doubt = (code: string, message: string): Finding[] => [{ code, severity: "escalate", message }];

function judgeVerdict(given: Verdict, reviews: ReviewsGiven): Finding[] {
  const { stage, family } = given;
  if (!family || reviews.authors.includes(undefined)) {
    const whose = family ? "builder" : "reviewer";
    return doubt(
      "family",
      `The ${whose}'s model family is unknown. Set agents.${whose}.family, or choose a known model.`,
    );
  }
  if (isByAuthor(given, reviews) && !reviews.allowSameFamily)
    return doubt(
      "family",
      `The ${family} family both wrote and reviewed this change. Set agents.reviewer to another family.`,
    );
  if (!objects(given)) return [];
  const reasons = reasonsOf(given);
  if (reasons.length === 0) return [{ ...refusal("rejected", "The reviewer rejects it, and gives no reason."), stage }];
  return reasons.map((each) => ({
    ...refusal("rejected", describeFinding(each), each.path ?? undefined, each.line ?? undefined),
    stage,
  }));
}

export const review: Floor = {
  name: "review",
  status: "review",
  judge: ({ head, review: reviews }) =>
    reviews?.due.flatMap(({ stage, from }) => {
      const given = reviews.verdicts.find((each) => each.stage === stage && each.commit === head && each.from === from);
      return given ? judgeVerdict(given, reviews) : doubt("no-verdict", `${stage} gave no verdict on ${short(head)}.`);
    }) ?? [],
};

/** Together the verdicts must lead from a base to the head. `reviewed` lists commits in the order of their approval. */
export function unreviewed(
  head: string,
  bases: ReadonlySet<string>,
  reviewed: ReadonlyMap<string, string[][]>,
): Finding[] {
  const covered = new Set(bases);
  for (const [commit, sources] of reviewed) {
    if (sources.some((parents) => parents.every((parent) => covered.has(parent)))) covered.add(commit);
  }
  return covered.has(head) ? [] : [refusal("unreviewed", `Some commits up to ${short(head)} were never reviewed.`)];
}
