// Whether any test notices an edit: a function emptied, or a mutant. Few tests are asked first, and then more.
import type { TestResult } from "../../runners/types.js";
import { edited, type Edit } from "../../source/strength-table.js";
import type { Run, TreeEdits } from "../types.js";
import type { Edited, StrengthFacts } from "./facts.js";
import {
  byFile,
  outcomeOf,
  outcomesAsked,
  outcomesIn,
  probeOf,
  type Inquiry,
  type Outcome,
  type Selection,
} from "./probes.js";

export interface Tried {
  /** `passed-some`: the tests that were run passed, and no time was left for the others. */
  outcome: Outcome | "untried" | "passed-some";
  /** The tests that were seen to fail. */
  by: TestResult[];
}

interface Trial extends Edited, Tried {
  /** Its last run. */
  run?: Run;
}

/** How one kind of edit is tried. */
export interface EditKind {
  /** Begins the name of each run. */
  name: string;
  /** Ends the title of each run, for one edit and for several. */
  titles: [one: string, several: string];
  /** The time that the tests of one selection may take in all. The run that uses it up is the last. */
  budgetMs: number;
  /** Whether what the narrower selections missed is worth a run of the whole suite. */
  meetsWholeSuite: boolean;
  /** When one run counts as hung, if sooner than for any probe. */
  timeoutMs?: number;
}

/** The change's own tests, then all in its test files, then the whole suite. Only an edit that passes one meets the next. */
export function widening(head: Run, own: Selection, testFiles: readonly string[]): Selection[] {
  const all = head.suite.tests.filter(({ status }) => status === "passed");
  const near = all.filter(({ file }) => testFiles.includes(file));
  const wider: Selection[] = [{ tests: all, files: "all", byName: false }];
  if (near.length > own.tests.length && near.length < all.length / 2) wider.unshift(byFile(near));
  return [own, ...wider.filter(({ tests }) => tests.length > own.tests.length)].filter(({ tests }) => tests.length > 0);
}

const isSame = (one: Edit, other: Edit): boolean => one.from === other.from && one.text === other.text;

/** The head with all of these edits, each made in its first way. */
export function treeWith(texts: StrengthFacts["texts"], all: readonly Edited[]): TreeEdits {
  const write: Record<string, string> = {};
  for (const path of new Set(all.map((each) => each.path))) {
    const kept: Edit[] = [];
    for (const { ways } of all.filter((each) => each.path === path)) {
      // Each begins with the same edit that turns the type check off, and an inner function may lie in an outer one's edit.
      const fits = (edit: Edit, at: number): boolean =>
        kept.every((other) => (edit.to <= other.from || other.to <= edit.from) && (at > 0 || !isSame(edit, other)));
      kept.push(...ways[0]!.filter(fits));
    }
    write[path] = edited(texts.get(path)!, kept);
  }
  return { write };
}

export class EditRuns {
  private runs = 0;

  constructor(
    private readonly texts: StrengthFacts["texts"],
    private readonly head: Run,
    private readonly kind: EditKind,
  ) {}

  /** What the tests make of each edit, in the same order. */
  *tryAll(edits: readonly Edited[], selections: readonly Selection[]): Inquiry<Tried[]> {
    // With no selection, the project has no test that could notice.
    const trials = edits.map((each): Trial => ({ ...each, outcome: "passed", by: [] }));
    for (const selection of selections) {
      const open: Trial[] = [];
      for (const trial of trials.filter(({ outcome }) => outcome === "passed")) {
        // A command of the user's own runs every test whatever is asked for, so the last run may answer for these too.
        const known = trial.run && triedOf(selection, outcomesIn(trial.run, selection.tests));
        if (known && known.outcome !== "broken") Object.assign(trial, known);
        else open.push(Object.assign(trial, { outcome: trial.run ? "passed-some" : "untried" }));
      }
      if (selection.files !== "all" || selection.byName) yield* this.tryEach(open, selection);
      else if (this.kind.meetsWholeSuite) yield* this.tryOnWholeSuite(open, selection);
    }
    return trials.map(({ outcome, by }) => ({ outcome, by }));
  }

  private *probe(trials: readonly Trial[], selection: Selection): Inquiry<Run> {
    const { name, titles, timeoutMs } = this.kind;
    const isOne = trials.length === 1;
    const [run] = yield [
      {
        name: `${name}-${this.runs++}`,
        title: `running the tests ${titles[isOne ? 0 : 1]}`,
        tree: treeWith(this.texts, trials),
        ...probeOf(this.head, selection, isOne),
        mayReuseRunner: true,
        ...(timeoutMs && { timeoutMs }),
      },
    ];
    return run!;
  }

  private *tryEach(trials: readonly Trial[], selection: Selection): Inquiry<void> {
    const queue = [...trials];
    for (let leftMs = this.kind.budgetMs; leftMs > 0 && queue.length > 0;) {
      const trial = queue.shift()!;
      trial.run = yield* this.probe([trial], selection);
      leftMs -= trial.run.testsMs;
      const tried = triedOf(selection, outcomesAsked(this.head, trial.run, selection.tests));
      if (tried.outcome !== "broken" || trial.ways.length === 1) Object.assign(trial, tried);
      else queue.unshift(Object.assign(trial, { ways: trial.ways.slice(1) }));
    }
  }

  /** The suite runs once, with all of the edits. Each is then tried alone, on just the test files that did not pass. */
  private *tryOnWholeSuite(trials: readonly Trial[], suite: Selection): Inquiry<void> {
    if (trials.length < 2) return yield* this.tryEach(trials, suite);
    const run = yield* this.probe(trials, suite);
    // To find the one that hangs would take as long again.
    if (run.timedOut && run.testsMs > this.kind.budgetMs) return;
    const outcomes = outcomesAsked(this.head, run, suite.tests);
    const files = new Set(suite.tests.filter((_, at) => outcomes[at] !== "passed").map(({ file }) => file));
    const suspects = suite.tests.filter(({ file }) => files.has(file));
    if (suspects.length === 0) for (const trial of trials) trial.outcome = "passed";
    else yield* this.tryEach(trials, suspects.length < suite.tests.length / 2 ? byFile(suspects) : suite);
  }
}

function triedOf({ tests }: Selection, outcomes: readonly Outcome[]): Tried {
  return { outcome: outcomeOf(outcomes), by: tests.filter((_, at) => outcomes[at] === "failed") };
}
