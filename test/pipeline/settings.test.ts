import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { settingsSchema } from "../../src/pipeline/config/settings.js";
import { builtInStages } from "../../src/pipeline/config/stage.js";
import { stateOf } from "../../src/pipeline/replay/replay.js";
import { loadSettings } from "../../src/stages/ingest/load-settings.js";
import { treeOf } from "../support/repo.js";
import { manySlices } from "../support/shop.js";
import { frozen } from "../views/records.js";

const load = async (text) => (await loadSettings(treeOf({ ".github/slicegate.yml": text }))).value;
const refusal = (line, message) => new RegExp(`^\\.github/slicegate\\.yml, line ${line}: .*${message}`);

test.each([
  ["checks: []\nautonomi: standard", 2, 'Did you mean "autonomy"'],
  ["max_parallel: 2", 1, 'Did you mean "max-parallel"'],
  ["agents:\n  builder:\n    use: claude\n    modle: opus", 4, 'Did you mean "model"'],
  ["test:\n  suites:\n    - dir: a\n    - dri: b", 4, 'Did you mean "dir"'],
  ["budget:\n  zzzzzzzz: 1", 2, "The nearest is"],
  ["\n\nautonomy: autonomus", 3, 'Did you mean "autonomous"'],
  ["budget:\n  usd: -1", 2, "budget.usd"],
  ["agents:\n  builder: { use: command }", 2, "come together"],
  ["test:\n  suites:\n    - dir: ../up", 3, "inside the repository"],
  ["test:\n  report: out/*.xml", 1, "needs a `command`"],
  ["labels:\n  go: { pipeline: planed }", 2, 'Did you mean "planned"'],
  ["checks: []\nchecks: []", 2, "not valid YAML"],
  ["smoke:\n\tcommand: x", 2, "not valid YAML"],
  ["```yaml\nchecks: []\n```\n", 1, "Markdown fence"],
  ["- checks", 1, "This takes keys"],
])("%j is refused with its line", async (text, line, message) => {
  await expect(load(text)).rejects.toThrow(refusal(line, message));
});

test.each([
  ["CRLF and a BOM", "\uFEFFautonomy: supervised\r\nchecks:\r\n  - lint\r\n"],
  ["CR alone and no-break spaces", "autonomy:\u00a0supervised\rchecks:\r\u00a0 - lint\r"],
  ["another letter case", "autonomy: Supervised\nchecks: [lint]"],
  ["keys whose lines are commented out", "---\nautonomy: supervised\nchecks: [lint]\nsmoke:\n  # command: x\nenv:\n"],
])("settings with %s read as clean ones", async (_, text) => {
  expect(await load(text)).toEqual(await load("autonomy: supervised\nchecks: [lint]\n"));
});

test("a variable keeps its value as it was typed", async () => {
  const { env } = await load("env: { PYTHON: 3.10, ZIP: 01234, CI: true, BIG: 1e3 }");
  expect(env).toEqual({ PYTHON: "3.10", ZIP: "01234", CI: "true", BIG: "1e3" });
});

describe("a pipeline", () => {
  const own = "stages:\n  audit: { job: review, scope: branch, prompt: Read. }\n";
  // Its first step is on line 6.
  const pipeline = (steps) =>
    `${own}pipelines:\n  own:\n    stages:\n${steps.map((step) => `      - ${step}\n`).join("")}`;
  const loop = (stages, rest = "max: 1, until: APPROVED") => `loop: { ${rest}, stages: [${stages}] }`;
  const code = "senior_engineer";

  test.each([
    [["qa_write", "senor_engineer"], 7, `Did you mean "${code}"`],
    [[code, loop(`reviewer, ${code}`, "until: APPROVED")], 7, "needs a cap"],
    [[code, loop(`reviewer, ${code}`, "max: .inf, until: APPROVED")], 7, "needs a cap"],
    [[code, loop(`reviewer, ${code}`, "max: 51, until: APPROVED")], 7, "needs a cap"],
    [[code, loop(`reviewer, ${code}`, "max: 1, until: DONE")], 7, 'Unknown value "DONE"'],
    [[code, loop(`{ ${loop("test_fix")} }`)], 7, "do not nest"],
    [[code, loop(`${code}, reviewer`)], 7, "End the loop with"],
    [[code, loop("test_fix")], 7, "needs a review stage"],
    [[code, loop("reviewer, test_fix", "max: 1, until: TESTS_PASS")], 7, "Move the review"],
    [[code, loop("audit, deploy_fix")], 7, "smoke command's loop"],
    [[code, "qa_write"], 7, "Tests come first"],
    [["qa_write", "qa_fix", code], 7, "one tests round"],
    [["reviewer", code], 6, "Nothing before this step"],
    [[code, "qa_planner"], 7, "has plan scope"],
    [["qa_write"], 5, "No stage writes the code"],
  ])("%j is refused with its line", async (steps, line, message) => {
    await expect(load(pipeline(steps))).rejects.toThrow(refusal(line, message));
  });

  test.each([
    ["job: close", 4, "holds a write token"],
    ["job: open", 4, "holds a write token"],
    ["job: prove", 4, "holds no model key"],
    ["job: review\n    agent: builder", 5, "does not hold the builder's key"],
    ["job: build\n    agent: reviewer", 5, "does not hold the reviewer's key"],
  ])("cannot put an agent in %j", async (lines, line, message) => {
    await expect(load(`stages:\n  mine:\n    prompt: Go.\n    ${lines}`)).rejects.toThrow(refusal(line, message));
  });
});

describe("docs/settings.md", () => {
  const page = readFileSync(new URL("../../docs/settings.md", import.meta.url), "utf8");

  test("names every key and every built-in stage", () => {
    const keysOf = (schema) =>
      typeof schema === "object" && schema
        ? [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysOf)]
        : [];
    const names = [...keysOf(z.toJSONSchema(settingsSchema, { io: "input" })), ...Object.keys(builtInStages)];
    expect(names.filter((name) => !new RegExp(`[\`.]${name}[\`.]`).test(page))).toEqual([]);
  });

  test("has examples that load", async () => {
    const examples = [...page.matchAll(/```yaml\n([^`]*)```/g)];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, text] of examples) await load(text);
  });
});

test("the default budget grows with the plan, and one that is given does not", async () => {
  const budgetFor = async (settings) =>
    stateOf(await frozen({ slices: manySlices(60), settings })).approved.rules.budget;
  expect(await budgetFor({})).toEqual({ usd: 60, tokens: 150_000_000, calls: 600 });
  expect(await budgetFor({ budget: { usd: 5 } })).toMatchObject({ usd: 5, calls: 600 });
});
