import { join } from "node:path";
import { JAVASCRIPT_LOCKFILES } from "../../paths/lockfiles.js";
import { jsonOf, objectOf } from "../../text/json.js";
import type { Adapter, Start } from "../adapter.js";
import type { Folder } from "../folder.js";
import { readLines } from "../formats/lines.js";
import { expand, scriptsOf } from "../package-scripts.js";
import { quoted } from "../shell-words.js";

interface NpmRunner {
  name: string;
  called: RegExp;
  /** The command for a project whose `test` script does not call the runner. */
  plain: string;
  /** Whether such a project uses it all the same. */
  implied(folder: Folder): Promise<boolean>;
  /** The project's own command, changed so that it writes `report`. */
  rewrite(words: string[], start: Start, report: string): string[];
}

const YARN = "$(command -v yarn || echo corepack yarn)";

const NPM_OPTIONS = "--no-audit --no-fund";
const HAS_PACKAGES = /ependencies"|"workspaces"/;

async function testSteps(folder: Folder): Promise<string[][]> {
  const scripts = scriptsOf(await folder.read("package.json"));
  const placeholder = scripts.get("test")?.includes("no test specified") ?? true;
  return placeholder ? [] : expand("npm test", scripts);
}

export async function dependsOn(folder: Folder, name: string): Promise<boolean> {
  const manifest = jsonOf(await folder.read("package.json"));
  return [manifest?.dependencies, manifest?.devDependencies].some((group) => name in objectOf(group));
}

/** The words without the options that `flags` match, and without the values of those that `valued` match. */
export function without(words: readonly string[], flags: RegExp, valued: RegExp): string[] {
  const option = (word: string): string => word.replace(/=.*/s, "");
  return words.filter(
    (word, at) => !flags.test(option(word)) && !valued.test(option(word)) && !valued.test(words[at - 1] ?? ""),
  );
}

async function workspaceOf(folder: Folder): Promise<Folder> {
  for (const above of folder.upwards()) {
    for (const name of JAVASCRIPT_LOCKFILES) if (await above.has(name)) return above;
    if ((await above.has("pnpm-workspace.yaml")) || jsonOf(await above.read("package.json"))?.workspaces) return above;
  }
  return folder;
}

async function installCommand(workspace: Folder): Promise<string> {
  if (await workspace.has("pnpm-lock.yaml"))
    return "$(command -v pnpm || echo corepack pnpm) install --frozen-lockfile";
  if (await workspace.has("yarn.lock")) {
    // Yarn 1 alone refuses to install when any tool, even one for releases, asks for another Node.
    const isClassic = !/^__metadata:/m.test(await workspace.read("yarn.lock"));
    return `${YARN} install --frozen-lockfile${isClassic ? " --ignore-engines" : ""}`;
  }
  if ((await workspace.has("bun.lock")) || (await workspace.has("bun.lockb"))) return "bun install --frozen-lockfile";
  const isLocked = (await workspace.has("package-lock.json")) || (await workspace.has("npm-shrinkwrap.json"));
  return isLocked ? `npm ci ${NPM_OPTIONS}` : `npm install ${NPM_OPTIONS} --no-package-lock`;
}

/** An adapter for a runner that a package.json script calls. */
export function npmAdapter(runner: NpmRunner): Adapter {
  const calls = (words: string[]): boolean => runner.called.test(words.join(" "));
  return {
    name: runner.name,
    marks: ["package.json"],
    called: runner.called,
    read: readLines,
    async detect(folder) {
      const steps = await testSteps(folder);
      return steps.length > 0 ? steps.some(calls) : runner.implied(folder);
    },
    async setup(folder) {
      const workspace = await workspaceOf(folder);
      const manifests = await Promise.all([folder, workspace].map((each) => each.read("package.json")));
      const needsInstall =
        manifests.some((text) => HAS_PACKAGES.test(text)) || (await workspace.has("pnpm-workspace.yaml"));
      return needsInstall ? { dir: workspace.dir, command: await installCommand(workspace) } : undefined;
    },
    async script(start) {
      const own = await testSteps(start.folder);
      const steps = own.some(calls) ? own.slice(0, own.findLastIndex(calls) + 1) : [runner.plain.split(" ")];
      const only = steps.filter(calls).length === 1 ? start.only : undefined;
      const bins = start.folder.upwards().map((_, up) => `$PWD/${"../".repeat(up)}node_modules/.bin`);
      // A step before the runner may fail, as a type check does while a test is red. The tests must still run.
      const lines = steps.map((words, at) => {
        if (!calls(words)) return words.join(" ");
        const report = join(start.out, `${at}.jsonl`);
        const command = runner.rewrite(words, { ...start, only }, report).join(" ");
        return `: >${quoted(report)}; SLICEGATE_LINES=${quoted(report)} ${command} || status=$?`;
      });
      const script = [
        `export PATH="${bins.join(":")}:$PATH" npm_lifecycle_event=test; status=0`,
        ...lines,
        "exit $status",
      ].join("\n");
      // With Plug'n'Play there is no node_modules, and only Yarn knows where programs and packages are.
      return (await start.folder.nearest(".pnp.cjs")) ? `${YARN} exec sh -c ${quoted(script)}` : script;
    },
  };
}
