import { execFile } from "node:child_process";
import { join } from "node:path";
import { inject } from "vitest";

/** A file of src/, as build-cli.ts has compiled it. */
export const compiled = (path) => join(inject("compiledSource"), path);

/** Runs the command line. `env` adds to a bare environment, and `json` is set if `args` has `--json`. */
export function slicegate(args, { cwd, env, onStart } = {}) {
  const options = { cwd, env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env }, maxBuffer: Infinity };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [compiled("index.js"), ...args], options, (_, stdout, stderr) => {
      const json = args.includes("--json") && stdout ? JSON.parse(stdout) : undefined;
      resolve({ code: child.exitCode, json, stdout, stderr });
    });
    child.stdin.end();
    onStart?.(child);
  });
}
