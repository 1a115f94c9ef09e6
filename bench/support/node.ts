import { execFile } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { scratch } from "./scratch.js";

export interface Command {
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** A run that ends otherwise is an error, so that a crash is never timed as a fast start. */
  exitCode?: number;
  says?: RegExp;
}

let home: string | undefined;

/** Runs this Node in a clean environment. Its wall time is in milliseconds. */
export function node({ args, cwd, env, exitCode = 0, says = /^/ }: Command): Promise<{ wall: number; stdout: string }> {
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
  const options = { cwd, env: { PATH, HOME: (home ??= scratch()), LANG: "C.UTF-8", ...env }, maxBuffer: Infinity };
  const start = performance.now();
  return new Promise((resolve, reject) => {
    const child = execFile(process.execPath, args, options, (_, stdout, stderr) => {
      const output = stderr + stdout;
      if (child.exitCode === exitCode && says.test(output)) resolve({ wall: performance.now() - start, stdout });
      else reject(new Error(`node ${args.join(" ")} exited with ${child.exitCode}:\n${output.slice(-2000)}`));
    });
    child.stdin.end();
  });
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median time of each command. They take turns, so that a change in the machine's load meets them all. */
export async function interleaved(commands: Command[], turns: number): Promise<number[]> {
  const times = commands.map((): number[] => []);
  for (const command of commands) await node(command);
  for (let turn = 0; turn < turns; turn++)
    for (const [index, command] of commands.entries()) times[index].push((await node(command)).wall);
  return times.map(median);
}
