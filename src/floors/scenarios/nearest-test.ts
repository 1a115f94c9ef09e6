import { distance } from "fastest-levenshtein";
import type { TestRef } from "../../source/types.js";
import { lettersOf, namesOf, wordsOf, wordsOfTest } from "./spelling.js";

const MAX_VISITS = 1000;
const SHORTLIST = 30;
const MAX_COMPARED_CHARS = 300;

const textsOf = (name: string): string[] => wordsOf(name).map((word) => word.text);
const startOf = (name: string): string => lettersOf(name.slice(0, MAX_COMPARED_CHARS));

/** For each of `names`, the title of the test most like it. Only tests that share its rarer words are compared. */
export function nearestTests(names: readonly string[], tests: readonly TestRef[]): (string | undefined)[] {
  if (names.length === 0) return [];
  const holders = new Map(names.flatMap(textsOf).map((word) => [word, [] as TestRef[]]));
  for (const test of tests)
    for (const word of wordsOfTest(test)) {
      const list = holders.get(word.text);
      if (list && list.at(-1) !== test) list.push(test);
    }

  return names.map((name) => {
    const lists = [...new Set(textsOf(name))].map((word) => holders.get(word) ?? []);
    const shared = new Map<TestRef, number>();
    let visits = MAX_VISITS;
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      for (const test of list.slice(0, visits)) shared.set(test, (shared.get(test) ?? 0) + 1);
      visits = Math.max(0, visits - list.length);
    }
    const likely = shared.size > 0 ? [...shared].sort((a, b) => b[1] - a[1]).map(([test]) => test) : tests;
    const wanted = startOf(name);
    const gap = (title: string): number => {
      const letters = startOf(title);
      return distance(wanted, letters) / Math.max(wanted.length, letters.length, 1);
    };
    return likely
      .slice(0, SHORTLIST)
      .map((test) => ({ title: namesOf(test).filter(Boolean).join(" > "), name: test.name }))
      .map(({ title, name }) => ({ title, gap: Math.min(gap(title), gap(name)) }))
      .sort((a, b) => a.gap - b.gap)[0]?.title;
  });
}
