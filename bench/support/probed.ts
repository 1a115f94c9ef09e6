import { readFileSync } from "node:fs";
import { join } from "node:path";
import { node, type Command } from "./node.js";
import { scratch } from "./scratch.js";

/** Times are milliseconds since the measured process began. */
export interface Child {
  command: string;
  start: number;
  end: number;
}

export interface Probed {
  wall: number;
  stdout: string;
  end: number;
  megabytes: number;
  children: Child[];
}

export async function probed(command: Command): Promise<Probed> {
  const PROBE_FILE = join(scratch(), "probe.json");
  const args = ["--import", new URL("probe.mjs", import.meta.url).href, ...command.args];
  const ran = await node({ ...command, args, env: { ...command.env, PROBE_FILE } });
  return { ...ran, ...JSON.parse(readFileSync(PROBE_FILE, "utf8")) };
}

/** How long at least one of them was running. */
export function timeInside(children: Child[]): number {
  let [total, reached] = [0, 0];
  for (const { start, end } of children.toSorted((a, b) => a.start - b.start)) {
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}
