// The files that are made from other files.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, parseDocument, Scalar, visit } from "yaml";
import { z } from "zod";
import { settingsSchema } from "../src/pipeline/config/settings.js";
import { markdownTable } from "../src/text/markdown.js";

interface Field {
  description: string;
  required?: boolean;
  default?: string;
}

interface Action {
  description: string;
  inputs?: Record<string, Field>;
  outputs?: Record<string, Field>;
}

export const root = join(import.meta.dirname, "..");
const MARKER = "<!-- `npm run generate` writes all above this line from action.yml. -->";

const textOf = (path: string): string => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "");

function readmeOf(name: string): string {
  const { description, inputs = {}, outputs = {} } = parse(textOf(`actions/${name}/action.yml`)) as Action;
  const cell = (field: Field): string => field.description.trim().replace(/\s+/g, " ").replaceAll("|", "\\|");
  const defaultOf = (field: Field): string =>
    field.required ? "required" : field.default ? `\`${field.default}\`` : "";
  const inputRows = Object.entries(inputs).map(([key, field]) => [`\`${key}\``, defaultOf(field), cell(field)]);
  const outputRows = Object.entries(outputs).map(([key, field]) => [`\`${key}\``, cell(field)]);
  const [, byHand = "\n"] = textOf(`actions/${name}/README.md`).split(MARKER);
  return [
    `# ${name}`,
    description.trim(),
    ...(inputRows.length > 0 ? [markdownTable(["Input", "Default", "Meaning"], inputRows)] : []),
    ...(outputRows.length > 0 ? [markdownTable(["Output", "Meaning"], outputRows)] : []),
    MARKER + byHand,
  ].join("\n\n");
}

const WORKFLOW = ".github/workflows/slicegate.yml";

/**
 * GitHub refuses a whole run if any called job asks for a permission that the caller lacks, even a job that is
 * skipped. So the jobs that may spend Copilot requests are in a workflow of their own.
 */
function copilotWorkflow(): string {
  const workflow = parseDocument(textOf(WORKFLOW));
  for (const job of ["build", "review"]) workflow.setIn(["jobs", job, "permissions", "copilot-requests"], "write");
  const added: Record<string, string> = {
    keys: " COPILOT_JOB_TOKEN",
    "model-keys": "COPILOT_JOB_TOKEN=${{ github.token }}\n",
  };
  visit(workflow, {
    Pair(_, { key, value }) {
      if (!(value instanceof Scalar) || typeof value.value !== "string") return;
      // The secrets are the caller's, so no environment can hold them. zizmor reads a waiver only on the same line.
      if (value.value.includes("secrets.")) {
        Object.assign(value, { type: Scalar.QUOTE_DOUBLE, comment: " zizmor: ignore[secrets-outside-env]" });
      }
      value.value += added[String(key)] ?? "";
    },
  });
  const body = workflow
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false })
    .replace(/^(#.*\n)+/, "");
  return `# slicegate.yml, with Copilot paid by the job's own token. \`npm run generate\` writes this file.\n${body}`;
}

/** By path, the text that each should have. */
export function generated(): Record<string, string> {
  const schema = z.toJSONSchema(settingsSchema, { io: "input", target: "draft-7" });
  return {
    ".github/workflows/slicegate-copilot.yml": copilotWorkflow(),
    "slicegate.schema.json": `${JSON.stringify({ title: "Slicegate settings", ...schema }, null, 2)}\n`,
    ...Object.fromEntries(
      readdirSync(join(root, "actions")).map((name) => [`actions/${name}/README.md`, readmeOf(name)]),
    ),
  };
}
