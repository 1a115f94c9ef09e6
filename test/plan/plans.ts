import { lintPlan } from "../../src/plan/lint.js";
import { readPlan } from "../../src/plan/read-plan.js";

export const doc = (...lines) => `${lines.flat(3).join("\n")}\n`;

export const fence = (info, ...lines) => [`\`\`\`${info}`, ...lines.flat(3), "```"];

export const slice = (number, title, touches, ...more) => [
  `## Slice ${number}: ${title}`,
  "",
  `- [ ] **Delivers:** ${title}.`,
  `- [ ] **Touches:** ${touches}`,
  "- [ ] **End-to-end test (write first):**",
  "  Open the shelf, and see the result.",
  ...more,
  "",
];

export const titles = (...lines) => readPlan(doc(...lines)).units.map((unit) => unit.title);

/** A task that stands between two ordinary ones. */
export const task = (title, ...lines) =>
  readPlan(
    doc(
      "### Task 1: Lend",
      "- Modify: `src/lend.ts`",
      "",
      `### Task 2: ${title}`,
      "",
      ...lines,
      "",
      "### Task 3: Return",
      "- Modify: `src/return.ts`",
    ),
  ).units[1];

export const findings = (...lines) => lintPlan(readPlan(doc(...lines)));

export const rules = (...lines) => findings(...lines).map(({ severity, rule }) => `${severity} ${rule}`);
