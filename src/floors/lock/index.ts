import type { LockChange } from "../../runners/types.js";
import { isNamed } from "../permission.js";
import { failing, type Diff, type DiffFloor, type Terms } from "../types.js";

const isNewTest = ({ role, change }: LockChange): boolean => role === "test" && change === "added";

function isAllowed(terms: Terms, lock: LockChange): boolean {
  const { order, work, expected, conflicts } = terms;
  if (order.author === "person" || conflicts.includes(lock.path) || isNewTest(lock)) return true;
  const isFirstSetting = lock.change === "added" && expected.passed.size + expected.failing.size === 0;
  const settingsAreOpen = expected.bare || isFirstSetting || isNamed(terms, lock.path);
  if (order.duty === "tests") return lock.role === "test" || lock.fixture === true || settingsAreOpen;
  // Groundwork has no tests round. Its change of settings is shown to the tests' reviewer instead.
  return work.tests === "none" && work.units.length > 0 && lock.role === "settings" && settingsAreOpen;
}

export const brokenLocks = (terms: Terms, diff: Diff): LockChange[] =>
  diff.locks.filter((lock) => !isAllowed(terms, lock));

/** Whether the round did something that only the tests' reviewer may approve. */
export const changesLocked = (diff: Diff): boolean => !diff.locks.every(isNewTest);

export const lock: DiffFloor = (terms, diff) => {
  const explain = ({ path, part, role, change, fixture }: LockChange): string => {
    const what = `${path}${part ? ` (${part})` : ""} was ${change}`;
    if (role === "settings" && !fixture)
      return `${what}, and it decides how tests run. The plan does not ask for that, so undo it.`;
    return `${what}, and it is a locked test file. Change the code instead, or reply "dispute" if the test is wrong or the plan changes it.`;
  };
  const tests = new Set(diff.locks.map(({ path }) => path));
  const links = diff.changes.filter(
    ({ path, kind, change }) => kind !== "file" && change !== "removed" && tests.has(path),
  );
  return failing("lock", [
    ...brokenLocks(terms, diff).map(explain),
    ...(terms.order.author === "agent" ? links : []).map(
      ({ path }) => `${path} is a link, so it cannot be locked. Make it a plain file.`,
    ),
  ]);
};
