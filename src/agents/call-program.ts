import { setTimeout } from "node:timers/promises";
import pRetry from "p-retry";
import { SetupError } from "../outcome.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { attempt, type Attempt } from "./attempt.js";
import { familyOfAnswer } from "./family.js";
import { budgetFault, providerFault, type Fault } from "./faults.js";
import { withoutSecrets } from "./keys.js";
import { prepare, type Ready } from "./prepare.js";
import type { Program } from "./program.js";
import type { Agent, AgentAnswer, AgentCall, Usage } from "./types.js";
import { total } from "./usage.js";

const ATTEMPTS = { passing: 3, reply: 2, waited: 6 };
const PAUSES = { minTimeout: 1000, factor: 10, maxTimeout: 10_000, retries: Infinity };
const REMINDER =
  "\n\nAn earlier try ended without a valid reply. Any edits that it made are still there. " +
  "End your final message with the one JSON object asked for above.";

class TryAgain extends Error {}

/** Each kind has a cap of its own, so that an early rate limit leaves the tries for a late outage. */
const kindOfRetry = ({ fault }: Attempt<unknown>): keyof typeof ATTEMPTS | undefined =>
  fault?.waitMs ? "waited" : fault?.retry;

function spentBy(attempts: readonly Attempt<unknown>[]): Usage {
  const tokens = total(attempts.map(({ report }) => report.tokens));
  const usd = total(attempts.map(({ report }) => report.usd));
  return { ...(tokens && { tokens }), ...(usd && { usd }) };
}

async function attemptsAt<Reply>(ready: Ready, call: AgentCall<Reply>, sandbox: Sandbox): Promise<Attempt<Reply>[]> {
  const attempts: Attempt<Reply>[] = [];
  const deadline = Date.now() + call.timeoutMs;

  async function once(): Promise<void> {
    const { tokens = 0, usd = 0 } = spentBy(attempts);
    const allowance = { tokens: call.allowance.tokens - tokens, usd: call.allowance.usd - usd };
    if (allowance.tokens <= 0 || allowance.usd <= 0) {
      attempts.push({ report: {}, transcript: "", fault: budgetFault(ready.program.name) });
      return;
    }
    const earlier = attempts.at(-1)?.fault;
    const prompt = call.prompt + (earlier?.retry === "reply" ? REMINDER : "");
    const timeoutMs = Math.max(deadline - Date.now(), 0);
    const tried = await attempt(ready, { ...call, prompt, allowance, timeoutMs }, sandbox);
    // A retry that had little of the time, or got nowhere in it, says nothing of the unit's size. The first cause stands.
    const hadNoChance = timeoutMs < call.timeoutMs / 2 || !tried.report.tokens;
    attempts.push(earlier && tried.fault?.kind === "deadline" && hadNoChance ? { ...tried, fault: earlier } : tried);
    const kind = kindOfRetry(tried);
    if (!kind || attempts.filter((each) => kindOfRetry(each) === kind).length >= ATTEMPTS[kind]) return;
    const waitMs = tried.fault?.waitMs ?? 0;
    if (Date.now() + waitMs >= deadline) return;
    await setTimeout(waitMs);
    throw new TryAgain();
  }

  const shouldRetry = ({ error }: { error: Error }): boolean => error instanceof TryAgain;
  await pRetry(once, { ...PAUSES, maxRetryTime: Math.max(call.timeoutMs, 0), shouldRetry }).catch((error: unknown) => {
    if (!(error instanceof TryAgain)) throw error;
  });
  return attempts;
}

export async function callProgram<Reply>(
  program: Program,
  agent: Agent,
  call: AgentCall<Reply>,
  sandbox: Sandbox,
): Promise<AgentAnswer<Reply>> {
  const attempts = await prepare(program, agent, sandbox).then(
    (ready) => attemptsAt(ready, call, sandbox),
    (error: unknown): Attempt<Reply>[] => {
      if (error instanceof SetupError) return [{ report: {}, transcript: "", fault: providerFault(error.message) }];
      throw error;
    },
  );
  const last = attempts.at(-1) as Attempt<Reply>;
  const model = attempts.findLast(({ report }) => report.model)?.report.model;
  const facts = {
    model,
    family: familyOfAnswer(agent, model),
    usage: spentBy(attempts),
    transcript: attempts.map(({ transcript }) => transcript).join("\n"),
  };
  const publicPart = ({ kind, message }: Fault): Fault => ({ kind, message: withoutSecrets(message) });
  return last.fault ? { ...facts, fault: publicPart(last.fault) } : { ...facts, reply: last.reply };
}
