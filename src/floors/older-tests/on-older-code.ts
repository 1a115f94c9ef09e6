// What the trees of older-code.ts show of edited tests, where that overrules the hollow tree.
import type { TestResult } from "../../runners/types.js";
import type { DeclaredTest } from "../../source/types.js";
import { byName, outcomesIn, probeOf, type Inquiry, type Outcome } from "../strength/probes.js";
import type { Run } from "../types.js";
import type { OldForm } from "./old-form.js";
import { formOf } from "./outline.js";

export interface EditedTest {
  now: TestResult;
  source?: DeclaredTest;
  newSource?: DeclaredTest;
  onHollow?: Outcome;
}

/** Any other test may pass or fail on older code merely for the presence or the want of a name. */
function usesOnlyOlderNames({ newSource }: EditedTest, { after, reshaped, olderCode }: OldForm): boolean {
  const words = newSource && formOf(newSource, after).flat();
  return !!words && !words.some((word) => reshaped.has(word) || olderCode.addedNames.has(word));
}

/** Whether it has other numbers and strings than before, and still the same signs and calls. */
function changesOnlyValues({ source, newSource }: EditedTest, { before, after }: OldForm): boolean {
  const [then, now] = [formOf(source, before).flat(), formOf(newSource, after).flat()];
  const isValue = (words: string[], at: number): boolean => /[\p{L}\p{N}]/u.test(words[at]!) && words[at + 1] !== "(";
  return (
    then.length === now.length && then.every((word, at) => word === now[at] || (isValue(then, at) && isValue(now, at)))
  );
}

export function* onOlderCode(
  head: Run,
  form: OldForm,
  tests: readonly EditedTest[],
): Inquiry<Map<TestResult, Outcome>> {
  // The hollow tree keeps some of a change, such as a statement outside any function.
  const mayNeedTheRest = (test: EditedTest): boolean =>
    test.onHollow === "passed" && usesOnlyOlderNames(test, form) && changesOnlyValues(test, form);
  let open = tests.filter((test) => test.onHollow === "failed" || mayNeedTheRest(test));
  const found = new Map<TestResult, Outcome>();
  for (const name of ["asOnBase", "withAdded", "movedBack"] as const) {
    const tree = form.olderCode[name];
    const asked = open.filter((test) =>
      name === "withAdded" ? usesOnlyOlderNames(test, form) : name === "asOnBase" || test.onHollow === "failed",
    );
    if (!tree || asked.length === 0) continue;
    const title = "running the edited tests on the older code";
    const results = asked.map(({ now }) => now);
    const [run] = yield [{ name: `older-code-${name}`, title, tree, ...probeOf(head, byName(results, []), false) }];
    outcomesIn(run!, results).forEach((outcome, at) => {
      if (outcome === "passed" || (outcome === "failed" && usesOnlyOlderNames(asked[at]!, form)))
        found.set(results[at]!, outcome);
    });
    open = open.filter(({ now }) => !found.has(now));
  }
  return found;
}
