import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

const entry = fileURLToPath(new URL("../../src/index.ts", import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

/** Runs the command line from source. `env` adds to a bare environment, and `json` is set if `args` has `--json`. */
export function slicegate(args, { cwd, env, onStart } = {}) {
  const options = { cwd, env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env }, maxBuffer: Infinity };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, ["--import", tsx, entry, ...args], options, (_, stdout, stderr) => {
      const json = args.includes("--json") && stdout ? JSON.parse(stdout) : undefined;
      resolve({ code: child.exitCode, json, stdout, stderr });
    });
    child.stdin.end();
    onStart?.(child);
  });
}
