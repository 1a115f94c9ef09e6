import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { callAgent } from "../../src/agents/call.js";
import { laptopSandbox } from "../../src/sandbox/laptop.js";

afterEach(() => vi.unstubAllEnvs());

async function call(agent, more) {
  const sandbox = await laptopSandbox();
  onTestFinished(() => sandbox.close());
  const cwd = await sandbox.folder("work");
  const work = { duty: "code", round: 2, prompt: "Build it", cwd, briefFolder: cwd, access: "edit", env: { A: "b" } };
  const limits = { reply: z.object({ status: z.string() }), timeoutMs: 60_000, allowance: { tokens: 1, usd: 1 } };
  return callAgent({ use: "command", family: "Acme", ...agent }, { ...work, ...limits, ...more }, sandbox);
}

it("gives a command its prompt and variables, and reports no spend", async () => {
  const run = `printf '{"status":"%s"}' "$(cat) $SLICEGATE_DUTY/$SLICEGATE_UNIT/$SLICEGATE_ROUND/$A"`;
  expect(await call({ run }, { unit: 3 })).toMatchObject({ reply: { status: "Build it code/3/2/b" }, family: "acme" });
  const { reply, usage } = await call({ run });
  expect([reply, usage]).toEqual([{ status: "Build it code//2/b" }, {}]);
});

it.for([
  [`echo '{"status":"done"}'; echo broke >&2; exit 4`, /status 4 \(broke\)/],
  [`echo 'Done: {"status":"done"}'`, /one JSON value/],
  [`echo '{"status":"done"}{"status":"done"}'`, /one JSON value/],
  [`echo '{"state":"done"}'`, /wrong shape.*status/],
  ["true", /no reply/],
  ["kill -9 $$", /signal/],
])("blames the provider for: %s", async ([run, cause]) => {
  expect((await call({ run })).fault).toEqual({ kind: "provider", message: expect.stringMatching(cause) });
});

it("stops a command at the deadline, even after it replied", async () => {
  const { fault } = await call({ run: `echo '{"status":"done"}'; sleep 60` }, { timeoutMs: 100 });
  expect(fault.kind).toBe("deadline");
});

it("hands a command the model key, and takes it out of all that comes back", async () => {
  vi.stubEnv("SLICEGATE_MODEL_KEY", "planted-model-key\n");
  const answer = await call({ run: `echo "$SLICEGATE_MODEL_KEY" >&2; exit 1` });
  expect(answer.transcript).toBe("[redacted]\n");
  expect(answer.fault.message).not.toContain("planted");
});

it("says how to install a program that is missing", async () => {
  vi.stubEnv("PATH", "");
  expect((await call({ use: "codex" })).fault.message).toContain("npm install -g @openai/codex");
});
