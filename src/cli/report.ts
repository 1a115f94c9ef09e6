import type { Command } from "commander";
import { exitCodes, resultOfError, type Result } from "../outcome.js";

/** What a command found: `fields` join the JSON object, and `text` is what a person reads instead. */
export type Answer = Result & { fields?: Record<string, unknown>; text?: string };

/** Adds one command to the program. Its action imports the heavy code, so that other commands start fast. */
export type Register = (program: Command) => void;

const headlines = { refuse: "Refused", escalate: "Cannot go on", wait: "Waiting" };

export function print({ outcome, reason, fields, text }: Answer, json: boolean): void {
  process.exitCode = exitCodes[outcome];
  if (json) {
    process.stdout.write(`${JSON.stringify({ outcome, reason, ...fields })}\n`);
    return;
  }
  if (text) process.stdout.write(`${text}\n`);
  if (outcome !== "pass") process.stderr.write(`${headlines[outcome]}: ${reason}\n`);
}

/** Runs a command's work, and prints its answer or its error in the form that the user asked for. */
export async function answer(command: Command, work: () => Promise<Answer>): Promise<void> {
  print(await work().catch(resultOfError), command.optsWithGlobals().json === true);
}

export const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
