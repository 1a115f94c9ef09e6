// Each changed function emptied in turn, and then a few mutants, within a time budget.
import type { TestResult } from "../../runners/types.js";
import { edited, type Edit } from "../../source/strength-table.js";
import type { Run, RunRequest } from "../types.js";
import type { ChangedFunction, Mutant, StrengthFacts } from "./facts.js";
import { outcomeOf, outcomesIn, probeOf, type Inquiry, type Outcome, type Selection } from "./probes.js";

/** The time that the tests of these runs may take, added up. The hollow run is never left out. */
const BUDGET_MINUTES = 5;
export const MAX_FUNCTIONS = 40;
export const MAX_MUTANTS = 10;
/** The budget is looked at again after this many runs. */
const BATCH = 6;

export interface Tried {
  outcome: Outcome | "untried";
  /** The tests that were seen to fail. */
  by: TestResult[];
}

interface Trial extends Tried {
  name: string;
  title: string;
  path: string;
  ways: readonly (readonly Edit[])[];
}

/** The change's own tests, then all in its test files, then the whole suite. Only an edit that passes one meets the next. */
export function widening(head: Run, own: Selection, testFiles: readonly string[]): Selection[] {
  const all = head.suite.tests.filter(({ status }) => status === "passed");
  const near = all.filter(({ file }) => testFiles.includes(file));
  const wider: Selection[] = [{ tests: all, files: "all", byName: false }];
  if (near.length > own.tests.length && near.length < all.length / 2)
    wider.unshift({ tests: near, files: [...new Set(near.map(({ file }) => file))], byName: false });
  return [own, ...wider.filter(({ tests }) => tests.length > own.tests.length)].filter(({ tests }) => tests.length > 0);
}

export class EditRuns {
  /** What a run of each selection is expected to take. */
  private readonly costs = new Map<Selection, number>();

  constructor(
    private readonly facts: Pick<StrengthFacts, "texts">,
    private readonly head: Run,
    private readonly selections: readonly Selection[],
    private leftMs = BUDGET_MINUTES * 60_000,
  ) {}

  /** `known` are those that an earlier run has settled. */
  *functions(
    functions: readonly ChangedFunction[],
    known: ReadonlyMap<ChangedFunction, Tried> = new Map(),
  ): Inquiry<Map<ChangedFunction, Tried>> {
    const trials = functions.map(({ path, emptied }, at) =>
      trial(`emptied-${at}`, "running the tests with one function emptied", path, emptied),
    );
    yield* this.settle(trials.slice(0, MAX_FUNCTIONS).filter((_, at) => !known.has(functions[at]!)));
    return new Map(functions.map((fn, at) => [fn, known.get(fn) ?? trials[at]!]));
  }

  *mutants(mutants: readonly Mutant[]): Inquiry<Map<Mutant, Tried>> {
    const trials = mutants.map(({ path, edits }, at) =>
      trial(`mutant-${at}`, "running the tests on a mutant", path, [edits]),
    );
    yield* this.settle(trials);
    return new Map(mutants.map((mutant, at) => [mutant, trials[at]!]));
  }

  private *settle(trials: Trial[]): Inquiry<void> {
    let open = trials;
    // A project with no tests has none that could notice.
    for (const each of open) each.outcome = "passed";
    for (const selection of this.selections) {
      const queue = [...open];
      for (const each of open) each.outcome = "untried";
      while (queue.length > 0) queue.push(...(yield* this.runBatch(queue, selection)));
      open = open.filter(({ outcome }) => outcome === "passed");
    }
  }

  /** Takes what the budget allows off the queue, or drops it all. Returns those that have another way left to try. */
  private *runBatch(queue: Trial[], selection: Selection): Inquiry<Trial[]> {
    const cost =
      this.costs.get(selection) ?? (selection.files === "all" && !selection.byName ? this.head.testsMs : undefined);
    // Where the cost is not known yet, a slow suite starts with a single run.
    const room = cost === undefined ? Math.max(1, this.leftMs / this.head.testsMs) : this.leftMs / Math.max(cost, 1);
    if (this.leftMs <= 0 || room < 1) return (queue.splice(0), []);
    const batch = queue.splice(0, Math.min(BATCH, Math.floor(room)));
    const runs = yield batch.map((each) => this.requestFor(each, selection));
    const spent = runs.reduce((sum, { testsMs }) => sum + testsMs, 0);
    this.leftMs -= spent;
    this.costs.set(selection, spent / runs.length);
    return batch.filter((each, at) => {
      const outcomes = outcomesIn(runs[at]!, selection.tests);
      const outcome = outcomeOf(outcomes);
      if (outcome === "broken" && each.ways.length > 1) return (each.ways = each.ways.slice(1));
      Object.assign(each, { outcome, by: selection.tests.filter((_, index) => outcomes[index] === "failed") });
      return false;
    });
  }

  private requestFor({ name, title, path, ways }: Trial, selection: Selection): RunRequest {
    return {
      name: `${name}-${this.selections.indexOf(selection)}-${ways.length}`,
      title,
      tree: { write: { [path]: edited(this.facts.texts.get(path)!, ways[0]!) } },
      ...probeOf(this.head, selection, true),
    };
  }
}

const trial = (name: string, title: string, path: string, ways: Trial["ways"]): Trial => ({
  name,
  title,
  path,
  ways,
  outcome: "untried",
  by: [],
});
