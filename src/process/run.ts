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

// The pipe on descriptor 3 closes when Slicegate dies, even by SIGKILL, and the watcher then ends the group.
const WATCHED = '(read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec 3<&- "$@"';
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

    const endGroup = (why?: Finished["ended"]): void => {
      ended ??= why;
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // Nothing of the group is left.
      }
    };
    const collect = (stream: Readable): Buffer[] => {
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > MAX_OUTPUT_BYTES) endGroup("flood");
        else chunks.push(chunk);
      });
      return chunks;
    };
    const stdout = collect(child.stdout);
    const stderr = collect(child.stderr);
    const abort = (): void => endGroup("aborted");
    let timer = setTimeout(() => endGroup("timeout"), timeoutMs);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();

    // A program may exit without reading its input.
    child.stdin.on("error", () => undefined).end(input);
    child.on("error", reject);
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
