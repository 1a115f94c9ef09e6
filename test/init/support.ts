import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { initialise } from "../../src/init/init.js";
import { template } from "../../src/init/workflows.js";
import { testGitHub } from "../stand-in/index.js";
import { git, makeRepo, scratch } from "../support/repo.js";

export const FROM = "tools/slicegate@v1";
export const CALLER = ".github/workflows/slicegate.yml";
export const RELAY = ".github/workflows/slicegate-relay.yml";
export const SWEEP = ".github/workflows/slicegate-sweep.yml";
export const SETTINGS = ".github/slicegate.yml";

/** The calling workflow as the first release wrote it. */
export const RELEASED_CALLER = template("slicegate.yml")
  .replace("OWNER/REPO", "tools/slicegate")
  .replace("@REF", "@v1")
  .replace("  workflow_dispatch:", '  schedule:\n    - cron: "23 */3 * * *"\n$&')
  .replace(/ {6}ticket:\n.*\n/, "");

export const read = (cwd, path) => readFileSync(join(cwd, path), "utf8");

/** A checkout whose origin is a repository on the stand-in. With `role`, this process gets that person's token. */
export async function project({ files = { "README.md": "Shop\n" }, role = "admin", ...options } = {}) {
  const github = await testGitHub();
  const repo = github.createRepo("acme/shop", { files, ...options });
  const admin = repo.as("owner", "admin");
  const cwd = makeRepo(files);
  git(cwd, "remote", "add", "origin", `${repo.url}.git`);

  const env = { ...github.env, HOME: scratch(), GITHUB_TOKEN: "", GH_TOKEN: role ? repo.as("user", role).token() : "" };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());

  const init = (more = {}) => initialise({ cwd, from: FROM, confirm: async () => true, ...more });
  const push = (paths) => admin.push("main", Object.fromEntries(paths.map((path) => [path, read(cwd, path)])));
  return { github, repo, admin, cwd, env, init, push };
}
