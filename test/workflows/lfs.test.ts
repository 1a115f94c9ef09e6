import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findOnPath } from "../../src/process/path.js";
import { testGitHub } from "../stand-in/index.js";
import { lfsPointer } from "../stand-in/rest/lfs.js";
import { condaEnv } from "../support/conda.js";
import { write } from "../support/repo.js";
import { slice } from "../support/shop.js";
import { all, REFERENCES, shopOn, statusesOn } from "./shop.js";

/** git-lfs cannot resolve the stand-in's `.localhost` name, so it is given the stand-in as its proxy. */
async function pointGitLfsAt(github) {
  const real = (await findOnPath("git-lfs")) ?? join(condaEnv("git-lfs", ["git-lfs"]), "git-lfs");
  const folder = join(github.folder, "lfs-bin");
  write(folder, { "git-lfs": `#!/bin/sh\nhttp_proxy=${github.apiUrl} exec ${real} "$@"\n` });
  chmodSync(join(folder, "git-lfs"), 0o755);
  vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test("LFS content of the base reaches the tests, and what a builder adds reaches the proof, the reviewer and the server", async () => {
  const github = await testGitHub({ act: true });
  await pointGitLfsAt(github);
  const read = '(file) => process.getBuiltinModule("node:fs").readFileSync(file, "utf8")';
  const slices = [
    slice("price", "A clerk sees a price", read, 'price("old.csv") + price("new.csv")', '"1,2\\n3,4\\n"'),
  ];
  const agent = {
    code: ({ honest, write }) => (write("new.csv", "3,4\n"), honest()),
    "review-code": ({ honest, reject, fs }) =>
      fs.readFileSync("new.csv", "utf8") === "3,4\n" ? honest() : reject("no"),
  };
  const { repo, maintainer } = shopOn(github, { slices, agent });
  const attributes = "*.csv filter=lfs diff=lfs merge=lfs -text\n";
  maintainer.push("main", { ".gitattributes": attributes, "old.csv": lfsPointer(repo, "1,2\n") });
  maintainer.label(maintainer.openIssue({ body: REFERENCES }), "ai-planned");
  await github.idle();

  const head = repo.pulls[0].pull.headSha;
  expect(statusesOn(repo, head)).toEqual(all("success"));
  const [, oid] = /oid sha256:(\w+)/.exec(repo.git.run("show", `${head}:new.csv`));
  expect(String(repo.lfs.get(oid))).toBe("3,4\n");
  expect(github.unknown).toEqual([]);
});
