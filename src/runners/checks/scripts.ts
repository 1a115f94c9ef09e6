// The checks among the scripts of a package.json.
import { adapterOf, adapters } from "../adapters/index.js";
import type { Folder } from "../folder.js";
import { managerOf } from "../package-managers.js";
import { expand, ownScriptsCalled, runsElsewhere, scriptsOf, scriptsReached } from "../package-scripts.js";
import { asOneWord, partsOf, quoted, setsScene, stepsOf } from "../shell-words.js";
import type { Suite } from "../types.js";
import type { Checks } from "./tools.js";

// Builds come first, since a type check may read what they write.
const CHECK_NAMES = [
  /^(build|compile)$/,
  /^(type-?check|types|tsc|(check|test|lint)[:-](types?|typecheck|tsc)|types?[:-]check)$/,
  /^(lint|check|(format|fmt|prettier|lint)[:-]check|(check|test)[:-](format|lint))$/,
];
const FORMAT_NAMES = ["format", "fmt", "format:fix", "format:write", "lint:fix", "fix"];
// What never ends, or reaches beyond the checkout.
const NO_CHECK =
  /(^| )(--watch(All)?(?!=false)\b|(tsc|rollup|webpack|babel|tsup) (\S+ )*-w( |$)|(watch|serve|dev|start|preview|publish|deploy|release|push|upload|nodemon|http-server|semantic-release|gh-pages|codecov|coveralls)( |$))/;
// These read what the test run left, which a check does not have.
const READS_COVERAGE = /(^| )(c8|nyc|istanbul) (report|check-coverage)\b/;

/** A whole script, or commands from within one. */
type Step = { script: string } | { command: string };

/**
 * The other steps of the test script, and the lint, type and build scripts.
 * `runInAll` gathers the names of the scripts that a workspace's root already runs in its packages.
 */
export async function scriptChecks(folder: Folder, suites: readonly Suite[], runInAll: Set<string>): Promise<Checks> {
  const scripts = scriptsOf(await folder.read("package.json"));
  const own = suites.flatMap(({ runner, command }) => (command ? [] : (adapterOf(runner) ?? [])));
  const runners = own.some(({ marks }) => marks[0] === "package.json") ? own : adapters;
  const wrappers = new Set<string>();
  for (const adapter of own) for (const words of (await adapter.steps?.(folder)) ?? []) wrappers.add(words.join(" "));
  const runsTests = (command: string): boolean =>
    expand(command, scripts).some(
      (words) =>
        wrappers.has(words.join(" ")) ||
        runners.some(({ called }) => called.test(words.join(" "))) ||
        (runsElsewhere(words) && words.includes("test")),
    );
  const isCheck = (command: string): boolean =>
    !expand(command, scripts).some((words) => [NO_CHECK, READS_COVERAGE].some((kind) => kind.test(words.join(" "))));

  const opened = new Set<string>();
  const hooksOf = (name: string): Step[] =>
    [`pre${name}`, `post${name}`].flatMap((hook) => (scripts.has(hook) ? stepsIn(hook) : []));
  function stepsIn(name: string): Step[] {
    if (opened.has(name)) return [];
    const whole = `npm run ${name}`;
    if (!runsTests(whole)) return isCheck(whole) ? [{ script: name }] : [];
    opened.add(name);
    const steps: Step[] = [];
    const scene: string[] = [];
    let group: { command: string } | undefined;
    for (const part of partsOf(scripts.get(name) ?? "")) {
      const commands = stepsOf(part);
      const called = commands.flatMap((words) => ownScriptsCalled(words, scripts));
      const isOnlyCall = called.length > 0 && commands.length === 1 && scene.length === 0 && !/^!|=| -- /.test(part);
      if (isOnlyCall || runsTests(part)) {
        steps.push(...called.flatMap(stepsIn));
        group = undefined;
      } else if (setsScene(part)) {
        scene.push(part);
        group = undefined;
      } else if (!isCheck(part)) continue;
      else if (group && !part.includes("||")) group.command += ` && ${part}`;
      else steps.push((group = { command: [...scene, part].join(" && ") }));
    }
    const hooks = hooksOf(name);
    const isPost = (step: Step): boolean => "script" in step && step.script === `post${name}`;
    return [...hooks.filter((step) => !isPost(step)), ...steps, ...hooks.filter(isPost)];
  }

  // Where the runner is not known, no step of the test script can be told from the tests themselves.
  // Behind a toolkit the runner is started apart from that script, so the whole script is a check.
  const isApart = (await Promise.all(own.map(async (adapter) => adapter.isBehindToolkit?.(folder)))).includes(true);
  const ofTests = runsTests("npm test") || isApart ? stepsIn("test") : hooksOf("test");
  // The parts come before a script that only calls them, which then need not run.
  const sizeOf = (name: string): number => scriptsReached(scripts, [name]).length;
  const named = CHECK_NAMES.flatMap((kind) =>
    [...scripts.keys()].filter((name) => kind.test(name)).sort((one, other) => sizeOf(one) - sizeOf(other)),
  );
  const steps = withoutRepeats([...ofTests, ...named.filter((name) => !runInAll.has(name)).flatMap(stepsIn)], scripts);
  for (const step of steps)
    for (const words of expand("script" in step ? `npm run ${step.script}` : step.command, scripts))
      if (runsElsewhere(words) && !words.some((word) => /^(--filter|-F|--prefix|-C|-w|--workspace)(=|$)/.test(word)))
        for (const word of words) runInAll.add(word);

  const manager = await managerOf(folder);
  // Commands from within a script need the installed programs on their path.
  const inShell = { npm: "npx -c", bun: "npx -c", pnpm: "pnpm exec sh -c", yarn: "yarn exec -- sh -c" }[manager];
  const run = (name: string): string => `${manager} run ${/^[\w:.-]+$/.test(name) ? name : quoted(name)}`;
  const format = FORMAT_NAMES.find((name) => scripts.has(name));
  return {
    checks: steps.map((step) => ("script" in step ? run(step.script) : `${inShell} ${asOneWord(step.command)}`)),
    format: format && run(format),
  };
}

/** Without the scripts whose commands earlier steps run too, by name or in the same words. */
function withoutRepeats(steps: readonly Step[], scripts: Map<string, string>): Step[] {
  const commandsOf = (step: Step): string[] =>
    ("script" in step ? scriptsReached(scripts, [step.script]).map((name) => scripts.get(name) ?? "") : [step.command])
      .flatMap((command) => expand(command, scripts))
      .map((words) => words.join(" "));
  const all = steps.map(commandsOf);
  return steps.filter((_, at) => at === 0 || !all[at]!.every((command) => all.slice(0, at).flat().includes(command)));
}
