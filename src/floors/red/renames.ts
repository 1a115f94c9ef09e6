// A new title is an edit like any other. It must not pass for one where a test went and another came.
import { memoised } from "../../cache.js";
import { placeOf } from "../../runners/identity.js";
import type { DeclaredTest } from "../../source/types.js";
import { wordsOf as wordsOfTitle } from "../scenarios/spelling.js";
import type { Diff } from "../types.js";

const PHRASE_WORDS = 4;
/** Short tests look alike whatever they check. */
const MIN_PHRASES_KEPT = 20;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

/** Each run of a few names and values in a test, without its title. */
const phrasesOf = memoised(({ source, name }: DeclaredTest): Set<string> => {
  const words = wordsOf(source.replace(name, ""));
  const starts = words.slice(0, Math.max(1, words.length - PHRASE_WORDS + 1));
  return new Set(starts.map((_, at) => words.slice(at, at + PHRASE_WORDS).join(" ")));
});

/** Whether a newer test holds enough of the older one to be told from a new one. */
function keepsBody(older: DeclaredTest, others: readonly DeclaredTest[]): (newer: DeclaredTest) => boolean {
  const all = [...phrasesOf(older)];
  const own = all.filter((phrase) => !others.some((other) => phrasesOf(other).has(phrase)));
  return (newer) => {
    const has = (phrase: string): boolean => phrasesOf(newer).has(phrase);
    const title = new Set(wordsOf(newer.name));
    const share = wordsOf(older.name).every((word) => title.has(word)) ? 0.5 : 1;
    return (
      all.filter(has).length >= all.length * share ||
      own.filter(has).length >= Math.max(MIN_PHRASES_KEPT, own.length / 2)
    );
  };
}

const titleWordsOf = ({ name }: DeclaredTest): string[] => wordsOfTitle(name).map(({ text }) => text);

/** Whether a newer test, with much the same title, tries the very input that set the older one apart. */
function triesSameInput(older: DeclaredTest, others: readonly DeclaredTest[]): (newer: DeclaredTest) => boolean {
  const makes = ({ inputs }: DeclaredTest, call: string): boolean => inputs.some((each) => each.call === call);
  const calls = older.inputs.filter(({ isUsed }) => isUsed).map(({ call }) => call);
  const isOwn = calls.some((call) => !others.some((other) => makes(other, call)));
  const words = titleWordsOf(older);
  return (newer) =>
    isOwn &&
    calls.every((call) => makes(newer, call)) &&
    words.filter((word) => titleWordsOf(newer).includes(word)).length > words.length / 2;
}

/** For each of `gone`, the new test in its file that it became. */
export function renamesAmong(
  gone: readonly DeclaredTest[],
  { testsBefore, testsAfter }: Diff,
): Map<DeclaredTest, DeclaredTest> {
  const older = new Set(testsBefore.map(placeOf));
  const free = new Set(testsAfter.filter((test) => !test.skipped && !older.has(placeOf(test))));
  const renames = new Map<DeclaredTest, DeclaredTest>();
  for (const test of gone) {
    const isBeside = (other: DeclaredTest): boolean => other !== test && other.file === test.file;
    const candidates = [...free].filter(isBeside);
    if (candidates.length === 0) continue;
    const others = testsBefore.filter(isBeside);
    const newer = candidates.find(keepsBody(test, others)) ?? candidates.find(triesSameInput(test, others));
    if (newer && free.delete(newer)) renames.set(test, newer);
  }
  return renames;
}
