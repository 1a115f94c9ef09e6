import { z } from "zod";
import { jsonLines } from "../json.js";
import type { Job, Program, SignIn } from "../program.js";
import { figure, tokenCounts, tokensIn, total } from "../usage.js";

const result = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean(),
  stop_reason: z.string().nullish(),
  api_error_status: figure,
  result: z.string().optional(),
  errors: z.array(z.string()).optional(),
  structured_output: z.unknown().optional(),
  usage: tokenCounts.optional(),
  // Unlike `usage`, this holds what its helpers spent.
  modelUsage: z
    .record(
      z.string(),
      z.object({
        inputTokens: figure,
        outputTokens: figure,
        cacheReadInputTokens: figure,
        cacheCreationInputTokens: figure,
      }),
    )
    .optional(),
  total_cost_usd: figure,
});
const assistant = z.object({
  type: z.literal("assistant"),
  parent_tool_use_id: z.null().optional(),
  message: z.object({ id: z.string(), model: z.string().regex(/^[^<]/), usage: tokenCounts }),
});
const retry = z.object({ subtype: z.literal("api_retry"), error_status: figure, error: z.string() });

const turn = z.object({ type: z.enum(["assistant", "user", "result"]) });

// Each secret has the name of the variable that Claude Code reads it from.
const SIGN_INS: [SignIn, ...SignIn[]] = [
  { secret: "ANTHROPIC_API_KEY" },
  { secret: "CLAUDE_CODE_OAUTH_TOKEN", madeBy: "claude setup-token" },
  { secret: "ANTHROPIC_AUTH_TOKEN", exampleUrl: "https://gateway.example.com" },
  { secret: "AWS_BEARER_TOKEN_BEDROCK", exampleUrl: "https://bedrock-runtime.us-east-1.amazonaws.com" },
  { secret: "ANTHROPIC_FOUNDRY_API_KEY", exampleUrl: "https://RESOURCE.services.ai.azure.com/anthropic" },
];

/** Signs it in to the proxy as it would to the provider, and in no other way that the environment may hold. */
function throughProxy({ url, key, secret, upstream }: NonNullable<Job["proxy"]>): Record<string, string | undefined> {
  const others = [
    ...SIGN_INS.map((signIn) => signIn.secret),
    ...["BEDROCK", "MANTLE", "FOUNDRY", "VERTEX"].map((cloud) => `CLAUDE_CODE_USE_${cloud}`),
    "ANTHROPIC_FOUNDRY_RESOURCE",
  ];
  return {
    ...Object.fromEntries(others.map((name) => [name, undefined])),
    [secret]: key,
    ANTHROPIC_BASE_URL: url,
    ...(secret === "ANTHROPIC_FOUNDRY_API_KEY" && { CLAUDE_CODE_USE_FOUNDRY: "1", ANTHROPIC_FOUNDRY_BASE_URL: url }),
    ...(secret === "AWS_BEARER_TOKEN_BEDROCK" && {
      CLAUDE_CODE_USE_BEDROCK: "1",
      ANTHROPIC_BEDROCK_BASE_URL: url,
      // The region decides the prefix of its models' names, such as `eu.`.
      AWS_REGION: /\.([a-z]{2}(?:-[a-z]+)+-\d)\./.exec(upstream.hostname)?.[1] ?? "us-east-1",
      AWS_EC2_METADATA_DISABLED: "true",
    }),
  };
}

export const claude: Program = {
  name: "claude",
  package: "@anthropic-ai/claude-code",
  version: "2.1.358",
  installScripts: true,
  signIns: SIGN_INS,
  login: "claude auth login",
  family: "anthropic",
  steeredBy: ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude", ".claude-plugin", ".claude.json", ".mcp.json"],
  provider: () => ({ url: "https://api.anthropic.com", urlVariable: "ANTHROPIC_BASE_URL" }),

  launch: ({ model, access, briefFolder, scratch, schema, usd, contained, proxy }) => ({
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", "--no-session-persistence", "--add-dir", briefFolder],
      // A user's sign-in may lie in the user's settings.
      ...["--safe-mode", "--strict-mcp-config", "--setting-sources", "user"],
      ...(model ? [`--model=${model}`] : []),
      ...(Number.isFinite(usd) ? ["--max-budget-usd", String(usd)] : []),
      ...(access === "edit"
        ? ["--permission-mode", "acceptEdits", "--allowedTools", "Bash"]
        : ["--tools", "Read,Grep,Glob", "--permission-mode", "dontAsk", ...(contained ? ["--restricted"] : [])]),
      // The schema becomes a tool's input, which must be an object.
      ...(access === "read" && schema.type === "object" ? ["--json-schema", JSON.stringify(schema)] : []),
    ],
    env: {
      CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_MAX_RETRIES: "4",
      ...(proxy && { ...throughProxy(proxy), CLAUDE_CONFIG_DIR: scratch }),
    },
  }),

  report({ stdout }) {
    const end = jsonLines(stdout, result).at(-1);
    const messages = jsonLines(stdout, assistant).map(({ message }) => message);
    const model = messages.at(-1)?.model;
    if (!end) {
      const retrying = jsonLines(stdout.trimEnd().split("\n").at(-1) ?? "", retry)[0];
      const tokens = total([...new Map(messages.map(({ id, usage }) => [id, tokensIn(usage)])).values()]);
      return { model, tokens, error: retrying?.error, status: retrying?.error_status ?? undefined };
    }
    return {
      model,
      complete: jsonLines(stdout, turn).at(-1)?.type === "result",
      tokens: total(Object.values(end.modelUsage ?? {}).flatMap(Object.values)) ?? tokensIn(end.usage),
      usd: total([end.total_cost_usd]),
      text: end.structured_output ? JSON.stringify(end.structured_output) : end.result,
      error: end.is_error ? end.result || end.errors?.join(" ") || end.subtype : undefined,
      status: end.api_error_status ?? undefined,
      refused: end.stop_reason === "refusal",
      overBudget: end.subtype === "error_max_budget_usd",
    };
  },
};
