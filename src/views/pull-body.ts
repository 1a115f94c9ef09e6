import { isProved } from "../pipeline/assembled.js";
import { describeSpend } from "../pipeline/spend.js";
import { inline, markdownTable } from "../text/markdown.js";
import { clip, count } from "../text/plain.js";
import { commitLink, fitted, paragraphs, scenarioTable } from "./markdown-parts.js";
import type { Picture, WorkRow } from "./picture.js";

interface Place {
  repositoryUrl: string;
  /** A reference such as `#12`. */
  issue?: string;
  /** Statuses that the target does not require. */
  unrequired?: string[];
}

function cellsOf({ work, progress, rounds, tests }: WorkRow, repositoryUrl: string): string[] {
  const commits = [rounds.find(({ locked }) => locked?.red), rounds.findLast(({ green }) => green)];
  const verdict = rounds.at(-1)?.verdicts[0];
  return [
    work.units.join(", "),
    inline(clip(work.title, 100)),
    ...commits.map((round) => (round && progress === "proved" ? commitLink(repositoryUrl, round.commit) : "")),
    progress === "proved" ? String(tests) : "",
    progress === "proved" && verdict ? `approved by ${inline(verdict.model ?? verdict.family ?? "")}` : progress,
  ];
}

/** The pull request reads as a proof, and begins with what was not proved. */
export function pullBody(picture: Picture, { repositoryUrl, issue, unrequired = [] }: Place): string {
  const { state, rows, forPerson, spend } = picture;
  const untested = rows.filter(({ work }) => work.tests === "none").flatMap(({ work }) => work.units).length;
  const unenforced =
    unrequired.length > 0
      ? [`${state.approved.target} does not require ${unrequired.join(", ")}, so nothing stops an unproved merge.`]
      : [];
  const needs = [...unenforced, ...forPerson].map((line) => `- ${inline(clip(line, 400))}`);
  const head = commitLink(repositoryUrl, state.head);
  return paragraphs(
    needs.length > 0 && `## Needs a person\n\n${fitted(needs.join("\n"), 10_000)}`,
    "## Proof",
    `${isProved(state) ? `The head ${head} is proved` : "The head is not proved yet"}${issue ? `, for ${issue}` : ""}.`,
    fitted(
      markdownTable(
        ["#", "Unit", "Red", "Green", "Tests", "Review"],
        rows.map((row) => cellsOf(row, repositoryUrl)),
      ),
      28_000,
    ),
    untested > 0 && `${count(untested, "unit")} without a test of its own.`,
    scenarioTable(picture) && `## Scenarios\n\n${scenarioTable(picture)}`,
    `${describeSpend(spend)}.`,
  );
}
