import type { Program } from "../program.js";

export const copilot: Program = {
  name: "copilot",
  package: "@github/copilot",
  version: "1.0.102",
  keyName: "COPILOT_GITHUB_TOKEN",
  models: ["claude-sonnet-4.6", "gpt-5.4"],
  steeredBy: [
    ".github/copilot*",
    ".github/instructions",
    ".github/agents",
    ".github/skills",
    ".github/hooks",
    ".github/prompts",
    ".github/extensions",
    ".github/mcp.json",
    ".github/lsp.json",
    ".copilot",
    ".vscode/mcp.json",
  ],
};
