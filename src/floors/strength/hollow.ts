// The hollow run: which tests notice that the change's behaviour is gone?
import { isTypeScript } from "../../paths/code-paths.js";
import type { TestResult } from "../../runners/types.js";
import type { Run } from "../types.js";
import type { HollowTree, StrengthFacts } from "./facts.js";
import { isNoticed } from "./measure.js";
import { isAsGreen, outcomesAsked, outcomesIn, probeOf, type Inquiry, type Outcome, type Selection } from "./probes.js";

const MAX_RUNS = 8;

interface Probed {
  /** Each test's outcome on the first of the trees that says anything of it. */
  found: Map<TestResult, Outcome>;
  /** Tests that a sound run skipped or did not report. */
  leftOut: TestResult[];
  runs: number;
}

function* probeHollow(trees: readonly HollowTree[], head: Run, selection: Selection, name: string): Inquiry<Probed> {
  const found = new Map(selection.tests.map((test): [TestResult, Outcome] => [test, "broken"]));
  let [tests, runs] = [selection.tests, 0];
  for (let at = 0; tests.length > 0 && at < trees.length && runs < MAX_RUNS; runs++) {
    const { tree, isPartial } = trees[at]!;
    const title = "running the tests on the hollow tree";
    const [run] = yield [{ name: `${name}-${runs}`, title, tree, ...probeOf(head, { ...selection, tests }, false) }];
    const outcomes = outcomesIn(run!, tests);
    tests.forEach((test, index) =>
      found.set(test, isPartial && outcomes[index] === "passed" ? "broken" : outcomes[index]!),
    );
    const left = tests.filter((_, index) => outcomes[index] === "broken");
    if (isAsGreen(head, run!)) return { found, leftOut: left, runs: runs + 1 };
    // In Go one panic ends the process. The tests that it cut off get another run on the same tree.
    if (!run!.suite.cutShort || left.length === tests.length) at++;
    tests = left;
  }
  return { found, leftOut: [], runs };
}

/** Of tests that failed on the hollow tree, those that fail on the real code too, as they need another to run first. */
function* failingApart(head: Run, selection: Selection, failed: TestResult[], name: string): Inquiry<TestResult[]> {
  if (failed.length === 0) return [];
  const title = "running the same tests on the real code";
  const [run] = yield [{ name: `${name}-control`, title, ...probeOf(head, selection, false), mayReuseRunner: true }];
  const outcomes = outcomesIn(run!, failed);
  return failed.filter((_, at) => outcomes[at] !== "passed");
}

/** Each test's outcome on the hollow tree. `name` sets one inquiry apart from another. */
export function* runHollow(
  trees: readonly HollowTree[],
  head: Run,
  selection: Selection,
  name = "hollow",
): Inquiry<Map<TestResult, Outcome>> {
  const { found, leftOut, runs } = yield* probeHollow(trees, head, selection, name);
  const noticing = selection.tests.filter((test) => isNoticed(found.get(test)));
  // A later run had only some of the tests, so one may have failed there for want of another.
  const apart = yield* failingApart(head, runs === 1 ? selection : { ...selection, tests: noticing }, noticing, name);
  // A probe checks no types, so a test of types alone passes it.
  const mayTestTypes = noticing.length === 0 && selection.tests.every(({ file }) => isTypeScript(file));
  const passed = selection.tests.filter((test) => found.get(test) === "passed");
  const doubtful = [...apart, ...leftOut, ...(mayTestTypes ? passed : [])];
  const [first] = trees;
  if (!first || doubtful.length === 0) return found;

  const title = "running the whole suite on the hollow tree";
  const { timeoutMs } = probeOf(head, selection, false);
  const [run] = yield [{ name: `${name}-whole`, title, tree: first.tree, tests: "all", timeoutMs }];
  outcomesAsked(head, run!, doubtful).forEach((outcome, at) =>
    found.set(doubtful[at]!, first.isPartial && outcome === "passed" ? "broken" : outcome),
  );
  return found;
}

/** The hollow run's outcomes. If no test noticed it, those that notice the change's data count as failed. */
export function* withDataSpoiled(
  { spoiledData: tree, changesFunctions }: StrengthFacts,
  head: Run,
  selection: Selection,
  hollow: ReadonlyMap<TestResult, Outcome>,
): Inquiry<ReadonlyMap<TestResult, Outcome>> {
  const { tests } = selection;
  // Without functions the hollow tree holds none of the data, so a pass there is final.
  const isSettled = (outcome: Outcome): boolean => isNoticed(outcome) || (outcome === "passed" && !changesFunctions);
  if (!tree || tests.length === 0 || [...hollow.values()].some(isSettled)) return hollow;
  const title = "running the tests with the added data spoiled";
  const [run] = yield [{ name: "spoiled-data", title, tree, ...probeOf(head, selection, false) }];
  const outcomes = outcomesAsked(head, run!, tests);
  const failed = tests.filter((_, at) => outcomes[at] === "failed");
  const apart = yield* failingApart(head, selection, failed, "spoiled-data");
  // Where that tree does not load, a pass on the hollow one is no longer enough to refuse.
  return new Map(
    tests.map((test, at) => [
      test,
      outcomes[at] === "passed" || apart.includes(test) ? hollow.get(test)! : outcomes[at]!,
    ]),
  );
}
