import { chooseAgents } from "../agents/choose.js";
import { agentNames, keyNameOf } from "../agents/names.js";
import { programNamed } from "../agents/programs/index.js";
import type { Team } from "../agents/types.js";
import type { Settings } from "../pipeline/config/settings.js";
import { teamOf } from "../stages/ingest/rules.js";

export interface Secret {
  name: string;
  /** A `command` agent may need no key. */
  needed: boolean;
}

/** The team that the programs at hand can make. Where they are too few, the usual ones fill it up. */
export function teamFor(settings: Settings, ...atHand: string[][]): Team {
  const found = [...atHand, atHand.flat()].filter((programs) => programs.length > 0);
  for (const programs of found) {
    try {
      return teamOf(settings, programs);
    } catch {
      // The last try below reports whatever is wrong with the settings themselves.
    }
  }
  const { agents } = settings;
  const builder = agents.builder ?? (found[0] && !agents.reviewer ? chooseAgents({}, found[0]).builder : undefined);
  return teamOf({ ...settings, agents: { ...agents, builder } }, agentNames);
}

export function secretsOf({ builder, junior, reviewer }: Team): Secret[] {
  const secrets = [builder, junior, reviewer].flatMap((agent, index) => {
    const own = index === 2 ? "SLICEGATE_REVIEWER_KEY" : "SLICEGATE_BUILDER_KEY";
    return agent ? [{ name: keyNameOf(agent.use) ?? own, needed: agent.use !== "command" }] : [];
  });
  return [...new Map(secrets.map((secret) => [secret.name, secret])).values()];
}

/** A program as `--builder` or `--reviewer` names it. One that serves several families needs a model. */
export const agentNamed = (use: string, role: "builder" | "reviewer"): Team["builder"] => ({
  use,
  model: programNamed(use)?.models?.[role === "builder" ? 0 : 1],
});
