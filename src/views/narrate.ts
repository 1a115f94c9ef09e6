import type { Agent } from "../agents/types.js";
import { familyOf } from "../agents/family.js";
import type { EntryOf, IssueRecord } from "../pipeline/record.js";
import { describeFailure } from "../pipeline/replay-round.js";
import type { Accepted } from "../pipeline/results.js";
import { testOf, titleOf } from "../runners/identity.js";
import { count, short, some } from "../text/plain.js";

export interface Line {
  tone: "good" | "bad" | "waiting" | "plain";
  text: string;
}

export const nameOfAgent = (agent: Agent): string =>
  `${agent.model ? `${agent.use} ${agent.model}` : agent.use} (${familyOf(agent)})`;

function provedBy({ commit, locked, green, verdicts }: Accepted): string {
  const reviewers = [...new Set(verdicts.map(({ model, family }) => model ?? family))];
  return [
    locked && `${locked.red ? "red, " : ""}${count(locked.frozen.length, "test")} locked`,
    green && "green",
    green?.flaky.length && count(green.flaky.length, "flaky older test"),
    reviewers.length > 0 && `approved by ${reviewers.join(" and ")}`,
  ]
    .filter(Boolean)
    .join(", ")
    .concat(` at ${short(commit)}`);
}

function closing(title: string, { result }: EntryOf<"closed">): Line {
  const line = (tone: Line["tone"], text: string): Line => ({ tone, text: `${title}: ${text}` });
  switch (result.kind) {
    case "baseline": {
      const { gained, failing, unloaded, bare } = result.suite;
      const broken = [...failing.map((id) => titleOf(testOf(id))), ...unloaded];
      const known = broken.length > 0 ? `; already failing: ${some(broken)}` : "";
      return line("good", bare ? "no tests yet" : `${count(gained.length, "test")} passed${known}`);
    }
    case "scenarios":
      return line("good", count(result.scenarios.length, "scenario"));
    case "accepted":
      return line("good", provedBy(result));
    case "refused":
      return line("bad", `refused by ${result.failures.map(describeFailure)[0]}`);
    case "disputed":
      return line("bad", `the builder disputes the tests: ${result.reason}`);
    case "blocked":
      return line("waiting", "the agent has a question");
    case "stopped":
      return line("waiting", "stopped");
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
          agent ? `${role}: ${nameOfAgent(agent)}` : [],
        );
        const what =
          entry.kept === "all" ? "The settings are frozen anew" : `Frozen: ${title}, for ${target} at ${short(base)}`;
        return [what, team.join("; "), ...entry.approved.notices].map((text) => ({ tone: "plain", text }));
      }
      case "closed":
        return closing(titleOfLease(entry.lease), entry);
      case "lapsed":
        return { tone: "bad", text: `${titleOfLease(entry.lease)}: the round was cut short` };
      case "merged":
        return entry.conflicts.length > 0
          ? { tone: "bad", text: `The merge conflicts in ${some(entry.conflicts)}` }
          : [];
      case "ready":
        return { tone: "good", text: `The assembled head ${short(entry.commit)} is proved` };
      case "delivered":
        return { tone: "good", text: `${short(entry.commit)} is delivered` };
      default:
        return [];
    }
  });
}
