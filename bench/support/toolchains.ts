import { execFileSync, spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { condaEnv } from "../../test/support/conda.js";
import { scratch } from "./scratch.js";

const works = (program: string, ...args: string[]): boolean => spawnSync(program, args).status === 0;

let found: Record<string, string> | undefined;

function findToolchains(): Record<string, string> {
  const folders = [
    ...(works("go", "version") ? [] : [condaEnv("go", ["go-nocgo"])]),
    ...(works("python3", "-c", "import pytest") ? [] : [condaEnv("pytest", ["pytest", "pip"])]),
  ];
  // `npm run` describes Slicegate's own package in these.
  const own = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name));
  const env = { ...Object.fromEntries(own), PATH: [...folders, process.env.PATH].join(delimiter) };
  const cwd = scratch({
    "go.mod": "module warm\n\ngo 1.21\n",
    "warm_test.go": 'package warm\n\nimport "testing"\n\nfunc TestWarm(t *testing.T) {}\n',
  });
  const run = (script: string): string => execFileSync("sh", ["-c", script], { cwd, env, encoding: "utf8" }).trim();
  run("go vet ./... && go test ./...");
  return { ...env, GOCACHE: run("go env GOCACHE"), npm_config_prefer_offline: "true" };
}

/** The user's own environment, with npm's downloads and Go's standard library at hand, and Slicegate's cache empty. */
export const freshEnvironment = (): Record<string, string> => ({
  ...(found ??= findToolchains()),
  XDG_CACHE_HOME: scratch(),
});

/** The wall time of a shell script, in milliseconds. It throws unless the script passes. */
export function timeShell(script: string, cwd: string): number {
  const env = { ...freshEnvironment(), CI: "true" };
  const start = performance.now();
  execFileSync("sh", ["-c", script], { cwd, env, stdio: "pipe", maxBuffer: Infinity });
  return performance.now() - start;
}
