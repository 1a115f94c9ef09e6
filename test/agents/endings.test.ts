// Ways in which a call ends, played by a script in the program's place.
import { chmodSync } from "node:fs";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { callAgent } from "../../src/agents/call.js";
import { waitInHeaders, waitInText } from "../../src/agents/rate-limit.js";
import { laptopSandbox } from "../../src/sandbox/laptop.js";
import { scratch, write } from "../support/repo.js";

afterEach(() => vi.unstubAllEnvs().useRealTimers());

const print = (...events) => events.map((event) => `cat <<'END'\n${JSON.stringify(event)}\nEND\n`).join("");
const text = '{"verdict":"lm-studio"}';
const said = { type: "item.completed", item: { type: "agent_message", text } };
const approves = print(said, { type: "turn.completed" });
const fails = (message) => `${print({ type: "turn.failed", error: { message } })}exit 1\n`;
const firstFails = (message) => `if mkdir tried; then ${fails(message)}fi\n${approves}`;

async function call(use, script, { timeoutMs = 60_000, afterRun, ...agent } = {}) {
  const bin = scratch();
  write(bin, { [use]: `#!/bin/sh\n${script}` });
  chmodSync(`${bin}/${use}`, 0o755);
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  const real = await laptopSandbox();
  onTestFinished(() => real.close());
  let runs = 0;
  const sandbox = {
    ...real,
    async run(command) {
      const finished = await real.run({ ...command, lingering: { ...command.lingering, quietMs: 100 } });
      runs++;
      afterRun?.(finished, runs);
      return finished;
    },
  };
  const cwd = await sandbox.folder("work");
  const work = { duty: "review-code", round: 1, prompt: "", cwd, briefFolder: cwd, access: "read", env: {} };
  const limits = { reply: z.object({ verdict: z.string() }), timeoutMs, allowance: { tokens: 1e6, usd: 1 } };
  return { ...(await callAgent({ use, ...agent }, { ...work, ...limits }, sandbox)), runs };
}

it("ends a program that hangs after its verdict, and keeps the verdict", async () => {
  const { reply } = await call("codex", `${approves}exec sleep 3600`, { timeoutMs: 3_600_000 });
  expect(reply).toEqual({ verdict: "lm-studio" });
});

it("lets a program that is silent before its verdict go on", async () => {
  const { reply } = await call("codex", `${print(said)}sleep 0.4\n${approves}`);
  expect(reply).toEqual({ verdict: "lm-studio" });
});

it("takes no verdict from a message that was not a program's last word", async () => {
  const result = { type: "result", subtype: "success", is_error: false, result: text };
  const both = [result, { type: "assistant" }].map((event) => JSON.stringify(event)).join("\n");
  const { fault } = await call("claude", `cat <<'END'\n${both}\nEND\nexec sleep 60`, { timeoutMs: 500 });
  expect(fault.kind).toBe("deadline");
});

it("waits as long as a rate limit asks", async () => {
  const times = [];
  const afterRun = () => times.push(Date.now());
  expect((await call("codex", firstFails("Rate limit. Try again in 1.5s."), { afterRun })).reply).toBeDefined();
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1500);
});

it("does not wait for a rate limit that lifts after the deadline", async () => {
  const { fault, runs } = await call("codex", firstFails("Rate limit. Try again in 20m."));
  expect([fault.message, runs]).toEqual([expect.stringContaining("wait 20 minutes. Then run Slicegate again"), 1]);
});

it("retries an outage that comes late in a call, though no tokens were reported", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const afterRun = () => vi.setSystemTime(Date.now() + 600_000);
  const answer = await call("codex", firstFails("stream disconnected"), { timeoutMs: 2_700_000, afterRun });
  expect([answer.reply, answer.runs]).toEqual([{ verdict: "lm-studio" }, 2]);
});

it.for([
  ["names the outage that used most of the time", 500_000, "provider"],
  ["names the deadline where the retry had most of the time", 0, "deadline"],
])("when a retry is at work at the deadline, %s", async ([, lostMs, kind]) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const outage = print({ type: "result", subtype: "success", is_error: true, api_error_status: 500, result: "Down" });
  const working = print({
    type: "assistant",
    message: { id: "1", model: "m", usage: { input_tokens: 9, output_tokens: 9 } },
  });
  const afterRun = (finished, runs) => {
    if (runs === 1) vi.setSystemTime(Date.now() + lostMs);
    else finished.ended = "timeout";
  };
  const script = `if mkdir tried; then ${outage}exit 1; fi\n${working}`;
  const { fault, usage, runs } = await call("claude", script, { timeoutMs: 600_000, afterRun });
  expect([fault.kind, usage.tokens, runs]).toEqual([kind, 18, 2]);
});

it.for([
  ["Your access token could not be refreshed. Please log out and sign in again.", /`codex login`/],
  [
    "You've hit your usage limit. See your billing page, or try again at 3:05 PM.",
    /usage limit.*3:05 PM.*run Slicegate/,
  ],
])("names the next step, and does not retry, after: %s", async ([message, next]) => {
  const { fault, runs } = await call("codex", fails(message));
  expect([fault.message, runs]).toEqual([expect.stringMatching(next), 1]);
});

it("retries a limit that is not the plan's", async () => {
  const error = "API Error: Server is temporarily limiting requests (not your usage limit)";
  const result = { type: "result", subtype: "success", is_error: false, result: text };
  const limited = print({ ...result, is_error: true, api_error_status: 429, result: error });
  const answer = await call("claude", `if mkdir tried; then ${limited}exit 1; fi\n${print(result)}`);
  expect([answer.reply, answer.runs]).toEqual([{ verdict: "lm-studio" }, 2]);
});

it("leaves a placeholder key in a reply", async () => {
  vi.stubEnv("OPENAI_API_KEY", "lm-studio");
  expect((await call("codex", approves)).reply).toEqual({ verdict: "lm-studio" });
});

it("does not fall back on the user's own sign-in where the role has an address of its own", async () => {
  for (const name of ["OPENAI_API_KEY", "AZURE_OPENAI_API_KEY"]) vi.stubEnv(name, "");
  const { fault, runs } = await call("codex", approves, { "base-url": "http://127.0.0.1:9/v1" });
  expect([fault.message, runs]).toEqual([expect.stringContaining("Export it as OPENAI_API_KEY"), 0]);
});

it.for([
  ["Please try again in 1m30.5s. Visit the site.", 90_500],
  ["Please try again in 250ms", 250],
  ["Please retry after 17 seconds.", 17_000],
  ["Try again in 2 hours 5 minutes.", 7_500_000],
  ["Your quota will reset after 3h.", 10_800_000],
  ["Try again in 2 months, or with 5 messages.", undefined],
  ["Limit: 30000 tokens per 60s.", undefined],
])("reads the wait in %j", ([message, ms]) => expect(waitInText(message)).toBe(ms));

it("reads the wait in headers", () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 0 });
  const given = [{ "retry-after": "2" }, { "retry-after-ms": "5" }, { "retry-after": new Date(9000).toUTCString() }];
  const waits = [...given, { "retry-after": "soon" }, {}].map((headers) => waitInHeaders(new Headers(headers)));
  expect(waits).toEqual([2000, 5, 9000, undefined, undefined]);
});
