import { beforeAll, expect, test } from "vitest";
import { addSubmodule, storeOver } from "../git/support.js";
import { condaEnv } from "../support/conda.js";
import { git, makeRepo } from "../support/repo.js";

// Runners have a far newer git than most distributions.
beforeAll(() => void (process.env.PATH = `${condaEnv("git", ["git>=2.51"])}:${process.env.PATH}`));

test("a submodule's path reads as no file, and later reads go on", { timeout: 30_000 }, async () => {
  const repo = makeRepo({ "a.txt": "a" });
  addSubmodule(repo, makeRepo({ "b.txt": "b" }), "lib");
  const tree = (await storeOver(repo)).tree(git(repo, "rev-parse", "HEAD"));
  expect(await Promise.all([tree.read("lib"), tree.read("a.txt")])).toEqual([undefined, "a"]);
});
