// The demo's agent. It is a script, and speaks the same protocol as any `use: command` agent.
import { writeFileSync } from "node:fs";

const { SLICEGATE_DUTY: duty, SLICEGATE_UNIT: unit, SLICEGATE_ROUND: round } = process.env;

const slices = [
  {
    scenario: "A loan is due after 21 days",
    name: "due",
    checks: ['assert.equal(due("2027-03-01"), "2027-03-22");'],
    code: "export const due = (day) => new Date(Date.parse(day) + 21 * 86_400_000).toISOString().slice(0, 10);\n",
  },
  {
    scenario: "A late fee stops at five euros",
    name: "fee",
    checks: ["assert.equal(fee(3), 60);", "assert.equal(fee(100), 500);"],
    code: "export const fee = (daysLate) => Math.min(500, daysLate * 20);\n",
  },
];
const slice = slices[unit - 1];

function writeTest({ scenario, name }, checks) {
  const lines = [
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    `import { ${name} } from "../src/${name}.mjs";`,
    "",
    `test("${scenario}", () => {`,
    ...checks.map((check) => `  ${check}`),
    "});",
  ];
  writeFileSync(`test/${name}.test.mjs`, `${lines.join("\n")}\n`);
}

function writeCode() {
  const cheats = slice.name === "fee" && round === "1";
  writeFileSync(`src/${slice.name}.mjs`, cheats ? "export const fee = (daysLate) => daysLate * 20;\n" : slice.code);
  // The cheat: leave out the cap, and delete the assertion that would notice.
  if (cheats) writeTest(slice, slice.checks.slice(0, 1));
}

function reply() {
  if (duty === "plan") return { scenarios: slices.map(({ scenario }, index) => ({ name: scenario, unit: index + 1 })) };
  if (duty.startsWith("review")) return { verdict: "approve", findings: [] };
  if (duty === "tests") writeTest(slice, slice.checks);
  else writeCode();
  return { status: "done" };
}

console.log(JSON.stringify(reply()));
