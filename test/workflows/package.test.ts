import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { git, makeRepo, scratch, write } from "../support/repo.js";
import { shopFiles, slices } from "../support/shop.js";

const root = join(import.meta.dirname, "../..");
const run = promisify(execFile);

// Offline and with an empty cache, so that the package can lean on nothing but itself.
const npm = (cwd, home, ...args) =>
  run("npm", [...args, "--offline", "--no-audit", "--no-fund"], { cwd, env: { PATH: process.env.PATH, HOME: home } });

const sources = {
  "npm pack": async (home) => {
    const { stdout } = await npm(root, home, "pack", "--json", "--pack-destination", home);
    return join(home, JSON.parse(stdout)[0].filename);
  },
  "a git URL": async () => `git+${pathToFileURL(root)}#${git(root, "rev-parse", "HEAD")}`,
};

test.each(Object.keys(sources))("installed from %s, it runs demo, lint, init and run", async (source) => {
  const [home, tools] = [scratch(), scratch()];
  write(tools, { "package.json": "{}" });
  await npm(tools, home, "install", await sources[source](home));

  const nowhere = "http://127.0.0.1:1";
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: scratch(),
    GITHUB_API_URL: nowhere,
    GITHUB_SERVER_URL: nowhere,
  };
  const slicegate = async (cwd, ...args) => {
    const { stdout } = await run(join(tools, "node_modules/.bin/slicegate"), [...args, "--json"], { cwd, env }).catch(
      (failed) => failed,
    );
    const answer = JSON.parse(stdout);
    expect([answer.outcome, answer.reason]).toEqual(["pass", undefined]);
    return answer;
  };

  await slicegate(home, "demo");
  // The build loads remark only for such a title.
  write(home, { "plan.md": "## Task 1: Count *all* [bins](bins.md)\n" });
  expect((await slicegate(home, "lint", "plan.md")).units[0].title).toBe("Count all bins");
  const shop = makeRepo(shopFiles({ slices: slices.slice(0, 1) }));
  await slicegate(shop, "init", "--from", "tools/slicegate@v1");
  expect(existsSync(join(shop, ".github/workflows/slicegate.yml"))).toBe(true);
  const { head } = await slicegate(shop, "run", "--spec", "docs/spec.md", "--plan", "docs/plan.md");
  expect(git(shop, "show", `${head}:${slices[0].source}`)).toBe(slices[0].code.trim());
  expect(existsSync(join(home, ".cache/slicegate/results"))).toBe(true);
});

test.each([
  "stages/build/prompts",
  "stages/review/prompts",
  "stages/ingest/pipelines",
  "runners/reporters",
  "demo/demo-files",
  "init/templates",
])("the build holds src/%s as it is", async (folder) => {
  const { stdout } = await run("diff", ["-r", join(root, "src", folder), join(root, "dist", basename(folder))]).catch(
    (failed) => failed,
  );
  // The stages' prompts share one folder there.
  expect(
    stdout.split("\n").filter((line) => line && !line.startsWith(`Only in ${join(root, "dist/prompts")}`)),
  ).toEqual([]);
  expect(existsSync(join(root, "dist", basename(folder)))).toBe(true);
});
