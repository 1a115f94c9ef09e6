import { describe, expect, test } from "vitest";
import { HEAD } from "../../src/floors/green/head-run.js";
import { lockedResults } from "../../src/floors/green/locked-tests.js";
import { mayRetire } from "../../src/floors/lock/grants.js";
import { red } from "../../src/floors/red/index.js";
import { retiredTests } from "../../src/floors/red/retired.js";
import { testsToLock } from "../../src/floors/red/tests-to-lock.js";
import { withIds } from "../../src/runners/identity.js";
import { testsIn } from "../../src/source/tests.js";
import { locked, readXml } from "../runners/support.js";
import { changeOf, runOf } from "./support.js";

const SCENARIO = "A shopper can skip the coupon if they have none";
const [OLD, NEW] = ["test/old.test.js", "test/new.test.js"];

/** Results as a report without files gives them: "group > name", with "!" before one that failed. */
const results = (titles) =>
  withIds(
    titles.map((title) => {
      const suite = title.replace("!", "").split(" > ");
      return { file: "", name: suite.pop(), suite, status: title.startsWith("!") ? "failed" : "passed" };
    }),
  );

function testsRound({ base = [], retires = [], ...given } = {}) {
  const ids = (wanted) => new Set(results(base).flatMap(({ id, status }) => (status === wanted ? id : [])));
  return changeOf({
    duty: "tests",
    grants: { paths: [], retires },
    scenarios: { own: [{ id: "SC1", name: SCENARIO }], others: [], earlierTests: [] },
    before: { passed: ids("passed"), failing: ids("failed"), unloaded: new Set() },
    ...given,
  });
}

/** A tests round that adds a file which waits for code, and may rewrite an older one. */
async function judge({
  added = 'test("new", f);',
  old = OLD,
  before = "",
  after = before,
  base = [],
  ran = base,
  retires,
  unloaded = [NEW],
}) {
  const locks = [
    { path: NEW, role: "test", change: "added" },
    ...(after === before ? [] : [{ path: old, role: "test", change: "changed" }]),
  ];
  const declared = [...(await testsIn(NEW, added)), ...(await testsIn(old, after))];
  const change = testsRound({
    base,
    retires,
    files: locks,
    locks,
    testsAfter: declared,
    testsBefore: await testsIn(old, before),
  });
  const failures = unloaded.map((path) => ({ path, message: "" }));
  const causes = failures.map((failure) => ({ ...failure, cause: { missing: ["src/new.js"] } }));
  const run = runOf({ tests: results(ran), unloaded: failures }, { causes });
  const { locked: frozen, unrun } = testsToLock(change)(run);
  return { failures: red.judge(change, new Map([[HEAD, run]])), frozen, ...retiredTests(change, run.suite, unrun) };
}

describe("a test that waits for code", () => {
  const frozenOf = async (added) => (await judge({ added })).frozen.map(({ name }) => name);

  test.each([
    'test("may skip it if empty", f);',
    'test("pages", () => { list({ skip: 1 }); });',
    'test("pages", () => { query.skip(1); });',
    `test("${SCENARIO}", { skip: onWindows }, f);`,
  ])("%s is frozen", async (source) => {
    expect(await frozenOf(`test("other", f); ${source}`)).toHaveLength(2);
  });

  test.each(['test("a", { skip: onWindows }, f);', 'test("a", (t) => { t.todo(); });'])(
    "%s is frozen only if it stands alone",
    async (source) => {
      expect(await frozenOf(`test("other", f); ${source}`)).toEqual(["other"]);
      expect(await frozenOf(source)).toEqual(["a"]);
    },
  );

  test("leaves a scenario in a subtest for the report to show", async () => {
    const { frozen } = await judge({
      added: `test("a", (t) => t.test("${SCENARIO}", f)); test("b", (t) => t.test("c", f));`,
    });
    expect(frozen.map(({ dynamic }) => dynamic)).toEqual([true, false]);
  });
});

test("a namesake does not answer for a test whose file ran none", async () => {
  const { frozen } = await judge({});
  const faultsWith = async (...names) => {
    const cases = names.map((name) => `<testcase classname="test" name="${name}"/>`).join("");
    return lockedResults(frozen, testsRound().before, await readXml(`<testsuites>${cases}</testsuites>`)).faults;
  };
  expect(await faultsWith("new")).toEqual([]);
  expect(await faultsWith("new", `/repo/${NEW}`)).toMatchObject([{ message: expect.stringContaining("did not run") }]);
});

test("product code may not begin to load node:test", async () => {
  const loads = 'await import("node:test");';
  expect(await locked({ "src/a.js": "" }, { "src/a.js": loads, "src/b.js": loads })).toEqual([
    "changed settings src/a.js use of node:test",
    "added test src/b.js",
  ]);
});

test("a unit that only adds tests may not skip them all, without a grant", async () => {
  const given = { testsAfter: await testsIn(NEW, 'test.skip("a", f);'), work: { tests: "plain", code: false } };
  expect(red.judge(testsRound(given), new Map())).toMatchObject([{ code: "only-skips", allow: ["a"] }]);
  expect(red.judge(testsRound({ ...given, retires: ["a"] }), new Map())).toEqual([]);
});

describe("a test that fails on the base", () => {
  const before = `test('stale', async x => {\n  equal(sum([1, 2]), 'it\\'s 3')\n})`;
  const reformatted = `test("stale", async (x) => {\n  equal(\n    sum([1, 2]),\n    "it's 3",\n  );\n});`;
  const frozenOf = async (round) =>
    (await judge({ before, base: ["!stale"], ...round })).frozen.map(({ name }) => name);

  test("is not the unit's for being reformatted, whether or not its file loads", async () => {
    expect(await frozenOf({ after: reformatted })).toEqual(["new"]);
    expect(await frozenOf({ after: reformatted, ran: [], unloaded: [OLD, NEW] })).toEqual(["new"]);
  });

  test("nor does that make the round red", async () => {
    const { failures } = await judge({
      before,
      after: reformatted,
      base: ["!stale"],
      ran: ["!stale", "new"],
      unloaded: [],
    });
    expect(failures[0].message).toMatch(/Every new test passes/);
  });

  test.each([
    ["2]", "3]"],
    ["s 3", "s3"],
    ["sum([1, 2])", "sum([1, 2])()"],
  ])("is the unit's once %s becomes %s", async (from, to) => {
    expect(await frozenOf({ after: reformatted.replace(from, to) })).toEqual(["stale", "new"]);
  });

  test("is the unit's if it carries its scenario", async () => {
    const [was, after] = [before, reformatted].map((source) => source.replace("stale", SCENARIO));
    expect(await frozenOf({ before: was, after, base: [`!${SCENARIO}`] })).toEqual([SCENARIO, "new"]);
  });
});

describe("an older test", () => {
  const single = { before: 'test("counts items", f);', base: ["counts items"], ran: [] };
  const todo = 'test.todo("counts items");';
  const counts = (title, more = "") => `test("${title}", () => { check(count([4, 5]), 2); ${more} });`;
  const whole = { before: counts("counts items"), base: ["counts items"] };
  const retitled = (title, after = counts(title)) => ({ ...whole, after, ran: [title] });
  const steps = (count, mark) => Array.from({ length: count }, (_, at) => `check(${mark}${at}, ${at});`).join(" ");
  const long = (kept) => ({
    ...retitled("tells the size", counts("tells the size", steps(kept, "a") + steps(20 - kept, "b"))),
    before: counts("counts items", steps(20, "a")),
  });
  const expecting = (title, body, before = "check(count([4, 5]), 2);") => ({
    before: `test("counts two items", (t) => { ${before} });`,
    after: `test("${title}", (t) => { ${body} });`,
    base: ["counts two items"],
    ran: [title],
  });
  const table = (body) => `for (const n of rows) test(\`row \${n}\`, ${body});`;
  const rows = { before: table("f"), after: table("g"), base: ["row 1", "row 2"] };
  const listed = (list, more = "") => ({
    before: `const rows = [1, 2]; ${table("f")}`,
    after: `const rows = [${list}]; ${table("f")} ${more}`,
    base: ["row 1", "row 2"],
    unloaded: [],
  });

  test.each([
    [
      "move into a group",
      { ...single, after: `describe("a", () => { ${single.before} });`, ran: ["a > counts items"] },
    ],
    ["move to a file that waits for code", { ...single, after: "", added: single.before }],
    ["get another title", retitled("tells the size")],
    ["get another title, and check more", retitled("tells the size", counts("tells the size", "check(1);"))],
    [
      "get a longer title, and expect another value",
      retitled("counts all items", counts("counts all items").replace("2)", "3)")),
    ],
    ["get another title, and keep most of a long body", long(14)],
    ["expect something else of its input", expecting("refuses two items", "throws(() => { count([4,5]); });")],
    ["name its rows anew", { ...rows, ran: ["row 1", "row 3"] }],
    ["change a row in a constant", { ...listed("1, 3"), ran: ["row 1", "!row 3"] }],
    ["go if it was a todo, which jest-junit shows as a pass", { ...single, before: todo, after: "" }],
    ["lose a row that the plan retires", { ...rows, ran: ["row 1"], retires: ["row 2"] }],
  ])("may %s", async (_, round) => {
    const { failures, retired } = await judge(round);
    expect(failures).toEqual([]);
    expect(retired).toHaveLength(1);
  });

  test.each([
    ["move where it does not run", { ...single, after: `function later() { ${single.before} }` }],
    ["become a todo, which jest-junit shows as a pass", { ...single, after: todo, ran: single.base }],
    ["give way to a short test that looks like it", retitled("counts 2", counts("counts 2").replace("4, 5", "4, 6"))],
    [
      "give way to another test with a longer title",
      retitled("counts items 2", counts("counts items 2").replace("4, 5", "")),
    ],
    ["give way to another test of its input", expecting("sums the prices", "check(sum(count([4, 5])), 9);")],
    ["give way to a test of another input", expecting("refuses two items", "throws(() => count([4]));")],
    ...["t.plan(1); $();", 'require("./cart").$();', "const done = expect($()).toBe(7);"].map((body) => [
      `give way to a test that shares only ${body}`,
      expecting("sums two items", body.replace("$", "sum"), body.replace("$", "count")),
    ]),
    ["give way to a long test that has little of it", long(6)],
    [
      "give way to a test that only shares the set-up of all",
      {
        ...retitled("c", counts("b", `${steps(20, "a")} b();`) + counts("c", `${steps(20, "a")} c();`)),
        before: counts("a", `${steps(20, "a")} a();`) + counts("b", `${steps(20, "a")} b();`),
        base: ["a", "b"],
        ran: ["b", "c"],
      },
    ],
    ["get another title, and not run", { ...retitled("tells the size"), ran: [] }],
    ["share its successor", { ...retitled("c"), before: counts("a") + counts("b"), base: ["a", "b"] }],
    ["lose a row", { ...rows, ran: ["row 1"] }],
    ["lose a row from a constant", { ...listed("1"), ran: ["row 1"] }],
    ["lose a row for another test", { ...listed("1", 'test("row 3", g);'), ran: ["row 1", "!row 3"] }],
    ["go because it fails", { ...single, after: "", base: ["!counts items"] }],
  ])("may not %s", async (_, round) => {
    expect((await judge(round)).failures[0].message).toMatch(/Older tests were removed/);
  });

  test.each([
    ["runs", ["test_counts[1]"], []],
    ["waits for code", [], ["test_old.py"]],
  ])("may become a table that %s", async (_, ran, unloaded) => {
    const before = "def test_counts():\n    assert count(1)\n";
    const after = '@pytest.mark.parametrize("n", [1])\ndef test_counts(n):\n    assert count(n)\n';
    const round = { old: "test_old.py", before, after, base: ["test_counts"], ran, unloaded: [NEW, ...unloaded] };
    expect(await judge(round)).toMatchObject({ failures: [], retired: [expect.stringContaining("test_counts")] });
  });

  test.each([
    ["counts items", true],
    ["cart > counts items", true],
    ["cart", true],
    [OLD, true],
    ["test/", true],
    ["test/*.test.js", true],
    ["counts", false],
    ["test", false],
    ["test/*.md", false],
    ["test/old", false],
    ["*.js", false],
  ])("is retired by the grant %j: %s", (grant, allowed) => {
    expect(mayRetire({ retires: [grant] }, { file: OLD, suite: ["cart"], name: "counts items" })).toBe(allowed);
  });
});

test("an older test that the source shows only now is the round's own", async () => {
  const [test] = withIds([{ file: OLD, suite: [], name: "unpacks", status: "failed" }]);
  const locks = [{ path: OLD, role: "test", change: "changed" }];
  const change = testsRound({
    before: { passed: new Set([test.id]), failing: new Set(), unloaded: new Set() },
    files: locks,
    locks,
    testsBefore: await testsIn(OLD, 'ifBrotli("unpacks", f);'),
    testsAfter: await testsIn(OLD, 'it("unpacks", g);'),
  });
  expect(testsToLock(change)(runOf({ tests: [test] }))).toMatchObject({ isRed: true, locked: [{ name: "unpacks" }] });
});

test("red runs a Python test file alone, unless an older one has its name", async () => {
  const older = withIds(["a/test_a.py", "b/test_b.py"].map((file) => ({ file, suite: [], name: "test_old" })));
  const before = { passed: new Set(older.map(({ id }) => id)), failing: new Set(), unloaded: new Set() };
  const asked = async (path) => {
    const files = [{ path, role: "test", change: "added" }];
    const testsAfter = await testsIn(path, "def test_new():\n    assert f()\n");
    return red.runs(testsRound({ before, files, locks: files, testsAfter }), new Map())[0].tests;
  };
  expect([await asked("a/test_new.py"), await asked("a/test_b.py")]).toEqual([["a/test_new.py"], "all"]);
});

test("red runs only the round's files if it changed nothing else, and still sees a test vanish from them", async () => {
  const older = withIds([OLD, "test/far.test.js"].map((file) => ({ file, suite: [], name: "old", status: "passed" })));
  const before = { passed: new Set(older.map(({ id }) => id)), failing: new Set(), unloaded: new Set() };
  const roundOf = async (...paths) => {
    const files = paths.map((path) => ({ path, role: "test", change: "changed" }));
    const tests = paths.filter((path) => path.includes(".test.")).map((path) => testsIn(path, 'test("new", f);'));
    return testsRound({ before, files, locks: files, testsAfter: (await Promise.all(tests)).flat() });
  };
  const asked = async (...paths) => red.runs(await roundOf(...paths), new Map())[0].tests;
  expect(await asked(OLD, NEW)).toEqual([OLD, NEW]);
  expect([await asked(NEW, "test/helper.js"), await asked("elsewhere/new.test.js")]).toEqual(["all", "all"]);

  const run = runOf({ tests: withIds([{ file: OLD, suite: [], name: "new", status: "failed" }]) });
  expect(red.judge(await roundOf(OLD), new Map([[HEAD, run]]))).toMatchObject([{ code: "test-removed", path: OLD }]);
});

describe.each([
  ["hangs", runOf({ faults: ["Too slow."] }, { timedOut: true }), "tests-hang", "timed-out"],
  ["ends its runner", runOf({ faults: ["Cut off."], died: true }), "tests-die", "no-report"],
])("a new test that %s", async (_, run, sentBack, fault) => {
  const round = {
    base: ["old"],
    locks: [{ path: NEW, role: "test", change: "added" }],
    files: [{ path: NEW, change: "added" }],
    testsAfter: await testsIn(NEW, 'test("ends on an empty list", f);'),
  };
  const codesOf = (change) => red.judge(change, new Map([[HEAD, run]])).map(({ code }) => code);
  const raised = new Set([sentBack]);

  test("goes back to its writer once", () => expect(codesOf(testsRound(round))).toEqual([sentBack]));

  test("is then red, and locked from its source", () => {
    const change = testsRound({ ...round, raised });
    expect(codesOf(change)).toEqual([]);
    expect(testsToLock(change)(run)).toMatchObject({ isRed: true, locked: [{ name: "ends on an empty list" }] });
  });

  test("is never red where the round changed older code", () => {
    const files = [...round.files, { path: "src/list.js", change: "changed" }];
    expect(codesOf(testsRound({ ...round, files, raised }))).toEqual([fault]);
  });
});
