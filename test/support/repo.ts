import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];

export const git = (cwd, ...args) =>
  execFileSync("git", [...identity, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();

/** A folder that is deleted when the test ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "slicegate-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Writes `{ path: text }`; null deletes. */
export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    if (text === null) {
      rmSync(path, { force: true });
      continue;
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

export function commit(repo, files, message = "Change") {
  write(repo, files);
  git(repo, "add", "-A");
  git(repo, "commit", "-q", "--allow-empty", "-m", message);
  return git(repo, "rev-parse", "HEAD");
}

export function makeRepo(files, repo = scratch()) {
  git(repo, "init", "-q", "-b", "main");
  commit(repo, files, "Start");
  return repo;
}

/** A `Tree` over `{ path: text }`. */
export const treeOf = (files) => ({
  paths: async () => Object.keys(files),
  has: async (path) => Object.keys(files).some((name) => name === path || name.startsWith(`${path}/`)),
  read: async (path) => (Object.hasOwn(files, path) ? files[path] : undefined),
});
