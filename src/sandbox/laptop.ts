import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { runProcess } from "../process/run.js";
import { temporaryFolder } from "../process/temporary-folder.js";
import { inheritedEnvironment } from "./environment.js";
import type { Sandbox } from "./sandbox.js";

/** Runs commands as the calling user, with the tokens taken out of the environment. */
export async function laptopSandbox(): Promise<Sandbox> {
  const { path: root, remove } = await temporaryFolder("work");
  return {
    isolated: false,
    folder: (name) => mkdtemp(join(root, `${name}-`)),
    run: (command) =>
      runProcess({
        ...command,
        env: { ...inheritedEnvironment({ modelKeys: command.who === "agent" }), ...command.env },
      }),
    close: remove,
  };
}
