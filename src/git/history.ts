import { linesOf, type Git } from "./git.js";

export async function mergeBase(git: Git, one: string, other: string): Promise<string | undefined> {
  const { exitCode, stdout, stderr } = await git.attempt(["merge-base", one, other]);
  if (exitCode > 1) throw new Error(`git merge-base failed: ${stderr.trim()}`);
  return stdout.toString().trim() || undefined;
}

export const isShallow = async (git: Git): Promise<boolean> =>
  (await git.text(["rev-parse", "--is-shallow-repository"])) === "true";

interface Drop {
  merge: string;
  /** The parent whose tree the merge kept. */
  kept: string;
}

/** Set if every path from `target` down to its ancestor runs through a merge that took nothing from that side. */
export async function dropOf(git: Git, ancestor: string, target: string): Promise<Drop | undefined> {
  const walk = ["--ancestry-path", "--boundary", "--topo-order", "--no-commit-header", "--format=%H %T %P"];
  const rows = linesOf(await git.text(["rev-list", ...walk, `${ancestor}..${target}`, "--"])).map((l) => l.split(" "));
  const trees = new Map(rows.map(([commit, tree]) => [commit, tree]));
  const reached = new Set([target]);
  const drops = new Map<string, Drop>();
  for (const [commit = "", tree, ...parents] of rows) {
    const kept = parents.find((parent) => trees.get(parent) === tree);
    for (const parent of parents) {
      const own = kept && trees.get(parent) !== tree ? { merge: commit, kept } : undefined;
      const drop = reached.has(commit) ? own : drops.get(commit);
      if (drop) drops.set(parent, drop);
      else if (reached.has(commit)) reached.add(parent);
    }
  }
  return reached.has(ancestor) ? undefined : drops.get(ancestor);
}
