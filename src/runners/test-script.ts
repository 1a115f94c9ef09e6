// Reads the `test` script of a package.json: which steps call the runner, and which build what the tests load.
import { posix } from "node:path";
import type { Folder } from "./folder.js";
import { expand, runsElsewhere, scriptsOf } from "./package-scripts.js";
import { stepsOf, unquoted } from "./shell-words.js";

// These only read the code, and run among the checks.
const ONLY_CHECKS =
  /^(npx |pnpm (exec )?|yarn )?((eslint|xo|(semi|ts-)?standard|oxlint|biome|prettier|stylelint|jshint|tslint|tsd|knip|publint|attw)( |$)|(vue-)?tsc .*--noEmit)/;
const INTERPRETER = /^(node|tsx|ts-node|babel-node|(ba|z)?sh)$/;

/** Given the runner, a pipe or a list that does not call it stays whole, so that it can be run as it is. */
export async function testSteps(folder: Folder, called?: RegExp): Promise<string[][]> {
  const scripts = scriptsOf(await folder.read("package.json"));
  const placeholder = scripts.get("test")?.includes("no test specified") ?? true;
  const isKept = (part: string): boolean =>
    stepsOf(part).length > 1 && !expand(part, scripts).some((words) => called?.test(words.join(" ")) ?? true);
  return placeholder ? [] : expand("npm test", scripts, isKept);
}

export const mayBuild = (words: readonly string[]): boolean => !ONLY_CHECKS.test(words.join(" "));

/** The text of the project's own script that a step runs, as `sh test.sh` and `make test` do. */
export async function wrapperText(folder: Folder, step: readonly string[]): Promise<string> {
  const words = step.map(unquoted).filter((word) => !/^(\w+=|-)/.test(word));
  if (words[0] === "make") return folder.read("Makefile");
  const from = words.findIndex((word) => INTERPRETER.test(word));
  const named = from < 0 ? words.slice(0, 1) : words.slice(from + 1);
  const files = named.flatMap((name) => [name, `${name}.js`, posix.join(name, "index.js")]);
  return (await Promise.all(files.map((name) => folder.read(name)))).join("\n");
}

/** What the workspace's root runs before it hands the tests to its packages, and how many folders up that is. */
export async function workspaceBuild(folder: Folder): Promise<{ up: number; steps: string[][] } | undefined> {
  for (const [up, root] of [...folder.upwards().entries()].slice(1)) {
    const steps = await testSteps(root, /\btest\b/);
    const at = steps.findIndex((words) => runsElsewhere(words) && words.some((word) => /^test\b/.test(word)));
    if (at < 0) continue;
    // Turborepo builds first where its settings say so, which no script shows.
    const buildsFirst = /"test"\s*:\s*\{[^}]*"\^?build"/.test(await root.read("turbo.json"));
    return { up, steps: [...steps.slice(0, at), ...(buildsFirst ? [["turbo", "run", "build"]] : [])] };
  }
  return undefined;
}
