import { describeSpend } from "../pipeline/replay/spend.js";
import { clip, oneLine, plainTable, short, some } from "../text/plain.js";
import { draftsAtGate, forecast, grantRows, howBuilt, isAtPlanGate } from "./gate.js";
import type { Overview, WorkRow } from "./overview.js";
import { survivorsForTerminal } from "./strength.js";
import { progressOf, proofOf, resultOf, suiteTally, titleOfRow, unitTally, untested } from "./wording.js";

const MAX_TITLE = 48;

const tableOf = (head: string[], rows: string[][]): string | false => rows.length > 0 && plainTable(head, rows);

const listOf = (title: string, lines: readonly string[]): string | false =>
  lines.length > 0 && [title, ...lines.map((line) => `- ${oneLine(line)}`)].join("\n");

function cellsOf(row: WorkRow): string[] {
  const { red, green, reviewers } = proofOf(row);
  return [
    row.work.units.join(",") || "+",
    clip(titleOfRow(row), MAX_TITLE),
    progressOf(row).words,
    ...[red, green].map((commit) => (commit ? short(commit) : "-")),
    String(row.tests || "-"),
    (row.progress === "proved" && reviewers.join(", ")) || "-",
  ];
}

/** The name comes last, so that a long one can be shown whole. */
const scenarioTable = ({ scenarios, state, testStrength }: Overview): string | false =>
  tableOf(
    ["Unit", "Result", ...(testStrength.size > 0 ? ["Its test"] : []), "Scenario"],
    scenarios.map((row) => {
      const { id, name, drafted, unit, command } = row.scenario;
      const notes = `${drafted ? " (drafted)" : ""}${command ? `, by the command: ${command}` : ""}`;
      const strength = testStrength.size > 0 ? [testStrength.get(id) ?? "-"] : [];
      return [String(unit ?? "-"), resultOf(row, state).words, ...strength, name + notes];
    }),
  );

function gateParts(overview: Overview): (string | false)[] {
  const { state, rows } = overview;
  const unitRows = rows.map(({ work, after }) => [
    work.units.join(","),
    clip(work.title, MAX_TITLE),
    howBuilt(work),
    some(after.map(String)) || "-",
  ]);
  return [
    ...draftsAtGate(state).map(({ name, text }) => `The drafted ${name}:\n${text.trimEnd().replace(/^/gm, "  │ ")}`),
    tableOf(["#", "Unit", "Built as", "After"], unitRows),
    scenarioTable(overview),
    tableOf(["#", "Grant", "For"], grantRows(state)),
    listOf("Lint warnings:", state.plan?.warnings ?? []),
    forecast(overview),
  ];
}

/** Pass the result through `printable`: it holds drafts as they were written. */
export function terminalOverview(overview: Overview): string {
  const { state, rows, later, forPerson, spend } = overview;
  const { title, branch, target } = state.approved;
  const progress = [
    tableOf(["#", "Unit", "Progress", "Red", "Green", "Tests", "Approved by"], [...rows, ...later].map(cellsOf)),
    suiteTally(state),
    untested(overview),
    scenarioTable(overview),
  ];
  return [
    `${oneLine(title)}${rows.length > 0 ? `: ${unitTally(overview)}` : ""}\n` +
      `Branch ${branch} at ${short(state.head)}, for ${target}.\nSpent: ${describeSpend(spend)}.`,
    ...(isAtPlanGate(overview) ? gateParts(overview) : progress),
    survivorsForTerminal(overview.survivors),
    listOf("Notes:", overview.notes),
    listOf("For a person:", forPerson),
  ]
    .filter(Boolean)
    .join("\n\n");
}
