// Which secret an agent signs in with, and where that secret may be sent.
import { SetupError } from "../outcome.js";
import type { Program, SignIn } from "./program.js";
import type { Agent } from "./types.js";

/** The one that `secret` names, or else the best among `secrets`, or else the program's usual one. */
export function signInOf({ name, signIns }: Program, agent: Agent, secrets: readonly string[] = []): SignIn {
  const named = signIns.find(({ secret }) => secret === agent.secret);
  if (named) return named;
  const set = signIns.filter(({ secret }) => secrets.includes(secret));
  if (!agent["base-url"]) return set[0] ?? signIns[0];
  const forOwnUrl = set.filter(({ exampleUrl }) => exampleUrl);
  if (forOwnUrl.length > 1) {
    const names = forOwnUrl.map(({ secret }) => secret).join(" and ");
    throw new SetupError(`${names} are set. Name the one for ${name}'s \`base-url\` as \`secret\` beside it.`);
  }
  // A subscription's token is for the vendor, so it goes elsewhere only if the settings name it.
  return forOwnUrl[0] ?? signIns[0];
}

/** A gateway's or a cloud's key must never go to the vendor for want of an address. */
export function checkAddress(agent: Agent, { secret, exampleUrl }: SignIn): void {
  if (!exampleUrl || agent["base-url"]) return;
  throw new SetupError(
    `${secret} needs an address. Under \`agents\` in .github/slicegate.yml, write the role as ` +
      `{ use: ${agent.use}, base-url: "${exampleUrl}" }.`,
  );
}

export const howToAdd = ({ secret, provided }: SignIn): string =>
  provided ?? `Add the repository secret ${secret}, and pass it on under \`secrets:\` in the Slicegate workflow.`;
