import { spawn } from "node:child_process";
import type { Readable } from "node:stream";

export interface Command {
  argv: readonly string[];
  cwd: string;
  env?: Readonly<Record<string, string | undefined>>;
  input?: string;
  timeoutMs: number;
  signal?: AbortSignal;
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
// The pipe on descriptor 3 closes at a limit, or when Slicegate dies, even by SIGKILL. The watcher then ends them.
const WATCHED = `(read _ <&3; kill -s KILL -- $(${GROUPS_BELOW}) 0) >/dev/null 2>&1 & exec 3<&- "$@"`;
const WATCHER_MS = 3000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
// A process that left the group can hold the output pipes open for ever.
const DRAIN_MS = 1000;

export const shell = (script: string): string[] => ["sh", "-c", script];

/** Runs a program with exactly `env`. It and its children end with it, at a limit, or with Slicegate. */
export function runProcess({ argv, cwd, env, input, timeoutMs, signal }: Command): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const child = spawn("/bin/sh", ["-c", WATCHED, "sh", ...argv], {
      cwd,
      env: env ?? {},
      detached: true,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
    });
    let ended: Finished["ended"];
    let bytes = 0;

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
      child.stdio[3]?.destroy();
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
      endGroup();
      timer = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), DRAIN_MS);
    });
    child.on("close", (exitCode) => {
      clearTimeout(timer);
      resolve({ exitCode, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString(), ended });
    });
  });
}
