import { expect, onTestFinished, test } from "vitest";
import { execute } from "../../src/executor/executor.js";
import { Workshop } from "../../src/executor/workshop.js";
import { laptopSandbox } from "../../src/sandbox/laptop.js";
import { changeOf, commitsOf } from "../floors/support.js";

/** Runs `requests` on the second of two commits. */
async function outputsOf(...requests) {
  const { store, commits } = await commitsOf({ "a.txt": "old", "b.txt": "old" }, { "a.txt": "new", "b.txt": "new" });
  const sandbox = await laptopSandbox();
  onTestFinished(() => sandbox.close());
  const due = () => requests.map((request, at) => ({ name: `${at}`, title: "", ...request(commits[0]) }));
  const trial = { commit: commits[1], project: changeOf().project, random: new Set(), due };
  const raw = await execute(new Workshop(store, sandbox), trial, () => {});
  return raw.map(({ commands }) => commands[0].output);
}

const SHOW = "grep -r . --include=*.txt | sort | tr '\\n' ' '; exit 1";

test("a floor's run gets the tree that it asks for, with nothing left by the run before", async () => {
  const outputs = await outputsOf(
    () => ({ commands: [`echo left > c.txt; ${SHOW}`] }),
    (from) => ({ tree: { restore: { from, paths: ["a.txt"] }, write: { "d.txt": "made" } }, commands: [SHOW] }),
    () => ({ tree: { remove: ["a.txt"] }, commands: [SHOW] }),
  );
  expect(outputs.map((output) => output.replace(/^.*?\. /, ""))).toEqual([
    "a.txt:new b.txt:new c.txt:left",
    "a.txt:old b.txt:new d.txt:made",
    "b.txt:new",
  ]);
});

test("it is ended at its own deadline", async () => {
  expect(await outputsOf(() => ({ commands: ["sleep 30"], commandTimeoutMs: 60 }))).toEqual([
    expect.stringMatching(/was ended/),
  ]);
});
