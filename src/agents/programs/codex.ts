import type { Program } from "../program.js";

export const codex: Program = {
  name: "codex",
  package: "@openai/codex",
  version: "0.177.4",
  keyName: "OPENAI_API_KEY",
  family: "openai",
  steeredBy: ["AGENTS.md", "AGENTS.override.md", ".codex", ".codex-plugin", ".agents"],
};
