import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runProcess } from "../process/run.js";
import { inheritedEnvironment } from "./environment.js";
import type { Sandbox } from "./sandbox.js";

const PATIENCE_MS = 1000;

/** The checkouts of a large repository take seconds to delete, and the user need not wait for that. */
async function remove(folder: string): Promise<void> {
  const child = spawn("rm", ["-rf", "--", folder], { detached: true, stdio: "ignore" });
  await once(child, "exit", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => child.unref());
}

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
    close: () => remove(root),
  };
}
