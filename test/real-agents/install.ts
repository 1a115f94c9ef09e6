import { fileURLToPath } from "node:url";
import { installed } from "../../src/agents/install.js";
import { programs } from "../../src/agents/programs/index.js";

export const toolCache = fileURLToPath(new URL("../../.tools/agents", import.meta.url));

/** Installs the pinned programs as a runner does. */
export async function install(names) {
  process.env.RUNNER_TOOL_CACHE = toolCache;
  await Promise.all(programs.filter(({ name }) => names.includes(name)).map(installed));
}

export const setup = () => install(programs.map(({ name }) => name));
