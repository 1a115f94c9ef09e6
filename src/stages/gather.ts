import { setFlagsFromString } from "node:v8";
import { lockOf } from "../floors/lock/changes.js";
import type { Proof } from "../floors/types.js";
import type { Evidence } from "../pipeline/judge/evidence.js";
import { whyUnloaded } from "../runners/load-cause.js";
import { readRuns } from "../runners/read-runs.js";
import type { RawRun, SuiteResult } from "../runners/types.js";
import { redactSecrets } from "../secrets/secrets.js";
import type { Outputs, ProveOutput } from "./outputs.js";
import type { Round } from "./round.js";

const NO_RUNNER =
  "No test runner was found. Set `test.command` in .github/slicegate.yml to a command that writes JUnit XML.";
const MAX_CAUSES = 200;
const MAX_REDACTED_TESTS = 50;

// By default V8 lets its heap grow fourfold between collections, and a report may hold 100,000 tests.
setFlagsFromString("--heap-growing-percent=15");

const noResults = (...faults: string[]): SuiteResult => ({ tests: [], unloaded: [], faults, disagreements: [] });
const results = new WeakMap<RawRun[], Promise<SuiteResult>>();

/** On a laptop the prove job and the driver share one parse. */
export function parsed(runs: RawRun[]): Promise<SuiteResult> {
  if (!results.has(runs)) results.set(runs, runs.length > 0 ? readRuns(runs) : Promise.resolve(noResults(NO_RUNNER)));
  return results.get(runs)!;
}

/** What agents and tests said ends up in the record and in comments, so no secret may stay in it. */
async function redacted<Value>(value: Value): Promise<Value> {
  if (typeof value === "string") return (await redactSecrets(value)) as Value;
  if (Array.isArray(value)) return (await Promise.all(value.map(redacted))) as Value;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(async ([key, each]: [string, unknown]) => [key, await redacted(each)]);
  return Object.fromEntries(await Promise.all(entries)) as Value;
}

async function suiteOf(runs: RawRun[]): Promise<SuiteResult> {
  const { tests, ...rest } = await parsed(runs);
  for (const [index, test] of tests.filter(({ message }) => message).entries()) {
    test.message = index < MAX_REDACTED_TESTS ? await redacted(test.message) : undefined;
  }
  return { tests, ...(await redacted(rest)) };
}

async function proofOf({ store, order, plannedPaths }: Round, output: ProveOutput): Promise<Proof> {
  const { commit, runs, again, withoutNewTests, onOlderCode, setup, commands, altered } = output;
  const suite = order.kind === "assemble" ? noResults() : await suiteOf(runs);
  const tree = store.tree(commit);
  const causes = suite.unloaded
    .slice(0, MAX_CAUSES)
    .map(async (failure) => ({ ...failure, cause: await whyUnloaded(failure, tree, plannedPaths) }));
  return {
    commit,
    suite,
    again: again && (await suiteOf(again)),
    withoutNewTests: withoutNewTests && (await suiteOf(withoutNewTests)),
    onOlderCode: onOlderCode && (await suiteOf(onOlderCode)),
    causes: await Promise.all(causes),
    ...(await redacted({ setup, commands, altered, output: runs.map((run) => run.output).join("\n") })),
  };
}

async function readingOf({ order, state }: Round, text: string): Promise<Evidence["reading"]> {
  const { readDraft } = await import("../pipeline/record/documents.js");
  return readDraft(text, order.kind === "plan" ? state.spec : undefined);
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
  const commit = named && (await store.commit(named)) ? named : undefined;
  const said = await redacted({
    claim: build?.claim ?? (stop && { status: "stopped" as const, stop }),
    setbacks: build?.setbacks ?? [],
    verdicts: reviews.flatMap(({ verdicts }) => verdicts),
    stop: stop ?? reviews.find((each) => each.stop)?.stop,
  });
  const isWhollyLocked = (path: string): boolean => lockOf(path) === "test" || lockOf(path) === "settings";
  return {
    ...said,
    reading: said.claim?.status === "drafted" ? await readingOf(round, said.claim.text) : undefined,
    calls: [...(build?.calls ?? []), ...reviews.flatMap(({ calls }) => calls)],
    diff: commit ? await round.diff(commit) : undefined,
    pathsSince: commit ? await round.pathsSince(commit) : {},
    proof: prove && (await proofOf(round, prove)),
    hasTests:
      order.kind === "baseline"
        ? (await store.tree(order.commit).paths()).some((path) => lockOf(path) === "test")
        : undefined,
    lockedPaths: order.kind === "scenarios" ? round.plannedPaths.filter(isWhollyLocked) : undefined,
  };
}
