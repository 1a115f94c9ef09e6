// The hollow run: which tests notice that the change's behaviour is gone?
import type { TestResult } from "../../runners/types.js";
import type { Run } from "../types.js";
import type { HollowTree } from "./facts.js";
import { outcomesIn, probeOf, type Inquiry, type Outcome, type Selection } from "./probes.js";

const MAX_RUNS = 8;

/** Each test's outcome on the first of the trees that says anything of it. `name` sets one inquiry apart from another. */
export function* runHollow(
  trees: readonly HollowTree[],
  head: Run,
  selection: Selection,
  name = "hollow",
): Inquiry<Map<TestResult, Outcome>> {
  const found = new Map(selection.tests.map((test): [TestResult, Outcome] => [test, "broken"]));
  let tests = selection.tests;
  for (let [at, runs] = [0, 0]; tests.length > 0 && at < trees.length && runs < MAX_RUNS; runs++) {
    const { tree, isPartial } = trees[at]!;
    const title = "running the tests on the hollow tree";
    const [run] = yield [{ name: `${name}-${runs}`, title, tree, ...probeOf(head, { ...selection, tests }, false) }];
    const outcomes = outcomesIn(run!, tests);
    tests.forEach((test, index) =>
      found.set(test, isPartial && outcomes[index] === "passed" ? "broken" : outcomes[index]!),
    );
    const left = tests.filter((_, index) => outcomes[index] === "broken");
    // In Go one panic ends the process. The tests that it cut off get another run on the same tree.
    if (!run!.suite.cutShort || left.length === tests.length) at++;
    tests = left;
  }
  return found;
}
