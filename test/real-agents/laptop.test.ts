import { readFileSync } from "node:fs";
import { describe, it } from "vitest";
import { laptopSandbox } from "../../src/sandbox/laptop.js";
import { useAgents } from "./harness.js";
import { KEY } from "./model.js";
import { agents, laptopEnvironment, userSettings } from "./programs.js";
import { playsBothRoles } from "./roles.js";

const call = useAgents(laptopSandbox, laptopEnvironment);

describe.each(agents)("$name on a laptop", (program) => {
  playsBothRoles(call, program);

  // With no proxy, the cause has to be read from what the program prints.
  it("names a bad key, and keeps it out of the transcript", async ({ expect }) => {
    const answer = await call(program.agent, { steps: () => [{ status: 401 }] });
    expect(answer.fault, answer.transcript).toEqual({
      kind: "provider",
      message: expect.stringMatching(/no key.*sign in/),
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

it("has left the user's own settings as they were", ({ expect }) => {
  for (const [path, text] of Object.entries(userSettings(process.env.ANTHROPIC_BASE_URL))) {
    expect(readFileSync(`${process.env.HOME}/${path}`, "utf8")).toBe(text);
  }
});
