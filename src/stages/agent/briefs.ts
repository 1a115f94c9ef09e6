import type { Assignment, PlanningOrder, Review } from "../../pipeline/record/order.js";
import { attemptsOf, scenariosOf, type State } from "../../pipeline/replay/state.js";
import { titleOf } from "../../runners/identity.js";
import { oneLine } from "../../text/plain.js";
import type { Round } from "../round.js";
import { BriefWriter, type Brief } from "./brief.js";

const MAX_INLINE = { header: 8000, conventions: 40_000, outline: 1500, names: 400, feedback: 40_000 };

const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join("\n");

function withSpec(writer: BriefWriter, { spec }: State): BriefWriter {
  return writer.section(
    "The spec",
    spec && `Read ${writer.file("spec.md", spec.text)}. It is approved, and it is what counts.`,
  );
}

function withConventions(writer: BriefWriter, { approved }: State, skills: boolean): BriefWriter {
  const { conventions, skills: named } = approved.rules;
  const texts = [
    ...Object.entries(conventions).map(([path, text]) => [`Conventions: ${path}`, text] as const),
    ...Object.entries(skills ? named : {}).map(([name, text]) => [`Skill: ${name}`, text] as const),
  ];
  const most = MAX_INLINE.conventions / Math.max(1, texts.length);
  texts.forEach(([title, text], index) => writer.quoteOrFile(title, `conventions-${index + 1}.md`, text, most));
  return writer;
}

/** The plan's header and this work's own part of the plan. Never the rest. */
function withUnit(writer: BriefWriter, { state, terms }: Round, only?: number): BriefWriter {
  const { work, units, answers } = terms;
  const own = units.filter(({ position }) => only === undefined || position === only);
  const landed = new Set(state.landings.flatMap((landing) => landing.work.units));
  const earlier = (state.plan?.reading.units ?? []).filter(({ position }) => landed.has(position));
  const names = earlier.flatMap(({ produces, files }) => [...produces, ...files.create]);
  const scenarios = scenariosOf(state, work).map(
    ({ id, name, detail }) => `${name} (id: ${id})${detail ? `\n  ${oneLine(detail)}` : ""}`,
  );

  withSpec(writer, state).quoteOrFile(
    "The plan's header",
    "plan-header.md",
    state.plan?.reading.header,
    MAX_INLINE.header,
  );
  return writer
    .quote("The unit", own.map(({ text }) => text).join("\n\n"), "markdown")
    .quote("The task", work.units.length === 0 ? (work.request ?? work.title) : undefined)
    .section("Its scenarios", bullets(scenarios))
    .section("Left to a person, so not for you", bullets(own.flatMap(({ forPerson }) => forPerson)))
    .quoteOrFile("What earlier units made", "earlier-names.md", [...new Set(names)].join(", "), MAX_INLINE.names)
    .quote("What the maintainers have said", answers.join("\n\n"));
}

function roundNote({ terms: { order, work, conflicts } }: Round): string | undefined {
  if (conflicts.length > 0)
    return `A merge of the target left conflicts. Resolve them, keeping what both sides meant, in:\n${bullets(conflicts)}`;
  if (order.duty === "code") return undefined;
  if (work.tests === "red") return "At least one of the unit's tests must fail now, for want of the unit's code.";
  return work.code
    ? "No test has to fail. Only the tests, fixtures and runner settings that the unit calls for change now; its code comes in a later round."
    : "This unit only adds tests. They must pass on the code as it is.";
}

export function buildBrief(
  round: Round,
  { prompt, duty }: Assignment,
  feedback: readonly string[],
  only?: number,
): Brief {
  const { frozen } = round.terms;
  const { testing } = round.state.approved.rules;
  const commands = [...(testing.suites ?? []).flatMap(({ command }) => command ?? []), ...testing.checks];
  return withConventions(withUnit(new BriefWriter(round.state, prompt), round, only), round.state, true)
    .section("This round", roundNote(round))
    .quoteOrFile("Locked tests that must pass", "locked-tests.md", frozen.map(titleOf).join("\n"), MAX_INLINE.outline)
    .quote("Commands that will judge the work", commands.join("\n"))
    .quoteOrFile("Why the last attempt was sent back", "feedback.md", feedback.join("\n\n"), MAX_INLINE.feedback)
    .finish(duty);
}

export interface DiffPart {
  text: string;
  /** Says which part this is, and what is shown elsewhere. */
  note?: string;
  /** The diff of generated files, which goes in a file. */
  generated?: string;
}

export function reviewBrief(round: Round, { prompt, duty }: Review, { text, note, generated }: DiffPart): Brief {
  const writer = new BriefWriter(round.state, prompt);
  if (duty === "review-conventions") withConventions(writer, round.state, false);
  else withUnit(writer, round).section("This round", roundNote(round));
  return writer
    .section(
      "About this diff",
      text || generated ? note : "It is empty. Approve only if the unit asks for no change here.",
    )
    .section(
      "Lock files",
      generated && `These changed too. Their diff is in ${writer.file("lock-files.diff", generated)}.`,
    )
    .quote("The diff", text, "diff")
    .finish("review");
}

export function planningBrief({ state }: Round, { kind, lane, assignment, feedback }: PlanningOrder): Brief {
  const { spec, plan, approved } = state;
  const { draft, answers = [] } = attemptsOf(state, lane) ?? {};
  const writer = withSpec(new BriefWriter(state, assignment.prompt), state);
  if (kind === "scenarios" && plan) {
    const open = spec?.reading.scenarios.filter(({ proof, command }) => !proof && !command) ?? [];
    writer
      .section("The plan", `Read ${writer.file("plan.md", plan.text)}.`)
      .quoteOrFile(
        "Its units",
        "units.md",
        plan.reading.units.map((unit) => `${unit.position}. ${unit.title}`).join("\n"),
        MAX_INLINE.outline,
      )
      .quoteOrFile(
        "The spec's scenarios",
        "scenarios.md",
        bullets(open.map(({ id, name }) => `${name} (id: ${id})`)) || "None to tie.",
        MAX_INLINE.outline,
      );
  } else {
    withConventions(writer, state, false)
      .quote("The requirement", `${approved.title}\n\n${approved.requirement ?? ""}`)
      .section("The commit that you are reading", state.proved)
      .quote("Your last draft", draft, "markdown");
  }
  return writer
    .quote("What the maintainers have said", answers.join("\n\n"))
    .quote("Why the last attempt was sent back", feedback.join("\n"))
    .finish(kind === "scenarios" ? "plan" : "draft");
}
