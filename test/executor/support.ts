import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { execute } from "../../src/executor/executor.js";
import { Workshop } from "../../src/executor/workshop.js";
import { laptopSandbox } from "../../src/sandbox/laptop.js";
import { changeOf, commitsOf } from "../floors/support.js";

/** Commits, a cache of their own, and an `npm` that runs the shell script `install` and counts how often. */
export async function workshopWith(install, ...trees) {
  const { repo, store, commits } = await commitsOf(...trees);
  const home = mkdtempSync(join(tmpdir(), "cache-"));
  writeFileSync(join(home, "count"), "");
  const npm = `#!/bin/sh\n[ "$1" = --version ] && exit\nprintf . >>${home}/count\n${install}\n`;
  writeFileSync(join(home, "npm"), npm, { mode: 0o755 });
  vi.stubEnv("XDG_CACHE_HOME", home);
  vi.stubEnv("PATH", `${home}:${process.env.PATH}`);
  const sandbox = await laptopSandbox();
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await sandbox.close();
    rmSync(home, { recursive: true });
  });
  const made = {
    home,
    repo,
    commits,
    project: changeOf().project,
    workshop: new Workshop(store, sandbox),
    /** As when `slicegate` is run again. */
    restart: () => (made.workshop = new Workshop(store, sandbox)),
    installs: () => readFileSync(join(home, "count"), "utf8").length,
    run(at, requests, trial = {}) {
      const due = () => requests.map((request, index) => ({ name: `${index}`, title: "", ...request }));
      const { project } = made;
      return execute(made.workshop, { commit: commits[at], project, random: new Set(), due, ...trial }, () => {});
    },
    /** What a script prints in a run on a commit. */
    printed: async (at, script) => printedBy(await made.run(at, [showing(script)]))[0],
  };
  return made;
}

export const showing = (script) => ({ commands: [`${script}; exit 1`] });
export const printedBy = (raw) => raw.map(({ commands }) => commands[0].output.replace(/^.*?\. ?/, ""));

export const PACKAGE = {
  "package.json": JSON.stringify({ scripts: { test: "node --test" }, dependencies: { dep: "1" } }),
  "package-lock.json": "{}",
  "src/a.js": "one",
};
