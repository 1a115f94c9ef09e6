import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { SetupError } from "../outcome.js";
import { runProcess, type Finished } from "../process/run.js";
import { oneLine } from "../text/plain.js";
import { environmentOf, lendPythonPackages, type User } from "./runner-environment.js";
import type { ContainedCommand, Sandbox } from "./sandbox.js";
import { enterScript, keeperScript, reclaimScript } from "./scripts.js";
import { viewFor } from "./view.js";

const AS_ROOT = process.getuid?.() === 0 ? [] : ["sudo", "-n", "--"];
const OUTSIDE = { cwd: "/", env: { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" } };
const NAMESPACES = ["unshare", "--mount", "--pid", "--ipc", "--fork", "--kill-child", "--mount-proc"];
const RECLAIM_MS = 300_000;

// Given a socket for standard input, bash would otherwise read the user's start-up file.
const bash = (script: string): string[] => ["bash", "--norc", "-c", script, "sandbox"];

const cannotContain = (cause: string): SetupError =>
  new SetupError(
    `Slicegate cannot contain agents and tests on this runner (${oneLine(cause)}). ` +
      "Use a Linux runner with passwordless sudo, such as ubuntu-24.04. " +
      "In a container, run as root with `options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined`.",
  );

/** The user exists only in the sandbox's own copy of the account files, so nothing of it is left behind. */
async function prepare(base: string): Promise<User> {
  // Above the ids that systems give out, and within what a tar header holds.
  const id = randomInt(2 ** 20, 2 ** 21);
  const name = `slicegate-${id}`;
  // The same in every job, since an install that names it passes from job to job.
  const home = "/home/slicegate-sandbox";
  const accounts = { passwd: `${name}:x:${id}:${id}::${home}:/bin/bash`, group: `${name}:x:${id}:` };
  for (const [file, line] of Object.entries(accounts)) {
    await writeFile(join(base, file), `${line}\n${await readFile(`/etc/${file}`, "utf8")}`);
  }
  for (const lock of ["alive", "busy"]) await writeFile(join(base, lock), "");
  for (const folder of ["folders", "home"]) await mkdir(join(base, folder));
  lendPythonPackages(join(base, "home"));
  return { name, id, home };
}

/** Returns the function that deletes `base`. */
async function startKeeper(base: string): Promise<() => Promise<void>> {
  const keeper = spawn("/usr/bin/env", [...AS_ROOT, ...bash(keeperScript(base))], { ...OUTSIDE, detached: true });
  const exited = once(keeper, "exit");
  if (!(await Promise.race([once(keeper.stdout, "data"), once(keeper.stdout, "end").then(() => false)]))) {
    const cause = await text(keeper.stderr);
    await rm(base, { recursive: true, force: true });
    throw cannotContain(cause);
  }
  for (const handle of [keeper, ...(keeper.stdio as unknown as Socket[])]) handle.unref();
  return async () => {
    keeper.ref();
    keeper.stdin.destroy();
    await exited;
  };
}

/**
 * Runs commands as a new user, who sees no other process, an empty /tmp and no home or file of the job, and who
 * can write only in the sandbox's folders and a home of its own. Toolchains on PATH, and paths that exported
 * variables name, stay readable. So does `readable`, which is for the git objects that a working copy borrows.
 * While a command runs, the folders are the user's alone.
 */
export async function runnerSandbox(readable: readonly string[] = []): Promise<Sandbox> {
  if (process.platform !== "linux") throw cannotContain(`it runs ${process.platform}`);
  const base = await realpath(await mkdtemp("/var/tmp/slicegate-"));
  const user = await prepare(base);
  const environment = environmentOf(user);
  const enter = bash(enterScript(base, user, viewFor(environment, readable)));
  const release = await startKeeper(base);
  const closing = new AbortController();
  const at = (name: string): string => join(base, name);

  async function run({ argv, cwd, env, readOnly, signal, ...rest }: ContainedCommand): Promise<Finished> {
    const variables = Object.entries({ ...environment, ...env }).filter(([, value]) => value !== undefined);
    // In a file, since sudo logs its arguments. The shell keeps env from taking a program's name for a variable.
    const words = [...variables.map((pair) => pair.join("=")), "/bin/sh", "-c", 'exec "$@"', "sh", ...argv];
    await writeFile(at("command"), words.map((word) => `${word}\0`).join(""));
    const holding = (lock: string): string[] => ["flock", "--close", at(lock)];
    const finished = await runProcess({
      ...rest,
      ...OUTSIDE,
      argv: [...holding("alive"), ...AS_ROOT, ...holding("busy"), ...NAMESPACES, ...enter, cwd, readOnly ? "ro" : "rw"],
      signal: AbortSignal.any([closing.signal, ...(signal ? [signal] : [])]),
    });
    const reclaim = [...AS_ROOT, ...bash(reclaimScript(base, user))];
    const reclaimed = await runProcess({ ...OUTSIDE, argv: reclaim, timeoutMs: RECLAIM_MS });
    if (reclaimed.exitCode !== 0) throw cannotContain(reclaimed.stderr);
    const started = (await readFile(at("command"), "utf8")) === "started\n";
    if (!started && !finished.ended) throw cannotContain(finished.stderr);
    return finished;
  }

  let last: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = last.then(step);
    last = result.catch(() => undefined);
    return result;
  }

  return {
    isolated: true,
    folder: (name) => inTurn(() => mkdtemp(join(at("folders"), `${name}-`))),
    run: (command) => inTurn(() => run(command)),
    close: () => {
      closing.abort();
      return inTurn(release);
    },
  };
}
