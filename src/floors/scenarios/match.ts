import type { TestResult } from "../../runners/types.js";
import type { TestRef } from "../../source/types.js";
import { nearestTests } from "./nearest-test.js";
import { lettersOf, namesOf, wordsOf, wordsOfTest, type Word } from "./spelling.js";

interface Named {
  id: string;
  name: string;
}

type Judged = TestRef & Pick<TestResult, "status">;

export interface Coverage<S, T> {
  scenario: S;
  /** The tests that carry it. */
  tests: T[];
  result: TestResult["status"] | "missing";
  /** For a missing one, the title of the test that is most like it. */
  nearest?: string;
}

/** One way to spell a scenario. */
interface Key<S> {
  scenario: S;
  by: "name" | "id" | "number";
}

/** A trie over the letters of all keys, so that a test is read once, however many scenarios there are. */
interface Trie<S> {
  next: Map<string, Trie<S>>;
  keys: Key<S>[];
}

const NUMBER_LABELS = ["scenario", "requirement", "req", "criterion", "ac"];
const NEGATION = /^(?:not|never|no|cannot|cant|dont|doesnt|wont|isnt|shouldnt)$/;

const literally = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/[\s_]/g, "");

function spellingsOf({ id, name }: Named): [string, Key<Named>["by"]][] {
  if (/\p{L}/u.test(id))
    return lettersOf(id) === lettersOf(name)
      ? [[name, "name"]]
      : [
          [name, "name"],
          [id, "id"],
        ];
  if (!/\d/.test(id)) return [[name, "name"]];
  // A bare number is too common in test names: it needs a label, or must be dotted and lead the name.
  const labelled = NUMBER_LABELS.map((label): [string, "id"] => [`${label} ${id}`, "id"]);
  return /\d\.\d/.test(id) ? [[name, "name"], [id, "number"], ...labelled] : [[name, "name"], ...labelled];
}

function trieOf<S extends Named>(scenarios: readonly S[]): Trie<S> {
  const root: Trie<S> = { next: new Map(), keys: [] };
  for (const scenario of scenarios)
    for (const [spelling, by] of spellingsOf(scenario)) {
      let node = root;
      for (const letter of lettersOf(spelling)) {
        const child = node.next.get(letter) ?? { next: new Map(), keys: [] };
        node.next.set(letter, child);
        node = child;
      }
      node.keys.push({ scenario, by });
    }
  return root;
}

/** Whether `word` is a number that follows another across a suite's edge, where `wordsOf` cannot see it. */
const numberAfterNumber = (word: Word, before?: Word): boolean =>
  word.first && /^\d/.test(word.text) && /\d$/.test(before?.text ?? "");

/** The keys that whole words of `words` spell. */
function keysIn<S>(root: Trie<S>, words: readonly Word[]): Key<S>[] {
  const found: Key<S>[] = [];
  words.forEach((start, from) => {
    if (start.joined) return;
    const before = start.first ? undefined : words[from - 1];
    let node: Trie<S> | undefined = root;
    for (let at = from, word = words[at]; word && node; word = words[++at]) {
      if (at > from && numberAfterNumber(word, words[at - 1])) node = node.next.get(".");
      for (const letter of at === from && word.text[0] === "." ? word.text.slice(1) : word.text)
        if (!(node = node?.next.get(letter))) return;
      if (!node || words[at + 1]?.joined) continue;
      for (const key of node.keys) {
        if (key.by === "name" && before && NEGATION.test(before.text)) continue;
        if (key.by === "number" && before && !(before.first && before.text === "test")) continue;
        found.push(key);
      }
    }
  });
  return found;
}

/** Whether the test's suite path and name hold the scenario's whole name or id, in any spelling. */
export function carries(test: TestRef, scenario: Named): boolean {
  return keysIn(trieOf([scenario]), wordsOfTest(test)).length > 0;
}

/** Tells which of `scenarios` a test stands for, where the name of one may be part of another's. */
function matcherOf<S extends Named>(scenarios: readonly S[]): (test: TestRef) => Set<S> {
  const trie = trieOf(scenarios);
  const partsOf = (scenario: S): Set<S> =>
    new Set(
      keysIn(trie, wordsOf(scenario.name.replace(/\s/g, "_"))).flatMap((key) =>
        key.by === "name" ? [key.scenario] : [],
      ),
    );
  const parts = new Map(scenarios.map((scenario) => [scenario, partsOf(scenario)]));
  const holds = (whole: S, part: S): boolean => parts.get(whole)?.has(part) === true;

  return (test) => {
    const keys = keysIn(trie, wordsOfTest(test));
    const outdoes = ({ scenario: other, by }: Key<S>, scenario: S): boolean => {
      if (other === scenario || !holds(other, scenario)) return false;
      if (by !== "name" || !holds(scenario, other)) return true;
      // The same words, as in "total > 5" and "total < 5": only the signs tell them apart.
      const [title, own, others] = [literally(namesOf(test).join("")), literally(scenario.name), literally(other.name)];
      return own !== others && (!title.includes(own) || (others.includes(own) && title.includes(others)));
    };
    const kept = keys.filter(({ scenario, by }) => by !== "name" || !keys.some((key) => outdoes(key, scenario)));
    return new Set(kept.map((key) => key.scenario));
  };
}

/** Each scenario with the tests that carry it. One failure among them outweighs any pass. */
export function coverageOf<S extends Named, T extends Judged>(
  scenarios: readonly S[],
  tests: readonly T[],
): Coverage<S, T>[] {
  const scenariosOf = matcherOf(scenarios);
  const carriers = new Map(scenarios.map((scenario) => [scenario, [] as T[]]));
  for (const test of tests) for (const scenario of scenariosOf(test)) carriers.get(scenario)?.push(test);

  const rows = scenarios.map((scenario): Coverage<S, T> => {
    const own = carriers.get(scenario) ?? [];
    const result = (["failed", "passed", "skipped"] as const).find((status) => own.some((t) => t.status === status));
    return { scenario, tests: own, result: result ?? "missing" };
  });
  const gaps = rows.filter((row) => row.result === "missing");
  const nearest = nearestTests(
    gaps.map((gap) => gap.scenario.name),
    tests,
  );
  gaps.forEach((gap, index) => (gap.nearest = nearest[index]));
  return rows;
}
