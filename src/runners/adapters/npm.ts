import { join, posix } from "node:path";
import { jsonOf, objectOf } from "../../text/json.js";
import type { Adapter, Start } from "../adapter.js";
import type { Folder } from "../folder.js";
import { readLines } from "../formats/lines.js";
import { npmInstall, YARN } from "../installs/npm.js";
import { managerOf, WITH_COREPACK } from "../package-managers.js";
import { runsElsewhere } from "../package-scripts.js";
import { quoted } from "../shell-words.js";
import { mayBuild, testSteps, workspaceBuild, wrapperText } from "../test-script.js";
import { separatorAfter, withoutCoverage } from "./wrappers.js";

interface NpmRunner extends Partial<Pick<Adapter, "read">> {
  name: string;
  called: RegExp;
  /** The command for a project whose `test` script does not call the runner. */
  plain: string;
  /** Whether such a project uses it all the same. */
  implied(folder: Folder): Promise<boolean>;
  /** Where toolkits start it with the project's own settings: the command that runs the same tests as they do. */
  forToolkits?: string;
  /** For a runner that a script of the project's starts: how that script names it, and the path of its program. */
  wrapped?: { named: RegExp; program: RegExp };
  /** Whether files that are added to this call can only narrow it. Where a script has several calls, each must say so. */
  isNarrowedByFiles?(words: string[]): boolean;
  /** Whether its script in `reporters/` can keep it for more runs. */
  mayWait?: true;
  /** Scripts in `reporters/` that every Node process of the run loads first. */
  preloads?(start: Start): string[];
  /** Variables for the runner, as `NAME=value`. */
  variables?(start: Start): string[];
  /** Shell lines that go before the project's steps. */
  prelude?(start: Start): string;
  /** The project's own command from the runner's name on, changed so that it writes `report`. */
  rewrite(words: string[], start: Start, report: string): string[] | Promise<string[]>;
}

/** `runs` start the runner. They are among `steps`, which end with the last of them. `root` is a workspace's build. */
interface TestPlan {
  runs: string[][];
  steps: string[][];
  root: Awaited<ReturnType<typeof workspaceBuild>>;
}

const LAUNCHER = /^(npx|pnpm|yarn|bunx|node|tsx|ts-node|babel-node|istanbul)$/;

/** The version range of a dependency, from the folder's package.json. */
export async function rangeOf(folder: Folder, name: string): Promise<unknown> {
  const manifest = jsonOf(await folder.read("package.json"));
  return objectOf(manifest?.devDependencies)[name] ?? objectOf(manifest?.dependencies)[name];
}

export const dependsOn = async (folder: Folder, name: string): Promise<boolean> =>
  (await rangeOf(folder, name)) !== undefined;

async function callsToolkit(folder: Folder): Promise<boolean> {
  const manifest = jsonOf(await folder.read("package.json"));
  const packages = Object.keys({ ...objectOf(manifest?.dependencies), ...objectOf(manifest?.devDependencies) });
  const programs = packages.map((name) => posix.basename(name));
  return (await testSteps(folder)).some(
    (words) => words[1] === "test" && programs.includes(words[0]!) && !runsElsewhere(words),
  );
}

/** Whether one of the first few test files imports `module`. */
export async function testsImport(folder: Folder, module: string): Promise<boolean> {
  for (const file of (await folder.files(/^((test|src|lib)\/.*|[^/]*)\.test\.[cm]?[jt]s$/)).slice(0, 20))
    if (new RegExp(`["']${module}["']`).test(await folder.read(file))) return true;
  return false;
}

/** The words without the options that `flags` match, and without the values of those that `valued` match. */
export function without(words: readonly string[], flags: RegExp, valued = /(?!)/): string[] {
  const option = (word: string): string => word.replace(/=.*/s, "");
  return words.filter(
    (word, at) => !flags.test(option(word)) && !valued.test(option(word)) && !valued.test(words[at - 1] ?? ""),
  );
}

/** Of a runner's arguments, all but the paths. `valued` matches the options that take the next word. */
export const optionsIn = (words: readonly string[], valued: RegExp): string[] =>
  words.filter((word, at) => word.startsWith("-") || valued.test(words[at - 1] ?? ""));

function preloading(names: readonly string[], { reporter }: Start): string[] {
  return names.map((name) => quoted("sh", reporter("preload.sh"), reporter(name)));
}

async function directCall(runner: NpmRunner, words: string[], start: Start, report: string): Promise<string> {
  const at = words.findIndex((_, end) => runner.called.test(words.slice(0, end + 1).join(" ")));
  const from = words.findLastIndex(
    (_, first) => first <= at && runner.called.test(words.slice(first, at + 1).join(" ")),
  );
  const wrapper = start.only || start.probe ? withoutCoverage(words.slice(0, from)) : words.slice(0, from);
  // A wrapper such as cross-env may set NODE_OPTIONS, so the preloads come after it.
  const launcher = wrapper.findLastIndex((word) => LAUNCHER.test(word));
  const isLaunched = launcher >= 0 && !wrapper.slice(launcher).some((word) => /^(\w+=|--$)/.test(word));
  wrapper.splice(isLaunched ? launcher : wrapper.length, 0, ...preloading(runner.preloads?.(start) ?? [], start));
  const own = [...words.slice(from), ...separatorAfter(words)];
  const command = [...wrapper, ...(await runner.rewrite(own, start, report))].join(" ");
  return `: >${quoted(report)}; SLICEGATE_LINES=${quoted(report)} ${command}`;
}

/** The project's script runs as it is, and wrapped.cjs adds the runner's arguments once that starts. */
async function wrappedCall(runner: NpmRunner, words: string[], start: Start, report: string): Promise<string> {
  const plain = runner.plain.split(" ");
  const added = (await runner.rewrite(plain, { ...start, only: undefined }, report)).slice(plain.length);
  return [
    `SLICEGATE_LINES=${quoted(report)} SLICEGATE_PROGRAM=${quoted(runner.wrapped?.program.source ?? "")}`,
    `SLICEGATE_ARGUMENTS="$(printf '%s\\n' ${added.join(" ")})"`,
    ...preloading(["wrapped.cjs", ...(runner.preloads?.(start) ?? [])], start),
    "env",
    ...words,
  ].join(" ");
}

/** An adapter for a runner that a package.json script calls. */
export function npmAdapter(runner: NpmRunner): Adapter {
  const calls = (words: string[]): boolean => runner.called.test(words.join(" "));

  /** The steps that start the runner: by its name, or else through a script of the project's. */
  async function callsAmong(steps: string[][], folder: Folder): Promise<string[][]> {
    if (steps.some(calls) || !runner.wrapped) return steps.filter(calls);
    const texts = await Promise.all(steps.map((words) => wrapperText(folder, words)));
    return steps.filter((_, at) => runner.wrapped?.named.test(texts[at] ?? ""));
  }

  const isBehindToolkit = async (folder: Folder): Promise<boolean> =>
    Boolean(runner.forToolkits) && (await callsToolkit(folder)) && runner.implied(folder);

  async function planOf(folder: Folder): Promise<TestPlan> {
    const isDirect = (await testSteps(folder)).some(calls);
    const own = await testSteps(folder, isDirect ? runner.called : undefined);
    const runs = await callsAmong(own, folder);
    const root = await workspaceBuild(folder);
    if (runs.length > 0)
      return { runs, steps: own.slice(0, own.findLastIndex((words) => runs.includes(words)) + 1), root };
    const plain = [((await isBehindToolkit(folder)) ? runner.forToolkits! : runner.plain).split(" ")];
    return { runs: plain, steps: plain, root };
  }

  return {
    name: runner.name,
    marks: ["package.json"],
    called: runner.called,
    read: runner.read ?? readLines,
    async detect(folder) {
      const steps = await testSteps(folder);
      return steps.length > 0 ? steps.some(calls) : runner.implied(folder);
    },
    steps: async (folder) => callsAmong(await testSteps(folder), folder),
    isBehindToolkit,
    // Whether a run takes in a package that has a test script of its own, only that run can tell.
    reaches: async (_, inner) => (await testSteps(inner)).length === 0,
    setup: npmInstall,
    async typed(folder) {
      const manager = await managerOf(folder);
      if ((await testSteps(folder)).length > 0) return manager === "bun" ? "bun run test" : `${manager} test`;
      return /^(node|bun) /.test(runner.plain) ? runner.plain : `npx ${runner.plain}`;
    },
    async mayWait(folder) {
      if (!runner.mayWait) return false;
      const { runs, steps, root } = await planOf(folder);
      const others = [...(root?.steps ?? []), ...steps.filter((words) => !runs.includes(words))];
      return runs.length === 1 && runs.every(calls) && !others.some(mayBuild);
    },
    async script(given) {
      const { folder } = given;
      const { runs, steps, root } = await planOf(folder);
      const takesFiles = runs.length === 1 || runs.every((words) => calls(words) && runner.isNarrowedByFiles?.(words));
      const start = { ...given, only: takesFiles ? given.only : undefined };
      const bins = folder.upwards().map((_, up) => `$PWD/${"../".repeat(up)}node_modules/.bin`);
      const variables = [...(runner.variables?.(start) ?? []), ...(start.probe ? ["TS_NODE_LOG_ERROR=true"] : [])];
      const lines = [`export PATH="${bins.join(":")}:$PATH" npm_lifecycle_event=test ${variables.join(" ")}; status=0`];

      if (runner.prelude) lines.push(runner.prelude(start));
      if (/^(pnpm|yarn)$/.test(await managerOf(folder))) lines.push(WITH_COREPACK);

      // A build may fail, as a compiler does while a test is red. The tests must still run.
      const builds = root?.steps.filter(mayBuild).map((words) => words.join(" ")) ?? [];
      if (root && builds.length > 0) lines.push(`(cd ${"../".repeat(root.up)}`, ...builds, ")");
      for (const [at, words] of steps.entries()) {
        if (!runs.includes(words)) {
          if (mayBuild(words)) lines.push(words.join(" "));
          continue;
        }
        const report = join(start.out, `${at}.report`);
        const call = await (calls(words) ? directCall : wrappedCall)(runner, words, start, report);
        lines.push(`${call} || ${start.probe?.untilFailure ? "exit $?" : "status=$?"}`);
        // A call that has none of the files may end without a report.
        if (start.only && runs.length > 1) lines.push(`[ -s ${quoted(report)} ] || rm ${quoted(report)}`);
      }
      const script = [...lines, "exit $status"].join("\n");
      // With Plug'n'Play there is no node_modules, and only Yarn knows where programs and packages are.
      return (await folder.nearest(".pnp.cjs")) ? `${YARN} exec sh -c ${quoted(script)}` : script;
    },
  };
}
