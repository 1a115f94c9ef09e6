import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { parse } from "yaml";
import { programsWithKeys } from "../../src/agents/available.js";
import { chooseAgents } from "../../src/agents/choose.js";
import { agentNames, isRepositorySecret, secretNamesOf, secretOf } from "../../src/agents/names.js";
import { copilot } from "../../src/agents/programs/copilot.js";
import { secretsOf, teamFor } from "../../src/init/team.js";
import { settingsSchema } from "../../src/pipeline/config/settings.js";
import { inheritedEnvironment } from "../../src/sandbox/environment.js";

afterEach(() => vi.unstubAllEnvs());

const everySecret = agentNames.flatMap(secretNamesOf);
const gateway = { use: "claude", "base-url": "https://gateway.example.com" };
const builderWith = (builder, secrets) => chooseAgents({ builder }, programsWithKeys(secrets.split(" "))).builder;

it.for([
  [undefined, "CLAUDE_CODE_OAUTH_TOKEN OPENAI_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
  [undefined, "CLAUDE_CODE_OAUTH_TOKEN ANTHROPIC_API_KEY", "ANTHROPIC_API_KEY"],
  [undefined, "ANTHROPIC_AUTH_TOKEN OPENAI_API_KEY GEMINI_API_KEY", "OPENAI_API_KEY"],
  [gateway, "ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"],
  [gateway, "ANTHROPIC_API_KEY", "ANTHROPIC_API_KEY"],
  [{ use: "claude", secret: "CLAUDE_CODE_OAUTH_TOKEN" }, everySecret.join(" "), "CLAUDE_CODE_OAUTH_TOKEN"],
])("signs %j in from %s", ([builder, secrets, expected]) => {
  expect(secretOf(builderWith(builder, secrets), "builder")).toBe(expected);
});

it.for([
  [{ use: "claude" }, "AWS_BEARER_TOKEN_BEDROCK", /needs an address.*bedrock-runtime/],
  [gateway, "CLAUDE_CODE_OAUTH_TOKEN", /has no key/],
  [gateway, "ANTHROPIC_AUTH_TOKEN AWS_BEARER_TOKEN_BEDROCK", /Name the one/],
  [{ use: "copilot", secret: "COPILOT_JOB_TOKEN" }, "COPILOT_GITHUB_TOKEN", /slicegate-copilot\.yml/],
])("sends no key where it does not belong: %j with %s", ([builder, secrets, error]) => {
  expect(() => builderWith(builder, secrets)).toThrow(error);
});

it.for([
  [{ use: "codex", secret: "ANTHROPIC_AUTH_TOKEN" }, /codex cannot sign in with/],
  [{ use: "codex", "base-url": "localhost:11434" }, /starts with https/],
  [{ use: "codex", "base-url": "https://me:word@gateway.example.com" }, /password/],
  [{ ...gateway, use: "command", run: "true" }, /Remove `base-url`/],
])("refuses the setting %j", ([reviewer, error]) => {
  expect(settingsSchema.safeParse({ agents: { reviewer } }).error.issues[0].message).toMatch(error);
});

it("has `init` ask for no API key where a subscription's token is set", () => {
  const settings = settingsSchema.parse({ agents: { builder: { use: "claude" } } });
  const team = teamFor(settings, programsWithKeys(["CLAUDE_CODE_OAUTH_TOKEN"]));
  expect(secretsOf(team).map(({ name }) => name)).toEqual(["CLAUDE_CODE_OAUTH_TOKEN", "OPENAI_API_KEY"]);
});

it("hands every secret to the workflow's jobs, and asks no caller for a new permission", () => {
  const text = readFileSync(new URL("../../.github/workflows/slicegate.yml", import.meta.url), "utf8");
  const { on, jobs } = parse(text);
  for (const name of everySecret.filter(isRepositorySecret)) {
    expect(on.workflow_call.secrets).toHaveProperty(name);
    for (const job of ["open", "build", "review", "close"])
      expect(JSON.stringify(jobs[job])).toContain(`secrets.${name} `);
  }
  expect(text).not.toContain("copilot-requests");
});

it("withholds every key from the project's tests", () => {
  for (const name of everySecret) vi.stubEnv(name, `planted-${name}`);
  expect(Object.values(inheritedEnvironment({ modelKeys: false })).filter((it) => /^planted-/.test(it))).toEqual([]);
});

it("gives Copilot's Business and Enterprise hosts the prefix that they want", () => {
  const sent = (host) => copilot.signIns[0].headers({ key: "k", url: new URL(`https://${host}`) }).authorization;
  const hosts = ["api", "api.business", "api.enterprise"].map((name) => `${name}.githubcopilot.com`);
  expect(hosts.map(sent)).toEqual(["Bearer k", "token k", "token k"]);
});
