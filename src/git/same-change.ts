import { crc32 } from "node:zlib";
import type { Git } from "./git.js";
import { dropOf, linesOf } from "./history.js";
import { NAMES_ONLY, pathsOf, withScratchMerges, type Change, type Compare } from "./scratch-merge.js";

/** A commit that touches the change's paths, and the last such commit before it along first parents. */
interface Step extends Change {
  sum: number;
  earlier?: Step;
}

const MAX_PATHSPEC_CHARS = 100_000;
/** A rebase may split the change into this many more commits than it had. */
const EXTRA_COMMITS = 20;
const PATCH = [
  "diff-tree",
  "--stdin",
  "-r",
  "-U0",
  "--text",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=none",
];
const [ADDED, REMOVED] = Buffer.from("><");

const pairs = (changes: readonly Change[]): string => changes.map(({ from, to }) => `${to} ${from}\n`).join("");

/**
 * For each change that touches `paths`, the checksums of its added lines less those of its removed lines. The sum does
 * not depend on how a diff is aligned, and adds up over commits, so one pass finds the few runs worth merging.
 */
async function sumsOf(git: Git, changes: readonly Change[], paths: readonly string[]): Promise<Map<string, number>> {
  const limit = paths.join().length > MAX_PATHSPEC_CHARS || paths.join().includes("\ufffd") ? [] : paths;
  const marks = ["--output-indicator-new=>", "--output-indicator-old=<"];
  const patch = await git.bytes([...PATCH, ...marks, "--", ...limit], { input: pairs(changes) });
  const sums = new Map<string, number>();
  let commit = "";
  for (let start = 0, end; (end = patch.indexOf("\n", start)) >= 0; start = end + 1) {
    const sign = patch[start] === ADDED ? 1 : patch[start] === REMOVED ? -1 : 0;
    if (sign !== 0) {
      sums.set(commit, ((sums.get(commit) ?? 0) + sign * crc32(patch.subarray(start + 1, end))) | 0);
      continue;
    }
    const line = patch.toString("latin1", start, end);
    if (/^[0-9a-f]{40,64}$/.test(line)) sums.set((commit = line), 0);
  }
  return sums;
}

/** Each commit after `from` up to `to` as a change to its first parent, oldest first. */
async function commitsOf(git: Git, { from, to }: Change, ...options: string[]): Promise<Change[]> {
  const list = await git.text([
    "rev-list",
    "--parents",
    "--topo-order",
    "--reverse",
    ...options,
    `${from}..${to}`,
    "--",
  ]);
  return linesOf(list).flatMap((line) => {
    const [commit, parent] = line.split(" ");
    return commit && parent ? [{ from: parent, to: commit }] : [];
  });
}

/** The paths of `change`, and the names that the target has given them since. */
async function pathsToWatch(git: Git, change: Change, target: string): Promise<string[]> {
  const paths = new Set(pathsOf(await git.text([...NAMES_ONLY, change.from, change.to])));
  const renames = await git.text([
    "diff-tree",
    "-r",
    "-z",
    "-M",
    "--diff-filter=R",
    "--name-status",
    change.from,
    target,
  ]);
  for (const [, old = "", name = ""] of renames.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g))
    if (paths.has(old)) paths.add(name);
  return [...paths];
}

function stepsOf(commits: readonly Change[], sums: ReadonlyMap<string, number>): Step[] {
  const latest = new Map<string, Step | undefined>();
  return commits.flatMap((commit) => {
    const [sum, earlier] = [sums.get(commit.to), latest.get(commit.from)];
    const step = sum === undefined ? undefined : { ...commit, sum, earlier };
    latest.set(commit.to, step ?? earlier);
    return step ?? [];
  });
}

/** Runs of at most `longest` steps that add up to `wanted`, each from its last step back. */
function* runsOf(steps: readonly Step[], wanted: number, longest: number): Generator<Step[]> {
  for (const last of steps) {
    const run: Step[] = [];
    let sum = 0;
    for (let step: Step | undefined = last; step && run.length < longest; step = step.earlier) {
      run.push(step);
      sum = (sum + step.sum) | 0;
      if (sum === wanted) yield [...run];
    }
  }
}

/** Whether the run does to its parent exactly what merging `change` would. Unrelated commits may lie in between. */
async function repeats(git: Git, compare: Compare, change: Change, run: Step[], paths: string[]): Promise<boolean> {
  const [last, first] = [run[0], run.at(-1)];
  const differing = last && first && (await compare(change, first.from, last.to));
  if (!differing) return false;
  const own = new Set([...paths, ...pathsOf(await git.text([...NAMES_ONLY, "--stdin"], { input: pairs(run) }))]);
  return !differing.some((path) => own.has(path));
}

/** The commit of `target` that completes the very same change, whether squashed, rebased or picked commit by commit. */
export async function findSameChange(git: Git, change: Change, target: string): Promise<string | undefined> {
  const [paths, history, own] = await Promise.all([
    pathsToWatch(git, change, target),
    commitsOf(git, { from: change.from, to: target }),
    commitsOf(git, change, "--no-merges"),
  ]);
  const [historySums, wholeSum] = await Promise.all([sumsOf(git, history, paths), sumsOf(git, [change], paths)]);
  const steps = stepsOf(history, historySums);
  if (steps.length === 0) return undefined;

  return withScratchMerges(git, async (compare) => {
    const find = async (part: Change, sum: number | undefined, longest: number): Promise<Step | undefined> => {
      for (const run of sum === undefined ? [] : runsOf(steps, sum, longest))
        if (run[0] && (await repeats(git, compare, part, run, paths)) && !(await dropOf(git, run[0].to, target)))
          return run[0];
      return undefined;
    };
    const whole = await find(change, wholeSum.get(change.to), own.length + EXTRA_COMMITS);
    if (whole || own.length < 2) return whole?.to;

    // Other work on the same files may lie between the picked commits.
    const ownSums = await sumsOf(git, own, paths);
    let end = -1;
    for (const part of own.filter(({ to }) => ownSums.has(to))) {
      const step = await find(part, ownSums.get(part.to), 1);
      if (!step) return undefined;
      end = Math.max(end, steps.indexOf(step));
    }
    const last = steps[end]?.to;
    return last && (await compare(change, last, last))?.length === 0 ? last : undefined;
  });
}
