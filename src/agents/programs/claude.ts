import type { Program } from "../program.js";

export const claude: Program = {
  name: "claude",
  package: "@anthropic-ai/claude-code",
  version: "2.1.358",
  keyName: "ANTHROPIC_API_KEY",
  family: "anthropic",
  steeredBy: ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude", ".claude-plugin", ".claude.json", ".mcp.json"],
};
