import { posix } from "node:path";
import { SOURCE_FOLDERS, topFolderOf } from "../../paths/folders.js";
import { Folder } from "../../runners/folder.js";
import { scriptsCalled, scriptsOf, scriptsReached } from "../../runners/package-scripts.js";
import { quoted, stepsOf, unquoted } from "../../runners/shell-words.js";
import { jsonOf, objectOf } from "../../text/json.js";
import type { Tree } from "../../tree.js";
import { makeParts } from "./makefile.js";
import { ALWAYS_RUN } from "./rules/package-json.js";

/** What a set of commands runs. */
export interface Reached {
  files: Set<string>;
  scripts: Set<string>;
  /** The goals asked of each Makefile; an empty one is its first. */
  goals: Map<string, string[]>;
}

const INTERPRETER = /^(node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|(ba|z|da)?sh|source|\.)$/;
const WRAPPER = /^(\w+=.*|-.*|env|cross-env|exec|time|npx|bundle|uv|poetry|run|if|then|else|do|!|timeout|\d+s?)$/s;
const LOADS =
  /^(-r|-c|-p|--(require|import|loader|experimental-loader|config|env-file|(test-)?reporter|rcfile|options|settings))$/;
const CHANGES_FOLDER = /^(-C|--prefix|--dir|--cwd)$/;
const OWN_SCRIPT = new Map(
  Object.entries({
    rake: ["Rakefile"],
    just: ["justfile", "Justfile"],
    task: ["Taskfile.yml"],
    nox: ["noxfile.py"],
    phpunit: ["phpunit.xml", "phpunit.xml.dist"],
  }),
);
// A smoke test may start the product itself, which the builder has to change.
const PRODUCT_FOLDERS = [...SOURCE_FOLDERS, "dist", "build"];
const ENTRY_FILE = /^(main|index|server|app|cli|manage)\.\w+$/;
const ABOUT_TESTS = /test|spec|smoke|check|lint|setup/i;

/** Adds all that `commands` run in each of `dirs`, also through scripts and make. */
export async function addReached(
  tree: Tree,
  dirs: readonly string[],
  commands: readonly string[],
  reached: Reached,
): Promise<void> {
  const seen = new Set<string>();
  const work = dirs.flatMap((dir) =>
    [...commands, ...ALWAYS_RUN.map((name) => `npm run ${name}`)].map((script) => ({ dir, script })),
  );
  for (const { dir, script } of work) {
    if (seen.has(`${dir}\0${script}`)) continue;
    seen.add(`${dir}\0${script}`);
    let folder = new Folder(tree, dir);
    for (const step of stepsOf(script)) {
      const words = plainWords(step);
      const bare = step.map((word) => word.replace(/^\(+|\)+$/g, ""));
      if (words[0] === "cd") folder = new Folder(tree, folder.path(words[1] ?? "."));
      // `npx -c 'eslint .'` and `sh -c '…'` hold a script.
      const inner = words.find(
        (_, index) => words[index - 1] === "-c" && /^(npx|(ba)?sh)$/.test(words[index - 2] ?? ""),
      );
      if (inner) {
        work.push({ dir: folder.dir, script: inner });
        continue;
      }
      const elsewhere = words.find((_, index) => CHANGES_FOLDER.test(words[index - 1] ?? ""));
      const at = new Folder(tree, folder.path(elsewhere ?? "."));
      const manifest = await at.read("package.json");
      const scripts = scriptsOf(manifest);
      // A workspace's script may have no namesake in the root.
      for (const name of scriptsReached(scripts, scriptsCalled(bare, scripts.keys())))
        work.push({ dir: at.dir, script: scripts.get(name) ?? "" });
      for (const name of scriptsCalled(bare, [...scripts.keys(), ...words.slice(1)])) reached.scripts.add(name);
      for (const recipe of await recipes(words, at, reached)) work.push({ dir: at.dir, script: recipe });
      for (const name of filesRun(words)) {
        if (name.startsWith("/") || isProduct(posix.normalize(name), manifest)) continue;
        reached.files.add(folder.path(name));
        const text = await folder.read(name);
        if (name.endsWith(".sh") || /^#!.*sh\b/.test(text)) work.push({ dir: folder.dir, script: text });
        // Beside a script in a folder of its own lie its parts. In the root lies the product.
        else if (posix.dirname(name) !== ".")
          for (const [, part = ""] of text.matchAll(/(?:from|import|require)[ (]+["']\.\/([^"'\n]+)["']/g))
            work.push({ dir: folder.dir, script: quoted("node", posix.join(posix.dirname(name), part)) });
      }
    }
  }
}

/** Without quotes, a subshell's brackets or make's `@`, and with `--option=value` as two words. */
const plainWords = (step: readonly string[]): string[] =>
  step
    .flatMap((word) => (word.startsWith("-") ? word.split(/=(.*)/s, 2) : word))
    .map(unquoted)
    .map((word) => word.replace(/^[(@]+|\)+$/g, ""));

function filesRun(words: readonly string[]): string[] {
  const loaded = words.filter((_, at) => LOADS.test(words[at - 1] ?? ""));
  const [program = "", ...rest] = words.filter((word) => !WRAPPER.test(word) && !loaded.includes(word));
  const interpreted =
    INTERPRETER.test(posix.basename(program)) && !words.some((word) => /^(--test|--check|-m|-e)$/.test(word));
  return [
    ...loaded,
    ...(program.includes("/") ? [program] : []),
    ...(OWN_SCRIPT.get(posix.basename(program)) ?? []),
    ...(interpreted ? rest.slice(0, 1) : []),
  ].filter((name) => name.length < 500);
}

function isProduct(name: string, manifest: string): boolean {
  const { main, bin } = jsonOf(manifest) ?? {};
  const entries = [main, bin, ...Object.values(objectOf(bin))].filter((entry) => typeof entry === "string");
  const isEntry = ENTRY_FILE.test(name) || entries.some((entry) => posix.normalize(entry) === name);
  return !ABOUT_TESTS.test(name) && (isEntry || PRODUCT_FOLDERS.includes(topFolderOf(name)));
}

async function recipes(words: readonly string[], folder: Folder, { goals }: Reached): Promise<string[]> {
  const at = words.findIndex((word) => /^(g?make|\$\(MAKE\)?)$/.test(word));
  if (at < 0) return [];
  const given = words.find((_, index) => index > at && words[index - 1] === "-f");
  const asked = words
    .slice(at + 1)
    .filter((word, index) => !/^-|=/.test(word) && !/^-[Cf]$/.test(words[at + index] ?? ""));
  const lines: string[] = [];
  for (const name of given ? [given] : ["GNUmakefile", "makefile", "Makefile"]) {
    const wanted = asked.length > 0 ? asked : [""];
    goals.set(folder.path(name), [...(goals.get(folder.path(name)) ?? []), ...wanted]);
    lines.push(...Object.values(makeParts(await folder.read(name), wanted)).flat());
  }
  return lines.filter((line) => line.startsWith("\t"));
}
