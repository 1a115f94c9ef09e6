import type { Tree } from "../../tree.js";
import { Folder } from "../folder.js";
import { inFolder } from "../shell-words.js";
import type { Suite } from "../types.js";
import { scriptChecks } from "./scripts.js";
import { toolChecks, type Checks } from "./tools.js";

/** The checks and formatters of the root and of each suite's folder, as commands that run from the root. */
export async function checksOf(tree: Tree, suites: readonly Suite[]): Promise<Checks> {
  const checks = new Set<string>();
  const formats: string[] = [];
  const runInAll = new Set<string>();
  for (const dir of new Set([".", ...suites.map((suite) => suite.dir)])) {
    const folder = new Folder(tree, dir);
    const own = suites.filter((suite) => suite.dir === dir);
    for (const found of [await scriptChecks(folder, own, runInAll), ...(await toolChecks(folder))]) {
      for (const check of found.checks) checks.add(inFolder(dir, check));
      if (found.format) formats.push(inFolder(dir, found.format));
    }
  }
  return { checks: [...checks], format: formats.join(" && ") || undefined };
}
