import { expect, test } from "vitest";
import { diffOf } from "../../src/executor/read-diff.js";
import { treeOf } from "../support/repo.js";

const unitOf = (position, { create = [], ...rest }) => ({
  position,
  text: "",
  produces: [],
  files: { create, change: [], remove: [], test: [] },
  ...rest,
});

/** The second unit's code round. `tests` and `code` are what each round wrote; null deletes. */
function diffAfter({ base = {}, tests = {}, code, earlier = {}, unit = {} }) {
  const kept = (files) => Object.fromEntries(Object.entries(files).filter(([, text]) => text !== null));
  const commits = { base, tests: { ...base, ...tests }, code: kept({ ...base, ...tests, ...code }) };
  const changes = async (from, to) =>
    Object.keys({ ...commits[from], ...commits[to] })
      .filter((path) => commits[from][path] !== commits[to][path])
      .map((path) => ({
        path,
        kind: "file",
        change: path in commits[to] ? (path in commits[from] ? "changed" : "added") : "removed",
      }));
  const store = {
    changes,
    tree: (name) => treeOf(commits[name]),
    commit: async () => undefined,
    filesWithWord: async (name, word) =>
      Object.keys(commits[name]).filter((path) => commits[name][path].includes(word)),
  };
  const units = [unitOf(1, earlier), unitOf(2, unit)];
  const terms = {
    order: { duty: "code", from: "tests", since: "base", lane: "2" },
    work: { tests: "red", code: true },
    units: units.slice(1),
    frozen: [{ file: "" }],
    answers: [],
    conflicts: [],
  };
  const state = { plan: { reading: { units } }, approved: { rules: { testing: { checks: [] } } } };
  return diffOf({ store, terms, state, plannedPaths: ["src/a.js"], project: async () => ({ suites: [] }) }, "code");
}

test.each([
  [{ "src/a.js": "export const format = 1;" }, []],
  [{ "test/helper.js": "export const format = 1;" }, []],
  [{ "test/b.test.js": 'test("format", f);' }, ["format"]],
])("a promised name in %j leaves %j missing", async (code, missing) => {
  expect((await diffAfter({ code, unit: { produces: ["format"] } })).missingNames).toEqual(missing);
});

test("a file that an earlier unit created goes only if this one mentions it", async () => {
  const round = { base: { "src/tax.js": "" }, code: { "src/tax.js": null }, earlier: { create: ["src/tax.js"] } };
  expect((await diffAfter(round)).missingFiles).toMatchObject([{ path: "src/tax.js" }]);
  expect((await diffAfter({ ...round, unit: { text: "Fold tax into the total." } })).missingFiles).toEqual([]);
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
