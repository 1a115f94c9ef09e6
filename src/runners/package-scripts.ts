import { jsonOf, objectOf } from "../text/json.js";
import { stepsOf, unquoted } from "./shell-words.js";

export const scriptsOf = (text: string): Map<string, string> =>
  new Map(Object.entries(objectOf(jsonOf(text)?.scripts)).map(([name, body]) => [name, String(body)]));

const MANAGER = /^(npm|pnpm|yarn|bun|turbo|lerna|nx|run-s|run-p|npm-run-all2?|concurrently)$/;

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
  return [...known].filter((name) => asked.some(fits(name)));
}

/** The commands that a script runs, with the scripts that it calls written out. */
export function expand(script: string, scripts: Map<string, string>, seen = new Set<string>()): string[][] {
  return stepsOf(script).flatMap((step) => {
    const elsewhere = step.some((word) =>
      /^(-w|-ws|-r|-C|-F|--workspaces?|--recursive|--prefix|--filter|workspaces?|turbo|lerna|nx)(=|$)/.test(word),
    );
    const called = elsewhere ? [] : scriptsCalled(step, scripts.keys()).filter((name) => !seen.has(name));
    if (called.length === 0) return [step];
    const manager = step.findIndex((word) => MANAGER.test(word) || word === "node");
    const passed = step.includes("--", manager) ? step.slice(step.indexOf("--", manager) + 1) : [];
    const wrapper = step.slice(0, manager).filter((word) => word !== "npx");
    return called.flatMap((name) => {
      seen.add(name);
      const before = expand(scripts.get(`pre${name}`) ?? "", scripts, seen);
      const own = expand([scripts.get(name), ...passed].join(" "), scripts, seen);
      return [...before, ...own.map((words) => [...wrapper, ...words])];
    });
  });
}
