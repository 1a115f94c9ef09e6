import { join } from "node:path";
import { programs } from "../../src/agents/programs/index.js";
import { write } from "../support/repo.js";
import { toolCache } from "./install.js";
import { KEY } from "./model.js";

const tool = (name, input) => ({ tool: name, input });
const describedShell = (name) => (command) => tool(name, { command, description: "Run" });
const patch = (path, text) => `*** Begin Patch\n*** Add File: ${path}\n+${text}\n*** End Patch`;

/** Each program, with the calls of its tools. */
export const agents = [
  {
    agent: { use: "claude" },
    family: "anthropic",
    shell: describedShell("Bash"),
    read: (file_path) => tool("Read", { file_path }),
    write: (file_path, content) => tool("Write", { file_path, content }),
    verdict: (reply) => tool("StructuredOutput", reply),
  },
  {
    agent: { use: "codex" },
    family: "openai",
    shell: (cmd) => tool("exec_command", { cmd }),
    read: (path) => tool("exec_command", { cmd: `cat ${path}` }),
    write: (path, text) => tool("apply_patch", patch(path, text)),
  },
  {
    agent: { use: "gemini" },
    family: "google",
    shell: describedShell("run_shell_command"),
    read: (file_path) => tool("read_file", { file_path }),
    write: (file_path, content) => tool("write_file", { file_path, content }),
  },
  {
    agent: { use: "copilot", model: "claude-sonnet-5.5" },
    family: "anthropic",
    shell: describedShell("bash"),
    read: (path) => tool("view", { path }),
    write: (path, file_text) => tool("create", { path, file_text }),
  },
  {
    agent: { use: "opencode", model: "opencode/claude-sonnet-5-5" },
    family: "anthropic",
    shell: describedShell("bash"),
    read: (filePath) => tool("read", { filePath }),
    write: (filePath, content) => tool("write", { filePath, content }),
  },
].map((entry) => ({ name: entry.agent.use, verdict: (reply) => ({ text: JSON.stringify(reply) }), ...entry }));

export const named = (name) => agents.find((program) => program.name === name);

const common = (url, home) => ({
  HOME: home,
  // Nothing that a program tries by itself leaves this machine.
  HTTPS_PROXY: url,
  NO_PROXY: "127.0.0.1",
  npm_config_registry: url,
  ANTHROPIC_BASE_URL: url,
  GOOGLE_GEMINI_BASE_URL: url,
});

/** The whole environment of a job. */
export const runnerEnvironment = (url, home) => ({
  ...common(url, home),
  PATH: process.env.PATH,
  RUNNER_TOOL_CACHE: toolCache,
  SLICEGATE_MODEL_KEY: KEY,
  OPENAI_BASE_URL: `${url}/v1`,
  OPENCODE_BASE_URL: `${url}/v1`,
  COPILOT_PROVIDER_BASE_URL: `${url}/copilot/v1`,
});

export const userSettings = (url) => ({
  ".codex/config.toml": `model_provider = "s"
model_providers.s = { name = "s", base_url = "${url}/v1", env_key = "CODEX_API_KEY" }\n`,
  ".gemini/settings.json": JSON.stringify({
    security: { auth: { selectedType: "gemini-api-key" } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false },
  }),
  ".config/opencode/opencode.json": JSON.stringify({
    $schema: "https://opencode.ai/config.json",
    provider: { opencode: { options: { baseURL: `${url}/v1`, apiKey: KEY } } },
  }),
});

/** The whole environment of a user who has signed in to all five. */
export function laptopEnvironment(url, home) {
  write(home, userSettings(url));
  const bins = programs.map(({ name, version }) => join(toolCache, `slicegate-${name}`, version, "node_modules/.bin"));
  return {
    ...common(url, home),
    PATH: [...bins, process.env.PATH].join(":"),
    ANTHROPIC_API_KEY: KEY,
    CODEX_API_KEY: KEY,
    GEMINI_API_KEY: KEY,
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: KEY,
    COPILOT_OFFLINE: "true",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
  };
}
