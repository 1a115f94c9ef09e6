import { posix } from "node:path";
import { isTestPath } from "../paths/test-paths.js";
import type { Tree } from "../tree.js";
import type { Adapter } from "./adapter.js";
import { adapterOf, adapters } from "./adapters/index.js";
import { checksOf } from "./checks/index.js";
import { Folder } from "./folder.js";
import type { Install } from "./installs/install.js";
import { expand, scriptsOf } from "./package-scripts.js";
import { inFolder } from "./shell-words.js";
import type { Suite } from "./types.js";

interface Given {
  suites?: { dir?: string; command?: string; report?: string }[];
}

const NOT_THE_PROJECT =
  /(^|\/)(\.[^/]+|node_modules|vendor|third[_-]party|examples?|samples?|templates?|fixtures?|docs?)\//;

export interface Detected {
  suites: Suite[];
  setup: Install[];
  /** The project's own lint, type and build commands. Each runs from the root, and a later one may need an earlier. */
  checks: string[];
  /** What a maintainer would type in the root to run the tests. */
  howToTest?: string;
  /** The command that formats the code, where the project has one. */
  format?: string;
}

/** The project's suites, install steps and checks. `planned` holds the paths that the plan names. */
export async function detectProject(tree: Tree, given: Given, planned: string[]): Promise<Detected> {
  const suites: Suite[] = [];
  const setup = new Map<string, Install>();
  const install = async (adapter: Adapter, folder: Folder): Promise<void> => {
    const step = await adapter.setup?.(folder);
    if (step) setup.set(`${step.dir}\0${step.command}`, step);
  };

  for (const wanted of given.suites?.length ? given.suites : [{}]) {
    const dir = posix.join(wanted.dir ?? ".", ".").replace(/\/$/, "");
    const folder = new Folder(tree, dir, planned);
    if (wanted.command) {
      const steps = expand(wanted.command, scriptsOf(await folder.read("package.json")));
      const called = adapters.find((adapter) => steps.some((words) => adapter.called.test(words.join(" "))));
      suites.push({ ...wanted, dir, ...(called && { runner: called.name }) });
      for (const adapter of adapters) {
        // Any command may need a package.json's packages, but a stray requirements.txt is no reason to install.
        const needed = adapter === called || adapter.marks.includes("package.json") || (await adapter.detect(folder));
        if (needed && (await folder.hasAny(...adapter.marks))) await install(adapter, folder);
      }
      continue;
    }
    const claimed = await search(folder, planned);
    if (claimed.length === 0) suites.push({ dir });
    for (const [adapter, found] of claimed) {
      const nested = claimed
        .filter(
          ([rival, at]) =>
            rival.marks[0] === adapter.marks[0] &&
            at
              .upwards()
              .slice(1)
              .some((one) => one.dir === found.dir),
        )
        .map(([, at]) => at.dir);
      suites.push({ dir: found.dir, runner: adapter.name, ...(nested.length > 0 && { nested }) });
      await install(adapter, found);
    }
  }
  // Beside working suites, one without a runner must fail rather than be left out.
  return {
    suites: suites.some(({ runner, command }) => runner ?? command) ? suites : [],
    setup: [...setup.values()],
    ...(await checksOf(tree, suites)),
    howToTest: await howToTest(tree, suites),
  };
}

async function howToTest(tree: Tree, suites: readonly Suite[]): Promise<string | undefined> {
  const commands: string[] = [];
  for (const { dir, runner, command } of suites) {
    const typed = command ?? (await adapterOf(runner)?.typed(new Folder(tree, dir)));
    if (typed) commands.push(inFolder(dir, typed));
  }
  return commands.join(" && ") || undefined;
}

/** For each kind of project, the folders that an adapter claims and that no run from above takes in. */
async function search(top: Folder, planned: string[]): Promise<[Adapter, Folder][]> {
  const names = new Set(adapters.flatMap((adapter) => adapter.marks));
  const marked = (await top.files(/./)).filter(
    (path) => names.has(posix.basename(path)) && !NOT_THE_PROJECT.test(path) && !isTestPath(path),
  );
  const dirs = [...new Set([top.dir, ...marked.map((path) => top.path(posix.dirname(path)))])];
  const found: [Adapter, Folder][] = [];
  for (const dir of dirs.sort((a, b) => Number(b === top.dir) - Number(a === top.dir) || a.length - b.length)) {
    const folder = new Folder(top.tree, dir, planned);
    const isNamed = (adapter: Adapter): Promise<boolean> => adapter.detect(folder);
    const isWrapped = async (adapter: Adapter): Promise<boolean> => Boolean((await adapter.steps?.(folder))?.length);
    const isHidden = async (adapter: Adapter): Promise<boolean> => Boolean(await adapter.isBehindToolkit?.(folder));
    for (const claims of [isNamed, isWrapped, isHidden])
      for (const adapter of adapters) {
        if (dir !== top.dir && !(await folder.hasAny(...adapter.marks))) continue;
        if (!(await isCovered(folder, adapter, found)) && (await claims(adapter))) found.push([adapter, folder]);
      }
  }
  return found;
}

/** Whether a rival has the folder, or runs its tests from above. */
async function isCovered(folder: Folder, { marks }: Adapter, found: readonly [Adapter, Folder][]): Promise<boolean> {
  const above = new Set(folder.upwards().map(({ dir }) => dir));
  for (const [rival, at] of found) {
    if (rival.marks[0] !== marks[0] || !above.has(at.dir)) continue;
    if (at.dir === folder.dir || ((await rival.reaches?.(at, folder)) ?? true)) return true;
  }
  return false;
}
