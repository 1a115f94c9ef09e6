import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { parse as parseWords, quote } from "shell-quote";
import { parse, stringify } from "yaml";
import { makeDemoRepository } from "../../demo/repository.js";
import { Git, NO_SETTINGS } from "../../git/git.js";
import { LocalRepository } from "../../git/local-repository.js";
import { Store } from "../../git/store.js";
import { writeNew } from "../../init/files.js";
import { SETTINGS_PATH } from "../../pipeline/config/settings.js";

interface DemoSettings {
  test: { command: string };
  agents: Record<string, { run: string }>;
}

/** The demo's settings name Node and the agent's script where this machine has them. A runner needs them otherwise. */
async function makePortable(folder: string): Promise<void> {
  const path = join(folder, SETTINGS_PATH);
  const settings = parse(await readFile(path, "utf8")) as DemoSettings;
  settings.test.command = settings.test.command.replace(quote([process.execPath]), "node");
  for (const agent of Object.values(settings.agents)) {
    const script = parseWords(agent.run).at(-1) as string;
    await writeNew(folder, basename(script), await readFile(script, "utf8"));
    agent.run = `node ${basename(script)}`;
  }
  await writeFile(path, stringify(settings));
}

/**
 * Lends a store with one commit: the demo's project and agents, and `files`. It shares no history with the user's
 * project, so none of their code or CI runs, and nothing that the trial proves can be merged there.
 */
export async function withTrialProject<Result>(
  files: Record<string, string>,
  use: (store: Store, commit: string) => Promise<Result>,
): Promise<Result> {
  const folder = await makeDemoRepository();
  try {
    await makePortable(folder);
    for (const [path, text] of Object.entries(files)) await writeNew(folder, path, text);
    const git = new Git(folder, NO_SETTINGS);
    await git.text(["add", "--all"]);
    await git.text(["commit", "--quiet", "--amend", "--no-edit"]);
    const store = await Store.create((await LocalRepository.open(folder)).shared);
    return await use(store, await git.text(["rev-parse", "HEAD"])).finally(() => store.close());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
