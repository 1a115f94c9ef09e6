// Finds or installs a program, and settles where its requests go and with which key.
import { SetupError } from "../outcome.js";
import { findOnPath } from "../process/path.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { NextSteps } from "./faults.js";
import { modelKey } from "./keys.js";
import type { Program } from "./program.js";
import type { Upstream } from "./proxy.js";
import { checkAddress, howToAdd, signInOf } from "./sign-in.js";
import type { Agent } from "./types.js";

/** A program that is ready to start. */
export interface Ready {
  program: Program;
  model: string | undefined;
  argv: string[];
  /** Absent where the user's own sign-in applies. */
  upstream?: Upstream & { secret: string };
  next: NextSteps;
}

function addressOf(program: Program, { model, "base-url": own }: Agent): URL {
  const provider = program.provider(model);
  if (own && (model || !program.models)) return new URL(own);
  if (!provider || (program.models && !model)) {
    const example = program.models?.[0];
    throw new SetupError(`${program.name} needs a \`model\` whose provider Slicegate knows, such as ${example}.`);
  }
  const url = process.env[provider.urlVariable]?.trim() || provider.url;
  if (URL.canParse(url)) return new URL(url);
  throw new SetupError(`${provider.urlVariable} is no URL. Mend it, or give the role a \`base-url\` in the settings.`);
}

async function onRunner(program: Program, agent: Agent): Promise<Ready> {
  const signIn = signInOf(program, agent);
  const { secret, headers, provided, madeBy } = signIn;
  const key = modelKey() ?? modelKey(secret);
  if (!key) throw new SetupError(`${program.name} has no key. ${howToAdd(signIn)}`);
  checkAddress(agent, signIn);
  const upstream = { url: addressOf(program, agent), key, headers, secret };
  const renew = `To renew it, run ${madeBy ? `\`${madeBy}\`, then ` : ""}\`gh secret set ${secret}\`.`;
  const next = { signIn: provided ?? `Check the secret ${secret}. ${renew}`, retry: "comment `/slicegate retry`" };
  const { installed } = await import("./install.js");
  return { program, model: agent.model, argv: await installed(program), upstream, next };
}

async function onLaptop(program: Program, agent: Agent): Promise<Ready> {
  const { name, login, signIns } = program;
  const path = await findOnPath(name);
  if (!path) {
    throw new SetupError(`${name} is not on PATH. Install it with \`npm install -g ${program.package}\`, and sign in.`);
  }
  const ready = { program, model: agent.model, argv: [path] };
  const retry = "run Slicegate again";
  if (!agent["base-url"]) return { ...ready, next: { signIn: `Run \`${login}\` to sign in.`, retry } };

  // The user's own sign-in would send the work to the vendor, which is not where the settings send it.
  const exported = signIns.map(({ secret }) => secret).filter((secret) => modelKey(secret));
  const { secret, headers } = signInOf(program, agent, exported);
  const key = modelKey(secret);
  if (!key) throw new SetupError(`${name} has no key for its \`base-url\`. Export it as ${secret}, and ${retry}.`);
  const upstream = { url: addressOf(program, agent), key, headers, secret };
  return { ...ready, upstream, next: { signIn: `Check the variable ${secret}.`, retry } };
}

export const prepare = (program: Program, agent: Agent, { isolated }: Sandbox): Promise<Ready> =>
  (isolated ? onRunner : onLaptop)(program, agent);
