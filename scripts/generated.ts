// The files that are made from other files.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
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

/** By path, the text that each should have. */
export function generated(): Record<string, string> {
  const schema = z.toJSONSchema(settingsSchema, { io: "input", target: "draft-7" });
  return {
    "slicegate.schema.json": `${JSON.stringify({ title: "Slicegate settings", ...schema }, null, 2)}\n`,
    ...Object.fromEntries(
      readdirSync(join(root, "actions")).map((name) => [`actions/${name}/README.md`, readmeOf(name)]),
    ),
  };
}
