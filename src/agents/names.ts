import { programNamed, programs } from "./programs/index.js";
import type { Agent, Team } from "./types.js";

/** Every value of `use`. */
export const agentNames: string[] = [...programs.map(({ name }) => name), "command"];

/** Every value of `secret` that goes with `use`. The first is the usual one. */
export const secretNamesOf = (use: string): string[] => programNamed(use)?.signIns.map(({ secret }) => secret) ?? [];

/** A program's usual repository secret. */
export const keyNameOf = (use: string): string | undefined => secretNamesOf(use)[0];

/** The secret that a role gets on a runner. */
export const secretOf = ({ use, secret }: Agent, role: string): string =>
  secret ?? keyNameOf(use) ?? (role === "reviewer" ? "SLICEGATE_REVIEWER_KEY" : "SLICEGATE_BUILDER_KEY");

/** The same, within a team. The builder stands in for a junior that it lacks. */
export const secretOfRole = (team: Team, role: keyof Team): string => secretOf(team[role] ?? team.builder, role);

/** False for a key that the job brings itself. */
export const isRepositorySecret = (name: string): boolean =>
  !programs.some(({ signIns }) => signIns.some(({ secret, provided }) => secret === name && provided));
