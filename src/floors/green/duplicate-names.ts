// Tests that share a name, as they easily do in a report that names no files.
import { isLaterDuplicate, placeOf, testOf, titleOf } from "../../runners/identity.js";
import type { SuiteResult, TestResult } from "../../runners/types.js";
import type { TestRef } from "../../source/types.js";
import type { Baseline } from "../types.js";

function countByPlace(tests: readonly TestRef[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const place of tests.map(placeOf)) counts.set(place, (counts.get(place) ?? 0) + 1);
  return counts;
}

/** The failures that the base explains. Tests that share a name can only be counted, since their ids shift. */
export function knownFailures({ failing }: Pick<Baseline, "failing">, suite: SuiteResult): Set<TestResult> {
  const failed = failing.size > 0 ? suite.tests.filter(({ status }) => status === "failed") : [];
  const [before, now] = [countByPlace([...failing].map(testOf)), countByPlace(failed)];
  return new Set(failed.filter((test) => now.get(placeOf(test))! <= (before.get(placeOf(test)) ?? 0)));
}

/** For each name that a failing test shares with others, which of them pass. */
export function duplicatesIn(tests: readonly TestResult[]): Record<string, boolean[]> | undefined {
  const failed = tests.filter((test) => test.status === "failed" && isLaterDuplicate(test));
  const names = new Set(failed.map(({ name }) => name));
  const places = new Map(failed.map((test) => [placeOf(test), [] as boolean[]]));
  for (const test of tests) if (names.has(test.name)) places.get(placeOf(test))?.push(test.status === "passed");
  return places.size > 0 ? Object.fromEntries(places) : undefined;
}

/** Counting cannot see one of them break while another is mended. Their order can. */
export function brokenDuplicates({ duplicates: before }: Baseline, { tests }: SuiteResult): string[] {
  const hasBroken = ([place, now]: [string, boolean[]]): boolean =>
    before?.[place]?.length === now.length && before[place].some((passed, index) => passed && !now[index]);
  return Object.entries((before && duplicatesIn(tests)) ?? {})
    .filter(hasBroken)
    .map(
      ([place]) =>
        `One of the tests called "${titleOf(tests.find((test) => placeOf(test) === place)!)}" passed before, and fails.`,
    );
}
