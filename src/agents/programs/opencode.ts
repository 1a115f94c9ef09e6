import { z } from "zod";
import { jsonLines } from "../json.js";
import type { Job, Program } from "../program.js";
import { figure, total } from "../usage.js";

const event = z.object({
  type: z.string(),
  part: z
    .object({
      text: z.string().optional(),
      reason: z.string().optional(),
      cost: figure,
      tokens: z.object({ total: figure }).optional(),
    })
    .optional(),
  error: z
    .object({ name: z.string(), data: z.object({ message: z.string().optional(), statusCode: figure }).optional() })
    .optional(),
});

const PROVIDERS = new Map([
  ["opencode", "https://opencode.ai/zen/v1"],
  ["anthropic", "https://api.anthropic.com/v1"],
  ["openai", "https://api.openai.com/v1"],
  ["google", "https://generativelanguage.googleapis.com/v1beta"],
  ["openrouter", "https://openrouter.ai/api/v1"],
]);

function settings({ model = "", access, briefFolder, proxy }: Job): object {
  const [provider = "", ...name] = model.split("/");
  const reading = { "*": "deny", read: "allow", grep: "allow", glob: "allow" };
  return {
    // Snapshots write to .git, and formatters and language servers run the project's code.
    ...{ snapshot: false, formatter: false, lsp: false, share: "disabled" },
    // What the helpers of `task` spend is missing from its output.
    permission:
      access === "edit"
        ? { skill: "deny", task: "deny" }
        : { ...reading, external_directory: { [`${briefFolder}/*`]: "allow" } },
    ...(proxy && {
      provider: {
        [provider]: { options: { baseURL: proxy.url, apiKey: proxy.key }, models: { [name.join("/")]: {} } },
      },
    }),
  };
}

export const opencode: Program = {
  name: "opencode",
  package: "opencode-ai",
  version: "1.19.5",
  installScripts: true,
  signIns: [{ secret: "OPENCODE_API_KEY" }],
  login: "opencode auth login",
  models: ["opencode/claude-sonnet-5-5", "opencode/gpt-5.5"],
  steeredBy: ["AGENTS.md", "CONTEXT.md", ".opencode", "opencode.json", "opencode.jsonc"],
  provider(model = "") {
    const url = PROVIDERS.get(model.split("/")[0] ?? "");
    return url ? { url, urlVariable: "OPENCODE_BASE_URL" } : undefined;
  },

  launch: (job) => ({
    args: [
      ...["run", "--format", "json", "--title", "slicegate"],
      ...(job.model ? [`--model=${job.model}`] : []),
      ...(job.access === "edit" ? ["--auto"] : []),
    ],
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(settings(job)),
      OPENCODE_DISABLE_PROJECT_CONFIG: "1",
      OPENCODE_DISABLE_CLAUDE_CODE: "1",
      OPENCODE_DISABLE_EXTERNAL_SKILLS: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      ...(job.proxy && { OPENCODE_DISABLE_MODELS_FETCH: "1", XDG_CONFIG_HOME: job.scratch }),
    },
    // Otherwise it downloads a package for plugins into its settings folder.
    files: { "opencode/.npmrc": "offline=true\n" },
    setAside: ["AGENTS.md", "CONTEXT.md", "/.opencode", "/opencode.json", "/opencode.jsonc"],
  }),

  report({ stdout }) {
    const events = jsonLines(stdout, event);
    const steps = events.filter(({ type }) => type === "step_finish");
    const lastStep = events.slice(events.findLastIndex(({ type }) => type === "step_start") + 1);
    const said = lastStep.findLast(({ type }) => type === "text" || type === "tool_use");
    const error = events.findLast(({ type }) => type === "error")?.error;
    return {
      complete: events.at(-1)?.part?.reason === "stop",
      text: said?.part?.text,
      error: error && (error.data?.message ?? error.name),
      status: error?.data?.statusCode ?? undefined,
      tokens: total(steps.map(({ part }) => part?.tokens?.total)),
      usd: total(steps.map(({ part }) => part?.cost)),
    };
  },
};
