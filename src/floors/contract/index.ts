import { distance } from "fastest-levenshtein";
import { withoutCase } from "../../text/plain.js";
import { HEAD } from "../green/head-run.js";
import { lockOf } from "../lock/changes.js";
import { mayTouch } from "../lock/grants.js";
import { refusal, type Change, type Finding, type Floor, type Promises, type Run } from "../types.js";
import { awaitsCode } from "./promises.js";

/** Files that an earlier unit had to create, and that this one removes without a grant. */
function removedEarlierFiles({ files, promises, grants }: Change): Finding[] {
  return files
    .filter(({ path, change }) => change === "removed" && promises.earlierFiles.includes(path))
    .filter(({ path }) => !lockOf(path) && !mayTouch(grants, path))
    .map(({ path }) => ({
      code: "earlier-file-removed",
      severity: "wait",
      path,
      message: `An earlier unit had to create ${path}, and the plan does not list it for this one. Put it back, unless this unit has to remove it.`,
      allow: [path],
    }));
}

/** The work may be right without it, so this is for a person to judge. */
function untouched({ promises, filesSince }: Change): Finding[] {
  // A plan for one package of a monorepo may give its paths from that package.
  const isChanged = (path: string): boolean => filesSince.some((file) => `/${file.path}`.endsWith(`/${path}`));
  return promises.changes
    .filter((path) => !isChanged(path) && lockOf(path) !== "test")
    .map((path) => ({
      code: "untouched-file",
      severity: "warning",
      path,
      message: `The plan says to change ${path}, and it was not changed.`,
    }));
}

const stem = (name: string): string => name.replace(/^.*\//, "").replace(/\.\w+$/, "");

/** Tests that wait for `totals` when the plan promises `total` would lock the wrong name in. */
function nearMisses({ files, names, words }: Promises, run: Run | undefined): Finding[] {
  if (!words || !run) return [];
  const promised = [...files.map(stem), ...names];
  const awaited = new Set(run.causes.flatMap(({ cause }) => ("missing" in cause ? cause.missing.map(stem) : [])));
  return [...awaited].flatMap((name) => {
    const meant = promised.find((each) => each.length > 4 && distance(withoutCase(each), withoutCase(name)) <= 1);
    if (!meant || words.has(name)) return [];
    return refusal("near-miss", `The tests use "${name}" where the plan says "${meant}". Use the plan's spelling.`);
  });
}

export const contract: Floor = {
  name: "contract",
  status: "plan",
  judge(change, results) {
    if (change.author !== "agent") return [];
    // The code is not there yet, but a test file that is missing now could never be locked.
    const missing = change.missingFiles.filter((path) => !awaitsCode(change) || lockOf(path) === "test");
    const isIdle = change.mustChange && change.files.length === 0;
    return [
      ...(isIdle
        ? [refusal("no-change", 'Nothing was changed. If nothing needs to be, reply "blocked" and say why.')]
        : []),
      ...missing.map((path) =>
        refusal(
          "missing-file",
          `The plan says to create ${path}, and it does not exist. If git ignores it, add an exception to .gitignore.`,
          path,
        ),
      ),
      ...removedEarlierFiles(change),
      ...untouched(change),
      ...change.missingNames.map((name) =>
        refusal(
          "missing-name",
          `The plan says that this unit produces ${name}, and no file outside the tests declares it.`,
        ),
      ),
      ...change.unresolved.map((path) => refusal("conflict-markers", `${path} still holds conflict markers.`, path)),
      ...nearMisses(change.promises, results.get(HEAD)),
    ];
  },
};
