import type { Program } from "../program.js";

export const gemini: Program = {
  name: "gemini",
  package: "@google/gemini-cli",
  version: "0.72.0",
  keyName: "GEMINI_API_KEY",
  family: "google",
  steeredBy: ["GEMINI.md", ".gemini", ".geminiignore", ".agents"],
};
