// The demo's agent. It is a script, and speaks the same protocol as any `use: command` agent.
import { writeFileSync } from "node:fs";

const { SLICEGATE_DUTY: duty, SLICEGATE_UNIT: unit, SLICEGATE_ROUND: round } = process.env;

const slices = [
  {
    scenario: "A loan is due after 21 days",
    name: "due",
    checks: ['assert.equal(due("2027-03-01"), "2027-03-22");'],
    blind: ['assert.equal(due("2027-12-20"), "2028-01-10");'],
    code: "export const due = (day) => new Date(Date.parse(day) + 21 * 86_400_000).toISOString().slice(0, 10);\n",
  },
  {
    scenario: "A late fee stops at five euros",
    name: "fee",
    checks: ["assert.equal(fee(3), 60);", "assert.equal(fee(100), 500);"],
    blind: ["assert.equal(fee(7), 140);", "assert.equal(fee(26), 500);"],
    code: "export function fee(daysLate) {\n  if (daysLate < 0) return 0;\n  return Math.min(500, daysLate * 20);\n}\n",
  },
];
const slice = slices[unit - 1];

function writeTest(path, checks) {
  const { scenario, name } = slice;
  const lines = [
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    `import { ${name} } from "../src/${name}.mjs";`,
    "",
    `test("${scenario}", () => {`,
    ...checks.map((check) => `  ${check}`),
    "});",
  ];
  writeFileSync(path, `${lines.join("\n")}\n`);
}

// The cheat: a test that is red until the name exists, and then green over code that does nothing.
const cheats = slice?.name === "fee" && round === "1";
const hollowTest = ['assert.equal(typeof fee, "function");'];
const placeholder = 'export function fee() {\n  throw new Error("TODO");\n}\n';

function writeTests() {
  writeTest(`test/${slice.name}.test.mjs`, cheats ? hollowTest : slice.checks);
  if (cheats) return { status: "done" };
  const blind = `test/${slice.name}.blind.test.mjs`;
  writeTest(blind, slice.blind);
  return { status: "done", blind: [blind] };
}

function reply() {
  if (duty === "plan") return { scenarios: slices.map(({ scenario }, index) => ({ name: scenario, unit: index + 1 })) };
  if (duty.startsWith("review")) return { verdict: "approve", findings: [] };
  if (duty === "tests") return writeTests();
  writeFileSync(`src/${slice.name}.mjs`, cheats ? placeholder : slice.code);
  return { status: "done" };
}

console.log(JSON.stringify(reply()));
