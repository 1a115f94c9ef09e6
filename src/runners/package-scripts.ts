import { runInNewContext } from "node:vm";
import { jsonOf, objectOf } from "../text/json.js";
import { partsOf, stepsOf, unquoted } from "./shell-words.js";

export const scriptsOf = (text: string): Map<string, string> =>
  new Map(Object.entries(objectOf(jsonOf(text)?.scripts)).map(([name, body]) => [name, String(body)]));

const MANAGER = /^(npm|pnpm|yarn|bun|turbo|lerna|nx|run-s|run-p|npm-run-all2?|concurrently)$/;
const ELSEWHERE = /^(-w|-ws|-r|-C|-F|--workspaces?|--recursive|--prefix|--filter|workspaces?|turbo|lerna|nx)(=|$)/;

const PATTERN_MS = 1000;

/** For `pnpm run "/^test:/"`. The pattern is the project's, and may take for ever to fail. */
function matching(pattern: string, names: readonly string[]): readonly string[] {
  try {
    const code = "names.filter((name) => new RegExp(pattern).test(name))";
    return runInNewContext(code, { pattern, names }, { timeout: PATTERN_MS }) as string[];
  } catch {
    return names;
  }
}

/** The names of the scripts that one command may call. It errs towards too many. */
export function scriptsCalled(step: readonly string[], known: Iterable<string>): string[] {
  const words = step.map(unquoted);
  const at = words.findIndex((word, index) => MANAGER.test(word) || (word === "--run" && words[index - 1] === "node"));
  if (at < 0) return [];
  const end = words.indexOf("--", at);
  const asked = words
    .slice(at + 1, end < 0 ? undefined : end)
    .flatMap((word) => word.split(" "))
    .map((word) => (word === "t" ? "test" : word.replace(/^(npm|pnpm|yarn):/, "")));
  const fits = (name: string) => (word: string) =>
    word === name || (word.endsWith("*") && name.startsWith(word.replace(/\*{1,2}$/, "")));
  const names = [...known];
  const pattern = words[at] === "pnpm" ? asked.find((word) => /^\/.+\/$/.test(word)) : undefined;
  const matched = pattern ? matching(pattern.slice(1, -1), names) : [];
  return names.filter((name) => matched.includes(name) || asked.some(fits(name)));
}

/** Whether a command runs the scripts of other packages, as `pnpm -r test` does. */
export function runsElsewhere(step: readonly string[]): boolean {
  const at = step.findIndex((word) => MANAGER.test(word));
  const end = step.indexOf("--", at);
  return at >= 0 && step.slice(at, end < 0 ? undefined : end).some((word) => ELSEWHERE.test(word));
}

/** The package's own scripts that one command calls, in the order in which it names them. */
export function ownScriptsCalled(step: readonly string[], scripts: Map<string, string>): string[] {
  // `bun test` is Bun's runner, and never the script.
  if (runsElsewhere(step) || /(^| )bun test( |$)/.test(step.join(" "))) return [];
  const manager = step.findIndex((word) => MANAGER.test(word) || word === "node");
  return [
    ...new Set(step.flatMap((_, end) => (end > manager ? scriptsCalled(step.slice(0, end + 1), scripts.keys()) : []))),
  ];
}

/** The commands that a script runs, with the scripts that it calls written out. A part that `isKept` stays one word. */
export function expand(
  script: string,
  scripts: Map<string, string>,
  isKept?: (part: string) => boolean,
  seen = new Set<string>(),
): string[][] {
  return partsOf(script)
    .flatMap((part) => (isKept?.(part) ? [[part]] : stepsOf(part)))
    .flatMap((step) => {
      const called = ownScriptsCalled(step, scripts).filter((name) => !seen.has(name));
      if (called.length === 0) return [step];
      const manager = step.findIndex((word) => MANAGER.test(word) || word === "node");
      const passed = step.includes("--", manager) ? step.slice(step.indexOf("--", manager) + 1) : [];
      const wrapper = step.slice(0, manager).filter((word) => word !== "npx");
      return called.flatMap((name) => {
        seen.add(name);
        const before = expand(scripts.get(`pre${name}`) ?? "", scripts, isKept, seen);
        const own = expand([scripts.get(name), ...passed].join(" "), scripts, isKept, seen);
        return [
          ...before,
          ...own.map((words) => [
            ...wrapper,
            ...(wrapper.length > 0 && /^\w+=/.test(words[0] ?? "") ? ["env"] : []),
            ...words,
          ]),
        ];
      });
    });
}

/** The scripts that `roots` run, with their pre and post scripts. */
export function scriptsReached(scripts: Map<string, string>, roots: Iterable<string>): string[] {
  const reached = new Set(roots);
  for (const name of reached)
    for (const hook of [`pre${name}`, name, `post${name}`]) {
      if (!scripts.has(hook)) continue;
      reached.add(hook);
      for (const step of stepsOf(scripts.get(hook) ?? ""))
        for (const called of scriptsCalled(step, scripts.keys())) reached.add(called);
    }
  return [...reached].filter((name) => scripts.has(name));
}
