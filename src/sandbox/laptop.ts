import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runProcess } from "../process/run.js";
import type { ContainedCommand, Sandbox } from "./sandbox.js";

const NEVER_PASSED = /^(GITHUB_|GH_|GIT_|SSH_|ACTIONS_|INPUT_|SLICEGATE_|NODE_TEST_CONTEXT$)/;
const MODEL_KEYS = /^(ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|COPILOT|OPENCODE|OPENROUTER)_|_API_KEY$/;

function inheritedBy(who: ContainedCommand["who"]): NodeJS.ProcessEnv {
  const allowed = (name: string): boolean => !NEVER_PASSED.test(name) && (who === "agent" || !MODEL_KEYS.test(name));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => allowed(name)));
}

/** Runs commands as the calling user, with the tokens taken out of the environment. */
export async function laptopSandbox(): Promise<Sandbox> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "slicegate-")));
  return {
    isolated: false,
    folder: (name) => mkdtemp(join(root, `${name}-`)),
    run: (command) => runProcess({ ...command, env: { ...inheritedBy(command.who), ...command.env } }),
    close: () => rm(root, { recursive: true, force: true }),
  };
}
