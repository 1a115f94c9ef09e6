import { expect, test } from "vitest";
import { HEAD } from "../../../src/floors/green/head-run.js";
import { strength } from "../../../src/floors/strength/index.js";
import { withIds } from "../../../src/runners/identity.js";
import { changeOf, runOf } from "../support.js";
import { factsOf } from "./support.js";

const FILE = "test/a.test.js";
const CODE = "export const total = (a, b) => a + b;\nexport const spare = (a) => a * 2;\n";
const report = (own, older = "passed") => ({
  tests: withIds([
    { file: FILE, suite: [], name: "adds", status: own },
    { file: "test/b.test.js", suite: [], name: "older", status: older },
  ]),
});
const [passes, fails] = [runOf(report("passed")), runOf(report("failed"))];
const onlyOwn = (run) => ({ ...run, suite: { ...run.suite, tests: run.suite.tests.slice(0, 1) } });
const broken = runOf({ unloaded: [{ path: FILE, message: "no" }] });
const isEmptied = ({ tree }, name) => new RegExp(`${name} = .*if \\(1\\) return`).test(tree.write["a.js"]);

/** Follows the floor to its end, where `answer` stands for the runner, and `unedited` for a probe of the real code. */
async function judged(answer, { code = CODE, head = passes, unedited = head, older = { "a.js": "" }, ...given } = {}) {
  const facts = await factsOf(older, { "a.js": code, [FILE]: 'test("adds", () => assert.equal(total(3, 4), 7));' });
  const change = changeOf({ needsGreen: true, strength: facts, locked: [head.suite.tests[0]], ...given });
  const [results, asked] = [new Map([[HEAD, head]]), []];
  for (let due = strength.runs(change, results); due.length > 0; due = strength.runs(change, results))
    for (const request of due)
      results.set(request.name, (asked.push(request), request.tree ? answer(request) : unedited));
  const findings = strength.judge(change, results);
  return { change, results, asked, findings, codes: findings.map(({ code, severity }) => `${severity} ${code}`) };
}
function noticesTotal(request) {
  const run = isEmptied(request, "total") ? fails : passes;
  return request.tests === "all" ? run : onlyOwn(run);
}
const wholeSuiteRuns = ({ asked }) => asked.filter(({ tests }) => tests === "all").length;
const slow = (run) => ({ ...run, testsMs: 100_000 });

test("tests that pass on the hollow tree go back, and nothing more is run", async () => {
  const { findings, asked } = await judged(() => passes);
  expect(findings).toMatchObject([{ code: "hollow-tests", severity: "refuse", inTests: true }]);
  expect(asked).toMatchObject([{ tests: [FILE], probe: { only: [{ name: "adds" }] } }]);
});

test("tests that pass on the hollow tree are refused only if they pass with the added data spoiled too", async () => {
  const code = "export const order = { limit: 3, at: lazy(() => now()) };\n";
  const codesWith = async (spoiled) =>
    (await judged(({ name }) => (name === "spoiled-data" ? spoiled : passes), { code })).codes;
  expect(await codesWith(passes)).toEqual(["refuse hollow-tests"]);
  expect(await codesWith(fails)).not.toContain("refuse hollow-tests");
  expect(await codesWith(broken)).toContain("note strength-unknown");
});

test("a tree that does not load is neither a kill nor a survivor", async () => {
  expect((await judged(() => broken)).codes).toEqual(["note strength-unknown", "note strength-unknown"]);
});

test("a test that fails whenever it is run alone is judged with the whole suite", async () => {
  const { codes } = await judged(({ probe }) => (probe ? fails : passes), { unedited: fails });
  expect(codes).toEqual(["refuse hollow-tests"]);
});

test("a TypeScript test that passes with types unchecked is tried with them", async () => {
  const head = runOf({ tests: withIds([{ file: "test/a.test.ts", suite: [], name: "adds", status: "passed" }]) });
  const codesWith = async (typed) => (await judged(({ probe }) => (probe ? head : typed), { head })).codes;
  expect(await codesWith(broken)).toContain("note strength-unknown");
  expect(await codesWith(head)).toEqual(["refuse hollow-tests"]);
});

test("a test that skips itself without the code has not noticed it", async () => {
  expect((await judged(() => runOf(report("skipped")))).codes).toEqual(["refuse hollow-tests"]);
});

test("a test that hangs has noticed", async () => {
  expect((await judged(() => runOf({}, { timedOut: true }))).codes).toEqual([]);
});

test("an unnoticed function goes back once, and never at the last attempt", async () => {
  const { codes, findings } = await judged(noticesTotal);
  expect(codes).toEqual(["refuse unnoticed-function", "note survivor"]);
  expect(findings[0].message).toContain("`spare`");
  expect(findings[1]).toMatchObject({ line: 1, diff: { after: "export const total = (a, b) => a - b;" } });
  for (const given of [{ raised: new Set(["unnoticed-function"]) }, { isLastAttempt: true }])
    expect((await judged(noticesTotal, given)).codes).toContain("warning unnoticed-function");
});

test("an older test may be the one that notices", async () => {
  const answer = (request) => (request.tests === "all" ? runOf(report("passed", "failed")) : noticesTotal(request));
  expect((await judged(answer)).codes).toEqual([]);
});

test("any run that is missing is still due", async () => {
  const { change, results, asked } = await judged(noticesTotal);
  for (const { name } of asked) {
    const without = new Map([...results].filter(([each]) => each !== name));
    expect(strength.runs(change, without).map((request) => request.name)).toEqual([name]);
  }
});

test("functions that the unit's tests miss share one run of the suite, and then meet only the tests that failed it", async () => {
  const code = `${CODE}export const used = () => 1;\nexport const idle = () => 2;\n`;
  const suite = (older) => {
    const more = ["c", "d"].map((name) => ({ file: `test/${name}.test.js`, suite: [], name, status: "passed" }));
    return runOf({ tests: [...report("passed", older).tests, ...withIds(more)] });
  };
  const answer = (request) =>
    request.tests[0] === FILE ? noticesTotal(request) : suite(isEmptied(request, "used") ? "failed" : "passed");
  const { asked, findings } = await judged(answer, { code, head: suite("passed") });
  expect(findings.filter(({ code }) => code === "unnoticed-function").map(({ line }) => line)).toEqual([2, 4]);
  const wider = asked.filter(({ name, tests }) => name.startsWith("emptied") && tests[0] !== FILE);
  expect(wider.map(({ tests }) => `${tests}`)).toEqual(["all", ...Array(3).fill("test/b.test.js")]);
});

test("the suite is spared where a run showed all of it, or the change only adds files", async () => {
  const before = { ...changeOf().before, passed: new Set([passes.suite.tests[1].id]) };
  const unnarrowed = (request) => (isEmptied(request, "total") ? fails : passes);
  const cases = [
    await judged(noticesTotal, { before }),
    await judged(unnarrowed, { before }),
    await judged(noticesTotal, { before, older: {} }),
  ];
  expect(cases.map(wholeSuiteRuns)).toEqual([2, 0, 0]);
  for (const { codes } of cases) expect(codes).toEqual(["refuse unnoticed-function", "note survivor"]);
});

test("a slow suite is run for an emptied function, and not for a mutant", async () => {
  const { findings } = await judged((request) => slow(noticesTotal(request)), { head: slow(passes) });
  expect(findings).toMatchObject([
    { code: "unnoticed-function", line: 2 },
    { code: "untried", message: expect.stringContaining("own tests pass with the mutant of a.js:1") },
  ]);
});

test("of a branch that no test needs, only the branch is shown as a survivor", async () => {
  const code = "export const total = (a) => {\n  if (a.off) {\n    save(a);\n  }\n  send(a);\n};\n";
  const { findings } = await judged(noticesTotal, { code });
  expect(findings.map(({ diff }) => diff.before)).toEqual(["if (a.off) {", "send(a);"]);
});

test("the budget ends the runs, and names what it left", async () => {
  const code = Array.from({ length: 9 }, (_, n) => `export const f${n} = (a) => a + ${n + 1};\n`).join("");
  const { asked, findings } = await judged(() => slow(fails), { code, head: slow(passes) });
  expect(asked).toHaveLength(6);
  expect(findings).toMatchObject([{ code: "untried", message: expect.stringMatching(/Not tried.*`f3`.*2 mutants/) }]);
});

test("only a person's grant lets code look for its runner", async () => {
  const facts = await factsOf({}, { "a.js": "export const on = process.env.VITEST;" });
  const judge = (given) => strength.judge(changeOf({ strength: facts, ...given }), new Map());
  expect(judge({ grants: { paths: ["a.js"], retires: ["a.js"] } })).toMatchObject([
    { severity: "wait", allow: ["a.js"] },
  ]);
  expect(judge({ allowed: ["a.js"] })).toMatchObject([{ severity: "warning" }]);
});

test("mutants that hang the suite cost one short wait", async () => {
  const isMutant = ({ name }) => name.startsWith("mutant");
  const answer = (request) => {
    if (!isMutant(request)) return fails;
    return request.tests === "all" ? runOf({}, { timedOut: true, testsMs: request.timeoutMs }) : onlyOwn(passes);
  };
  const { asked, codes } = await judged(answer, { head: { ...passes, testsMs: 10_000 } });
  expect(asked.filter(({ tests }) => tests === "all")).toMatchObject([{ timeoutMs: 20_000 }]);
  expect(codes).toEqual(["note untried"]);
});
