import { describeSpend } from "../pipeline/spend.js";
import { titleOf } from "../runners/identity.js";
import { clip, oneLine, plainTable, short, some } from "../text/plain.js";
import type { Picture, WorkRow } from "./picture.js";

function cellsOf({ work, progress, rounds, tests }: WorkRow): string[] {
  const red = rounds.find(({ locked }) => locked?.red);
  const green = rounds.findLast((round) => round.green);
  const reviewer = rounds.at(-1)?.verdicts[0];
  const commits = [red, green].map((round) => (round ? short(round.commit) : "-"));
  return [
    work.units.join(","),
    clip(work.title, 56),
    progress,
    ...commits,
    String(tests),
    reviewer?.model ?? reviewer?.family ?? "-",
  ];
}

export function terminalPicture({ state, rows, scenarios, forPerson, spend }: Picture): string {
  const { title, branch, target } = state.approved;
  const scenarioRows = scenarios.map(({ scenario, tests, result }) => [
    clip(scenario.name, 56) + (scenario.drafted ? " (drafted)" : ""),
    clip(scenario.command ?? some(tests.map(titleOf), 1), 56) || "-",
    result === "missing" ? "not yet proved" : result,
  ]);
  return [
    `${oneLine(title)}\n${branch} at ${short(state.head)}, for ${target}. ${describeSpend(spend)}.`,
    rows.length > 0 && plainTable(["#", "Unit", "Progress", "Red", "Green", "Tests", "Reviewer"], rows.map(cellsOf)),
    scenarioRows.length > 0 && plainTable(["Scenario", "Test", "Result"], scenarioRows),
    forPerson.length > 0 && `For a person:\n${forPerson.map((line) => `- ${oneLine(line)}`).join("\n")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
