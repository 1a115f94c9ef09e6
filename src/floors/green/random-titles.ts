// Tests whose titles differ from run to run. Only two runs of a base can show that, so no builder can claim it.
import { placeOf, withIds } from "../../runners/identity.js";
import type { SuiteResult, TestResult } from "../../runners/types.js";
import type { TestRef } from "../../source/types.js";

/** With a digit in it, this may be a time, a long number, a hash or a UUID. */
const GENERATED = /[\da-fA-F][\da-fA-F.:TZ-]{7,}/g;

const mask = (text: string): string => text.replace(GENERATED, (found) => (/\d/.test(found) ? "…" : found));
const masked = <Test extends TestRef>(test: Test): Test => ({
  ...test,
  suite: test.suite.map(mask),
  name: mask(test.name),
});

export const mayBeRandom = ({ suite, name }: TestRef): boolean => [...suite, name].some((part) => mask(part) !== part);

function byMaskedPlace(tests: readonly TestResult[]): Map<string, TestResult[]> {
  const groups = new Map<string, TestResult[]>();
  for (const test of tests.filter(mayBeRandom)) {
    const place = placeOf(masked(test));
    if (!groups.get(place)?.push(test)) groups.set(place, [test]);
  }
  return groups;
}

/** The masked places at which two runs of one commit had as many tests, and no title in common. */
export function randomPlaces(first: SuiteResult, second: SuiteResult): string[] {
  const later = byMaskedPlace(second.tests);
  const repeated = new Set([...later.values()].flat().map(placeOf));
  return [...byMaskedPlace(first.tests)]
    .filter(([place, tests]) => tests.length === later.get(place)?.length)
    .filter(([, tests]) => !tests.some((test) => repeated.has(placeOf(test))))
    .map(([place]) => place);
}

/** The tests at those places get the masked title, and so are counted like any that share a name. */
export function maskRandomTitles(suite: SuiteResult, places: ReadonlySet<string>): SuiteResult {
  if (places.size === 0) return suite;
  const tests = suite.tests.map((test) => (places.has(placeOf(masked(test))) ? masked(test) : test));
  withIds(tests.filter((test, index) => test !== suite.tests[index]));
  return { ...suite, tests };
}
