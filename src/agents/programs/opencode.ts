import type { Program } from "../program.js";

export const opencode: Program = {
  name: "opencode",
  package: "opencode-ai",
  version: "1.19.5",
  keyName: "OPENCODE_API_KEY",
  models: ["opencode/claude-sonnet-4-6", "opencode/gpt-5.4"],
  steeredBy: ["AGENTS.md", "CONTEXT.md", ".opencode", "opencode.json", "opencode.jsonc"],
};
