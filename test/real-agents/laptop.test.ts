import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { describe, it, onTestFinished, vi } from "vitest";
import { laptopSandbox } from "../../src/sandbox/laptop.js";
import { done, useAgents } from "./harness.js";
import { KEY } from "./model.js";
import { agents, laptopEnvironment, named, userSettings } from "./programs.js";
import { playsBothRoles } from "./roles.js";
import { USAGE } from "./wire.js";

const call = useAgents(laptopSandbox, laptopEnvironment);

describe.each(agents)("$name on a laptop", (program) => {
  playsBothRoles(call, program);

  // With no proxy, the cause has to be read from what the program prints.
  it("names a bad key, and keeps it out of the transcript", async ({ expect }) => {
    const answer = await call(program.agent, { steps: () => [{ status: 401 }] });
    expect(answer.fault, answer.transcript).toEqual({
      kind: "provider",
      message: expect.stringMatching(new RegExp(`no key.*\`${program.name}.*sign in`)),
    });
    expect(answer.usage).toEqual({});
    expect(answer.transcript + answer.fault.message).not.toContain(KEY);
  });
});

it("stops Claude at the dollars that are left", async ({ expect }) => {
  const [{ agent, shell }] = agents;
  const answer = await call(agent, { allowance: { tokens: 1e6, usd: 0.01 }, steps: () => [shell("true")] });
  expect(answer.fault?.kind).toBe("budget");
  expect(answer.usage.usd).toBeGreaterThanOrEqual(0.01);
});

// No proxy counts here, and what a helper spends is not in a program's plain figures.
it.for([
  ["claude", "Agent", { description: "Look", subagent_type: "general-purpose", run_in_background: false }],
  ["codex", "spawn_agent", {}],
  ["gemini", "invoke_agent", { agent_name: "generalist" }],
  ["opencode", "task", { description: "Look", subagent_type: "general" }],
])("counts all that %s spends when it asks for a helper", async ([name, tool, input], { expect }) => {
  const helperOrEnd = (requests) => {
    const task = `Case ${id}`;
    return requests === 1 ? { tool, input: { ...input, [name === "codex" ? "message" : "prompt"]: task } } : done;
  };
  const id = randomUUID();
  const answer = await call(named(name).agent, { id, steps: () => [helperOrEnd] });
  expect(answer.fault, answer.transcript).toBeUndefined();
  expect(answer.usage.tokens).toBe(answer.requests.length * (USAGE.input + USAGE.output));
});

it.for([
  ["claude", "/gateway", "ANTHROPIC_AUTH_TOKEN"],
  ["codex", "/azure/openai?api-version=preview", "AZURE_OPENAI_API_KEY"],
])("sends %s to the role's own address %s, with that key alone", async ([name, path, secret], { expect }) => {
  const { agent, shell } = named(name);
  vi.stubEnv(secret, KEY);
  vi.stubEnv("ANTHROPIC_API_KEY", "the-key-for-the-vendor");
  vi.stubEnv("CODEX_API_KEY", "the-key-for-the-vendor");
  onTestFinished(() => vi.unstubAllEnvs());
  const steps = () => [shell("touch made.txt"), done];
  const answer = await call({ ...agent, "base-url": process.env.ANTHROPIC_BASE_URL + path }, { steps });
  expect(answer.fault, answer.transcript).toBeUndefined();
  expect(existsSync(`${answer.cwd}/made.txt`)).toBe(true);
});

it("has left the user's own settings as they were", ({ expect }) => {
  for (const [path, text] of Object.entries(userSettings(process.env.ANTHROPIC_BASE_URL))) {
    expect(readFileSync(`${process.env.HOME}/${path}`, "utf8")).toBe(text);
  }
});
