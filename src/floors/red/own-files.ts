// When red may run only the round's own test files. Green runs the whole suite in any case.
import { posix } from "node:path";
import { memoised } from "../../cache.js";
import { testOf } from "../../runners/identity.js";
import type { Change } from "../types.js";

/** The runners of these can run a few files apart from the rest. */
const RUNS_APART =
  /[._](test|spec)\.([cm]?[jt]sx?|go|py)$|(?<=(^|\/)__tests__\/.*)\.[cm]?[jt]sx?$|(?<=(^|\/)test_[^/]*)\.py$/;

const kindOf = (path: string): string | undefined => {
  const ending = RUNS_APART.exec(path)?.[0];
  return ending && `${posix.dirname(path)}/*${ending}`;
};

/**
 * Undefined unless the round changed nothing but files of tests, each beside one that the suite is known to find.
 * A helper, a fixture, a stub or a retired test can bear on any other test.
 */
export const ownFilesOf = memoised((change: Change): string[] | undefined => {
  const { files, testsAfter, before, grants, author, needsGreen, work } = change;
  if (needsGreen || author !== "agent" || work.tests !== "red" || grants.retires.length > 0) return undefined;
  const known = new Set([...before.passed].map((id) => testOf(id).file));
  if (known.has("") || files.length === 0) return undefined;
  const kinds = new Set([...known].flatMap((path) => kindOf(path) ?? []));
  const paths = files.map(({ path }) => path);
  // pytest cannot load two files of one name from folders that are no packages, which only a run of both shows.
  const hasNamesake = (path: string): boolean =>
    path.endsWith(".py") &&
    [...known].some((other) => other !== path && posix.basename(other) === posix.basename(path));
  const isPlain = (path: string): boolean =>
    kinds.has(kindOf(path) ?? "") && !hasNamesake(path) && testsAfter.some(({ file }) => file === path);
  return paths.every(isPlain) ? paths : undefined;
});
