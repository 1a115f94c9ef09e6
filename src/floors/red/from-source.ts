// Tests that could not run yet, and are frozen from their source.
import type { FrozenTest } from "../../pipeline/record/results.js";
import { placeOf } from "../../runners/identity.js";
import type { DeclaredTest } from "../../runners/types.js";
import { carries } from "../scenarios/match.js";
import type { Diff, Terms } from "../types.js";
import { STRING } from "./reformatted.js";

const SKIPS = [
  /^[^{]*,\s*\{[^}]*\b(skip|todo)\s*:/,
  /\b(skipIf|runIf|skipif|skipUnless|assume[A-Z]\w*)\b/,
  /\b(t|tb|ctx|context|this|self|pytest)\.(skip|skipTest|todo|Skip|Skipf|SkipNow)\(/,
  /(?<![.\w])skip( "")? (if|unless)\b|(?<![.\w])skip\((""|)\) (if|unless)\b/,
];
const HAS_SUBTESTS = /\.(test|Run)\(/;

function maySkip({ source }: DeclaredTest): boolean {
  const code = source.replace(STRING, '""');
  return SKIPS.some((pattern) => pattern.test(code));
}

/** A test that may skip itself might never run here, so it is frozen only where the unit cannot do without it. */
export function frozenFromSource(terms: Terms, diff: Diff, unrun: readonly DeclaredTest[]): FrozenTest[] {
  const own = terms.scenarios.filter(({ unit }) => terms.work.units.includes(unit ?? 0));
  const carriesOne = (test: DeclaredTest): boolean => own.some((scenario) => carries(test, scenario));
  const inSubtest = (test: DeclaredTest): boolean =>
    HAS_SUBTESTS.test(test.source) && carriesOne({ ...test, name: test.source });
  const certain = new Set(unrun.filter((test) => !maySkip(test)));
  const uncarried = own.filter((scenario) => ![...certain].some((test) => carries(test, scenario)));
  const stoodBefore = new Set(diff.declaredBefore.map(placeOf));
  return unrun
    .filter((test) => certain.has(test) || certain.size === 0 || uncarried.some((scenario) => carries(test, scenario)))
    .map((test) => {
      const { file, suite, name } = test;
      // Like a computed title, that of a subtest is known only once it runs.
      return { file, suite, name, dynamic: test.dynamic || inSubtest(test), added: !stoodBefore.has(placeOf(test)) };
    });
}
