// How well some tests notice a change. It needs no plan: a unit gives its locked tests, and `check` those of the diff.
import type { TestResult } from "../../runners/types.js";
import { edited } from "../../source/strength-table.js";
import { testFilesIn } from "../red/tests-to-lock.js";
import type { Change, Run } from "../types.js";
import { EditRuns, widening, type EditKind, type Tried } from "./edits.js";
import type { ChangedFunction, Edited, Mutant, StrengthFacts } from "./facts.js";
import { byFile, outcomeOf, type Inquiry, type Outcome, type Selection } from "./probes.js";

export const MAX_FUNCTIONS = 40;
const MAX_MUTANTS = 10;
const [SECOND, MINUTE] = [1000, 60_000];

const emptying = (suiteMs: number): EditKind => ({
  name: "emptied",
  titles: ["with one function emptied", "with several functions emptied"],
  budgetMs: Math.min(MINUTE + 3 * suiteMs, 5 * MINUTE),
  meetsWholeSuite: true,
});

/** A mutant can only earn a note, so it gets far less time than a function. */
const mutating = (suiteMs: number): EditKind => ({
  name: "mutant",
  titles: ["on a mutant", "on several mutants"],
  budgetMs: Math.min(5 * SECOND + suiteMs / 4, MINUTE),
  meetsWholeSuite: suiteMs < 30 * SECOND,
  timeoutMs: 5 * SECOND + 1.5 * suiteMs,
});

export interface Measure {
  hollow: ReadonlyMap<TestResult, Outcome>;
  functions: ReadonlyMap<ChangedFunction, Tried>;
  mutants: ReadonlyMap<Mutant, Tried>;
}

export const isNoticed = (outcome: Tried["outcome"] | undefined): boolean =>
  outcome === "failed" || outcome === "timed-out";

/** Where the hollow tree is just one function emptied, its run has answered for that function. */
function knownFromHollow(
  { functions, hollow: trees, texts, spoiledData }: StrengthFacts,
  hollow: Measure["hollow"],
): Map<ChangedFunction, Tried> {
  const [fn] = functions;
  const outcome = outcomeOf([...hollow.values()]);
  if (!fn || spoiledData || trees.length !== 1 || !isNoticed(outcome)) return new Map();
  const { write = {}, restore, remove } = trees[0]!.tree;
  const isSame = Object.keys(write).length === 1 && write[fn.path] === edited(texts.get(fn.path)!, fn.ways[0]!);
  const by = [...hollow].flatMap(([test, each]) => (each === "failed" ? test : []));
  return new Map(isSame && !restore && !remove ? [[fn, { outcome, by }]] : []);
}

/** The first of each function, then the second of each, and so on. A function that no test notices needs none. */
function chosenMutants({ mutants }: StrengthFacts, functions: Measure["functions"]): Mutant[] {
  const turns = new Map<ChangedFunction, number>();
  return mutants
    .filter(({ within }) => isNoticed(functions.get(within)?.outcome))
    .map((mutant) => {
      const turn = (turns.get(mutant.within) ?? 0) + 1;
      turns.set(mutant.within, turn);
      return { mutant, turn };
    })
    .sort((one, other) => one.turn - other.turn)
    .slice(0, MAX_MUTANTS)
    .map(({ mutant }) => mutant);
}

/** The tests to try a change's edits on. If it only adds files, older tests cannot reach its code and are left out. */
export function selectionsFor(change: Change, head: Run, own: Selection): Selection[] {
  const { strength, since, before } = change;
  const all = widening(head, own, testFilesIn(change));
  if (!strength?.onlyAddsFiles || since !== before.commit || own.tests.length === 0) return all;
  const ids = new Set(own.tests.map(({ id }) => id));
  const others = head.suite.tests.filter(
    ({ id, status }) => status === "passed" && !ids.has(id) && !before.passed.has(id),
  );
  return others.length > 0 ? [own, byFile([...own.tests, ...others])] : [own];
}

/** Every function, and then the mutants. `hollow` is what the hollow run showed of the first selection. */
export function* measureEdits(
  facts: StrengthFacts,
  head: Run,
  selections: readonly Selection[],
  hollow: Measure["hollow"],
): Inquiry<Measure> {
  function* tried<Each extends Edited>(kind: EditKind, edits: readonly Each[]): Inquiry<Map<Each, Tried>> {
    const found = yield* new EditRuns(facts.texts, head, kind).tryAll(edits, selections);
    return new Map(edits.map((each, at) => [each, found[at]!]));
  }
  const known = knownFromHollow(facts, hollow);
  const open = facts.functions.slice(0, MAX_FUNCTIONS).filter((fn) => !known.has(fn));
  const found = yield* tried(emptying(head.testsMs), open);
  const functions = new Map(
    facts.functions.map((fn): [ChangedFunction, Tried] => [
      fn,
      known.get(fn) ?? found.get(fn) ?? { outcome: "untried", by: [] },
    ]),
  );
  return { hollow, functions, mutants: yield* tried(mutating(head.testsMs), chosenMutants(facts, functions)) };
}

/** Whether a test failed on the hollow tree, or one of these with a function emptied. */
export const noticesCode = ({ hollow, functions }: Measure, tests: readonly TestResult[]): boolean =>
  [...hollow.values()].some(isNoticed) || tests.some((test) => emptiedFor(functions, test));

/** Whether the change's own tests were run to their end on every emptied function, and there was one. */
export const isConclusive = ({ functions }: Measure): boolean =>
  functions.size > 0 &&
  [...functions.values()].every(
    ({ outcome, by }) => outcome === "passed" || outcome === "passed-some" || by.length > 0,
  );

/** The first changed function whose emptying fails this test. */
export const emptiedFor = (functions: Measure["functions"], test: TestResult): ChangedFunction | undefined =>
  [...functions].find(([, { by }]) => by.includes(test))?.[0];
