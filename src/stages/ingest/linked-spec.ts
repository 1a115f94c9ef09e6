import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The spec that a plan's `Spec:` line names. It is sought from the plan's folder, then from each above, up to the repository's root. */
export function findLinkedSpec(planPath: string, link: string): string | undefined {
  for (let folder = dirname(resolve(planPath)); ; folder = dirname(folder)) {
    if (existsSync(join(folder, link))) return join(folder, link);
    if (existsSync(join(folder, ".git")) || folder === dirname(folder)) return undefined;
  }
}
