import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import type { Readable, Writable } from "node:stream";

export interface Command {
  argv: readonly string[];
  cwd: string;
  env?: Readonly<Record<string, string | undefined>>;
  input?: string;
  timeoutMs: number;
  signal?: AbortSignal;
  /** Ends it as at a time-out once it has printed nothing for `quietMs`, if its output says that its work is over. */
  lingering?: { quietMs: number; isOver: (stdout: string) => boolean };
}

export interface Finished {
  /** Null if a signal ended it. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** Set if Slicegate ended it. */
  ended?: "timeout" | "flood" | "aborted";
}

export const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

// Agent programs start each shell in a group of its own, so the groups of all descendants have to end.
const GROUPS_BELOW = `command -p ps -A -o pid= -o ppid= -o pgid= | command -p awk -v top=$$ '
  { parent[$1] = $2; group[$1] = $3 }
  END { for (pid in group) { for (up = pid; up > 1 && up != top; ) up = parent[up]
                             if (up == top && group[pid] != top) print -group[pid] } }'`;

/**
 * A daemon leaves its parent, group and session, so each command's processes carry a number that they inherit.
 * On Linux it is the limit on resident memory, which the kernel does not enforce. Unlike a variable, it survives
 * `env -i` and a server that rewrites its title. macOS shows no limits of other processes, so there it is a variable.
 */
function marking(mark: number): { set: string; find: string } {
  if (process.platform === "linux")
    return {
      set: `ulimit -S -m ${mark} 2>/dev/null`,
      find: `command -p grep -ls '^Max resident set  *${mark * 1024} ' /proc/[0-9]*/limits | command -p cut -d/ -f3`,
    };
  return {
    set: `export SLICEGATE_COMMAND=$((${mark}))`,
    find: `command -p ps -AEww -o pid= -o command= | command -p awk '/SLICEGATE_COMMAND[=]${mark}/ { print $1 }'`,
  };
}

/**
 * The watcher reads a line from descriptor 3 once the command has exited. At a limit, or when Slicegate dies, even by
 * SIGKILL, the pipe just closes. It looks again until it finds nothing new, since a process may fork meanwhile.
 */
function watched(): string {
  const { set, find } = marking(randomInt(2 ** 40, 2 ** 41));
  const watcher = `read _ <&3 || kill -s KILL -- $(${GROUPS_BELOW}); last=
    while found=$(${find}); [ -n "$found" ] && [ "$found" != "$last" ]; do kill -s KILL $found; last=$found; done
    kill -s KILL 0`;
  return `(${watcher}) >/dev/null 2>&1 & ${set}; exec 3<&- "$@"`;
}

const WATCHER_MS = 3000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const shell = (script: string): string[] => ["sh", "-c", script];

/** Runs a program with exactly `env`. All that it starts ends with it, at a limit, or with Slicegate. */
export function runProcess({ argv, cwd, env, input, timeoutMs, signal, lingering }: Command): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const child = spawn("/bin/sh", ["-c", watched(), "sh", ...argv], {
      cwd,
      env: env ?? {},
      detached: true,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
    });
    let ended: Finished["ended"];
    let bytes = 0;
    // It closes when the watcher is done, and the child's "close" waits for that.
    const toWatcher = (child.stdio[3] as Writable).on("error", () => undefined);

    const endGroup = (): void => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // Nothing of the group is left.
      }
    };
    const stop = (why: Finished["ended"]): void => {
      if (ended) return;
      ended = why;
      if (child.exitCode !== null || child.signalCode) return;
      toWatcher.end();
      clearTimeout(timer);
      timer = setTimeout(endGroup, WATCHER_MS);
    };
    const collect = (stream: Readable): Buffer[] => {
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > MAX_OUTPUT_BYTES) stop("flood");
        else chunks.push(chunk);
      });
      return chunks;
    };
    const stdout = collect(child.stdout);
    const stderr = collect(child.stderr);
    const abort = (): void => stop("aborted");
    let timer = setTimeout(() => stop("timeout"), Math.min(timeoutMs, LONGEST_TIMER_MS));
    const quiet =
      lingering &&
      setTimeout(
        () => lingering.isOver(Buffer.concat(stdout).toString()) && stop("timeout"),
        lingering.quietMs,
      ).unref();
    child.stdout.on("data", () => quiet?.refresh());
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();

    // A program may exit without reading its input.
    child.stdin.on("error", () => undefined).end(input);
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("exit", () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      if (!ended) toWatcher.end("\n");
      // A process that could not be ended can hold the output pipes open for ever.
      timer = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), WATCHER_MS);
    });
    child.on("close", (exitCode) => {
      clearTimeout(timer);
      clearTimeout(quiet);
      endGroup();
      resolve({ exitCode, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString(), ended });
    });
  });
}
