import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, write } from "../support/repo.js";
import { listed, runFiles } from "./support.js";

const head = 'import { test, describe, it, after } from "node:test";\n';
const project = {
  "package.json": JSON.stringify({ type: "module", scripts: { pretest: "false", test: "node --test test/*.js" } }),
  "test/a.js": `${head}test('say "hi"', () => {});
    describe("cart", () => { it("fails", () => { throw new Error("\\x1b[31m\\x00no"); }); it.todo("later", () => {}); });`,
  "test/broken.js": 'import "../src/absent.js";',
  "test/exits.js": `${head}process.exit(0); test("never", () => {});`,
};
const parent = {
  "a.test.mjs": `${head}test("parent", async (t) => { await t.test("child", () => {}); throw new Error("own"); });`,
};
const junit = { command: 'node --test --test-reporter=junit --test-reporter-destination="$SLICEGATE_REPORT"' };
const passing = `<testsuite><testcase name="a"/></testsuite>`;

test("node:test's own JUnit gives tests, and files that did not load", async () => {
  const result = await runFiles(project, { given: junit });
  expect(listed(result)).toEqual(['passed |say "hi"', "failed |cart|fails", "skipped |cart|later"]);
  expect(result).toMatchObject({ unloaded: [{ path: "test/broken.js" }], faults: [], disagreements: [] });
});

test("the node:test adapter names files and says why one did not load", async () => {
  const result = await runFiles(project);
  expect(listed(result)).toEqual([
    'passed test/a.js|say "hi"',
    "failed test/a.js|cart|fails",
    "skipped test/a.js|cart|later",
  ]);
  expect(result.unloaded).toEqual([{ path: "test/broken.js", message: expect.stringContaining("absent.js") }]);
  expect([...result.faults, ...result.disagreements]).toEqual([]);
});

test("a test script whose glob finds nothing gives an empty result", async () => {
  expect(await runFiles({ "package.json": project["package.json"] })).toMatchObject({
    tests: [],
    faults: [],
    disagreements: [],
  });
});

test("a run is narrowed to the given files", async () => {
  const result = await runFiles(project, { only: ["test/a.js"] });
  expect([result.tests.length, result.unloaded]).toEqual([3, []]);
});

test("a title that holds the checkout's path is the same in every checkout, and a probe finds it", async () => {
  const files = { "a.test.mjs": `${head}test(\`reads \${process.cwd()}/a.txt\`, () => {}); test("other", () => {});` };
  const [first, second] = [await runFiles(files), await runFiles(files)];
  expect(first.tests.map(({ id }) => id)).toEqual(second.tests.map(({ id }) => id));
  const probed = await runFiles(files, { probe: { only: [first.tests[0]] } });
  expect(listed(probed).filter((line) => line.startsWith("passed"))).toEqual(["passed a.test.mjs|reads ${…}/a.txt"]);
});

test("a parent's own failure is not lost", async () => {
  const files = { ...parent, "b.test.mjs": `${head}test("old", () => { throw new Error(); });` };
  expect(listed(await runFiles(files))).toContain("failed a.test.mjs|parent");
  expect((await runFiles(files, { given: junit })).disagreements).toEqual([expect.stringContaining("no test shows")]);
});

test("only reports that this run wrote count", async () => {
  const files = { "out/old.xml": passing, "new.txt": passing.replace('"a"', '"b"') };
  const stale = await runFiles(files, { given: { command: "true", report: "out/*.xml" } });
  expect(stale.faults).toEqual([expect.stringContaining("wrote no report")]);
  const fresh = await runFiles(files, { given: { command: "cp new.txt out/new.xml", report: "out/*.xml" } });
  expect(listed(fresh)).toEqual(["passed |b"]);
});

test("a wide glob neither deletes nor reads the project's other files", async () => {
  const given = { command: "test -f pom.xml && cp new.txt new.xml", report: "*.xml" };
  expect(listed(await runFiles({ "pom.xml": "<project/>", "new.txt": passing }, { given }))).toEqual(["passed |a"]);
});

test.each([
  ["a symlink", { command: 'ln -s "$PWD/real/r.xml" "$SLICEGATE_REPORT"' }],
  ["a pipe", { command: 'mkfifo "$SLICEGATE_REPORT"' }],
  ["a linked folder", { command: "ln -s real out", report: "out/*.xml" }],
])("%s is no report", async (_, given) => {
  expect((await runFiles({ "real/r.xml": passing }, { given })).faults).toEqual([
    expect.stringContaining("wrote no report"),
  ]);
});

test("nothing outside the checkout is deleted as a stale report", async () => {
  const outside = scratch();
  write(outside, { "r.xml": passing });
  await runFiles({}, { given: { command: "true", report: `${outside}/*.xml` } });
  expect(existsSync(join(outside, "r.xml"))).toBe(true);
});

test("a report past the size limit and a hang are faults that say so", async () => {
  const large = await runFiles(
    {},
    { given: { command: 'dd if=/dev/null of="$SLICEGATE_REPORT" bs=1048576 seek=200' } },
  );
  expect(large.faults).toEqual([expect.stringContaining("128 MB")]);
  const hung = await runFiles({}, { given: { command: "sleep 60" }, timeoutMs: 50 });
  expect(hung.faults).toEqual([expect.stringContaining("time limit")]);
});

const scripted = (scripts, more) => JSON.stringify({ type: "module", scripts, ...more });
const passes = (title, body = "") => `${head}test("${title}", async () => { ${body} });`;

test("node:test's own TAP gives its tests", async () => {
  const given = { command: 'node --test --test-reporter=tap test/a.js >"$SLICEGATE_REPORT"' };
  expect(listed(await runFiles(project, { given }))).toEqual([
    'passed |say "hi"',
    "failed |cart|fails",
    "skipped |cart|later",
  ]);
});

test("a runner behind the project's own script reports each of its starts", async () => {
  const result = await runFiles({
    "package.json": scripted({ test: "sh run.sh" }),
    "run.sh": "node --test a.test.js && node b.test.js",
    "a.test.js": passes("a"),
    "b.test.js": passes("b"),
  });
  expect(listed(result).sort()).toEqual(["passed a.test.js|a", "passed b.test.js|b"]);
});

test("a nested package's tests run, and count once", async () => {
  const files = {
    "package.json": scripted({ test: "node --test a.test.js web/b.test.js" }),
    "a.test.js": passes("a"),
    "web/package.json": scripted({ test: "node --test" }),
    "web/b.test.js": passes("b", "throw new Error();"),
    "web/c.test.js": passes("c"),
  };
  expect(listed(await runFiles(files))).toEqual([
    "passed a.test.js|a",
    "failed web/b.test.js|b",
    "passed web/c.test.js|c",
  ]);
  const narrowed = await runFiles(files, { only: ["web/c.test.js"] });
  expect(narrowed).toMatchObject({ tests: [{ name: "c" }], faults: [], runs: [{ idle: true }, {}] });
});

test("a workspace's root builds before a package's tests, and a pipe stays a pipe", async () => {
  const result = await runFiles({
    "package.json": scripted({
      pretest: "npm run build",
      build: "echo 'export {}' | cat >built.js",
      test: "npm test --workspaces",
    }),
    "web/package.json": scripted({ test: "node --test" }),
    "web/a.test.js": passes("a", 'await import("../built.js");'),
  });
  expect(listed(result)).toEqual(["passed web/a.test.js|a"]);
});
