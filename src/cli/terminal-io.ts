import { createInterface } from "node:readline/promises";
import { MustWait } from "../outcome.js";

export const canAsk = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** Empty if the person gives no answer. */
export async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const said = await terminal.question(question).catch(() => "");
  terminal.close();
  return said.trim();
}

export const isYes = (said: string): boolean => /^y(es)?$/i.test(said);

/** Rejects with `message` when the user interrupts. */
export function interruption(message: string): Promise<never> {
  const interrupted = new Promise<never>((_, reject) => {
    const stop = (): void => {
      reject(new MustWait(message));
      // Agents and tests end with this process, so it must not wait for them.
      setInterval(() => process.exitCode !== undefined && process.exit(), 10);
    };
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, stop);
  });
  // At start-up nothing awaits it yet.
  interrupted.catch(() => undefined);
  return interrupted;
}
