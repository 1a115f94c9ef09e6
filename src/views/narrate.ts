import { familyOf } from "../agents/family.js";
import type { Agent } from "../agents/types.js";
import type { EntryOf, IssueRecord } from "../pipeline/record/record.js";
import type { Accepted, SuiteState } from "../pipeline/record/results.js";
import { describeFailure } from "../pipeline/replay/round.js";
import { testOf, titleOf } from "../runners/identity.js";
import { count, short, some } from "../text/plain.js";
import { describeSuite, excusedChecks, REQUESTS_STAND } from "./wording.js";

export interface Line {
  tone: "good" | "bad" | "waiting" | "plain";
  text: string;
}

export const nameOfAgent = (agent: Agent): string =>
  `${agent.model ? `${agent.use} ${agent.model}` : agent.use} (${familyOf(agent)})`;

export function describeBaseline(suite: SuiteState): string {
  const { gained, failing, unloaded, checks = [] } = suite;
  const broken = [...failing.map((id) => titleOf(testOf(id))), ...unloaded];
  const passing = checks.flatMap(({ command, result }) => (result === "passes" ? `\`${command}\`` : []));
  return [
    describeSuite(gained.length, suite),
    ...(broken.length > 0 ? [`already failing: ${some(broken)}`] : []),
    ...(passing.length > 0 ? [`required checks: ${passing.join(", ")}`] : []),
    ...excusedChecks(suite),
  ].join("; ");
}

function provedBy({ commit, locked, green, verdicts }: Accepted): string {
  const reviewers = [...new Set(verdicts.map(({ model, family }) => model ?? family))];
  return [
    locked &&
      `${locked.red ? "red first, " : locked.builtAlready ? "red on the base, " : ""}${count(locked.frozen.length, "test")} locked`,
    green && "green in a clean checkout",
    green?.flaky.length && count(green.flaky.length, "flaky older test"),
    reviewers.length > 0 && `approved by ${reviewers.join(" and ")}`,
  ]
    .filter(Boolean)
    .join(", ")
    .concat(` (${short(commit)})`);
}

function describeResult(title: string, { result }: EntryOf<"closed">): Line {
  const line = (tone: Line["tone"], text: string): Line => ({ tone, text: `${title}: ${text}` });
  switch (result.kind) {
    case "baseline":
      return line("good", describeBaseline(result.suite));
    case "scenarios":
      return line("good", count(result.scenarios.length, "scenario"));
    case "accepted":
      return line("good", provedBy(result));
    case "refused":
      return line("bad", `refused by ${result.failures.map(describeFailure)[0]}`);
    case "disputed":
      return line(
        "bad",
        `${result.failures ? "the tests are sent back" : "the builder disputes the tests"}: ${result.reason}`,
      );
    case "blocked":
      return line("waiting", "the agent has a question");
    case "stopped":
      return line("waiting", result.crashed ? "a job crashed" : "stopped");
    default:
      return line("good", "done");
  }
}

/** What the entries from `first` on mean, a line each, for a terminal or a job's log. */
export function narrate({ entries }: IssueRecord, first: number): Line[] {
  const titleOfLease = (lease: number): string => (entries[lease] as EntryOf<"leased">).order.title;
  return entries.slice(first).flatMap((entry): Line | Line[] => {
    switch (entry.type) {
      case "frozen": {
        const { title, target, base, rules } = entry.approved;
        const team = Object.entries(rules.agents).flatMap(([role, agent]) =>
          agent ? `the ${role} is ${nameOfAgent(agent)}` : [],
        );
        const what =
          entry.kept === "all"
            ? "The changed settings now apply"
            : `Building "${title}" on ${target} at ${short(base)}`;
        const notices = [...entry.approved.notices, ...(entry.requests ? [REQUESTS_STAND] : [])];
        return [what, `Agents: ${team.join(", ")}`, ...notices].map((text) => ({ tone: "plain", text }));
      }
      case "closed":
        return describeResult(titleOfLease(entry.lease), entry);
      case "opened":
        return entry.opening.restarts
          ? { tone: "plain", text: `${entry.opening.work.title}: starts again, since the branch has changed under it` }
          : [];
      case "lapsed":
        return { tone: "bad", text: `${titleOfLease(entry.lease)}: this step was cut short` };
      case "merged":
        return entry.conflicts.length > 0
          ? { tone: "bad", text: `The merge conflicts in ${some(entry.conflicts)}` }
          : [];
      case "ready":
        return { tone: "good", text: `The whole branch is proved (${short(entry.commit)})` };
      case "delivered":
        return { tone: "good", text: `${short(entry.commit)} is delivered` };
      default:
        return [];
    }
  });
}
