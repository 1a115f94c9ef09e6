import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";

/** An argument for `sleep` by which its process can be found. */
export const marker = () => `100.${randomInt(1e9)}`;

export const isRunning = (seconds) =>
  execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).split("\n").includes(`sleep ${seconds}`);
