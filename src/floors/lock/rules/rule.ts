import type { LockChange } from "../../../runners/types.js";
import type { FileChange, Tree } from "../../../tree.js";

export type Found = Omit<LockChange, "path">;

/** One changed file. Its text is empty on the side where it does not exist. */
export interface Versions extends FileChange {
  before: string;
  after: string;
  trees: { before: Tree; after: Tree };
  /** The package.json scripts that the user's commands call. */
  scripts: ReadonlySet<string>;
}

export interface LockRule {
  files: Pick<RegExp, "test">;
  /** Absent where the path alone does not tell. */
  kind?: "test" | "settings" | "mixed";
  /** Undefined where the rule turns out not to apply. */
  changes(file: Versions): Promise<Found[] | undefined>;
  /** Other files, from this file's folder, that it makes the runner load. The extension may be left out. */
  loads?: (text: string, path: string) => string[] | Promise<string[]>;
}

/** Files that are settings as a whole. */
export const settings = (files: RegExp, loads?: LockRule["loads"]): LockRule => ({
  files,
  kind: "settings",
  loads,
  changes: ({ change }) => Promise.resolve([{ role: "settings", change }]),
});

/** Files that the runner loads by itself. A change is a fixture if it leaves alone all that `steering` picks out. */
export const selfLoaded = (files: RegExp, steering: (text: string) => string[] | Promise<string[]>): LockRule => ({
  files,
  kind: "settings",
  changes: async ({ change, before, after }) => [
    { role: "settings", change, ...(same(await steering(before), await steering(after)) && { fixture: true }) },
  ],
});

export const linesMatching =
  (pattern: RegExp) =>
  (text: string): string[] =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => pattern.test(line) && !/^(#|\/\/)/.test(line));

/** The locked parts of a file by name, or undefined if it does not parse. */
export type Parts = Record<string, unknown> | undefined;

/** Files of which only some parts are settings. */
export const mixed = (
  files: LockRule["files"],
  partsOf: (text: string, file: Versions) => Parts | Promise<Parts>,
  loads?: LockRule["loads"],
): LockRule => ({
  files,
  kind: "mixed",
  loads,
  async changes(file) {
    const before = file.change === "added" ? {} : await partsOf(file.before, file);
    const after = file.change === "removed" ? {} : await partsOf(file.after, file);
    return before && after ? changedParts(before, after, "settings") : [{ role: "settings", change: file.change }];
  },
});

export function changedParts(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
  role: Found["role"],
): Found[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter((part) => !same(before[part], after[part]))
    .map((part) => ({
      part,
      role,
      change: before[part] === undefined ? "added" : after[part] === undefined ? "removed" : "changed",
    }));
}

export const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A new file that would be loaded in place of another. `fixture` where tests may well want that. */
export const shadow = (
  files: RegExp,
  hides: (file: Versions) => boolean | Promise<boolean>,
  fixture?: true,
): LockRule => ({
  files,
  changes: async (file) =>
    file.change === "added" && (await hides(file))
      ? [{ role: "settings", change: "added", ...(fixture && { fixture }) }]
      : undefined,
});
