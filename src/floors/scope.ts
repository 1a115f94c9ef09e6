import { isInstructionFile } from "../agents/steering.js";
import { isAlwaysProtected } from "../paths/protected.js";
import type { Change } from "../tree.js";
import { isNamed } from "./permission.js";
import { failing, type Diff, type DiffFloor, type Terms } from "./types.js";

function whyProtected(terms: Terms, { path, kind }: Change): string | undefined {
  const isAmong = (paths: readonly string[]): boolean =>
    paths.some((each) => each.toLowerCase() === path.toLowerCase());
  if (isAlwaysProtected(path) || path.toLowerCase() === ".github") return "configures the pipeline";
  if (isAmong(terms.documents)) return "is the approved spec or plan";
  if (isNamed(terms, path) || terms.conflicts.includes(path)) return undefined;
  if (isAmong(terms.conventions)) return "holds the project's conventions, and the plan does not name it";
  if (isInstructionFile(path)) return "instructs agents, and the plan does not name it";
  if (/^\.github\//i.test(path)) return "is under .github, and the plan does not name it";
  return kind === "submodule" ? "is a nested repository, and the plan does not name it" : undefined;
}

function protectedChanges(terms: Terms, diff: Diff): { path: string; why: string }[] {
  if (terms.order.author === "person") return [];
  return diff.changes.flatMap((change) => {
    const why = diff.strayLinks?.includes(change.path)
      ? "links to a file outside the repository"
      : whyProtected(terms, change);
    return why ? [{ path: change.path, why }] : [];
  });
}

/** The paths that must not leave the job as they are. */
export const outOfScope = (terms: Terms, diff: Diff): string[] =>
  [...protectedChanges(terms, diff), ...diff.secrets].map(({ path }) => path);

export const scope: DiffFloor = (terms, diff) =>
  failing("scope", [
    ...protectedChanges(terms, diff).map(({ path, why }) => `${path} ${why}. Leave it as it was.`),
    ...diff.secrets.map(
      ({ path, line, rule }) =>
        `${path}:${line} adds what looks like a secret (${rule}). Read it from the environment.`,
    ),
  ]);
