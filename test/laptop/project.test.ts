import { join } from "node:path";
import { expect, test } from "vitest";
import { nextMove } from "../../src/views/next-move.js";
import { pullBody } from "../../src/views/pull-body.js";
import { scratch } from "../support/repo.js";
import { older, testFor } from "../support/shop.js";
import { choreShop, localShop } from "./local.js";

const stale = { "test/stale.test.js": testFor({ ...older, scenario: "An old promise", value: "3" }) };

test("tests that fail on the base wait for a person before any agent is paid", async () => {
  const shop = choreShop({ files: stale });
  const { due, state } = await shop.run({ yes: false });
  expect(due.halt).toMatchObject({ outcome: "wait", reason: expect.stringContaining("An old promise") });
  expect(due.halt.reason).toMatch(/The first says: ".*Expected values to be/);
  expect(nextMove(due.halt, state, "slicegate run")).toMatch(/^To build without those tests, run: .* --approve \w+$/);
  expect(shop.calls()).toEqual([]);
  const run = await shop.run({ yes: true });
  expect([run.outcome, run.forPerson]).toEqual(["pass", [expect.stringMatching(/base.*An old promise/)]]);
  expect(pullBody(run, {})).toContain("The suite: 1 test passed, 1 failed.");
});

test("with those tests listed in the settings, the run goes on to the plan gate", async () => {
  const settings = { test: { "known-failures": ["An old promise"] }, autonomy: "supervised" };
  expect((await localShop({ files: stale, settings }).run()).reason).toBe("The plan waits for a person's approval.");
});

test("a test that fails once on the base still guards its code", async () => {
  const code = ({ honest, write }) => (honest(), write("src/bins.js", "export const bins = () => 0;\n"));
  const mark = JSON.stringify(join(scratch(), "ran"));
  const flaky = `import fs from "node:fs";\n${testFor(older)
    .replace("() => ", `() => fs.existsSync(${mark}) ? `)
    .replace(/\);\n$/, ` : assert.fail(fs.writeFileSync(${mark}, "")));\n`)}`;
  const run = await choreShop({ agent: { code }, files: { [older.test]: flaky } }).run();
  expect(run).toMatchObject({ outcome: "refuse", reason: expect.stringContaining(older.scenario) });
});

test("the project's own checks are required, but for one that fails on the base", async () => {
  const scripts = { test: "node --test", lint: "! grep -s TODO NOTES.md", build: "exit 1" };
  const code = ({ round, write }) => write("NOTES.md", round === 1 ? "TODO" : "Done");
  const shop = choreShop({ agent: { code }, files: { "package.json": JSON.stringify({ type: "module", scripts }) } });
  const run = await shop.run();
  expect(run.file("NOTES.md")).toBe("Done");
  expect(run.forPerson).toContainEqual(expect.stringMatching(/build.* fails on the base, so it is not required/));
  expect(shop.calls().find(({ duty }) => duty === "code").prompt).toContain("lint");
});

test("a person is told of a file that the plan says to change, and that stays as it was", async () => {
  const run = await choreShop({ lines: "- Modify: `NOTES.md`, `src/bins.js`" }).run();
  expect(run.forPerson).toEqual(["The plan says to change src/bins.js, and it was not changed."]);
});
