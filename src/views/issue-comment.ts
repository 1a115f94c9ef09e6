import type { Stopped } from "../outcome.js";
import { mergesItself } from "../pipeline/next/outside.js";
import type { Halt } from "../pipeline/next/step.js";
import { describeSpend } from "../pipeline/replay/spend.js";
import { fenced, inline } from "../text/markdown.js";
import { clip, count, printable, some } from "../text/plain.js";
import { draftsAtGate, forecast, grantRows, howBuilt, isAtPlanGate } from "./gate.js";
import { graphOf } from "./graph.js";
import {
  body,
  bullets,
  cell,
  commitLink,
  MAX_BODY_CHARS,
  paragraphs,
  prose,
  sizeOf,
  table,
  type Part,
} from "./markdown-parts.js";
import { allowComment, nextMove } from "./next-move.js";
import type { Overview, WorkRow } from "./overview.js";
import { progressOf, provedByFloors, STOPS, suiteTally, titleOfRow, unitTally, whyNotProved } from "./wording.js";

interface Links {
  repositoryUrl: string;
  pullUrl?: string;
  notice?: string;
  lostRunUrl?: string;
}

const MAX_FAILURES = 5;
const MAX_FAILURE_CHARS = 1200;
/** The characters that are kept for the tables, however long the drafts are. */
const TABLES_ROOM = 6000;

const headline = ({ outcome }: Stopped): string => `### Slicegate: ${STOPS[outcome].icon} ${STOPS[outcome].words}`;

export const declinedComment = (stop: Stopped): string =>
  paragraphs(headline(stop), prose(stop.reason), "No agent was called.");

/** Each failure is quoted by itself, since it may hold a test's output. */
function whyHalted({ reason, failures = [] }: Halt): string {
  if (failures.length === 0) return prose(reason);
  const quoted = failures.slice(0, MAX_FAILURES).map(({ floor, stage, message }) => {
    const who = stage ? `The review (${cell(stage)}) objects` : `The ${floor} floor refuses it`;
    return `> **${who}:** ${prose(clip(message, MAX_FAILURE_CHARS)).replaceAll("\n", "\n> ")}`;
  });
  const more = failures.length - MAX_FAILURES;
  return paragraphs(cell(reason.split("\n", 1)[0]!, 600), ...quoted, more > 0 && `And ${more} more.`);
}

function headOf({ due, state, forPerson }: Overview, { repositoryUrl, pullUrl, notice, lostRunUrl }: Links): Part[] {
  const { branch, target } = state.approved;
  const pull = pullUrl ? `[the pull request](${pullUrl})` : `the branch ${cell(branch)}`;
  const warning = notice && `> [!WARNING]\n> ${cell(notice, 1000)}`;
  const lost = lostRunUrl && `A round did not finish. [Its run](${lostRunUrl}) has the logs.`;
  if (due.do === "done")
    return ["### Slicegate: ✅ Delivered", `The proved change is on ${cell(target)}${pullUrl ? `, by ${pull}` : ""}.`];
  if (due.do === "deliver") {
    const byItself = mergesItself(state) && !notice;
    const next = byItself
      ? `Nobody needs to act: Slicegate merges ${pull} itself.`
      : `Next, for a person with write access: read and merge ${pull}.`;
    const unproved =
      forPerson.length > 0 ? ` It begins with ${count(forPerson.length, "thing")} for a person to check.` : "";
    return ["### Slicegate: ✅ Proved", warning, `**${next}**${pullUrl ? unproved : ""}`];
  }
  if (due.do !== "halt") {
    const proof = pullUrl ? ` The proof so far is in ${pull}.` : "";
    return [
      `### Slicegate: 🔵 ${state.scenarios ? "Building" : "Planning"}`,
      lost,
      warning,
      !notice && `Nobody needs to act.${proof} If a run was cancelled, comment \`/slicegate retry\` to go on.`,
    ];
  }
  const { commit, remedy } = due.halt;
  const grant = allowComment(due.halt);
  const redraft = remedy === "approve" && draftsAtGate(state).length > 0;
  return [
    headline(due.halt),
    whyHalted(due.halt),
    commit && `The last attempt is ${commitLink(repositoryUrl, commit)}.`,
    lost,
    warning,
    `**${nextMove(due.halt, state)}**${redraft ? " For another draft, comment `/slicegate fix` and what to change." : ""}`,
    grant && fenced(grant, "text"),
  ];
}

function progressCells(row: WorkRow): string[] {
  const { icon, words } = progressOf(row);
  const issue = /\d+$/.exec(row.issue ?? "")?.[0];
  const { calls, usd, unknownUsd } = row.spend;
  return [
    row.work.units.join(", ") || "+",
    cell(titleOfRow(row)),
    `${icon} ${words}${issue ? ` (#${issue})` : ""}`,
    calls > 0 ? `${count(calls, "call")}${unknownUsd === 0 ? `, ${inline(`$${usd.toFixed(2)}`)}` : ""}` : "",
  ];
}

function progressParts(overview: Overview): Part[] {
  const { rows, later } = overview;
  const cells = [...rows, ...later].map(progressCells);
  return [
    graphOf(rows),
    table(unitTally(overview), ["#", "Unit", "Progress", "Spend"], cells, true),
    suiteTally(overview.state),
  ];
}

/** An approval is sealed with the digest of the whole text, so a draft is never cut: it is shown whole or left out. */
function draftParts({ state, issue }: Overview, room: number): string[] {
  const ref = `refs/slicegate/${issue}`;
  return draftsAtGate(state).map(({ name, text }) => {
    const rendered = paragraphs(`**The drafted ${name}**`, fenced(printable(text).trimEnd(), "markdown"));
    const part =
      rendered.length <= room
        ? rendered
        : `> [!WARNING]\n> The drafted ${name} is too long for a comment, and is **not shown**. An approval covers it, so read it first: ` +
          `\`git fetch origin +${ref}:${ref} && slicegate status ${issue}\``;
    room -= sizeOf([part]);
    return part;
  });
}

/** Nothing is folded away here: this is what a person approves. */
function gateParts(overview: Overview, head: Part[]): Part[] {
  const { rows, scenarios, state } = overview;
  const unitRows = rows.map(({ work, after }) => [
    work.units.join(", "),
    cell(work.title),
    howBuilt(work),
    some(after.map(String)),
  ]);
  const scenarioRows = scenarios.map(({ scenario: { name, drafted, unit, command, proof, proposed, keeps } }) => [
    cell(name, Infinity) + (drafted ? " *(drafted)*" : ""),
    proof
      ? `⚠️ **nothing**: ${whyNotProved(proof, proposed)}`
      : command
        ? cell(`\`${command}\``, Infinity)
        : keeps
          ? provedByFloors(keeps)
          : `a test of unit ${unit}`,
  ]);
  const before = [forecast(overview), graphOf(rows)];
  const listings = [
    table("How the plan is cut", ["#", "Unit", "Built as", "After"], unitRows, false),
    table("Scenarios", ["Scenario", "To be proved by"], scenarioRows, false),
    table(
      "What agents may change or remove",
      ["#", "Grant", "For"],
      grantRows(state).map((row) => row.map((text) => cell(text, Infinity))),
      false,
    ),
    bullets("**Lint warnings**", state.plan?.warnings ?? []),
    bullets("**Left to a person**", overview.forPerson),
  ];
  const room = MAX_BODY_CHARS - sizeOf([...head, ...before]) - TABLES_ROOM;
  return [...before, ...listings, ...draftParts(overview, room)];
}

export function issueComment(overview: Overview, links: Links): string {
  const head = headOf(overview, links);
  return body(
    ...head,
    ...(isAtPlanGate(overview) ? gateParts(overview, head) : progressParts(overview)),
    `**Spent so far:** ${inline(describeSpend(overview.spend))}.`,
  );
}
