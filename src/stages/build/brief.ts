import { projectAt } from "../../executor/project.js";
import { requiredChecks } from "../../floors/green/checks.js";
import type { Assignment, PlanningOrder } from "../../pipeline/record/order.js";
import { attemptsOf } from "../../pipeline/replay/state.js";
import { titleOf } from "../../runners/identity.js";
import { BriefWriter, type Brief } from "../agent/brief.js";
import { bullets, MAX_INLINE, roundNote, withConventions, withSpec, withUnit } from "../agent/sections.js";
import type { Round } from "../round.js";

export async function buildBrief(
  round: Round,
  { prompt, duty }: Assignment,
  feedback: readonly string[],
  only?: number,
): Promise<Brief> {
  const { demands, lane } = round.task;
  const isTests = demands.duty === "tests";
  const code = isTests && lane.carry ? await round.store.patch(lane.carry.from, lane.carry.to) : undefined;
  const { locked } = demands;
  const { suites, checks } = await projectAt(round.store, round.project, demands.base);
  const commands = [...suites.flatMap(({ command }) => command ?? []), ...requiredChecks(demands, checks)];
  return withConventions(
    withUnit(new BriefWriter(import.meta.url, round.state, prompt), round, only),
    round.state,
    true,
  )
    .section("This round", roundNote(round))
    .quoteOrFile("Locked tests that must pass", "locked-tests.md", locked.map(titleOf).join("\n"), MAX_INLINE.outline)
    .quote("Your blind tests so far, which stay blind", isTests ? Object.keys(lane.blind ?? {}).join("\n") : undefined)
    .quoteOrFile(
      "The builder's code, which is kept. Judge the tests by the spec, and not by this",
      "code.diff",
      code,
      MAX_INLINE.header,
    )
    .quote("Commands that will judge the work", commands.join("\n"))
    .quoteOrFile("Why the last attempt was sent back", "feedback.md", feedback.join("\n\n"), MAX_INLINE.feedback)
    .finish(duty);
}

export function planningBrief({ state }: Round, { kind, lane, assignment, feedback }: PlanningOrder): Brief {
  const { spec, plan, approved } = state;
  const { draft, answers = [] } = attemptsOf(state, lane) ?? {};
  const writer = withSpec(new BriefWriter(import.meta.url, state, assignment.prompt), state);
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
