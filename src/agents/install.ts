import { getExecOutput } from "@actions/exec";
import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, SetupError } from "../outcome.js";
import { inheritedEnvironment } from "../sandbox/environment.js";
import { toolCache } from "../sandbox/view.js";
import { oneLine, tail } from "../text/plain.js";
import type { Program } from "./program.js";

const executableIn = (folder: string, { name }: Program): string => join(folder, "node_modules/.bin", name);

async function install(program: Program, folder: string): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  const spec = `${program.package}@${program.version}`;
  const flags = ["--no-audit", "--no-fund", "--include=optional", `--ignore-scripts=${!program.installScripts}`];
  try {
    // Newer versions of npm run a package's scripts only where the project allows them.
    await writeFile(join(draft, "package.json"), JSON.stringify({ allowScripts: { [program.package]: true } }));
    const { exitCode, stderr } = await getExecOutput("npm", ["install", "--prefix", draft, ...flags, spec], {
      cwd: draft,
      env: inheritedEnvironment({ modelKeys: false }),
      silent: true,
      ignoreReturnCode: true,
    }).catch((error: unknown) => ({ exitCode: 1, stderr: messageOf(error) }));
    if (exitCode !== 0) {
      const cause = tail(oneLine(stderr), 300);
      throw new SetupError(`${spec} could not be installed (${cause}). Check that the runner has npm, and retry.`);
    }
    await chmod(draft, 0o755);
    // The folder appears whole or not at all, and another job on this machine may have been quicker.
    await rename(draft, folder).catch((error: unknown) => {
      if (!existsSync(executableIn(folder, program))) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** Installs the pinned version unless the tool cache has it, and returns the words that start it. */
export async function installed(program: Program): Promise<string[]> {
  const folder = join(toolCache(), `slicegate-${program.name}`, program.version);
  if (!existsSync(executableIn(folder, program))) await install(program, folder);
  const executable = await realpath(executableIn(folder, program));
  // The Node on PATH is the project's, and may be too old.
  return executable.endsWith(".js") ? [process.execPath, executable] : [executable];
}
