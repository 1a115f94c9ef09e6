// How well some tests notice a change. It needs no plan: a unit gives its locked tests, and `check` those of the diff.
import type { TestResult } from "../../runners/types.js";
import { edited } from "../../source/strength-table.js";
import type { Run } from "../types.js";
import { EditRuns, MAX_MUTANTS, widening, type Tried } from "./edits.js";
import type { ChangedFunction, Mutant, StrengthFacts } from "./facts.js";
import { runHollow } from "./hollow.js";
import { outcomeOf, type Inquiry, type Outcome, type Selection } from "./probes.js";

export interface Measure {
  hollow: ReadonlyMap<TestResult, Outcome>;
  functions: ReadonlyMap<ChangedFunction, Tried>;
  mutants: ReadonlyMap<Mutant, Tried>;
}

export const isNoticed = (outcome: Tried["outcome"] | undefined): boolean =>
  outcome === "failed" || outcome === "timed-out";

/** Where the hollow tree is just one function emptied, its run has answered for that function. */
function knownFromHollow(
  { functions, hollow: trees, texts }: StrengthFacts,
  hollow: Measure["hollow"],
): Map<ChangedFunction, Tried> {
  const [fn] = functions;
  const outcome = outcomeOf([...hollow.values()]);
  if (!fn || trees.length !== 1 || !isNoticed(outcome)) return new Map();
  const { write = {}, restore, remove } = trees[0]!.tree;
  const isSame = Object.keys(write).length === 1 && write[fn.path] === edited(texts.get(fn.path)!, fn.emptied[0]!);
  const by = [...hollow].flatMap(([test, each]) => (each === "failed" ? test : []));
  return new Map(isSame && !restore && !remove ? [[fn, { outcome, by }]] : []);
}

/** The first of each function, then the second of each, and so on. A function that no test notices needs none. */
function chosenMutants({ mutants }: StrengthFacts, functions: Measure["functions"]): Mutant[] {
  const turns = new Map<ChangedFunction, number>();
  return mutants
    .filter(({ within }) => isNoticed(functions.get(within)?.outcome))
    .map((mutant) => ({
      mutant,
      turn: turns.set(mutant.within, (turns.get(mutant.within) ?? 0) + 1).get(mutant.within)!,
    }))
    .sort((one, other) => one.turn - other.turn)
    .slice(0, MAX_MUTANTS)
    .map(({ mutant }) => mutant);
}

/** The functions and the mutants, given the hollow run of `own`. `testFiles` are all that the change added or edited. */
export function* measureEdits(
  facts: StrengthFacts,
  head: Run,
  own: Selection,
  testFiles: readonly string[],
  hollow: Measure["hollow"],
  budgetMs?: number,
): Inquiry<Measure> {
  const runs = new EditRuns(facts, head, widening(head, own, testFiles), budgetMs);
  const functions = yield* runs.functions(facts.functions, knownFromHollow(facts, hollow));
  return { hollow, functions, mutants: yield* runs.mutants(chosenMutants(facts, functions)) };
}

/** All three, for the tests in `own`. There may be none. */
export function* measure(
  facts: StrengthFacts,
  head: Run,
  own: Selection,
  testFiles: readonly string[],
): Inquiry<Measure> {
  return yield* measureEdits(facts, head, own, testFiles, yield* runHollow(facts.hollow, head, own));
}

/** The first changed function whose emptying fails this test. */
export const emptiedFor = (functions: Measure["functions"], test: TestResult): ChangedFunction | undefined =>
  [...functions].find(([, { by }]) => by.includes(test))?.[0];
