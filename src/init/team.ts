import { chooseAgents } from "../agents/choose.js";
import { agentNames, isRepositorySecret, secretOf } from "../agents/names.js";
import { programNamed } from "../agents/programs/index.js";
import type { Team } from "../agents/types.js";
import type { Settings } from "../pipeline/config/settings.js";
import { roles } from "../pipeline/config/stage.js";
import { teamOf } from "../stages/ingest/rules.js";

export interface Secret {
  name: string;
  /** A `command` agent may need no key. */
  needed: boolean;
}

/** The team that the available programs can make. Where they are too few, the usual ones fill it up. */
export function teamFor(settings: Settings, ...available: string[][]): Team {
  const found = [...available, available.flat()].filter((programs) => programs.length > 0);
  for (const programs of found) {
    try {
      return teamOf(settings, programs);
    } catch {
      // The last try below reports whatever is wrong with the settings themselves.
    }
  }
  const { agents } = settings;
  const builder = agents.builder ?? (found[0] && !agents.reviewer ? chooseAgents({}, found[0]).builder : undefined);
  return teamOf({ ...settings, agents: { ...agents, builder } }, [...agentNames, ...available.flat()]);
}

export function secretsOf(team: Team): Secret[] {
  const secrets = roles
    .flatMap((role) => (team[role] ? [{ name: secretOf(team[role], role), needed: team[role].use !== "command" }] : []))
    .filter(({ name }) => isRepositorySecret(name));
  return [...new Map(secrets.map((secret) => [secret.name, secret])).values()];
}

/** A program as `--builder` or `--reviewer` names it. One that serves several families needs a model. */
export const agentNamed = (use: string, role: "builder" | "reviewer"): Team["builder"] => ({
  use,
  model: programNamed(use)?.models?.[role === "builder" ? 0 : 1],
});
