import { posix } from "node:path";
import { isTestPath } from "../../paths/test-paths.js";
import type { Tree } from "../../tree.js";
import { folderOf } from "../folder.js";
import type { LoadCause, LoadFailure } from "../types.js";
import { STUB_ADVICE } from "./advice.js";
import { OTHER_SHAPE, reshapesCode } from "./reshaped.js";

const MISMATCH = /\b(AttributeError|TypeError): /;

export async function whyUnloaded(
  { path, message }: LoadFailure,
  tree: Tree,
  planned: readonly string[],
): Promise<LoadCause> {
  const syntax = /\b(SyntaxError|IndentationError|TabError)\b.*/.exec(message);
  if (syntax) return { other: `it has a syntax error: ${syntax[0]}` };
  const modules = (await tree.paths()).filter((file) => file.endsWith(".py"));
  const homes = (name: string, files: readonly string[]): string[] =>
    files.filter((file) => file.endsWith(".py") && `/${file.slice(0, -3)}/`.includes(`/${name.replaceAll(".", "/")}/`));
  const inProject = (name: string): boolean => homes(name, [...modules, ...planned]).some((file) => !isTestPath(file));
  const missing: string[] = [];

  for (const [, name = ""] of message.matchAll(/No module named '([\w.]+)'/g)) {
    const [top = ""] = name.split(".");
    if (isTestPath(`${name.replaceAll(".", "/")}.py`)) return { other: `the test helper ${name} does not exist` };
    if (!inProject(top) && !(await isNewModule(top, path, tree)))
      return { other: `it imports ${name}, which is neither installed nor in the project. ${STUB_ADVICE}` };
    missing.push(name);
  }
  const absent =
    /cannot import name '(?<name>\w+)' from '(?<module>[\w.]+)'|module '(?<owner>[\w.]+)' has no attribute '(?<attribute>\w+)'/g;
  for (const { groups: { name, module, owner, attribute } = {} } of message.matchAll(absent)) {
    const from = module ?? owner ?? "";
    if (!inProject(from)) return { other: `${from}, which is not project code, has no ${name ?? attribute}` };
    missing.push(`${from}.${name ?? attribute}`);
  }
  const isReshaped = missing.length === 0 && MISMATCH.test(message) && (await reshapesCode(tree, planned, /\.py$/));
  return { missing: isReshaped ? [OTHER_SHAPE] : missing };
}

/** A top-level module that the test file is named after, and that the project does not list as a package. */
async function isNewModule(name: string, path: string, tree: Tree): Promise<boolean> {
  const lists = ["pyproject.toml", "requirements.txt", "requirements-dev.txt"];
  const folder = await folderOf(tree, path).nearest(...lists);
  const text = (await Promise.all(lists.map(async (list) => (await folder?.read(list)) ?? ""))).join("\n");
  const spelled = name.replaceAll("_", "[-_]");
  if (new RegExp(`^name\\s*=\\s*["']${spelled}["']`, "im").test(text)) return true;
  return (
    [`test_${name}.py`, `${name}_test.py`].includes(posix.basename(path)) &&
    !new RegExp(`(^|["'])${spelled}\\b`, "im").test(text)
  );
}
