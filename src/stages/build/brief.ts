import { projectAt } from "../../executor/project.js";
import { requiredChecks } from "../../floors/green/checks.js";
import { routeOf } from "../../pipeline/config/route.js";
import type { Approved } from "../../pipeline/record/approved.js";
import type { Assignment, PlanningOrder } from "../../pipeline/record/order.js";
import { attemptsOf } from "../../pipeline/replay/state.js";
import { needsTest } from "../../plan/spec/kept.js";
import { titleOf } from "../../runners/identity.js";
import { oneLine } from "../../text/plain.js";
import { BriefWriter, type Brief } from "../agent/brief.js";
import {
  bullets,
  MAX_INLINE,
  openFindings,
  roundNote,
  withConventions,
  withSaid,
  withSpec,
  withUnit,
} from "../agent/sections.js";
import type { Round, Task } from "../round.js";
import { recentSubjects } from "./commit-message.js";

const STEPS = {
  tests:
    "The unit's text may list all of its steps. Yours are those that write tests and run them. Leave out those that write the code, or commit.",
  code: "The unit's text may list all of its steps. Yours are those that build it and run the tests. Leave out those that commit",
};

function ownSteps({ units, demands: { duty, locked } }: Task): string | undefined {
  if (units.length === 0) return undefined;
  return duty === "tests"
    ? STEPS.tests
    : `${STEPS.code}${locked.length > 0 ? ", and those that write its tests, which are done" : ""}.`;
}

/** Only `done` leads to the question that can give the grant: an answer to `blocked` grants nothing. */
function removalNote({ lane, demands }: Task): string | undefined {
  const isOpen = (name: string): boolean => !lane.denied.includes(name) && !demands.grants.retires.includes(name);
  const names = (lane.lastRefusal ?? []).flatMap(({ code, allow = [] }) => (code === "test-removed" ? allow : []));
  if (demands.duty !== "tests" || names.length === 0) return undefined;
  return names.some(isOpen)
    ? "Put back the older tests that went, unless they contradict this work. If they do, leave them out and reply `done`, not `blocked`: Slicegate then asks a maintainer to let them go."
    : "Put back each older test that went, unless it is listed as one that may go.";
}

/** On a laptop the title is the requirement's first words, and is not repeated. */
function requirementOf({ title, requirement = "" }: Approved): string {
  return oneLine(requirement).startsWith(title.replace(/…$/, "")) ? requirement : `${title}\n\n${requirement}`;
}

async function commandsFor({ store, project, task: { demands } }: Round): Promise<string> {
  const { howToTest, format, checks } = await projectAt(store, project, demands.base);
  const required = requiredChecks(demands, checks);
  const later = demands.needsGreen ? "" : ", once the code is written";
  return [
    ...(howToTest ? [`# Runs the tests\n${howToTest}`] : []),
    ...(required.length > 0 ? [`# Must pass too${later}\n${required.join("\n")}`] : []),
    ...(format ? [`# Formats the code. Keep what it does to your own files only\n${format}`] : []),
  ].join("\n");
}

/** `isRetry` where the working copy holds an earlier attempt. */
export async function buildBrief(
  round: Round,
  { prompt, duty }: Assignment,
  { feedback, only, isRetry }: { feedback: readonly string[]; only?: number; isRetry: boolean },
): Promise<Brief> {
  const { state, store, task } = round;
  const { demands, lane } = task;
  const isTests = demands.duty === "tests";
  const code = isTests && lane.carry ? await store.patch(lane.carry.from, lane.carry.to) : undefined;
  const sentBack = feedback.join("\n\n");
  const findings = openFindings(task);
  const retry = isRetry && "The last attempt is in the working copy. Go on from there.";
  const writer = withConventions(withUnit(new BriefWriter(import.meta.url, state, prompt), round, only), state, true);
  return writer
    .section("This round", [ownSteps(task), roundNote(round), retry, removalNote(task)].filter(Boolean).join("\n\n"))
    .quoteOrFile(
      "Locked tests that must pass",
      "locked-tests.md",
      demands.locked.map(titleOf).join("\n"),
      MAX_INLINE.outline,
    )
    .quote("Your blind tests so far, which stay blind", isTests ? Object.keys(lane.blind ?? {}).join("\n") : undefined)
    .quoteOrFile(
      "The builder's code, which is kept. Judge the tests by the spec, and not by this",
      "code.diff",
      code,
      MAX_INLINE.header,
    )
    .quote("The project's commands. Its dependencies are installed", await commandsFor(round), "sh")
    .quote("Recent commits, for the style of your message", (await recentSubjects(store, state.base)).join("\n"))
    .quoteOrFile("Review findings that are still open", "findings.md", findings, MAX_INLINE.feedback)
    .quoteOrFile(
      "Why the last attempt was sent back",
      "feedback.md",
      sentBack === findings ? "" : sentBack,
      MAX_INLINE.feedback,
    )
    .finish(duty);
}

export function planningBrief({ state }: Round, { kind, lane, assignment, feedback }: PlanningOrder): Brief {
  const { spec, plan, approved } = state;
  const { draft } = attemptsOf(state, lane) ?? {};
  const writer = withSpec(new BriefWriter(import.meta.url, state, assignment.prompt), state);
  if (kind === "scenarios" && plan) {
    const open = spec?.reading.scenarios.filter(needsTest) ?? [];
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
      .quote("The requirement", requirementOf(approved))
      .section("The commit that you are reading", state.proved)
      .quote("Your last draft", draft, "markdown");
  }
  const draftsBoth = kind === "spec" && !plan && routeOf(approved.manifest).drafts.plan;
  if (draftsBoth)
    writer
      .section("Then the plan, in the same reply", writer.instructions("draft-plan"))
      .quote("Your last plan", state.tasks.plan.draft, "markdown");
  return withSaid(writer, state)
    .quote("Why the last attempt was sent back", feedback.join("\n"))
    .finish(kind === "scenarios" ? "plan" : draftsBoth ? "draft-both" : "draft");
}
