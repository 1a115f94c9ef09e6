import { styleText } from "node:util";
import type { Command } from "commander";
import { exitCodes, resultOfError, type Result } from "../outcome.js";
import { printable } from "../text/plain.js";

/** What a command found: `fields` join the JSON object, and `text` is what a person reads instead. */
export type Answer = Result & { fields?: Record<string, unknown>; text?: string };

/** Adds one command to the program. Its action imports the heavy code, so that other commands start fast. */
export type Register = (program: Command) => void;

const headlines = {
  refuse: ["Refused", "red"],
  escalate: ["Cannot go on", "magenta"],
  wait: ["Waiting", "yellow"],
} as const;
const colours = { "✓": "green", "✗": "red", "!": "yellow", "?": "yellow", "·": "dim" } as const;

/** Text that may quote agents and tests, fit for a terminal. The marks that begin its lines get their colours. */
export const shown = (text: string, stream: NodeJS.WriteStream): string =>
  printable(text).replace(/^[✓✗!?·](?= )/gm, (mark) =>
    styleText(colours[mark as keyof typeof colours], mark, { stream }),
  );

export function print({ outcome, reason, fields, text }: Answer, json: boolean): void {
  process.exitCode = exitCodes[outcome];
  if (json) {
    process.stdout.write(`${JSON.stringify({ outcome, reason, ...fields })}\n`);
    return;
  }
  const { stdout, stderr } = process;
  if (text) stdout.write(`${shown(text, stdout)}\n`);
  if (outcome === "pass") return;
  const [headline, colour] = headlines[outcome];
  stderr.write(`${styleText(colour, `${headline}:`, { stream: stderr })} ${printable(reason)}\n`);
}

export const wantsJson = (command: Command): boolean => command.optsWithGlobals().json === true;

/** Runs a command's work, and prints its answer or its error in the form that the user asked for. */
export async function answer(command: Command, work: () => Promise<Answer>): Promise<void> {
  print(await work().catch(resultOfError), wantsJson(command));
}

export const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
