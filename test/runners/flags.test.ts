import { expect, test } from "vitest";
import { adapterOf } from "../../src/runners/adapters/index.js";
import { Folder } from "../../src/runners/folder.js";
import { treeOf } from "../support/repo.js";

test.each([
  ["jest", "jest --bail 17 --silent", /17/, "--silent"],
  ["node:test", "node --test --test-update-snapshots --no-warnings", /update-snapshots/, "--no-warnings"],
])("%s runs the project's script without the flags that would hide a failure", async (runner, test, dropped, kept) => {
  const folder = new Folder(treeOf({ "package.json": JSON.stringify({ scripts: { test } }) }), ".");
  const script = await adapterOf(runner).script({ folder, reporter: (name) => name, out: "out" });
  expect(script).not.toMatch(dropped);
  expect(script).toContain(kept);
});
