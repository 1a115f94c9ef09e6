import { join } from "node:path";
import { jsonOf, objectOf } from "../../text/json.js";
import type { Adapter, Start } from "../adapter.js";
import type { Folder } from "../folder.js";
import { readLines } from "../formats/lines.js";
import { npmInstall, YARN } from "../installs/npm.js";
import { managerOf } from "../package-managers.js";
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
    setup: npmInstall,
    async typed(folder) {
      const manager = await managerOf(folder);
      if ((await testSteps(folder)).length > 0) return manager === "bun" ? "bun run test" : `${manager} test`;
      return /^(node|bun) /.test(runner.plain) ? runner.plain : `npx ${runner.plain}`;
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
