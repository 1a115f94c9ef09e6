import { SetupError } from "../outcome.js";
import { familyOf } from "./family.js";
import type { Program } from "./program.js";
import { programNamed, programs } from "./programs/index.js";
import { checkAddress, howToAdd, signInOf } from "./sign-in.js";
import type { Agent, Team } from "./types.js";

/** The first candidate of a family that none of `others` has, or else the first of all. */
function ofAnotherFamily(others: readonly (Agent | undefined)[], candidates: readonly Agent[]): Agent {
  const taken = others.flatMap((agent) => (agent ? [familyOf(agent)] : []));
  const chosen = candidates.find((agent) => !taken.includes(familyOf(agent))) ?? candidates[0];
  if (chosen) return chosen;
  const ways = programs.map((program) => `${program.package} (${program.signIns[0].secret})`).join(", ");
  throw new SetupError(
    "No agent program is available. On a laptop, install two of these with `npm install -g` and sign in; " +
      `on GitHub, add their keys as repository secrets: ${ways}. Copilot alone can fill both roles. ` +
      "Or name your own under `agents` in .github/slicegate.yml.",
  );
}

/** Names the secret where it is not the usual one, so that a gap shows before any model is paid. */
function signedIn(agent: Agent, available: readonly string[]): Agent {
  const program = programNamed(agent.use);
  const set = program?.signIns.filter(({ secret }) => available.includes(secret)) ?? [];
  if (!program || set.length === 0) return agent;
  const signIn = signInOf(program, agent, available);
  if (!set.includes(signIn)) throw new SetupError(`${agent.use} has no key. ${howToAdd(signIn)}`);
  checkAddress(agent, signIn);
  return signIn === program.signIns[0] ? agent : { ...agent, secret: signIn.secret };
}

/**
 * Fills the roles that the settings leave open, so that builders and reviewer differ in family where they can.
 * `available` names programs and, on GitHub, the secrets that are set.
 */
export function chooseAgents(given: Partial<Team>, available: string[]): Team {
  // A gateway's key is no use without an address, so such a program is the last resort.
  const lacksAddress = (program: Program): number =>
    signInOf(program, { use: program.name }, available).exampleUrl ? 1 : 0;
  const candidates = programs
    .filter(({ name }) => available.includes(name))
    .sort((a, b) => lacksAddress(a) - lacksAddress(b))
    .flatMap(({ name, models }): Agent[] => models?.map((model) => ({ use: name, model })) ?? [{ use: name }]);
  // A builder of the junior's family leaves the most families free to review.
  const { junior } = given;
  const ofJuniorsFamily = junior && !given.reviewer && candidates.find((agent) => familyOf(agent) === familyOf(junior));
  const builder = given.builder ?? (ofJuniorsFamily || ofAnotherFamily([given.reviewer], candidates));
  const reviewer = given.reviewer ?? ofAnotherFamily([builder, junior], candidates);
  return {
    builder: signedIn(builder, available),
    junior: junior && signedIn(junior, available),
    reviewer: signedIn(reviewer, available),
  };
}
