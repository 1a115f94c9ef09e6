import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { count } from "../../src/text/plain.js";
import type { Feature } from "../projects/project.js";
import { typescript } from "../projects/typescript.js";
import type { Product } from "../support/product.js";
import { pullRequests } from "../support/pull-request.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";
import { freshEnvironment, timeShell } from "../support/toolchains.js";

const STRYKER = "9.6.0";

/** The usual feature, with one more function that its test calls and does not notice. */
function withWeakSpot(feature: Feature): Feature {
  const noted = "export const asked: number[] = [];\n\nfunction note(count: number): void {\n  asked.push(count);\n}\n";
  return { ...feature, code: `${noted}\n${feature.code.replace("  const sum = ", "  note(count);\n$&")}` };
}

/** Its time, and the first lines of the functions that it could empty unnoticed. */
function stryker({ source, code, test, testCode }: Feature): { ms: number; lines: number[] } {
  const cwd = scratch({ ...typescript.files(), [source]: code, [test]: testCode });
  const packages = ["core", "vitest-runner"].map((name) => `@stryker-mutator/${name}@${STRYKER}`);
  const env = freshEnvironment();
  execFileSync("npm", ["install", "--no-audit", "--no-fund", ...packages], { cwd, env, stdio: ["ignore", 2, 2] });
  const ms = timeShell(`node_modules/.bin/stryker run --testRunner vitest --reporters json --mutate ${source}`, cwd);
  const { mutants } = JSON.parse(readFileSync(join(cwd, "reports/mutation/mutation.json"), "utf8")).files[source];
  const lines = mutants
    .filter(({ mutatorName, status }) => mutatorName === "BlockStatement" && /Survived|NoCoverage/.test(status))
    .map(({ location }) => location.start.line)
    .filter((line) => /\bfunction\b/.test(code.split("\n")[line - 1]));
  assert(lines.length > 0, "Stryker found no emptied function, so there is nothing to compare.");
  return { ms, lines };
}

export async function strength(product: Product): Promise<Row[]> {
  const feature = withWeakSpot(typescript.feature(1));
  const theirs = stryker(feature);
  const { children, stdout } = await pullRequests(product, typescript).check(feature);
  // The floor's runs are those after the last type check, which ends the head's run.
  const checked = children.findLast(({ command }) => /run typecheck|tsc --noEmit/.test(command))!.end;
  const probes = children.filter(({ command, start }) => command.includes("vitest") && start > checked);
  assert(probes.length > 0, "The strength floor ran nothing.");
  const ms = Math.max(...probes.map(({ end }) => end)) - checked;
  const found = JSON.parse(stdout).findings.filter(({ code }) => code === "unnoticed-function");
  const missed = theirs.lines.filter((line) => !found.some((finding) => finding.line === line));
  return [
    {
      measure: `The strength floor against Stryker ${STRYKER} on the same lines`,
      value: ms / theirs.ms,
      unit: "x",
      most: 0.5,
      detail: `${time(ms)} in ${count(probes.length, "start")} of vitest / ${time(theirs.ms)}`,
    },
    {
      measure: "Emptied functions that Stryker finds unnoticed and the floor does not",
      value: missed.length,
      most: 0,
      detail: `Stryker finds ${theirs.lines.length}, the floor ${found.length}`,
    },
  ];
}
