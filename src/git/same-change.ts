import { crc32 } from "node:zlib";
import { fieldsOf, linesOf, type Git } from "./git.js";
import { dropOf } from "./history.js";
import { NAMES_ONLY, withScratchMerges, type CommitRange, type Compare } from "./scratch-merge.js";

/** A commit that touches the change's paths, and the last such commit before it along first parents. */
interface Step extends CommitRange {
  edits: number[];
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

const pairs = (changes: readonly CommitRange[]): string => changes.map(({ from, to }) => `${to} ${from}\n`).join("");

/** For each change that touches `paths`, the checksums of its lines: positive if added, negative if removed. */
async function editsOf(
  git: Git,
  changes: readonly CommitRange[],
  paths: readonly string[],
): Promise<Map<string, number[]>> {
  // Names that are too many for a command line, or are not UTF-8, cannot narrow the search.
  const limit = paths.join().length > MAX_PATHSPEC_CHARS || paths.join().includes("\ufffd") ? [] : paths;
  const marks = ["--output-indicator-new=>", "--output-indicator-old=<"];
  const patch = await git.bytes([...PATCH, ...marks, "--", ...limit], { input: pairs(changes) });
  const edits = new Map<string, number[]>();
  let current: number[] = [];
  for (let start = 0, end; (end = patch.indexOf("\n", start)) >= 0; start = end + 1) {
    const sign = patch[start] === ADDED ? 1 : patch[start] === REMOVED ? -1 : 0;
    if (sign !== 0) {
      current.push(sign * crc32(patch.subarray(start + 1, end)));
      continue;
    }
    const line = patch.toString("latin1", start, end);
    if (/^[0-9a-f]{40,64}$/.test(line)) edits.set(line, (current = []));
  }
  return edits;
}

/** A fingerprint that adds up over commits, however a diff is aligned. It finds the few runs of commits worth a trial merge. */
const sumOf = (edits: readonly number[]): number => edits.reduce((sum, edit) => (sum + edit) | 0, 0);

/** Each commit after `from` up to `to` as a change to its first parent, oldest first. */
async function commitsOf(git: Git, { from, to }: CommitRange): Promise<CommitRange[]> {
  const list = await git.text(["rev-list", "--parents", "--topo-order", "--reverse", `${from}..${to}`, "--"]);
  return linesOf(list).flatMap((line) => {
    const [commit, parent] = line.split(" ");
    return commit && parent ? [{ from: parent, to: commit }] : [];
  });
}

/** The paths of `change`, and the names that the target has given them since. */
async function pathsToWatch(git: Git, change: CommitRange, target: string): Promise<string[]> {
  const paths = new Set(fieldsOf(await git.text([...NAMES_ONLY, change.from, change.to])));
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

function stepsOf(commits: readonly CommitRange[], editsBy: ReadonlyMap<string, number[]>): Step[] {
  const latest = new Map<string, Step | undefined>();
  return commits.flatMap((commit) => {
    const [edits, earlier] = [editsBy.get(commit.to), latest.get(commit.from)];
    const step = edits && { ...commit, edits, sum: sumOf(edits), earlier };
    latest.set(commit.to, step ?? earlier);
    return step ?? [];
  });
}

/** The runs that may have made the change with the edits `wanted`, each from its last step back. */
function* runsOf(steps: readonly Step[], wanted: readonly number[], longest: number): Generator<Step[]> {
  const whole = sumOf(wanted);
  for (const last of steps) {
    const run: Step[] = [];
    let sum = 0;
    for (let step: Step | undefined = last; step && run.length < longest; step = step.earlier) {
      run.push(step);
      sum = (sum + step.sum) | 0;
      if (sum === whole) yield [...run];
    }
  }
  // Where the target had a part of the change already, the commit that completes it makes only the rest.
  const lines = new Set(wanted.map(Math.abs));
  for (const step of steps)
    if (step.sum !== whole && sumOf(step.edits.filter((edit) => !lines.has(Math.abs(edit)))) === 0) yield [step];
}

/** Whether the run does to its parent exactly what merging `change` would. Unrelated commits may lie in between. */
async function repeats(
  git: Git,
  compare: Compare,
  change: CommitRange,
  run: Step[],
  paths: string[],
): Promise<boolean> {
  const [last, first] = [run[0], run.at(-1)];
  const differing = last && first && (await compare(change, first.from, last.to));
  if (!differing) return false;
  const own = new Set([...paths, ...fieldsOf(await git.text([...NAMES_ONLY, "--stdin"], { input: pairs(run) }))]);
  return !differing.some((path) => own.has(path));
}

/** The commit of `target` that completes the very same change, whether squashed, rebased or picked commit by commit. */
export async function findSameChange(git: Git, change: CommitRange, target: string): Promise<string | undefined> {
  const [paths, history, own] = await Promise.all([
    pathsToWatch(git, change, target),
    commitsOf(git, { from: change.from, to: target }),
    commitsOf(git, change),
  ]);
  const [theirs, ours] = await Promise.all([editsOf(git, history, paths), editsOf(git, [change], paths)]);
  const steps = stepsOf(history, theirs);
  if (steps.length === 0) return undefined;

  return withScratchMerges(git, async (compare) => {
    for (const run of runsOf(steps, ours.get(change.to) ?? [], own.length + EXTRA_COMMITS)) {
      const last = run[0]?.to;
      if (last && (await repeats(git, compare, change, run, paths)) && !(await dropOf(git, last, target))) return last;
    }
    return undefined;
  });
}
