// The sections that the prompts of several stages share.
import { describeFinding, reasonsOf } from "../../floors/review.js";
import { describeSaid, lockOfLane, scenariosOf, type State } from "../../pipeline/replay/state.js";
import { oneLine } from "../../text/plain.js";
import type { Round, Task } from "../round.js";
import type { BriefWriter } from "./brief.js";

export const MAX_INLINE = { header: 8000, conventions: 40_000, outline: 1500, names: 400, feedback: 40_000 };

export const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join("\n");

export function withSpec(writer: BriefWriter, { spec }: State): BriefWriter {
  return writer.section(
    "The spec",
    spec &&
      `Read ${writer.file("spec.md", spec.text)}. It is approved. Only what a maintainer has said since outranks it.`,
  );
}

export function withConventions(writer: BriefWriter, { approved }: State, skills: boolean): BriefWriter {
  const { conventions, skills: named } = approved.rules;
  const texts = [
    ...Object.entries(conventions).map(([path, text]) => [`Conventions: ${path}`, text] as const),
    ...Object.entries(skills ? named : {}).map(([name, text]) => [`Skill: ${name}`, text] as const),
  ];
  const most = MAX_INLINE.conventions / Math.max(1, texts.length);
  texts.forEach(([title, text], index) => writer.quoteOrFile(title, `conventions-${index + 1}.md`, text, most));
  return writer;
}

export const withSaid = (writer: BriefWriter, { said }: State): BriefWriter =>
  writer.quote(
    "What the maintainers have said. It outranks the spec and the plan, and the later outranks the earlier",
    said.map(describeSaid).join("\n\n"),
  );

/** The findings on this duty's work that no later verdict has answered. */
export const openFindings = ({ lane, order }: Task, only?: string): string =>
  lane.objections
    .filter(({ duty, stage }) => duty === order.duty && (only === undefined || stage === only))
    .flatMap((verdict) => reasonsOf(verdict).map((finding) => `${verdict.stage}: ${describeFinding(finding)}`))
    .join("\n\n");

/** The plan's header and this work's own part of the plan. Never the rest. */
export function withUnit(writer: BriefWriter, { state, task }: Round, only?: number): BriefWriter {
  const { units, demands } = task;
  const { work } = task.lane;
  const own = units.filter(({ position }) => only === undefined || position === only);
  const landed = new Set(state.landings.flatMap((landing) => landing.work.units));
  const earlier = (state.plan?.reading.units ?? []).filter(({ position }) => landed.has(position));
  const names = earlier.flatMap(({ produces, files }) => [...produces, ...files.create]);
  const scenarios = scenariosOf(state, work).map(
    ({ id, name, detail }) => `${name} (id: ${id})${detail ? `\n  ${oneLine(detail)}` : ""}`,
  );
  const retires = demands.grants.retires.filter((name) => !state.allowed.includes(name));

  withSpec(writer, state).quoteOrFile(
    "The plan's header",
    "plan-header.md",
    state.plan?.reading.header,
    MAX_INLINE.header,
  );
  writer
    .quote("The unit", own.map(({ text }) => text).join("\n\n"), "markdown")
    .quote("The task", work.units.length === 0 ? (work.request ?? work.title) : undefined)
    .section("Its scenarios", bullets(scenarios))
    .quote("Older tests that may be removed or skipped, by file or title", retires.join("\n"))
    .quote(
      "What a maintainer has allowed: protected files that may change, and older tests that may go",
      state.allowed.join("\n"),
    )
    .section("Left to a person, so not for you", bullets(own.flatMap(({ forPerson }) => forPerson)))
    .quoteOrFile("What earlier units made", "earlier-names.md", [...new Set(names)].join(", "), MAX_INLINE.names);
  return withSaid(writer, state);
}

function testsNote({ lane: { cause }, demands: { work } }: Task): string {
  if (work.tests === "red")
    return "At least one of the unit's tests must fail now because its behaviour is missing, and not from a typo, a wrong import or a missing package. If an earlier unit has built that behaviour already, they may pass.";
  if (cause === "fix")
    return "If the task changes behaviour or mends a bug, its tests come first: they fail until the code follows in the next round, and older tests that it contradicts change now. If it changes no behaviour, nothing changes in this round.";
  return work.code
    ? "No test has to fail. Only the tests, fixtures and runner settings that the unit calls for change now; its code comes in a later round."
    : "This unit only adds tests. They must pass on the code as it is.";
}

/** What this round is for, in words that suit both its writer and its reviewer. */
export function roundNote({ task }: Round): string | undefined {
  const { duty, conflicts } = task.demands;
  if (conflicts.length > 0)
    return `A merge of the target left conflicts. Resolve them, keeping what both sides meant, in:\n${bullets(conflicts)}`;
  if (duty === "tests") return testsNote(task);
  if (task.lane.cause === "fix") return "Where what was asked is done already, nothing changes.";
  return lockOfLane(task.lane)?.builtAlready
    ? "An earlier unit has built this one's behaviour, and its tests pass already. Only what the unit still lacks is to be added, which may be nothing."
    : undefined;
}
