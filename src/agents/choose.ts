import { SetupError } from "../outcome.js";
import { familyOf } from "./family.js";
import { programs } from "./programs/index.js";
import type { Agent, Team } from "./types.js";

function unlike(others: readonly (Agent | undefined)[], candidates: readonly Agent[]): Agent {
  const taken = others.flatMap((agent) => (agent ? [familyOf(agent)] : []));
  const chosen = candidates.find((agent) => !taken.includes(familyOf(agent))) ?? candidates[0];
  if (chosen) return chosen;
  const ways = programs.map((program) => `${program.package} (${program.keyName})`).join(", ");
  throw new SetupError(
    "No agent program is available. On a laptop, install two of these with `npm install -g` and sign in; " +
      `on GitHub, add their keys as repository secrets: ${ways}. Copilot alone can fill both roles. ` +
      "Or name your own under `agents` in .github/slicegate.yml.",
  );
}

/** Fills the roles that the settings leave open, so that builders and reviewer differ in family where they can. */
export function chooseAgents(given: Partial<Team>, available: string[]): Team {
  const candidates = programs
    .filter(({ name }) => available.includes(name))
    .flatMap(({ name, models }): Agent[] => models?.map((model) => ({ use: name, model })) ?? [{ use: name }]);
  // A builder of the junior's family leaves the most families free to review.
  const { junior } = given;
  const juniorsKin = junior && !given.reviewer && candidates.find((agent) => familyOf(agent) === familyOf(junior));
  const builder = given.builder ?? (juniorsKin || unlike([given.reviewer], candidates));
  return { ...given, builder, reviewer: given.reviewer ?? unlike([builder, junior], candidates) };
}
