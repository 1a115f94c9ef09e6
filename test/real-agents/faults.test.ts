import { existsSync } from "node:fs";
import { describe, it } from "vitest";
import { runnerSandbox } from "../../src/sandbox/runner.js";
import { useAgents } from "./harness.js";
import { KEY } from "./model.js";
import { agents, runnerEnvironment } from "./programs.js";
import { USAGE } from "./wire.js";

const call = useAgents(runnerSandbox, runnerEnvironment);
const TURN = USAGE.input + USAGE.output;

/** A turn of the model, and a deadline that falls when a program has asked for that turn `times` times. */
function lastTurn(step, times) {
  const deadline = new AbortController();
  let asked = 0;
  const turn = () => {
    if (++asked === times) deadline.abort();
    return step;
  };
  return { turn, deadline: deadline.signal };
}

// Most of the time goes on waiting, so a program's cases run side by side.
describe.each(agents)("$name", ({ agent, shell, read }) => {
  it.concurrent.for([
    ["a rate limit", { status: 429 }, /rate limit/],
    ["an outage", { status: 500 }, /outage/],
    ["a lost connection", { drop: true }, /outage/],
    ["a bad key", { status: 401 }, /no key.*Check the secret/],
    ["a refusal", { refusal: true }, /refusal/],
    ["prose in place of a verdict", { text: "Looks good, I approve." }, /did not reply with one JSON/],
  ])("names %s", async ([, step, cause], { expect }) => {
    // Some programs retry a failure for minutes. One that asks again has met it.
    const { turn, deadline } = lastTurn(step, step.status || step.drop ? 2 : Infinity);
    // An approval on the way must not stand in for the final message.
    const steps = ({ cwd }) => [{ ...read(`${cwd}/README.md`), text: '{"verdict":"approve"}' }, turn];
    const answer = await call(agent, { access: "read", deadline, steps });
    expect(answer.fault, answer.transcript).toEqual({ kind: "provider", message: expect.stringMatching(cause) });
    expect(answer.reply).toBeUndefined();
    expect(answer.transcript + answer.fault.message).not.toContain(KEY);
  });

  it.concurrent("stops at the deadline, and keeps the work", async ({ expect }) => {
    const { turn, deadline } = lastTurn({ hang: true }, 1);
    const answer = await call(agent, { deadline, steps: () => [shell("touch kept.txt"), turn] });
    expect(answer.fault?.kind).toBe("deadline");
    expect(answer.usage.tokens).toBe(TURN);
    expect(existsSync(`${answer.cwd}/kept.txt`)).toBe(true);
  });

  it.concurrent("stops at the allowance", async ({ expect }) => {
    const allowance = { tokens: 1.5 * TURN, usd: 20 };
    const answer = await call(agent, { allowance, steps: () => [shell("true")] });
    expect(answer.fault?.kind).toBe("budget");
    expect(answer.usage.tokens).toBe(2 * TURN);
  });
});

it("gets past a rate limit and prose, and sums what the tries cost", async ({ expect }) => {
  const { agent, verdict } = agents.find(({ name }) => name === "codex");
  const afterOne = (first) => () => [(requests) => (requests === 1 ? first : verdict({ verdict: "approve" }))];
  const limited = await call(agent, { access: "read", steps: afterOne({ status: 429 }) });
  expect(limited).toMatchObject({ reply: { verdict: "approve" }, usage: { tokens: TURN } });
  const wordy = await call(agent, { access: "read", steps: afterOne({ text: "Fine by me." }) });
  expect(wordy).toMatchObject({ reply: { verdict: "approve" }, usage: { tokens: 2 * TURN } });
});
