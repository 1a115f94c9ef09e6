import { SCRIPT } from "../paths/code-paths.js";
import { isTestPath } from "../paths/test-paths.js";
import { clip, oneLine } from "../text/plain.js";
import type { Tree } from "../tree.js";
import type { LoadCause, LoadFailure } from "./types.js";

type Explain = (failure: LoadFailure, tree: Tree, planned: readonly string[]) => Promise<LoadCause>;

const languages: [RegExp, () => Promise<{ whyUnloaded: Explain }>][] = [
  [SCRIPT, () => import("./load-causes/javascript.js")],
  [/\.py$/, () => import("./load-causes/python.js")],
  [/\.rb$/, () => import("./load-causes/ruby.js")],
  [/\.go$/, () => import("./load-causes/go.js")],
  [/\.rs$/, () => import("./load-causes/rust.js")],
  [/\.java$/, () => import("./load-causes/java.js")],
];

/** Of a missing export, Node may say only how its module was spelled. These tests spell it so. */
async function importersIn(message: string, tree: Tree): Promise<string[]> {
  const [, specifier, name = ""] =
    /requested module '(.+)' does not provide an export named '(.+)'/.exec(message) ?? [];
  if (!specifier) return [];
  const importers: string[] = [];
  for (const path of (await tree.paths()).filter(isTestPath)) {
    const text = await tree.read(path);
    if (text?.includes(specifier) && (name === "default" || text.includes(name))) importers.push(path);
  }
  return importers;
}

/**
 * Whether a file failed to load only because project code that it names does not exist yet.
 * `planned` holds the paths that the plan names, which tell a new top-level module from a missing package.
 */
export async function whyUnloaded(
  failure: LoadFailure,
  tree: Tree,
  planned: readonly string[] = [],
): Promise<LoadCause> {
  for (const path of failure.path ? [] : await importersIn(failure.message, tree)) {
    const cause = await whyUnloaded({ ...failure, path }, tree, planned);
    if ("missing" in cause) return cause;
  }
  const language = await languages.find(([files]) => files.test(failure.path))?.[1]();
  const cause = (await language?.whyUnloaded(failure, tree, planned)) ?? { missing: [] };
  if ("other" in cause) return cause;
  if (cause.missing.length > 0) return { missing: [...new Set(cause.missing)] };
  const why = language
    ? "although all the project code that it names exists"
    : "for a reason that Slicegate cannot read";
  return { other: `it fails to load, ${why}: ${clip(oneLine(failure.message), 500)}` };
}
