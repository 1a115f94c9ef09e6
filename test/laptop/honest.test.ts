import { expect, test } from "vitest";
import { pendingApproval } from "../../src/pipeline/next/gate.js";
import { git, scratch } from "../support/repo.js";
import { older, slices, specFor, TEST_COMMAND, testFor } from "../support/shop.js";
import { afterFirstRun, build, choreShop, localShop, notes, stock, stockPlanWith } from "./local.js";

const passes = { outcome: "pass", reason: undefined };

const clean = afterFirstRun({ slices, settings: { test: { command: TEST_COMMAND } } });

test("a clean slice takes four calls and two commits", async () => {
  const { shop, first } = await clean();
  const ofSlice = (unit) => ["tests", "review-tests", "code", "review-code"].map((duty) => duty + unit);

  expect(first).toMatchObject(passes);
  expect(shop.duties()).toEqual(["plan", ...ofSlice(1), ...ofSlice(2)]);
  expect(git(shop.repo, "log", "--reverse", "--format=%s", `main..${first.state.approved.branch}`).split("\n")).toEqual(
    slices.flatMap(({ scenario }) => [`Test: ${scenario}`, scenario]),
  );
});

test("a run leaves the user's checkout alone", async () => {
  const { shop } = await clean();
  expect(git(shop.repo, "log", "--format=%s")).toBe("Start");
  expect(git(shop.repo, "status", "--porcelain", "--branch")).toBe("## main");
});

test("running a finished plan again calls no agent", async () => {
  const { shop, first } = await clean();
  expect((await shop.run()).head).toBe(first.head);
  expect(shop.calls()).toHaveLength(9);
});

test("the plan decides each unit's rounds", async () => {
  const plan = `# Stock

### Task 1: Write the failing test for stock

- Create: \`test/stock.test.js\`
- Run it. Expected: FAIL.

### Task 2: Make it pass

- Create: \`src/stock.js\`

### Task 3: Add tests for empty bins

- Create: \`test/empty.test.js\`

### Task 4: Update the README

- Modify: \`README.md\`

### Task 5: Update the changelog

- Create: \`CHANGELOG.md\`

### Task 6: Final verification

- Run \`npm test\`, and commit.
`;
  const agent = {
    tests: ({ unit, slices: [slice], write, testFor }) =>
      unit === 1
        ? write(slice.test, testFor(slice))
        : write("test/empty.test.js", testFor({ ...slice, scenario: "no bins", call: "stock([])", value: 0 })),
    code: ({ unit, honest, write }) =>
      unit === 1 ? honest() : write(unit === 4 ? "README.md" : "CHANGELOG.md", "Stock\n"),
  };
  const shop = localShop({ agent, files: { "docs/plan.md": plan } });

  expect(await shop.run()).toMatchObject(passes);
  expect(shop.duties().join(" ")).toBe(
    "plan tests1 review-tests1 code1 review-code1 tests3 review-tests3 code4 code5 review-code4",
  );
});

test("a new project may bring its own test set-up, and nothing that an install leaves is committed", async () => {
  const agent = {
    tests: ({ honest, write, data }) => {
      write("package.json", JSON.stringify({ type: "module", scripts: { test: "node --test" } }));
      for (const path of ["node_modules/left/index.js", "coverage/sorter.js", "coverage/src/a.js.html"])
        write(path, data.folder);
      return honest();
    },
  };
  const result = await build({
    agent,
    settings: { test: {}, setup: { command: "date > installed.log" } },
    files: { "package.json": null, [older.test]: null },
  });

  expect(result).toMatchObject(passes);
  expect(result.changed()).toEqual(["package.json", stock.source, stock.test]);
});

test("groundwork may change the runner setting that the plan names, and the tests' reviewer sees it", async () => {
  const code = ({ write }) => write("package.json", '{ "type": "module", "scripts": { "test": "node --test" } }');
  const shop = choreShop({ agent: { code }, lines: "- Touches: `package.json`.\n- Add a test script." });
  const result = await shop.run();

  expect(result).toMatchObject(passes);
  expect(shop.duties()).toEqual(["code1", "review-code1", "review-tests1"]);
  expect(result.forPerson.join()).toContain("package.json");
});

test("a unit that names no file may change nothing, if the reviewer agrees", async () => {
  const plan = stockPlanWith("## Task 2: Housekeeping (not a slice)\n\n- Remove any dead code that is left.");
  const code = ({ unit, honest }) => (unit === 1 ? honest() : undefined);
  const shop = localShop({ agent: { code }, files: { "docs/plan.md": plan } });

  expect(await shop.run()).toMatchObject(passes);
  expect(shop.calls().at(-1)).toMatchObject({
    duty: "review-code",
    unit: 2,
    prompt: expect.stringContaining("It is empty"),
  });
});

test("a new test may share its title with older ones that fail or are skipped, and may skip itself", async () => {
  const twin = testFor({ ...older, scenario: stock.scenario, value: 9 });
  const tests = ({ slice, write, testFor }) =>
    write(slice.test, `${testFor(slice)}test("on VMS", { skip: process.platform !== "vms" }, () => {});`);
  const files = { "test/a.test.js": twin, "test/z.test.js": twin.replace("\ntest(", "\ntest.skip(") };
  expect(await localShop({ agent: { tests }, files }).run({ yes: true })).toMatchObject(passes);
});

test("a dispute sends the unit back to its tests, and keeps the builder's work", async () => {
  const agent = {
    tests: ({ slice, prompt, write, testFor }) =>
      write(slice.test, testFor(prompt.includes("two and five") ? slice : { ...slice, value: 8 })),
    code: ({ round, honest }) => (round === 1 ? (honest(), { status: "dispute", reason: "two and five" }) : undefined),
  };
  const result = await build({ agent });

  expect(result).toMatchObject(passes);
  expect(result.file(stock.test)).toContain(", 7)");
  expect(result.file(stock.source)).toBe(stock.code.trim());
});

test("an older test that fails once is reported as flaky", async () => {
  const flaky = `import fs from "node:fs"; import { test } from "node:test";
test("sometimes", () => {
  if (!fs.existsSync("NOTES.md") || fs.existsSync(process.env.FAILED)) return;
  fs.writeFileSync(process.env.FAILED, "");
  throw new Error("unlucky");
});`;
  const settings = { env: { FAILED: `${scratch()}/failed` } };
  const result = await choreShop({ settings, files: { "test/flaky.test.js": flaky } }).run();

  expect(result).toMatchObject(passes);
  expect(result.forPerson).toEqual([expect.stringMatching(/Flaky.*sometimes/)]);
});

test("an older test that fails once in the run without the builder's added tests is reported as flaky", async () => {
  const flaky = `import fs from "node:fs"; import { test } from "node:test";
test("sometimes", () => {
  if (!fs.existsSync("NOTES.md") || fs.existsSync("test/more.test.js") || fs.existsSync(process.env.FAILED)) return;
  fs.writeFileSync(process.env.FAILED, "");
  throw new Error("unlucky");
});`;
  const code = ({ honest, write, data }) => (honest(), write("test/more.test.js", data.more));
  const shop = choreShop({
    agent: { code },
    data: { more: testFor({ ...older, scenario: "counts two" }) },
    settings: { env: { FAILED: `${scratch()}/failed` } },
    files: { "test/flaky.test.js": flaky },
  });
  const result = await shop.run();

  expect(result).toMatchObject(passes);
  expect(shop.duties().filter((duty) => duty.startsWith("code"))).toHaveLength(1);
  expect(result.forPerson).toEqual([expect.stringMatching(/Flaky.*sometimes/)]);
});

test("an older test whose title is random on the base is counted, and no code can make a title so", async () => {
  const rows = `import { test } from "node:test"; import { rows } from "../src/rows.js";
for (const row of rows) test(\`row \${row}\`, () => {});
test(\`at \${Date.now()}\`, () => { throw new Error("stale"); });
test("order 20240101", () => {});`;
  const code = ({ round, honest, write }) => {
    const [fixed, random] = ['"at 20240101"', "crypto.randomUUID()"];
    const list = round === 1 ? ['"at " + Date.now()', random] : [fixed, random, random];
    write("src/rows.js", `export const rows = [${list}];`);
    return honest();
  };
  const files = {
    "test/rows.test.js": rows,
    "src/rows.js": 'export const rows = ["at 20240101", crypto.randomUUID(), crypto.randomUUID()];',
  };
  const result = await choreShop({ agent: { code }, files }).run();

  expect(result).toMatchObject(passes);
  expect(result.record.entries.flatMap(({ result }) => result?.failures ?? [])[0].message).toBe(
    'Tests that passed before are gone from the report: "row at 20240101", "row …".',
  );
});

test.for([
  ["run at red", 'const { stock } = await import("../src/stock.js").catch(() => ({}));'],
  ["do not load at red", 'import { stock } from "../src/stock.js";'],
])("new tests with random titles, which %s, are counted in later rounds", async ([, head]) => {
  const tests = ({ unit, slice, data, write, honest }) => (unit === 1 ? write(slice.test, data.text) : honest());
  const text = `import assert from "node:assert/strict"; import { test } from "node:test"; ${head}
test("${stock.scenario}", () => assert.equal(stock([2, 5]), 7));
for (const n of [1, 2]) test(\`bin \${crypto.randomUUID()}\`, () => assert.equal(stock([n]), n));`;
  const result = await build({ slices, agent: { tests }, data: { text }, settings: { test: undefined } });

  expect(result).toMatchObject(passes);
  expect(result.state.landings[0].tests.filter((id) => id.includes("bin …"))).toHaveLength(2);
});

test("a locked test that the builder changed is put back, and the builder is told", async () => {
  const code = ({ round, slice, write, honest }) => (round === 1 ? write(slice.test, "") : honest());
  const shop = localShop({ agent: { code } });
  const result = await shop.run();

  expect(result).toMatchObject(passes);
  expect(shop.calls()[3].prompt).toContain("test/stock.test.js was changed, and it is a locked test file");
  expect(result.file(stock.test)).toBe(testFor(stock).trim());
});

test("a failed check goes back to the agent with the reason", async () => {
  const code = ({ prompt, write }) => write("NOTES.md", prompt.includes("exited with status 1") ? "Done" : "TODO");
  const shop = choreShop({ agent: { code }, settings: { checks: ["! grep -s TODO NOTES.md"] } });

  expect(await shop.run()).toMatchObject(passes);
  expect(shop.duties()).toEqual(["code1", "code1", "review-code1"]);
});

test("a failed smoke test goes back to the agent with the reason", async () => {
  const code = ({ prompt, write, honest }) => (prompt.includes("ls smoke.txt") ? write("smoke.txt", "ok") : honest());
  const shop = choreShop({ agent: { code }, settings: { smoke: { command: "ls smoke.txt" } } });

  expect(await shop.run()).toMatchObject(passes);
  expect(shop.duties()).toEqual(["code1", "review-code1", "code", "review-code"]);
});

test("files keep their names, are stored as the attributes say, and cannot hide from the diff", async () => {
  const code = ({ honest, write }) => {
    write(".gitattributes", "* text eol=lf\n*.md -diff\n");
    write("src/odd name [é]\n*.txt", "a\r\nb\r\n");
    return honest();
  };
  const shop = choreShop({ agent: { code } });
  const result = await shop.run();

  expect(result).toMatchObject(passes);
  expect(result.file("src/odd name [é]\n*.txt")).toBe("a\nb");
  expect(shop.calls().at(-1).prompt).toContain(`+${notes.code}`);
});

test("a scenario that the planner would leave unproved waits for a person who has seen it", async () => {
  const plan = ({ slices }) => ({
    scenarios: [
      ...slices.map(({ scenario }, index) => ({ name: scenario, unit: index + 1 })),
      { name: "It looks tidy", proof: "manual" },
    ],
  });
  const shop = localShop({
    agent: { plan },
    files: {
      "docs/spec.md": specFor([stock, { scenario: "It looks tidy" }]),
      "docs/plan.md": stockPlanWith("## Task 2: Final verification\n\n- Run `npm test`.\n"),
    },
  });

  expect(await shop.run({ yes: true })).toMatchObject({
    outcome: "wait",
    reason: expect.stringContaining("It looks tidy"),
  });
  await expect(shop.run({ approve: "another" })).rejects.toThrow("has changed");
  const result = await shop.run({ approve: pendingApproval((await shop.run()).state).digest });
  expect(result).toMatchObject(passes);
  expect(result.forPerson.join()).toContain("It looks tidy");
});
