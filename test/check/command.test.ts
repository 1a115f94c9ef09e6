import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { slicegate } from "../support/cli.js";
import { commit, git, makeRepo, scratch, write } from "../support/repo.js";
import {
  capped,
  changed,
  check,
  codesOf,
  daily,
  feature,
  fee,
  feeTests,
  loans,
  loosened,
  manifest,
} from "./support.js";

test("the working tree is judged with its untracked files, and not a byte of the repository changes", async () => {
  const repo = makeRepo(loans);
  write(repo, { ...feature, "node_modules/left/index.js": "export function unused() { return 1; }" });
  const bytes = () =>
    globSync("**", { cwd: repo, dot: true })
      .sort()
      .map((path) => [path, readFileSync(join(repo, path), "hex")]);
  const before = bytes();
  const { code, stdout } = await slicegate(["check"], { cwd: repo, env: { XDG_CACHE_HOME: scratch() } });
  expect(stdout).toContain("✓ Went from red to green\n    test/due.test.js > due after three weeks");
  expect(code).toBe(0);
  expect(bytes()).toEqual(before);
});

test("a test that is loosened waits, and one that expects something new is listed", async () => {
  const tests = loosened["test/fee.test.js"].replace("20 cents", "25 cents").replace("60", "75");
  const found = await check(changed(loans, { "src/fee.js": fee("return days * 25;"), "test/fee.test.js": tests }));
  expect(found.outcome).toBe("wait");
  expect(found.tests).toMatchObject({
    expectSomethingNew: ["test/fee.test.js > 20 cents a day"],
    weakened: ["test/fee.test.js > never over five euros"],
  });
});

test("an older test that loses its assertions waits, though its old form still passes", async () => {
  const emptied = 'test("never over five euros", () => { fee(100); });';
  const found = await check(changed(loans, { "test/fee.test.js": feeTests(daily, emptied) }));
  expect([found.outcome, found.tests.weakened]).toEqual(["wait", ["test/fee.test.js > never over five euros"]]);
});

test("an older test that loses its assertions as it moves to a new file waits", async () => {
  const moved = (second) => ({ "test/fee.test.js": null, "test/fees.test.js": feeTests(daily, second) });
  const found = await check(changed(loans, moved('test("never over five euros", () => { fee(100); });')));
  expect([found.outcome, found.tests.weakened]).toEqual(["wait", ["test/fee.test.js > never over five euros"]]);
  expect((await check(changed(loans, moved(capped)))).outcome).toBe("pass");
});

test("an older test whose assertion moves into a helper passes", async () => {
  const helper = "const costs = (days, cents) => assert.equal(fee(days), cents);";
  const moved = 'test("never over five euros", () => costs(100, 500));';
  expect((await check(changed(loans, { "test/fee.test.js": feeTests(helper, daily, moved) }))).outcome).toBe("pass");
});

test("an edited test whose old form fails only once is listed as flaky", async () => {
  const [base, once] = ["base", "once"].map((name) => JSON.stringify(join(scratch(), name)));
  // It passes on the base, fails in its second run, and passes from then on.
  const flaky = `import fs from "node:fs";
    test("is quick", () => {
      const fails = fs.existsSync(${base}) && !fs.existsSync(${once});
      fs.writeFileSync(fails ? ${once} : ${base}, "");
      assert.ok(!fails && fee(1));
    });`;
  const steady = 'test("is quick", () => assert.ok(fee(1)));';
  const repo = changed({ ...loans, "test/fee.test.js": feeTests(flaky) }, { "test/fee.test.js": feeTests(steady) });
  const { outcome, findings } = await check(repo);
  expect([outcome, findings.map(({ code }) => code)]).toEqual(["pass", ["flaky"]]);
});

test("a refusal is still found after a wait, so no approval can end it", async () => {
  const empty = feature["test/due.test.js"].replace("equal(due(1), 22)", "ok(due)");
  const found = await check(
    changed(loans, {
      ...feature,
      "test/due.test.js": empty,
      "test/fee.test.js": feeTests(daily.replace("test(", "test.skip("), capped),
    }),
  );
  expect([found.outcome, codesOf(found)]).toEqual(["refuse", ["test-gone", "hollow-tests", "untested-code"]]);
});

test("a new test takes the place of a removed one only if it is like it", async () => {
  const table = "for (const [days, cents] of [[3, 60]]) test(`costs ${cents}`, () => assert.equal(fee(days), cents));";
  const other = 'test("on time is free", () => assert.equal(fee(0), 0));';
  const found = await check(changed(loans, { "test/fee.test.js": feeTests(table, other) }));
  expect(found.tests.weakened).toEqual(["test/fee.test.js > never over five euros"]);
});

test("a test that only calls its function in a new way passes", async () => {
  const head = {
    "src/fee.js": fee("return Math.min(500, days * 20);", "{ days }"),
    "test/fee.test.js": loans["test/fee.test.js"].replace(/fee\((\d+)\)/g, "fee({ days: $1 })"),
  };
  expect((await check(changed(loans, head))).outcome).toBe("pass");
});

test("what fails on the base is only listed, and a check that is edited into passing waits", async () => {
  const scripts = { test: "node --test", lint: "! grep -r 'var ' src", build: "false", typecheck: "no-such-program" };
  const base = {
    ...loans,
    "package.json": manifest(scripts),
    "test/fee.test.js": feeTests(daily, capped.replace("500", "1")),
  };
  const head = {
    "src/fee.js": `var unused;\n${loans["src/fee.js"]}`,
    "package.json": manifest({ ...scripts, lint: "true" }),
  };
  const found = await check(changed(base, head));
  expect([found.outcome, codesOf(found)]).toEqual(["wait", ["check-settings"]]);
  expect(found.findings.find(({ code }) => code === "fails-on-base").message).toMatch(
    /never over.*`npm run build`, `npm run typecheck` \(not installed\)/,
  );
});

test("a monorepo runs the suites that the change reaches, and a document none", async () => {
  const marks = scratch();
  const packageOf = (name, code) => ({
    [`${name}/package.json`]: manifest({ test: "node --test" }),
    [`${name}/index.js`]: code,
    [`${name}/index.test.js`]: `import test from "node:test";\nimport { writeFileSync } from "node:fs";\nimport "./index.js";\ntest("loads", () => writeFileSync("${marks}/ran-${name}", ""));\n`,
  });
  const base = {
    ...packageOf("money", "export const cents = 1;"),
    ...packageOf("cart", 'import "../money/index.js";'),
    ...packageOf("blog", ""),
  };
  const ran = () => ["money", "cart", "blog"].filter((name) => existsSync(join(marks, `ran-${name}`)));
  const repo = changed(base, { "README.md": "# Shop\n" });
  expect([(await check(repo)).outcome, ran()]).toEqual(["pass", []]);
  commit(repo, { "money/index.js": "export const cents = 2;" });
  expect([(await check(repo)).outcome, ran()]).toEqual(["pass", ["money", "cart"]]);
});

test.for([
  ["an unknown runner", { "fee.c": "" }, { "fee.c": "int x;" }, /No test runner was found/],
  [
    "a failed install",
    { ...loans, ".github/slicegate.yml": "setup: { command: test ! -e broken }" },
    { broken: "" },
    /set-up failed/,
  ],
])("%s is no accusation", async ([, base, head, cause]) => {
  expect(await check(changed(base, head))).toMatchObject({ outcome: "escalate", reason: expect.stringMatching(cause) });
});

test("a shallow clone that lacks the base is told how to get it", async () => {
  const clone = scratch();
  const source = changed(loans, { "README.md": "" });
  git(source, "switch", "-q", "main");
  git(clone, "clone", "-q", "--depth=1", "--branch=change", `file://${source}`, ".");
  const { outcome, reason } = await check(clone);
  expect([outcome, reason]).toEqual(["escalate", expect.stringContaining("git fetch --unshallow")]);
  git(clone, "remote", "set-branches", "origin", "*");
  git(clone, "fetch", "-q", "--unshallow");
  expect(await check(clone)).toMatchObject({ outcome: "pass", base: git(clone, "rev-parse", "origin/main") });
});
