import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { testOf } from "../../src/runners/identity.js";
import { readRuns } from "../../src/runners/read-runs.js";
import { listed, readXml } from "./support.js";

const seeded = { seed: 4, numRuns: 150 };
const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const INNER = { passed: "", failed: "<failure>no</failure>", skipped: "<skipped/>" };
const cases = fc.array(
  fc.record({
    name: fc.oneof(fc.constant("twin"), fc.string({ minLength: 1 })),
    status: fc.constantFrom(...Object.keys(INNER)),
  }),
);
const xmlOf = (list) =>
  `<testsuite>${list.map(({ name, status }) => `<testcase classname="Cart!" name="${escaped(name)}">${INNER[status]}</testcase>`).join("\n")}</testsuite>`;
const suite = (inner) => `<testsuites><testsuite name="all">${inner}</testsuite></testsuites>`;
const read = (runner, text, more) =>
  readRuns([{ suite: { dir: ".", runner }, root: "/repo", exitCode: 1, output: "", reports: [text], ...more }]);

describe("JUnit", () => {
  test("every test is read, with an id of its own that gives its name back and ignores the order", () =>
    fc.assert(
      fc.asyncProperty(cases, async (list) => {
        const { tests } = await readXml(xmlOf(list));
        expect(tests.map(({ id, status }) => ({ name: testOf(id).name, status }))).toEqual(list);
        expect(new Set(tests.map(({ id }) => id)).size).toBe(list.length);
        const byId = (all) => Object.fromEntries(all.map(({ id, status }) => [id, status]));
        expect(byId((await readXml(xmlOf(list.toReversed()))).tests)).toEqual(byId(tests));
      }),
      seeded,
    ));

  test("a report that is cut off anywhere is a fault", () =>
    fc.assert(
      fc.asyncProperty(cases, fc.nat(), async (list, at) => {
        const xml = xmlOf(list);
        expect(await readXml(xml.slice(0, at % xml.length))).toMatchObject({ tests: [], faults: [expect.any(String)] });
      }),
      seeded,
    ));

  const files = ["web/src/cart.test.ts", "tests/test_cart.py", "src/test/java/shop/CartTest.java"];
  test.each([
    ["vitest", 'classname="src/cart.test.ts" name="cart &gt; adds"', "web/src/cart.test.ts|cart|adds"],
    ["jest-junit", 'classname="cart adds" name="cart adds"', "|cart adds"],
    ["jest-junit, outside a group", 'classname=" adds" name=" adds"', "|adds"],
    ["mocha-junit-reporter", 'classname="adds" name="cart all adds" file="/repo/a.js"', "a.js|cart all adds"],
    ["mocha", 'classname="cart" name="fills the cart" file="/repo/a.js"', "a.js|cart|fills the cart"],
    ["mocha, outside a group", 'classname="" name="adds" file="/repo/a.js"', "a.js|adds"],
    ["pytest", 'classname="tests.test_cart.TestCart" name="test_adds[1]"', "tests/test_cart.py|TestCart|test_adds[1]"],
    [
      "rspec_junit_formatter",
      'classname="spec.cart_spec" name="Cart#total adds" file="./spec/cart_spec.rb"',
      "spec/cart_spec.rb|Cart#total adds",
    ],
    ["surefire", 'classname="shop.CartTest$Empty" name="adds"', "src/test/java/shop/CartTest.java|CartTest|Empty|adds"],
    ["gotestsum", 'classname="example.com/shop" name="TestAdds/one"', "|example.com/shop|TestAdds/one"],
    ["Node 24", 'classname="test" name="adds" file="/repo/a.test.js"', "a.test.js|all|adds"],
  ])("%s's names", async (_, attributes, expected) => {
    expect(listed(await readXml(suite(`<testcase ${attributes}/>`), { files }))).toEqual([`passed ${expected}`]);
  });

  test("a title that ends like a file is a test", async () => {
    const xml =
      '<testsuites><testcase classname="test" name="serves index.js"/><testcase classname="test" name="Node.js"/></testsuites>';
    expect((await readXml(xml, { files })).tests).toHaveLength(2);
  });

  test.each([
    ['classname="src/cart.test.ts" name="src/cart.test.ts"', files[0]],
    ['classname="" name="tests.test_cart"', files[1]],
  ])("an entry for a whole file is no test: %s", async (attributes, path) => {
    const error = `<error message="collection failure">${"trace ".repeat(999)}the cause</error>`;
    const result = await readXml(suite(`<testcase ${attributes}>${error}</testcase>`), { files, exitCode: 1 });
    expect(result).toMatchObject({ tests: [], unloaded: [{ path, message: expect.stringContaining("the cause") }] });
  });

  test("a BOM, CRLF and bytes that XML forbids change nothing", async () => {
    const xml = `\uFEFF<?xml version="1.0"?>\r\n${suite('<testcase name="a"><failure message="&#27;[0m">\0\x1b[31mno</failure></testcase>')}\r\n`;
    expect(await readXml(xml, { exitCode: 1 })).toMatchObject({ tests: [{ name: "a", status: "failed" }], faults: [] });
  });

  test.each([
    ["exit 1 without a failure", suite('<testcase name="a"/>'), 1],
    ["exit 0 with a failure", suite('<testcase name="a"><error/></testcase>'), 0],
    ["a total that no suite explains", '<testsuites failures="1"><testcase name="a"/></testsuites>', 0],
    ["a result attribute that is no pass", suite('<testcase name="a" result="timeout"/>'), 0],
    ["a count that no test explains", '<testsuite errors="1"><testcase name="a"/></testsuite>', 0],
  ])("%s is a disagreement", async (_, xml, exitCode) => {
    expect((await readXml(xml, { exitCode })).disagreements).toHaveLength(1);
  });

  test("Surefire's count of a test that passed at its second try is no failure", async () => {
    const xml = '<testsuite failures="1"><testcase name="a"><flakyFailure message="once"/></testcase></testsuite>';
    expect(await readXml(xml)).toMatchObject({ tests: [{ status: "passed" }], disagreements: [] });
  });

  test("a report in UTF-16 is named as such", async () => {
    const text = Buffer.from(`\uFEFF${suite("")}`, "utf16le").toString();
    expect((await readXml(text)).faults).toEqual([expect.stringContaining("UTF-16")]);
  });

  test.each([
    ["another kind of XML", "<html/>"],
    ["an entity of its own", '<!DOCTYPE a [<!ENTITY b "c">]><testsuite>&b;</testsuite>'],
    ["endless nesting", "<testsuite>".repeat(5000)],
  ])("%s is a fault", async (_, xml) => {
    expect((await readXml(xml)).faults).toHaveLength(1);
  });

  test.each(["No test files found, exiting with code 1", 'Error: No test files found: "test"'])(
    "%s is an empty result",
    async (output) => {
      const result = await readXml("", { reports: [], exitCode: 1, output });
      expect(result).toEqual({ tests: [], unloaded: [], faults: [], disagreements: [] });
    },
  );

  test("jest-junit's two entries for a file that does not load are one failure", async () => {
    const entry = (inner) => `<testcase classname="Test suite failed to run" name="a.test.js">${inner}</testcase>`;
    const xml = suite(entry("<error>Cannot find module</error>") + entry("<failure>{}</failure>"));
    expect((await readXml(xml, { exitCode: 1 })).unloaded).toEqual([
      { path: "a.test.js", message: "Cannot find module" },
    ]);
  });

  test("gotestsum's tests are placed in their files, and a package's failure is no test", async () => {
    const failed = (attributes, text) =>
      `<testcase ${attributes}><failure message="Failed">${text}</failure></testcase>`;
    const xml = suite(
      failed('classname="shop" name="TestAdds/one"', "--- FAIL: TestAdds&#xA;panic: todo") +
        failed('classname="" name="TestMain"', "panic: init&#xA;FAIL&#x9;shop/cart&#x9;0.004s"),
    );
    const result = await readXml(xml, { exitCode: 1, homes: { "shop TestAdds": "a_test.go" } });
    expect(listed(result)).toEqual(["failed a_test.go|TestAdds|one"]);
    expect(result).toMatchObject({ cutShort: ["a_test.go"], unloaded: [{ path: "" }] });
  });

  test.each([
    ["Error: Cannot find module '../src/b'\nRequire stack:\n- /repo/test/a.js", ["test/a.js"]],
    ["Error [ERR_MODULE_NOT_FOUND]: Cannot find module '/repo/src/b.js' imported from /repo/test/a.js", ["test/a.js"]],
    ["SyntaxError: The requested module '../src/b.js' does not provide an export named 'c'", [""]],
    ["Error: Cannot find module 'mocha-junit-reporter'", []],
  ])("mocha's %j stands in for a report, for %j", async (error, paths) => {
    const run = { reports: [], exitCode: 1, output: `\n Exception during run: ${error}`, files: ["test/a.js"] };
    const { unloaded, faults } = await readXml("", run);
    expect(unloaded.map(({ path }) => path)).toEqual(paths);
    expect(faults).toHaveLength(1 - paths.length);
  });

  test.each([
    ["go", "./a_test.go:5:3: undefined: Total", "a_test.go"],
    ["cargo", "error[E0425]: cannot find function `total`\n --> src/lib.rs:9:5", "src/lib.rs"],
    ["maven", "[ERROR] /repo/src/test/A.java:[3,4] cannot find symbol\n  symbol: class Total", "src/test/A.java"],
  ])("the %s compiler's errors stand in for a report", async (runner, output, path) => {
    const result = await readXml("", { suite: { dir: ".", command: "x", runner }, reports: [], exitCode: 1, output });
    expect(result).toMatchObject({ unloaded: [{ path, blocks: "." }], faults: [] });
  });
});

describe("TAP", () => {
  const titled = fc.array(
    fc.record({ name: fc.stringMatching(/^[a-z]+( [a-z]+)?$/), status: fc.constantFrom(...Object.keys(INNER)) }),
    { minLength: 1 },
  );
  const line = ({ name, status }, at) =>
    `${status === "failed" ? "not " : ""}ok ${at + 1} - ${name}${status === "skipped" ? " # SKIP" : ""}\n`;

  test("every test is read, with CRLF too, and a report that is cut off anywhere is a fault", () =>
    fc.assert(
      fc.asyncProperty(titled, fc.nat(), fc.boolean(), async (list, at, planFirst) => {
        const [plan, body] = [`1..${list.length}\n`, list.map(line).join("")];
        const tap = `TAP version 13\n${planFirst ? plan + body : body + plan}`;
        expect((await readXml(tap.replaceAll("\n", "\r\n"))).tests).toMatchObject(list);
        expect((await readXml(tap.slice(0, at % tap.length))).faults).toHaveLength(1);
      }),
      seeded,
    ));

  test.each([
    ["not ok 1 - test/a.js", "signal: SIGKILL", "test/a.js\n    1..0"],
    ["not ok 1 - timeout!", "expired: test/a.js", "test/b.js\n    ok 1 - of another file\n    1..1"],
  ])("a file that node-tap ended is no test: %s", async (point, field, subtest) => {
    const tap = `TAP version 14\n1..1\n# Subtest: ${subtest}\n${point}\n  ---\n  ${field}\n  ...\n`;
    const { tests, unloaded } = await read("tap", tap, { files: ["test/a.js"] });
    expect({ tests, unloaded }).toMatchObject({ tests: [], unloaded: [{ path: "test/a.js", died: true }] });
  });

  test.each([
    [
      "tape",
      "TAP version 13\n# adds\nok 1 equal\n# pays\nnot ok 2 equal\nok 3 equal\n\n1..3\n# tests 3\n",
      ["passed |adds", "failed |pays"],
    ],
    [
      "a parent that overlooks a failure",
      "# Subtest: cart\n    not ok 1 - equal\n    1..1\nok 1 - cart\n1..1\n",
      ["failed |cart"],
    ],
  ])("%s", async (_, tap, expected) => expect(listed(await readXml(tap))).toEqual(expected));

  test("a bail-out proves nothing", async () => {
    expect((await readXml("1..1\nok 1 a\nBail out! no database\n")).faults).toHaveLength(1);
  });
});

describe("the adapters' own formats", () => {
  const lines = (...entries) => entries.map((entry) => JSON.stringify(entry)).join("\n");
  const event = (Action, Test) => ({ Action, Package: "shop", Test });
  const built = `${lines({ reason: "compiler-artifact", target: { src_path: "/repo/src/lib.rs" }, executable: "/t/shop-1" }, { reason: "build-finished", success: true })}\n`;
  const cargo = (list) =>
    `${built}     Running unittests src/lib.rs (t/shop-1)\n\nrunning 1 test\n${list}\n\ntest result: ok. 1 passed; 0 failed; 0 ignored`;
  const whole = {
    pytest: lines({ file: "/repo/a.py", suite: [], name: "a", status: "passed" }, { end: true }),
    go: lines(event("run", "TestA"), event("pass", "TestA"), event("pass")),
    cargo: cargo("test cart::tests::a ... ok"),
  };

  test.each(Object.entries(whole))("%s: no part of a report is a clean pass", async (runner, text) => {
    const passes = async (part) => {
      const { tests, faults, disagreements } = await read(runner, part, { exitCode: 0 });
      return tests.length > 0 && faults.length + disagreements.length === 0;
    };
    expect(await passes(text)).toBe(true);
    for (let end = 0; end < text.length; end++) expect(await passes(text.slice(0, end))).toBe(false);
  });

  test("any text is read without a crash", () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom("pytest", "go", "cargo", "maven"),
        fc.oneof(fc.string(), fc.json()),
        async (runner, text) => {
          expect((await read(runner, text)).tests).toEqual([]);
        },
      ),
      seeded,
    ));

  test("a Go test that never ends has failed", async () => {
    expect(listed(await read("go", lines(event("run", "TestA"), event("fail"))))).toEqual(["failed |shop|TestA"]);
  });

  test("an older Go prints build errors between the events", async () => {
    const { unloaded } = await read(
      "go",
      "# shop\ncart/a_test.go:3:2: undefined: Total\nFAIL\tshop/cart [build failed]\n",
    );
    expect(unloaded).toEqual([{ path: "cart/a_test.go", blocks: "cart", message: "undefined: Total" }]);
  });

  test("a Go error about arguments keeps the types that were given", async () => {
    const { unloaded } = await read("go", "a_test.go:3:2: too many arguments in call to f\n\thave (int)\n\twant ()\n");
    expect(unloaded[0].message).toBe("too many arguments in call to f have (int)");
  });

  test("a Rust test is placed in its module's file, and a printed result does not count", async () => {
    expect(listed(await read("cargo", whole.cargo, { homes: { "src/cart": "src/cart/mod.rs" } }))).toEqual([
      "passed src/cart/mod.rs|tests|a",
    ]);
    expect((await read("cargo", cargo("test a ... ok\ntest forged ... ok"))).tests).toEqual([]);
  });
});
