import { chmodSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { programsOnPath, programsWithKeys } from "../../src/agents/available.js";
import { chooseAgents } from "../../src/agents/choose.js";
import { familyOf, familyOfAnswer } from "../../src/agents/family.js";
import { isInstructionFile, steersAgents } from "../../src/agents/steering.js";
import { scratch, write } from "../support/repo.js";

it.for([
  [{ use: "claude" }, "anthropic"],
  [{ use: "claude", family: "openai" }, "anthropic"],
  [{ use: "claude", model: "sonnet[1m]" }, "anthropic"],
  [{ use: "claude", model: "default", family: "openai" }, "anthropic"],
  [{ use: "claude", model: "glm-5" }, "zhipu"],
  [{ use: "copilot", model: "GPT-5.5", family: "google" }, "openai"],
  [{ use: "copilot", model: "auto" }, undefined],
  [{ use: "opencode", model: "openai/us.anthropic.claude-opus-5" }, "anthropic"],
  [{ use: "opencode", model: "openai/in-house" }, undefined],
  [{ use: "opencode", model: "ollama/in-house", family: "In House" }, "in-house"],
  [{ use: "command", family: " Claude " }, "anthropic"],
  [{ use: "command", family: "Open AI" }, "openai"],
  [{ use: "command", family: "unknown" }, undefined],
  [{ use: "command" }, undefined],
])("finds the family of %j", ([agent, family]) => {
  expect(familyOf(agent)).toBe(family);
});

it("believes the model that answered, not the one asked for", () => {
  const agent = { use: "copilot", model: "gpt-5.5" };
  const families = [undefined, "claude-opus-5", "mystery"].map((model) => familyOfAnswer(agent, model));
  expect(families).toEqual(["openai", "anthropic", undefined]);
});

it.for([
  [{}, ["gemini", "claude"], "claude anthropic, gemini google"],
  [{}, ["copilot"], "copilot anthropic, copilot openai"],
  [{}, ["claude", "copilot"], "claude anthropic, copilot openai"],
  [{}, ["codex"], "codex openai, codex openai"],
  [{ reviewer: { use: "claude" } }, ["claude", "codex"], "codex openai, claude anthropic"],
  [{ junior: { use: "codex" } }, ["claude", "codex"], "codex openai, claude anthropic"],
  [{ builder: { use: "claude" }, junior: { use: "codex" } }, ["codex", "gemini"], "claude anthropic, gemini google"],
  [{ builder: { use: "claude" }, reviewer: { use: "codex" } }, [], "claude anthropic, codex openai"],
])("fills %j from %j", ([given, available, expected]) => {
  const { builder, reviewer, junior } = chooseAgents(given, available);
  expect([builder, reviewer].map((agent) => `${agent.use} ${familyOf(agent)}`).join(", ")).toBe(expected);
  expect(junior).toBe(given.junior);
});

it("says what to install or add when nothing is available", () => {
  expect(() => chooseAgents({}, [])).toThrow(/@openai\/codex \(OPENAI_API_KEY\)/);
});

it("finds programs by their executables and by their secrets", async () => {
  const folder = scratch();
  write(folder, { codex: "", claude: "", "gemini/x": "" });
  chmodSync(`${folder}/codex`, 0o755);
  vi.stubEnv("PATH", folder);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await programsOnPath()).toEqual(["codex"]);
  expect(programsWithKeys(["gemini_api_key", "NPM_TOKEN"])).toEqual(["gemini", "GEMINI_API_KEY"]);
});

it.for([
  ["web/src/agents.MD", true, true],
  ["a/.Claude/settings.json", true, true],
  [".opencode", true, true],
  [".github/copilot-instructions.md", true, true],
  ["api/.env", true, false],
  ["src/agents/claude.ts", false, false],
  [".env.example", false, false],
  ["docs/NOT-AGENTS.md", false, false],
])("knows whether %s steers agents, and is protected", ([path, steers, protectedFile]) => {
  expect([steersAgents(path), isInstructionFile(path)]).toEqual([steers, protectedFile]);
});
