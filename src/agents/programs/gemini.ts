import { z } from "zod";
import { jsonLines } from "../json.js";
import type { Program } from "../program.js";
import { busiest, tokenCounts, tokensIn } from "../usage.js";

const event = z.object({
  type: z.string(),
  role: z.string().optional(),
  content: z.string().optional(),
  status: z.string().optional(),
  message: z.string().optional(),
  error: z.object({ message: z.string() }).optional(),
  stats: tokenCounts.extend({ models: z.record(z.string(), tokenCounts).optional() }).optional(),
});

// None of its modes is read-only: the model can leave them.
const READ_ONLY = `
[[rule]]
toolName = "*"
decision = "deny"
priority = 998

[[rule]]
toolName = ["read_file", "grep_search", "glob", "list_directory"]
decision = "allow"
priority = 999
`;

const RUNNER_SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  general: { maxAttempts: 3, enableAutoUpdate: false },
  privacy: { usageStatisticsEnabled: false },
  advanced: { ignoreLocalEnv: true },
};

/** It replaces `@path` with the file's text, and has no switch for that. */
const withoutMentions = (prompt: string): string =>
  prompt.includes("@")
    ? `Each at sign below has had a backslash put before it. Read and write it without.\n\n${prompt.replaceAll("@", "\\@")}`
    : prompt;

export const gemini: Program = {
  name: "gemini",
  package: "@google/gemini-cli",
  version: "0.72.0",
  signIns: [{ secret: "GEMINI_API_KEY" }],
  login: "gemini",
  family: "google",
  steeredBy: ["GEMINI.md", ".gemini", ".geminiignore", ".agents"],
  provider: () => ({ url: "https://generativelanguage.googleapis.com", urlVariable: "GOOGLE_GEMINI_BASE_URL" }),

  // An unpaid key may use only Flash, and its own router would choose Pro at times.
  launch: ({ model = "flash", access, prompt, briefFolder, scratch, proxy }) => ({
    args: [
      ...["--output-format", "stream-json", "--skip-trust", `--model=${model}`, "--include-directories", briefFolder],
      ...(access === "edit"
        ? ["--approval-mode", "yolo"]
        : ["--policy", "--admin-policy"].flatMap((tier) => [tier, `${scratch}/read-only.toml`])),
    ],
    input: withoutMentions(prompt),
    files: { "read-only.toml": READ_ONLY, ".gemini/settings.json": JSON.stringify(RUNNER_SETTINGS) },
    env: {
      GEMINI_CLI_NO_RELAUNCH: "true",
      GEMINI_CLI_TRUST_WORKSPACE: undefined,
      ...(proxy && { GEMINI_CLI_HOME: scratch, GOOGLE_GEMINI_BASE_URL: proxy.url, GEMINI_API_KEY: proxy.key }),
    },
    setAside: ["GEMINI.md", "/.gemini", "/.agents", ...(proxy ? [] : ["/.env"])],
  }),

  report({ stdout, stderr }) {
    const events = jsonLines(stdout, event);
    const end = events.findLast(({ type }) => type === "result");
    const closing = events.slice(events.findLastIndex(({ type }) => type.startsWith("tool_")) + 1);
    const text = closing.map(({ role, content }) => (role === "assistant" ? content : "")).join("");
    const models = Object.entries(end?.stats?.models ?? {}).filter(([, counts]) => counts.total_tokens);
    return {
      complete: end !== undefined,
      text: end && text,
      error:
        end?.status === "error"
          ? (end.error?.message ?? closing.findLast(({ message }) => message)?.message ?? "no cause given")
          : undefined,
      status: Number([...stderr.matchAll(/\bstatus:? ([45]\d\d)\b/g)].at(-1)?.[1]) || undefined,
      tokens: tokensIn({ total_tokens: end?.stats?.total_tokens }),
      model: busiest(models.map(([name, counts]) => [name, counts.total_tokens ?? 0])),
    };
  },
};
