// Tests whose titles differ from run to run. Only two runs of the commit that has them first can show that, so no
// builder can claim it of an older test.
import { placeOf, withIds } from "../../runners/identity.js";
import type { SuiteResult, TestResult } from "../../runners/types.js";
import type { TestRef } from "../../source/types.js";
import { isNewSince, type Change, type Results, type Run, type RunRequest } from "../types.js";
import { HEAD } from "./head-run.js";

const TITLES_AGAIN = "titles-again";

/** With a digit in it, this may be a time, a long number, a hash or a UUID. */
const GENERATED = /[\da-fA-F][\da-fA-F.:TZ-]{7,}/g;

const mask = (text: string): string => text.replace(GENERATED, (found) => (/\d/.test(found) ? "…" : found));
const masked = <Test extends TestRef>(test: Test): Test => ({
  ...test,
  suite: test.suite.map(mask),
  name: mask(test.name),
});

export const mayBeRandom = ({ suite, name }: TestRef): boolean => [...suite, name].some((part) => mask(part) !== part);

/** A second run of these tests' files, if there are any. */
export function titlesRun(name: string, tests: readonly TestRef[]): RunRequest[] {
  const files = [...new Set(tests.map(({ file }) => file))];
  const title = "running the tests again whose titles may be random";
  return files.length > 0 ? [{ name, title, tests: files.includes("") ? "all" : files }] : [];
}

/** For the tests that a change brings. A number that its files spell out is not random. */
export function newTitlesRun({ before, filesSince }: Change, { suite }: Run): RunRequest[] {
  const isSpelled = (found: string): boolean => filesSince.some(({ after }) => after.includes(found));
  const doubtful = suite.tests
    .filter((test) => isNewSince(before, test) && mayBeRandom(test))
    .filter((test) => ![...test.suite, test.name].join(" ").match(GENERATED)?.every(isSpelled));
  return titlesRun(TITLES_AGAIN, doubtful).map((run) => ({ ...run, timeoutMs: before.deadlineMs }));
}

export function newRandomPlaces(results: Results): string[] {
  const [head, again] = [results.get(HEAD), results.get(TITLES_AGAIN)];
  return head && again ? randomPlaces(head.suite, again.suite) : [];
}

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
