import { z } from "zod";
import { agentNames, secretNamesOf } from "../../agents/names.js";
import { pipelineSchema } from "./manifest.js";
import { strict, word } from "./schema-errors.js";
import { ownStageSchema } from "./stage.js";

export const SETTINGS_PATH = ".github/slicegate.yml";
export const SETUP_ACTION = ".github/actions/slicegate-setup";

const command = z.string().trim().min(1);
const minutes = z.number().positive().max(300);
const report = z.string().optional().describe("A glob for the JUnit files, if not $SLICEGATE_REPORT.");
const autonomy = word(["supervised", "standard", "autonomous"]);

const agent = strict({
  use: word(agentNames as [string, ...string[]]).describe("The agent program."),
  model: z.string().min(1).optional(),
  run: command.optional().describe("With `use: command`, the shell command."),
  family: z.string().trim().min(1).optional().describe("The model's family, where its name does not tell."),
  "base-url": z
    .url({ protocol: /^https?$/, error: "Give a URL that starts with https:// or http://." })
    .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), "Take the password out of the URL, and set it as a secret.")
    .optional()
    .describe("Where this role's requests go, in place of the vendor: a gateway, Bedrock or Azure."),
  secret: word(agentNames.flatMap(secretNamesOf) as [string, ...string[]])
    .optional()
    .describe("The secret that it signs in with. Needed only where several are set."),
})
  .superRefine(({ use, secret, "base-url": url }, context) => {
    const known = secretNamesOf(use);
    if (known.length === 0 && (secret ?? url)) {
      context.addIssue("A command finds its own model. Remove `base-url` and `secret`.");
    } else if (secret && !known.includes(secret)) {
      context.addIssue(`${use} cannot sign in with ${secret}. Use one of ${known.join(", ")}.`);
    }
  })
  .refine(({ use, run }) => (use === "command") === (run !== undefined), {
    error: "`use: command` and `run` come together. Add or remove `run`.",
  })
  .optional();

const NEEDS_COMMAND = "`report` needs a `command` that writes it. Add one, or remove `report`.";
const hasCommandForReport = (given: { command?: string; report?: string }): boolean =>
  !given.report || given.command !== undefined;

const isInside = (path: string): boolean => !/^\/|(^|\/)\.\.(\/|$)/.test(path);

const suite = strict({
  dir: z.string().refine(isInside, "Give a folder inside the repository, from its root.").optional(),
  command: command.optional(),
  report,
}).refine(hasCommandForReport, NEEDS_COMMAND);

export const settingsSchema = strict({
  setup: strict({ command }).optional().describe("Installs dependencies in each checkout. Detected when absent."),
  test: strict({
    command: command.optional().describe("Writes JUnit XML to $SLICEGATE_REPORT. Detected when absent."),
    report,
    suites: z.array(suite).min(1).optional().describe("Several suites, in place of `command`."),
    "timeout-minutes": minutes
      .optional()
      .describe("For each run of a suite, check, set-up or smoke command. By default 30, and less for a quick suite."),
    "known-failures": z
      .array(z.string().min(1))
      .default([])
      .describe("Files, globs or titles of tests that may fail on the base without a person's approval."),
  })
    .refine(({ command, report, suites }) => !suites || !(command ?? report), "Give `command` or `suites`, not both.")
    .refine(hasCommandForReport, NEEDS_COMMAND)
    .prefault({}),
  checks: z
    .array(command)
    .optional()
    .describe("Commands that must pass with the suite. Detected when absent; [] means none."),
  smoke: strict({ command }).optional().describe("Runs on the assembled branch."),
  env: z
    .record(
      z.string().regex(/^[A-Za-z_]\w*$/, "Use letters, digits and _ in a variable's name."),
      z.union([z.string(), z.number(), z.boolean()]).transform(String),
    )
    .default({})
    .describe("Variables for the project's commands."),
  "local-files": z
    .array(z.string().min(1).refine(isInside, "Give a glob inside the repository, from its root."))
    .default([])
    .describe(
      "Globs for untracked files, such as .env, that each checkout on a laptop gets. They are never committed.",
    ),
  conventions: z.array(z.string()).optional().describe("Globs. By default AGENTS.md, or else CLAUDE.md."),
  agents: strict({
    builder: agent,
    junior: agent,
    reviewer: agent,
    "timeout-minutes": minutes.default(45).describe("For each agent call."),
    "allow-same-family": z.boolean().default(false).describe("Lets the builder's family review. A person must merge."),
  }).prefault({}),
  budget: strict({
    usd: z.number().positive().optional(),
    tokens: z.int().positive().optional(),
    calls: z.int().positive().optional(),
  })
    .prefault({})
    .describe(
      "For each issue. Reaching any one means wait. By default 20 USD, 50 million tokens and 200 calls for each 20 units.",
    ),
  "max-parallel": z.int().min(1).max(32).default(4).describe("Units at once, where the plan allows it."),
  autonomy: autonomy.default("standard"),
  labels: z
    .record(z.string().max(50), strict({ pipeline: z.string(), autonomy: autonomy.optional() }))
    .default({})
    .describe("Labels that start a pipeline, besides ai-planned, ai-task and ai-campaign."),
  stages: z
    .record(z.string().regex(/^[a-z][\w-]*$/i, "Use letters, digits, _ and - in a stage's name."), ownStageSchema)
    .default({})
    .describe("The repository's own stages."),
  pipelines: z.record(z.string(), pipelineSchema).default({}).describe("The repository's own pipelines."),
  repositories: z
    .array(z.string().regex(/^[\w.-]+\/[\w.-]+$/, "Write it as OWNER/REPO."))
    .default([])
    .describe("Other repositories that an issue here may target."),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Autonomy = Settings["autonomy"];
type LabelRule = Settings["labels"][string];

const builtInLabels: Settings["labels"] = {
  "ai-planned": { pipeline: "planned" },
  "ai-task": { pipeline: "task" },
  "ai-campaign": { pipeline: "campaign" },
};

/** GitHub ignores the letter case of labels, so the keys are in lower case. */
export const labelRules = (labels: Settings["labels"]): Map<string, LabelRule> =>
  new Map(Object.entries({ ...builtInLabels, ...labels }).map(([name, rule]) => [name.toLowerCase(), rule]));
