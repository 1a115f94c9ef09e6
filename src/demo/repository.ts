import { cp, mkdir, mkdtemp, realpath, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { quote } from "shell-quote";
import { stringify } from "yaml";
import { Git, NO_SETTINGS } from "../git/git.js";
import { SETTINGS_PATH } from "../pipeline/config/settings.js";
import { shippedPath } from "../text/shipped.js";

/** A new temporary repository with a spec, a two-slice plan, and settings that name the scripted agents. */
export async function makeDemoRepository(): Promise<string> {
  const repo = await realpath(await mkdtemp(join(tmpdir(), "slicegate-demo-")));
  const files = shippedPath(import.meta.url, "demo-files");
  await cp(join(files, "project"), repo, { recursive: true });

  const run = quote([process.execPath, join(files, "agent.mjs")]);
  const settings = {
    test: {
      command: `${quote([process.execPath])} --test --test-reporter=junit --test-reporter-destination="$SLICEGATE_REPORT"`,
    },
    agents: {
      builder: { use: "command", run, family: "scripted-builder" },
      reviewer: { use: "command", run, family: "scripted-reviewer" },
    },
  };
  await mkdir(dirname(join(repo, SETTINGS_PATH)));
  await writeFile(join(repo, SETTINGS_PATH), stringify(settings));

  const git = new Git(repo, NO_SETTINGS);
  for (const args of [
    ["init", "-q", "-b", "main"],
    ["add", "--all"],
    ["commit", "-qm", "Start the library"],
  ])
    await git.text(args);
  return repo;
}
