import { z } from "zod";
import { jsonLines, jsonOf } from "../json.js";
import type { Program, SignIn } from "../program.js";
import { figure, total } from "../usage.js";

const message = z.object({
  type: z.literal("assistant.message"),
  data: z.object({ content: z.string(), toolRequests: z.array(z.unknown()).optional() }),
});
const failure = z.object({
  type: z.literal("session.error"),
  data: z.object({ message: z.string(), statusCode: figure }),
});
const metrics = z.object({
  modelMetrics: z.record(z.string(), z.object({ usage: z.object({ inputTokens: figure, outputTokens: figure }) })),
});
const ending = z.object({ type: z.literal("result"), exitCode: z.literal(0) });
const usageFile = "usage.json";
const WANTS_TOKEN_PREFIX = /^(api\.(business|enterprise)\.githubcopilot\.com|copilot-api\.[^.]+\.ghe\.com)$/;

const headers: SignIn["headers"] = ({ key, url, session }) => ({
  authorization: `${WANTS_TOKEN_PREFIX.test(url.hostname) ? "token" : "Bearer"} ${key}`,
  "copilot-integration-id": "copilot-developer-cli",
  // The prompt cache goes by this.
  "x-interaction-id": session,
  "x-initiator": "agent",
});

export const JOB_TOKEN = "COPILOT_JOB_TOKEN";

export const copilot: Program = {
  name: "copilot",
  package: "@github/copilot",
  version: "1.0.102",
  signIns: [
    { secret: "COPILOT_GITHUB_TOKEN", headers },
    {
      secret: JOB_TOKEN,
      provided:
        "The job's own token needs an organisation that pays for Copilot CLI, and a Slicegate workflow that calls " +
        "slicegate-copilot.yml with the permission `copilot-requests: write`.",
      headers,
    },
  ],
  login: "copilot login",
  models: ["claude-sonnet-5.5", "gpt-5.5"],
  steeredBy: [
    ...["copilot*", "instructions", "agents", "skills", "hooks", "prompts", "extensions", "mcp.json", "lsp.json"].map(
      (name) => `.github/${name}`,
    ),
    ...[".copilot", ".vscode/mcp.json"],
  ],
  provider: () => ({ url: "https://api.githubcopilot.com", urlVariable: "COPILOT_PROVIDER_BASE_URL" }),

  launch: ({ model, access, briefFolder, scratch, contained, proxy }) => ({
    args: [
      ...["--output-format", "json", "--usage-output-file", `${scratch}/${usageFile}`, "--add-dir", briefFolder],
      ...["--no-custom-instructions", "--disable-builtin-mcps", "--no-ask-user", "--no-auto-update"],
      ...(model ? [`--model=${model}`] : []),
      // A subagent may be of another family than the one that the review is checked against.
      ...(access === "edit"
        ? ["--allow-all-tools", "--excluded-tools=skill,task"]
        : ["--available-tools=view,grep,rg,glob"]),
      ...(access === "edit" && contained ? ["--allow-all-paths", "--allow-all-urls"] : []),
    ],
    env: {
      COPILOT_ALLOW_ALL: undefined,
      ...(proxy && {
        COPILOT_HOME: scratch,
        COPILOT_OFFLINE: "true",
        COPILOT_PROVIDER_BASE_URL: proxy.url,
        COPILOT_PROVIDER_API_KEY: proxy.key,
        COPILOT_PROVIDER_WIRE_API: /^gpt-[5-9]/.test(model ?? "") ? "responses" : "completions",
      }),
    },
  }),

  usageFile,
  report({ stdout }, usage) {
    const last = jsonLines(stdout, message).at(-1)?.data;
    const error = jsonLines(stdout, failure).at(-1)?.data;
    // It passes its own notice off as the model's message.
    const refused = /^The model returned no content .*content filter/.test(last?.content ?? "");
    const models = Object.values(jsonOf(usage, metrics)?.modelMetrics ?? {});
    return {
      complete: jsonLines(stdout, ending).length > 0,
      text: last?.toolRequests?.length ? undefined : last?.content,
      error: error?.message ?? (refused ? last?.content : undefined),
      refused,
      status: error?.statusCode ?? undefined,
      tokens: total(models.flatMap(({ usage }) => [usage.inputTokens, usage.outputTokens])),
    };
  },
};
