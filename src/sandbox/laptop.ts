import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runProcess } from "../process/run.js";
import { inheritedEnvironment } from "./environment.js";
import type { Sandbox } from "./sandbox.js";

/** Runs commands as the calling user, with the tokens taken out of the environment. */
export async function laptopSandbox(): Promise<Sandbox> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "slicegate-")));
  return {
    isolated: false,
    folder: (name) => mkdtemp(join(root, `${name}-`)),
    run: (command) =>
      runProcess({
        ...command,
        env: { ...inheritedEnvironment({ modelKeys: command.who === "agent" }), ...command.env },
      }),
    close: () => rm(root, { recursive: true, force: true }),
  };
}
