import { clip, oneLine } from "../text/plain.js";
import type { Tree } from "../tree.js";
import { languageOf } from "./sources/index.js";
import type { LoadCause, LoadFailure } from "./types.js";

/**
 * Whether a file failed to load only because project code that it names does not exist yet.
 * `planned` holds the paths that the plan names, which tell a new top-level module from a missing package.
 */
export async function whyUnloaded(
  failure: LoadFailure,
  tree: Tree,
  planned: readonly string[] = [],
): Promise<LoadCause> {
  const language = await languageOf(failure.path);
  const cause = (await language?.whyUnloaded(failure, tree, planned)) ?? { missing: [] };
  if ("other" in cause) return cause;
  if (cause.missing.length > 0) return { missing: [...new Set(cause.missing)] };
  const why = language
    ? "although all the project code that it names exists"
    : "for a reason that Slicegate cannot read";
  return { other: `it fails to load, ${why}: ${clip(oneLine(failure.message), 500)}` };
}
