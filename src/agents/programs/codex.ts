import { z } from "zod";
import { jsonLines } from "../json.js";
import type { Job, Program } from "../program.js";
import { strictSchema } from "../strict-schema.js";
import { tokenCounts, tokensIn } from "../usage.js";

const event = z.object({
  type: z.string(),
  item: z.object({ type: z.string(), text: z.string().optional() }).optional(),
  usage: tokenCounts.optional(),
  message: z.string().optional(),
  error: z.object({ message: z.string() }).optional(),
});
const ASIDES = ["reasoning", "todo_list", "error"];

function settings({ proxy }: Job): string[] {
  const everywhere = [
    'approval_policy="never"',
    "project_doc_max_bytes=0",
    "skills.include_instructions=false",
    // Otherwise its shell gets the key.
    "shell_environment_policy.ignore_default_excludes=false",
    // Otherwise tests cannot listen on loopback.
    "sandbox_workspace_write.network_access=true",
    "features.unbounded_connection_retries=false",
    // What its helpers spend is missing from its output.
    "agents.enabled=false",
    "features.plugins=false",
    "features.apps=false",
    "analytics.enabled=false",
    "check_for_update_on_startup=false",
  ];
  if (!proxy) return everywhere;
  const provider = `name="proxy",base_url="${proxy.url}",env_key="CODEX_API_KEY",request_max_retries=1`;
  return [...everywhere, 'model_provider="proxy"', `model_providers.proxy={${provider},stream_max_retries=2}`];
}

export const codex: Program = {
  name: "codex",
  package: "@openai/codex",
  version: "0.177.4",
  signIns: [
    { secret: "OPENAI_API_KEY" },
    {
      secret: "AZURE_OPENAI_API_KEY",
      exampleUrl: "https://RESOURCE.openai.azure.com/openai/v1",
      headers: ({ key }) => ({ "api-key": key }),
    },
  ],
  login: "codex login",
  family: "openai",
  steeredBy: ["AGENTS.md", "AGENTS.override.md", ".codex", ".codex-plugin", ".agents"],
  provider: () => ({ url: "https://api.openai.com/v1", urlVariable: "OPENAI_BASE_URL" }),

  launch(job) {
    const { model, access, scratch, contained, proxy } = job;
    const schema = access === "read" ? strictSchema(job.schema) : undefined;
    // Its own sandbox needs user namespaces, which Ubuntu's runners restrict. Ours takes its place there.
    const sandbox = contained ? "danger-full-access" : { edit: "workspace-write", read: "read-only" }[access];
    return {
      args: [
        ...["exec", "--json", "--ephemeral", "--ignore-rules", "--skip-git-repo-check", "--sandbox", sandbox],
        // Deprecated, but the only way to override the user's file without writing beside it.
        ...(contained ? ["--strict-config"] : settings(job).flatMap((setting) => ["-c", setting])),
        ...(model ? [`--model=${model}`] : []),
        ...(schema ? ["--output-schema", `${scratch}/schema.json`] : []),
        "-",
      ],
      files: { "config.toml": settings(job).join("\n"), "schema.json": JSON.stringify(schema ?? {}) },
      env: { ...(contained && { CODEX_HOME: scratch }), ...(proxy && { CODEX_API_KEY: proxy.key }) },
    };
  },

  report({ stdout }) {
    const events = jsonLines(stdout, event);
    const end = events.at(-1);
    // A message that a tool call follows is not the final one.
    const item = events.findLast(({ item }) => item && !ASIDES.includes(item.type))?.item;
    const complete = end?.type === "turn.completed";
    return {
      complete,
      text: complete && item?.type === "agent_message" ? item.text : undefined,
      error: end?.error?.message ?? end?.message,
      tokens: tokensIn(end?.usage),
    };
  },
};
