import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "./node.js";
import { ROOT } from "./product.js";
import { scratch } from "./scratch.js";

export const OPENSPEC_VERSION = "1.13.2";
const QUIET = { OPENSPEC_TELEMETRY: "0", DO_NOT_TRACK: "1", CI: "true" };

/** `openspec validate` on a change with these scenarios. */
export function openspecValidate(scenarios: string[]): Command {
  const prefix = join(ROOT, ".tools", `openspec-${OPENSPEC_VERSION}`);
  const program = join(prefix, "node_modules/@fission-ai/openspec/bin/openspec.js");
  const install = ["install", "--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund"];
  if (!existsSync(program))
    execFileSync("npm", [...install, `@fission-ai/openspec@${OPENSPEC_VERSION}`], { stdio: ["ignore", 2, 2] });

  const sections = scenarios.map((name) => `#### Scenario: ${name}\n- **WHEN** a clerk asks\n- **THEN** it is shown\n`);
  const cwd = scratch({
    "openspec/changes/stock/proposal.md": "## Why\nClerks keep the shelves full.\n\n## What Changes\n- Show stock.\n",
    "openspec/changes/stock/tasks.md": scenarios.map((name, index) => `- [ ] 1.${index + 1} ${name}\n`).join(""),
    "openspec/changes/stock/specs/stock/spec.md": [
      "## ADDED Requirements\n\n### Requirement: Stock\nThe shop SHALL show its stock.\n",
      ...sections,
    ].join("\n"),
  });
  return { args: [program, "validate", "stock", "--no-interactive"], cwd, env: QUIET, says: /is valid/ };
}
