import { isPlanApproved } from "../pipeline/next/gate.js";
import type { ScenarioRow } from "../floors/scenarios/index.js";
import { checksOnHead, isProved } from "../pipeline/judge/assembled.js";
import type { TiedScenario } from "../pipeline/record/approved.js";
import { describeSpend } from "../pipeline/replay/spend.js";
import { authorsOf, describeSaid } from "../pipeline/replay/state.js";
import { titleOf } from "../runners/identity.js";
import { inline, markdownTable } from "../text/markdown.js";
import { clip, count, some } from "../text/plain.js";
import { body, bullets, cell, commitLink, table, type Listing, type Part } from "./markdown-parts.js";
import type { Overview, WorkRow } from "./overview.js";
import { survivorsInMarkdown } from "./strength.js";
import {
  progressOf,
  proofOf,
  provedByFloors,
  resultOf,
  suiteTally,
  titleOfRow,
  unitTally,
  untested,
} from "./wording.js";

interface Links {
  repositoryUrl: string;
  /** A reference such as `#12`. */
  issue?: string;
  /** Statuses that the target does not require. */
  unrequired?: string[];
  /** The target's rules that stand before the merge, each with what to do. */
  obstacles?: string[];
}

const LEGEND =
  "At the **red** commit a unit's new tests failed, and were locked. At the **green** commit they passed in a clean " +
  "checkout, and no older test broke. The **review** is of those exact commits.";

const section = (head: string, columns: string[], rows: string[][]): Listing | false =>
  rows.length > 0 && { head, lines: markdownTable(columns, rows) };

function proofCells(row: WorkRow, repositoryUrl: string): string[] {
  const { icon, words } = progressOf(row);
  if (row.progress !== "proved") return ["", "", "", `${icon} ${words}`];
  const { red, green, reviewers } = proofOf(row);
  const review =
    reviewers.length > 0 ? `approved by ${cell(some(reviewers, 3))}` : row.issue ? "proved in its sub-issue" : "proved";
  const links = [red, green].map((commit) => (commit ? commitLink(repositoryUrl, commit) : "–"));
  return [...links, row.tests > 0 ? String(row.tests) : "–", `${icon} ${review}`];
}

const scenarioTally = (scenarios: readonly ScenarioRow[]): string =>
  `${scenarios.filter(({ result }) => result === "passed").length} of ${count(scenarios.length, "scenario")} passed`;

function summaryOf(overview: Overview, { repositoryUrl, issue }: Links): string {
  const { state, due, scenarios } = overview;
  const counts = `${unitTally(overview)}, ${scenarioTally(scenarios)}.`;
  const authors = authorsOf(state);
  const written = authors.length > 0 ? ` The code is by the model family ${cell(authors.join(" and "))}.` : "";
  if (isProved(state))
    return `✅ **The head ${commitLink(repositoryUrl, state.head)} is proved**${issue ? `, for ${issue}` : ""}: ${counts}${written}`;
  const why = due.do === "halt" ? "The work has stopped" : "The work goes on";
  return `⏳ **The head is not proved yet**, so do not merge it: ${counts} ${why}${issue ? `: see ${issue}` : ""}.`;
}

/** The test's title is left out where it only repeats the scenario. */
function provedBy({ scenario: { name, command, keeps }, tests }: ScenarioRow<TiedScenario>, filesUrl: string): string {
  const [test] = tests;
  if (command) return cell(`\`${command}\``);
  if (keeps) return provedByFloors(keeps);
  if (!test) return "";
  const rendered = inline(clip(test.file, 100));
  const isPlainPath = /^(\w[\w.-]*\/)*\w[\w-]*\.[\w.-]+$/.test(test.file) && test.file.length <= 200;
  const file = isPlainPath ? `[${rendered}](${filesUrl}/${test.file})` : rendered;
  const title = file && test.name === name ? "" : cell(titleOf({ ...test, file: "" }));
  return [file, title].filter(Boolean).join(": ") + (tests.length > 1 ? ` and ${tests.length - 1} more` : "");
}

function scenarioParts({ scenarios, state, testStrength }: Overview, repositoryUrl: string): Part[] {
  const rows = scenarios.map((row) => {
    const { id, name, drafted, unit } = row.scenario;
    const { icon, words } = resultOf(row, state);
    const proof = provedBy(row, `${repositoryUrl}/blob/${state.proved}`);
    const strength = testStrength.size > 0 ? [cell(testStrength.get(id) ?? "")] : [];
    return [cell(name) + (drafted ? " *(drafted)*" : ""), String(unit ?? ""), proof, `${icon} ${words}`, ...strength];
  });
  const drafted = scenarios.some(({ scenario }) => scenario.drafted);
  return [
    rows.length > 0 && "## Scenarios",
    table(
      scenarioTally(scenarios),
      ["Scenario", "Unit", "Proved by", "Result", ...(testStrength.size > 0 ? ["Its test"] : [])],
      rows,
      !drafted,
    ),
    drafted &&
      "The spec states no scenarios, so an agent wrote those marked *drafted*. Check that they are what you want.",
  ];
}

function commandsPassed({ state }: Overview): string[] {
  const { smoke } = state.approved.rules;
  const checks = checksOnHead(state) ?? [];
  return isProved(state) ? [...checks, ...(smoke ? [smoke] : [])].map((command) => `\`${command}\``) : [];
}

/** The pull request reads as a proof, and begins with what was not proved. */
export function pullBody(overview: Overview, links: Links): string {
  const { state, rows, later, forPerson, spend } = overview;
  const { repositoryUrl, unrequired = [], obstacles = [] } = links;
  const unenforced = `${state.approved.target} does not require ${unrequired.join(", ")}, so nothing stops an unproved merge. \`slicegate doctor\` shows the fix.`;
  const drafts = (["spec", "plan"] as const).filter((name) => state[name]?.drafted).join(" and the ");
  const columns = ["Red", "Green", "Tests", "Review"];
  return body(
    bullets("## Needs a person", [...(unrequired.length > 0 ? [unenforced] : []), ...obstacles, ...forPerson]),
    "## Proof",
    summaryOf(overview, links),
    drafts &&
      `An agent drafted the ${drafts}, ${isPlanApproved(state) ? "and a person approved the draft" : "which no person approved"}.`,
    section(
      LEGEND,
      ["#", "Unit", ...columns],
      rows.map((row) => [row.work.units.join(", "), cell(row.work.title), ...proofCells(row, repositoryUrl)]),
    ),
    suiteTally(state),
    untested(overview),
    section(
      "Fixes, merges and pushes are proved and reviewed too:",
      ["Change", ...columns],
      later.map((row) => [cell(titleOfRow(row)), ...proofCells(row, repositoryUrl)]),
    ),
    bullets("These passed as well:", commandsPassed(overview)),
    ...scenarioParts(overview, repositoryUrl),
    survivorsInMarkdown(overview.survivors, repositoryUrl),
    bullets("## What maintainers said", state.said.map(describeSaid)),
    bullets("## Notes", overview.notes),
    `<sub>Built by Slicegate: ${inline(describeSpend(spend))}. Edits to this description are overwritten.</sub>`,
  );
}
