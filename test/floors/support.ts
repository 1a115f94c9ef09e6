import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { LocalRepository } from "../../src/git/local-repository.js";
import { Store } from "../../src/git/store.js";
import { git, makeRepo } from "../support/repo.js";

/** A change that demands nothing and shows nothing, but for what is `given`. */
export const changeOf = (given = {}) => ({
  base: "base",
  start: "base",
  since: "base",
  builtEarlier: [],
  head: "head",
  duty: "code",
  author: "agent",
  work: { tests: "red", code: true, planned: true },
  needsGreen: false,
  mustChange: false,
  project: { checks: [], finalCommands: [], env: {}, timeoutMs: 60_000, plannedPaths: [], plannedTests: [] },
  grants: { paths: [], retires: [] },
  allowed: [],
  before: { commit: "base", passed: new Set(), failing: new Set(), unloaded: new Set(), bare: false },
  locked: [],
  blind: {},
  blindTests: [],
  raised: new Set(),
  promises: { files: [], names: [], changes: [], earlierFiles: [] },
  scenarios: { own: [], others: [], earlierTests: [] },
  ...Object.fromEntries(
    [
      "documents",
      "conventions",
      "agentCommands",
      "conflicts",
      "files",
      "filesSince",
      "locks",
      "checks",
      "secrets",
      "unresolved",
    ].map((key) => [key, []]),
  ),
  ...{ testsBefore: [], testsAfter: [], missingFiles: [], missingNames: [] },
  ...given,
});

export const runOf = (suite, given = {}) => ({
  setup: [],
  suite: { tests: [], unloaded: [], faults: [], disagreements: [], ...suite },
  causes: [],
  commands: [],
  altered: [],
  output: "",
  testsMs: 0,
  timedOut: false,
  ...given,
});

/** A real repository with one commit for each set of files. Null deletes a file. */
export async function commitsOf(first, ...later) {
  const repo = makeRepo({ "README.md": "", ...first });
  const commits = [git(repo, "rev-parse", "HEAD")];
  for (const files of later) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(repo, path)), { recursive: true });
      if (text === null) rmSync(join(repo, path));
      else writeFileSync(join(repo, path), text);
    }
    git(repo, "add", "--all");
    git(repo, "commit", "--quiet", "--allow-empty", "--message", "Change");
    commits.push(git(repo, "rev-parse", "HEAD"));
  }
  const store = await Store.create((await LocalRepository.open(repo)).shared);
  onTestFinished(() => store.close());
  return { repo, store, commits };
}
