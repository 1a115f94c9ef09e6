import { readFileSync } from "node:fs";
import { it } from "vitest";
import { runnerSandbox } from "../../src/sandbox/runner.js";
import { done, useAgents } from "./harness.js";
import { KEY } from "./model.js";
import { named, runnerEnvironment } from "./programs.js";
import { USAGE } from "./wire.js";

let modelUrl;
const call = useAgents(runnerSandbox, (url, home) => {
  modelUrl = url;
  // A request that goes to the vendor's address finds nothing there.
  return runnerEnvironment(`${url}/vendor`, home);
});
const TURN = USAGE.input + USAGE.output;
const at = (path) => ({ "base-url": modelUrl + path });
const subscription = () => ({ use: "claude", secret: "CLAUDE_CODE_OAUTH_TOKEN", ...at("/subscription") });

it.for([
  ["claude", "CLAUDE_CODE_OAUTH_TOKEN", "/subscription"],
  ["claude", "ANTHROPIC_AUTH_TOKEN", "/gateway/"],
  ["claude", "AWS_BEARER_TOKEN_BEDROCK", "/bedrock", "eu.anthropic.claude-haiku-4-5-20251001-v1:0"],
  ["claude", "ANTHROPIC_FOUNDRY_API_KEY", "/foundry", "claude-sonnet-5-5"],
  ["codex", "AZURE_OPENAI_API_KEY", "/azure/openai?api-version=preview", "gpt-5.5"],
  ["opencode", "OPENCODE_API_KEY", "/gateway/v1", "local/claude-sonnet-5-5"],
])("%s works with %s, which its shell cannot read", async ([use, secret, path, model], { expect }) => {
  const { shell, family } = named(use);
  const answer = await call({ use, secret, model, ...at(path) }, { steps: () => [shell("env > seen.txt"), done] });
  expect(answer.fault, answer.transcript).toBeUndefined();
  expect(answer).toMatchObject({ reply: { status: "done" }, family, usage: { tokens: 2 * TURN } });
  expect(readFileSync(`${answer.cwd}/seen.txt`, "utf8") + answer.transcript).not.toContain(KEY);
});

it.concurrent("names the command that renews a subscription's token", async ({ expect }) => {
  const answer = await call(subscription(), { steps: () => [{ status: 401 }] });
  expect(answer.fault.message).toMatch(/`claude setup-token`.*`gh secret set CLAUDE_CODE_OAUTH_TOKEN`/);
});

it.concurrent("stops at once at a limit that lifts after the deadline, and says when", async ({ expect }) => {
  const answer = await call(subscription(), { steps: () => [{ status: 429, headers: { "retry-after": "10800" } }] });
  expect(answer.fault.message).toMatch(/limit.*3 hours.*`\/slicegate retry`/);
  expect(answer.requests).toHaveLength(1);
});

it.concurrent("waits as long as a rate limit asks, and pays for no turn twice", async ({ expect }) => {
  const { agent, shell } = named("codex");
  let lifts;
  const limited = () =>
    Date.now() < (lifts ??= Date.now() + 3000) ? { status: 429, headers: { "retry-after": "3" } } : done;
  const answer = await call({ ...agent, ...at("/gateway/v1") }, { steps: () => [shell("true"), limited] });
  expect(answer).toMatchObject({ reply: { status: "done" }, usage: { tokens: 2 * TURN } });
  expect(answer.requests).toHaveLength(3);
});
