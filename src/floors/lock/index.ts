import type { LockChange } from "../../runners/types.js";
import { refusal, type Change, type Diff, type Finding, type Floor } from "../types.js";
import { mayTouch } from "./grants.js";

/** A new test file, or new tests in an older one. */
export const isNewTest = ({ role, change, onlyAdds }: LockChange): boolean =>
  role === "test" && (change === "added" || onlyAdds === true);

/** `granted` where it takes a grant. */
function whoMayChange({ author, duty, work, conflicts }: Change, lock: LockChange): "anyone" | "granted" | "nobody" {
  if (author === "person" || conflicts.includes(lock.path) || isNewTest(lock)) return "anyone";
  if (duty === "tests") return lock.role === "test" || lock.fixture ? "anyone" : "granted";
  // Groundwork has no tests round. Its change of settings is shown to the tests' reviewer instead.
  return work.tests === "none" && work.planned && lock.role === "settings" ? "granted" : "nobody";
}

function isAllowed(change: Change, lock: LockChange): boolean {
  const { before, grants } = change;
  const who = whoMayChange(change, lock);
  const isFirstSetting = lock.change === "added" && before.passed.size + before.failing.size === 0;
  return who === "anyone" || (who === "granted" && (before.bare || isFirstSetting || mayTouch(grants, lock.path)));
}

export const brokenLocks = (change: Change): LockChange[] => change.locks.filter((lock) => !isAllowed(change, lock));

/** Whether the change holds something that only the tests' reviewer may approve. */
export const changesLocked = ({ locks }: Diff): boolean => !locks.every(isNewTest);

function findingFor(change: Change, lock: LockChange): Finding {
  const { path, part, role, fixture } = lock;
  const what = `${path}${part ? ` (${part})` : ""} was ${lock.change}`;
  if (whoMayChange(change, lock) === "granted") {
    const message = `${what}, and it decides how tests run. The plan does not list it, so undo that, unless the unit cannot do without it.`;
    return { code: "runner-settings", severity: "wait", path, message, allow: [path] };
  }
  if (role === "settings" && !fixture)
    return refusal(
      "runner-settings",
      `${what}, and it decides how tests run. Undo it, or reply "dispute" if the unit needs it.`,
      path,
    );
  return refusal(
    "locked-test",
    `${what}, and it is a locked test file. You may add tests to it, but change no line that is there. Change the code instead, or reply "dispute" if the test is wrong or the plan changes it.`,
    path,
  );
}

export const lock: Floor = {
  name: "lock",
  status: "tests",
  judge(change) {
    const locked = new Set(change.locks.map(({ path }) => path));
    const links = change.files.filter(
      (file) => file.kind !== "file" && file.change !== "removed" && locked.has(file.path),
    );
    return [
      ...brokenLocks(change).map((each) => findingFor(change, each)),
      ...(change.author === "agent" ? links : []).map(({ path }) =>
        refusal("linked-test", `${path} is a link, so it cannot be locked. Make it a plain file.`, path),
      ),
    ];
  },
};
