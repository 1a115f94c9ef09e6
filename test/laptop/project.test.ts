import { join } from "node:path";
import { expect, test } from "vitest";
import { pullBody } from "../../src/views/pull-body.js";
import { scratch } from "../support/repo.js";
import { older, planFor, testFor } from "../support/shop.js";
import { build, localShop, stock } from "./local.js";

const stale = { "test/stale.test.js": testFor({ ...older, scenario: "An old promise", value: "3" }) };

test("tests that fail on the base wait for a person before any agent is paid", async () => {
  const shop = localShop({ files: stale });
  expect(await shop.run()).toMatchObject({ outcome: "wait", reason: expect.stringContaining("An old promise") });
  expect(shop.calls()).toEqual([]);
  const run = await shop.run({ yes: true });
  expect(run.outcome).toBe("pass");
  expect(pullBody(run, {})).toContain("The suite: 2 tests passed, 1 failed.");
});

test("the settings can list them instead", async () => {
  const settings = { test: { "known-failures": ["An old promise"] } };
  expect((await build({ files: stale, settings })).outcome).toBe("pass");
});

test("a test that fails once on the base still guards its code", async () => {
  const code = ({ honest, write }) => (honest(), write("src/bins.js", "export const bins = () => 0;\n"));
  const mark = JSON.stringify(join(scratch(), "ran"));
  const flaky = `import fs from "node:fs";\n${testFor(older)
    .replace("() => ", `() => fs.existsSync(${mark}) ? `)
    .replace(/\);\n$/, ` : assert.fail(fs.writeFileSync(${mark}, "")));\n`)}`;
  const run = await build({ agent: { code }, files: { [older.test]: flaky } });
  expect(run).toMatchObject({ outcome: "refuse", reason: expect.stringContaining(older.scenario) });
});

test("the project's own checks are required, but for one that fails on the base", async () => {
  const scripts = { test: "node --test", lint: "! grep -r 'var ' src", build: "exit 1" };
  const code = ({ round, slice, write }) =>
    write(slice.source, round === 1 ? slice.code.replace("const", "var") : slice.code);
  const shop = localShop({ agent: { code }, files: { "package.json": JSON.stringify({ type: "module", scripts }) } });
  const run = await shop.run();
  expect(run.file(stock.source)).toContain("const");
  expect(run.forPerson).toContainEqual(expect.stringMatching(/build.* fails on the base, so it is not required/));
  expect(shop.calls().find(({ duty }) => duty === "code").prompt).toContain("lint");
});

test("a person is told of a file that the plan says to change, and that stays as it was", async () => {
  const run = await build({ files: { "docs/plan.md": `${planFor([stock])}- Modify: \`src/bins.js\`\n` } });
  expect(run.forPerson).toEqual(["The plan says to change src/bins.js, and it was not changed."]);
});
