import { readResults } from "../executor/results.js";
import { holdsTests } from "../floors/green/base.js";
import type { Evidence } from "../pipeline/judge/evidence.js";
import { redacted } from "../secrets/secrets.js";
import { STAMP } from "./build/commit-message.js";
import type { Outputs } from "./outputs.js";
import type { Round } from "./round.js";

async function readingOf(
  { order, state }: Round,
  { text, plan }: { text: string; plan?: string },
): Promise<Evidence["reading"]> {
  const { readDraft } = await import("../pipeline/record/documents.js");
  if (order.kind === "plan") return readDraft(text, state.spec);
  const { spec, errors } = readDraft(text);
  return spec && plan && !state.plan ? { spec, ...readDraft(plan, spec) } : { spec, errors };
}

/** The commit that a round's prove and review jobs are to judge. Undefined where the build did not get that far. */
export function commitToJudge({ order }: Round, build: Outputs["build"]): string | undefined {
  if (order.kind !== "change") return "assignment" in order ? undefined : order.commit;
  return order.commit ?? (build?.claim.status === "done" ? build.commit : undefined);
}

/** Parses what the jobs handed on, and reads the commit itself from git. It runs none of the project's code. */
export async function gather(round: Round, { build, prove, reviews, stop }: Outputs): Promise<Evidence> {
  const { order, store } = round;
  const named = order.kind === "change" ? (order.commit ?? build?.commit) : undefined;
  const made = named ? await store.commit(named) : undefined;
  const commit = made && named;
  const said = await redacted({
    claim: build?.claim ?? (stop && { status: "stopped" as const, stop }),
    setbacks: build?.setbacks ?? [],
    verdicts: reviews.flatMap(({ verdicts }) => verdicts),
    stop: stop ?? reviews.find((each) => each.stop)?.stop,
  });
  return {
    ...said,
    blind: order.kind === "change" && order.duty === "tests" ? build?.blind : undefined,
    reading: said.claim?.status === "drafted" ? await readingOf(round, said.claim) : undefined,
    calls: [...(build?.calls ?? []), ...reviews.flatMap(({ calls }) => calls)],
    diff: commit ? await round.change(commit) : undefined,
    made: made && { parents: made.parents, stamped: made.message.includes(`\n${STAMP}${round.record.issue}\n`) },
    strength: order.kind === "assemble" ? await round.unmeasured() : undefined,
    pathsSince: commit ? await round.pathsSince(commit) : {},
    proof: prove && {
      commit: prove.commit,
      results: await readResults(store, round.reading(prove.commit), prove.runs),
    },
    hasTests: order.kind === "baseline" ? await holdsTests(store.tree(order.commit)) : undefined,
  };
}
