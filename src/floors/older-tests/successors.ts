// What stands in the place of a test that no longer runs under its name.
import { placeOf } from "../../runners/identity.js";
import type { TestResult } from "../../runners/types.js";
import type { DeclaredTest, TestRef } from "../../source/types.js";
import { declarationsById } from "../red/tests-to-lock.js";
import { formOf, type Outline } from "./outline.js";

/** The share of an older test's words that another must hold: with its title, or of its body alone. */
const [WITH_TITLE, BODY_ALONE] = [0.5, 0.75];

const termsOf = (text: string): Set<string> =>
  new Set(text.match(/\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu)?.map((term) => term.toLowerCase()));

/** By id, where each of the results is declared. */
export function declarationsOf(
  results: readonly (TestRef & { id: string })[],
  outlines: readonly Outline[],
): Map<string, DeclaredTest> {
  const declared = outlines.flatMap(({ tests }) => tests);
  return declarationsById(declared, results);
}

export class Successors {
  private readonly declared: Map<string, DeclaredTest>;
  private readonly terms = new Map<DeclaredTest, Set<string>>();
  /** How many of the older tests hold each term. One that all of them hold says little. */
  private readonly counts = new Map<string, number>();

  /** `fresh` are the new and the edited tests that pass on the head. */
  constructor(
    private readonly fresh: readonly TestResult[],
    private readonly isNew: (test: TestResult) => boolean,
    { before, after }: Record<"before" | "after", readonly Outline[]>,
  ) {
    this.declared = declarationsOf(fresh, after);
    for (const test of new Set(this.declared.values()))
      this.terms.set(test, termsOf(formOf(test, after).flat().join(" ")));
    for (const { source } of before.flatMap(({ tests }) => tests))
      for (const term of termsOf(source)) this.counts.set(term, (this.counts.get(term) ?? 0) + 1);
  }

  private share(text: string, newer: DeclaredTest): number {
    const weightOf = (terms: string[]): number =>
      terms.reduce((sum, term) => sum + 1 / (this.counts.get(term) ?? 1), 0);
    const terms = [...termsOf(text)];
    return weightOf(terms.filter((term) => this.terms.get(newer)!.has(term))) / (weightOf(terms) || 1);
  }

  /** Zero where the newer test is another one. */
  private likeness(gone: TestRef, older: DeclaredTest | undefined, test: TestResult): number {
    const newer = this.declared.get(test.id);
    if (this.isNew(test) && test.name === gone.name) return 3;
    // A case of a table, or a test whose source was not read, is known only by where it ran.
    const isBeside = older && newer ? placeOf(older) === placeOf(newer) : !older && test.file === gone.file;
    if (isBeside) return this.isNew(test) ? 2 : 0;
    if (!older || !newer) return 0;
    const [whole, body] = [older.source, older.source.replace(older.name, "")].map((text) => this.share(text, newer));
    return whole! >= WITH_TITLE || body! >= BODY_ALONE ? (whole! + body!) / 2 : 0;
  }

  /** The likeliest first. `older` is the test's source, where that was read. */
  of(gone: TestRef, older: DeclaredTest | undefined): TestResult[] {
    return this.fresh
      .map((test) => ({ test, likeness: this.likeness(gone, older, test) }))
      .filter(({ likeness }) => likeness > 0)
      .sort((one, other) => other.likeness - one.likeness)
      .map(({ test }) => test);
  }
}
