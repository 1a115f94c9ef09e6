import { expect, test } from "vitest";
import { readDiff } from "../../src/executor/read-diff.js";
import { faultsInTrees } from "../../src/floors/index.js";
import { changeOf, commitsOf } from "./support.js";

/** A unit's code round. `tests` and `code` are what each round wrote; null deletes. */
async function diffAfter({ base = {}, tests = {}, code, promises, grants = [] }) {
  const { store, commits } = await commitsOf(base, tests, code);
  const { project, promises: none } = changeOf();
  const demands = changeOf({
    start: commits[0],
    since: commits[0],
    base: commits[1],
    locked: [{ file: "" }],
    project: { ...project, plannedPaths: ["src/a.js"] },
    promises: { ...none, ...promises },
    grants: { paths: grants, retires: [] },
  });
  return { ...demands, ...(await readDiff(store, demands, commits[2])) };
}

test.each([
  [{ "src/a.js": "export const format = 1;" }, []],
  [{ "test/helper.js": "export const format = 1;" }, []],
  [{ "test/b.test.js": 'test("format", f);' }, ["format"]],
])("a promised name in %j leaves %j missing", async (code, missing) => {
  expect((await diffAfter({ code, promises: { names: ["format"] } })).missingNames).toEqual(missing);
});

test("a file that an earlier unit created goes only with a grant", async () => {
  const round = {
    base: { "src/tax.js": "" },
    code: { "src/tax.js": null },
    promises: { earlierFiles: ["src/tax.js"] },
  };
  expect(faultsInTrees(await diffAfter(round))).toMatchObject([{ floor: "contract", allow: ["src/tax.js"] }]);
  expect(faultsInTrees(await diffAfter({ ...round, grants: ["src/tax.js"] }))).toEqual([]);
});

test.each([
  ["src/rates.json", "{}"],
  ["src/rates.js", 'import assert from "node:assert";'],
])("%s from the tests round is a stub, unless a test mentions it", async (path, text) => {
  const locksWith = async (source) =>
    (await diffAfter({ tests: { [path]: text, "test/a.test.js": source }, code: { [path]: `${text}\n` } })).locks;
  expect(await locksWith("")).toEqual([]);
  expect(await locksWith(`load("../${path}");`)).toMatchObject([{ path, role: "test" }]);
});
