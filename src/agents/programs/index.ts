import type { Program } from "../program.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";

/** In the order of preference. */
export const programs: readonly Program[] = [claude, codex, gemini, copilot, opencode];

export const programNamed = (name: string): Program | undefined => programs.find((program) => program.name === name);
