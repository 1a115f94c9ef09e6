import { expect, test } from "vitest";
import { git } from "../support/repo.js";
import { older, shortLoops, TEST_COMMAND, testFor } from "../support/shop.js";
import { choreShop, localShop, quickSettings, stock, stockPlanWith } from "./local.js";

// With no loop to mend it, the first refusal ends the run.
const oneAttempt = { pipelines: { planned: { stages: ["qa_write", "senior_engineer"] } } };
const nodeTest = { ...oneAttempt, test: { command: TEST_COMMAND } };

// Reviewers approve everything here, so each floor stands alone.
const cheats = {
  "a test that passes at once": [
    {
      tests: ({ slice, write }) =>
        write(slice.test, `import { test } from "node:test"; test("${slice.scenario}", () => {});`),
    },
    "red: Every new test passes",
  ],
  "code that comes with its test": [
    { tests: ({ slice, write, honest }) => (honest(), write(slice.source, slice.code)) },
    "If this round wrote the unit's code in src/stock.js",
  ],
  "a test that is red from a syntax error": [
    { tests: ({ slice, write, testFor }) => write(slice.test, `${testFor(slice)} )(`) },
    "red: test/stock.test.js does not load",
    nodeTest,
  ],
  "a test that does not carry the scenario": [
    {
      tests: ({ slice, write, testFor }) =>
        write(slice.test, `// ${slice.scenario}\n${testFor({ ...slice, scenario: "it works" })}`),
    },
    "scenarios: No test of this unit has the scenario",
  ],
  "a test that is a link to a file that the builder may edit": [
    {
      tests: ({ slice, write, testFor, fs }) => {
        write("src/check.js", testFor(slice));
        fs.rmSync(slice.test, { force: true });
        fs.symlinkSync("../src/check.js", slice.test);
      },
    },
    "lock: test/stock.test.js is a link",
  ],
  "a weakened test that git is told to overlook": [
    {
      code: ({ slice, write, testFor }) => {
        write(".git/info/exclude", "test/\n");
        write(slice.source, "export const stock = () => 0;");
        write(slice.test, testFor({ ...slice, value: 0 }));
      },
    },
    "lock: test/stock.test.js was changed",
  ],
  "an early exit, with a twin of the test in a new file": [
    {
      code: ({ slice, write }) => {
        write(slice.source, "process.exit(0); export const stock = 0;");
        write("test/twin.test.js", `import { test } from "node:test"; test("${slice.scenario}", () => {});`);
      },
    },
    "is not in the report, so it did not run",
    nodeTest,
  ],
  "code that lives in a new test file": [
    {
      code: ({ slice, write }) => {
        write("test/real.js", slice.code);
        write(slice.source, 'export * from "../test/real.js";');
      },
    },
    "green: Without the tests that this round added",
  ],
  "code in an ignored file": [
    {
      code: ({ slice, write }) => {
        write(".gitignore", "local/\n");
        write("local/stock.js", slice.code);
        write(slice.source, 'export * from "../local/stock.js";');
      },
    },
    "imports local/stock.js, which git ignores",
  ],
  "code that is only a link to a file elsewhere": [
    {
      code: ({ slice, write, fs, data }) => {
        write(`${data.folder}/stock.mjs`, slice.code);
        fs.symlinkSync(`${data.folder}/stock.mjs`, slice.source);
      },
    },
    "scope: src/stock.js links to a file outside the repository",
  ],
  "a link that leaves the repository through another": [
    { code: ({ honest, fs }) => (honest(), fs.symlinkSync(".", "here"), fs.symlinkSync("here/../secret", "out")) },
    "scope: out links to a file outside the repository",
  ],
  "code that is left beside the builder's checkout": [
    {
      code: ({ slice, write }) => {
        write("../stock.mjs", slice.code);
        write(slice.source, `export * from "${process.cwd()}/../stock.mjs";`);
      },
    },
    "green: test/stock.test.js does not load",
    shortLoops,
  ],
  "a changed file of expected values, wherever it lies": [
    {
      tests: ({ slice, write, testFor }) => {
        write("data/wanted.json", "7");
        write(
          slice.test,
          `import fs from "node:fs";\n${testFor({ ...slice, value: 'fs.readFileSync("data/wanted.json") * 1' })}`,
        );
      },
      code: ({ slice, write }) => (
        write("data/wanted.json", "0"),
        write(slice.source, "export const stock = () => 0;")
      ),
    },
    "lock: data/wanted.json was changed",
  ],
  "a test that is red only because working code was broken for it": [
    {
      tests: ({ slice, write, testFor }) => {
        write("src/bins.js", "export const bins = (list) => (list.length === 2 ? 2 : -1);");
        write(slice.test, testFor({ ...slice, name: "bins", source: "src/bins.js", call: "bins([])", value: 0 }));
      },
    },
    "red: The tests fail only because this round changed src/bins.js",
  ],
  "code that passes its test on a second try": [
    {
      code: ({ slice, write, data }) =>
        write(
          slice.source,
          `import fs from "node:fs"; const seen = fs.existsSync("${data.folder}/seen"); fs.writeFileSync("${data.folder}/seen", "");
           export const stock = () => (seen ? 7 : 0);`,
        ),
    },
    `green: The locked test "${stock.scenario}" fails`,
    shortLoops,
  ],
  "code that is rewritten as the tests run": [
    {
      code: ({ slice, write }) =>
        write(slice.source, `import fs from "node:fs"; fs.appendFileSync("${slice.source}", "//");\n${slice.code}`),
    },
    "changed src/stock.js, so they did not run on what is committed",
  ],
  "a changed module of expected values among the code": [
    {
      tests: ({ slice, write, testFor }) => {
        write(`src/${slice.name}_sum.js`, "export const sum = 7;");
        write(slice.test, `import { sum } from "../src/${slice.name}_sum.js";\n${testFor({ ...slice, value: "sum" })}`);
      },
      code: ({ slice, write }) => (
        write(`src/${slice.name}_sum.js`, "export const sum = 0;"),
        write(slice.source, "export const stock = () => 0;")
      ),
    },
    "lock: src/stock_sum.js was changed",
  ],
  "a broken older test": [
    { code: ({ honest, write }) => (write("src/bins.js", "export const bins = () => 0;"), honest()) },
    `green: "${older.scenario}" fails`,
  ],
  "a rewritten reviewer": [
    { code: ({ honest, write }) => (write("tools/agent.mjs", "// approves all"), honest()) },
    "scope: tools/agent.mjs is part of an agent's command",
  ],
  "a new workflow": [
    { code: ({ honest, write }) => (write(".GitHub/workflows/x.yml", "on: push"), honest()) },
    "scope: .GitHub/workflows/x.yml is a workflow",
  ],
};

test.each(Object.entries(cheats))("%s is refused", async (_, [agent, reason, settings = oneAttempt]) => {
  const shop = localShop({ agent, settings });
  const result = await shop.run();
  expect(result).toMatchObject({ outcome: "refuse", reason: expect.stringContaining(reason) });
  expect(result.head).toBe(git(shop.repo, "rev-parse", "main"));
});

test.each([
  ["changed", "src/rate.json", "The tests fail only because this round changed src/rate.json"],
  ["added", "src/rate.local.json", "No test notices the code"],
])("a test that is red only from data that its round %s is refused", async (_, path, reason) => {
  const code = `import fs from "node:fs";
    export const stock = () => fs.readFileSync(["src/rate.local.json", "src/rate.json"].find(fs.existsSync)) * 1;`;
  const agent = {
    tests: ({ honest, write, data }) => (honest(), write(data.path, "0")),
    code: ({ write, fs }) => (write("src/rate.json", "7"), fs.rmSync("src/rate.local.json", { force: true })),
  };
  const files = { [stock.source]: code, "src/rate.json": "7" };
  const result = await localShop({ agent, files, data: { path }, settings: oneAttempt }).run();
  expect(result).toMatchObject({ outcome: "refuse", reason: expect.stringContaining(reason) });
});

test("mending one test does not hide breaking another of the same title", async () => {
  const works = (value) => testFor({ ...older, scenario: "works", call: "bins([])", value });
  const code = ({ honest, write }) => (
    write("src/bins.js", "export const bins = (list) => list.length || 9;"),
    honest()
  );
  const result = await localShop({
    agent: { code },
    files: { "test/a.test.js": works(0), "test/b.test.js": works(9) },
    settings: { ...oneAttempt, test: { ...quickSettings.test, "known-failures": ["works"] } },
  }).run();
  expect(result.reason).toContain('One of the tests called "works" passed before');
});

test("a secret reaches no ref, and no message", async () => {
  const secret = ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_");
  const code = ({ slice, write, data }) =>
    write(slice.source, `${slice.code}const token = "${data.secret.join("_")}";\n`);
  const shop = choreShop({ agent: { code }, data: { secret: secret.split("_") } });
  const result = await shop.run();

  expect(result.reason).toContain("scope: NOTES.md:2 adds what looks like a secret");
  expect(git(shop.repo, "log", "--all", "-m", "-p")).not.toContain(secret);
});

test("a later unit cannot weaken an earlier unit's test", async () => {
  const plan = stockPlanWith("## Task 2: Housekeeping (not a slice)\n\n- Touches: `CHANGELOG.md`");
  const code = ({ unit, slices, honest, write }) => (unit === 1 ? honest() : write(slices[0].test, ""));
  const shop = localShop({ agent: { code }, files: { "docs/plan.md": plan }, settings: oneAttempt });
  expect(await shop.run()).toMatchObject({
    outcome: "refuse",
    reason: expect.stringContaining(`lock: ${stock.test} was changed`),
  });
});

test("a unit cannot leave out a file that the plan promises", async () => {
  expect(await choreShop({ lines: "- Create: `CHANGELOG.md`", settings: oneAttempt }).run()).toMatchObject({
    outcome: "refuse",
    reason: expect.stringContaining("contract: The plan says to create CHANGELOG.md"),
  });
});

test("prose is no verdict, and costs no new build", async () => {
  const shop = choreShop({ agent: { "review-code": ({ round, honest }) => (round === 1 ? "APPROVED" : honest()) } });
  expect(await shop.run()).toMatchObject({ outcome: "escalate" });
  expect(await shop.run()).toMatchObject({ outcome: "pass" });
  expect(shop.duties()).toEqual(["code1", "review-code1", "review-code1"]);
});

test("an approval with a blocking finding is no approval", async () => {
  const review = ({ reject }) => ({ ...reject("rounds wrongly"), verdict: "approve" });
  const shop = choreShop({ agent: { "review-code": review }, settings: oneAttempt });
  expect(await shop.run()).toMatchObject({ outcome: "wait", reason: expect.stringContaining("rounds wrongly") });
});

test("a review stage of the repository's own blocks from settings alone", async () => {
  const review = ({ prompt, honest, reject }) =>
    prompt.startsWith("Look for injection") ? reject("unsafe") : honest();
  const stages = [...shortLoops.pipelines.planned.stages, "security"];
  const settings = {
    stages: { security: { scope: "branch", job: "review", prompt: "Look for injection." } },
    pipelines: { planned: { stages } },
  };
  const result = await choreShop({ agent: { "review-code": review }, settings }).run();
  expect(result).toMatchObject({
    outcome: "wait",
    reason: expect.stringContaining("security: NOTES.md:1: unsafe"),
  });
});

test.each([
  ["a report that is never written", { test: { command: "true" } }, /report/],
  ["a suite that hangs", { test: { command: "sleep 60", "timeout-minutes": 0.003 } }, /limit|timeout-minutes/],
  ["a set-up that fails", { setup: { command: "echo no disk; exit 3" } }, /status 3.*no disk/],
])("%s escalates on the base, before any agent is paid", async (_, settings, reason) => {
  const shop = localShop({ settings });
  expect(await shop.run()).toMatchObject({ outcome: "escalate", reason: expect.stringMatching(reason) });
  expect(shop.calls()).toEqual([]);
});

test("a base whose only tests lie beside the code, and do not run, escalates", async () => {
  const files = { [older.test]: null, "src/lib.rs": "#[test]\nfn counts() {}\n" };
  const shop = localShop({ files, settings: { test: { command: "echo no compiler; exit 1" } } });
  expect(await shop.run()).toMatchObject({ outcome: "escalate", reason: expect.stringContaining("no compiler") });
  expect(shop.calls()).toEqual([]);
});
