import { isTestData, isTestPath } from "../../paths/test-paths.js";
import { Folder, folderOf } from "../../runners/folder.js";
import type { LockChange, Suite } from "../../runners/types.js";
import { testsIn } from "../../source/tests.js";
import type { FileChange, Tree, Trees } from "../../tree.js";
import { requiredChecks } from "../green/checks.js";
import type { Demands } from "../types.js";
import { onlyAddsTests } from "./additions.js";
import { addReached, type Reached } from "./commands.js";
import { makeParts } from "./makefile.js";
import { checkLocks } from "./rules/checks.js";
import { goLocks } from "./rules/go.js";
import { gradleLocks } from "./rules/gradle.js";
import { mavenLocks } from "./rules/maven.js";
import { npmLocks, scriptLoads, scriptSteering } from "./rules/npm.js";
import { pythonLocks } from "./rules/python.js";
import { rubyLocks } from "./rules/ruby.js";
import { changedParts, selfLoaded, type Found, type LockRule, type Versions } from "./rules/rule.js";
import { rustLocks } from "./rules/rust.js";
import { isSupport } from "./test-support.js";
import { unnamedChanges } from "./unnamed.js";

/** The first rule that applies to a file holds. */
const rules = [
  ...npmLocks,
  ...pythonLocks,
  ...rubyLocks,
  ...goLocks,
  ...rustLocks,
  ...mavenLocks,
  ...gradleLocks,
  ...checkLocks,
];

// pytest loads a conftest.py from any folder that it walks.
const rulesFor = (path: string): LockRule[] =>
  isTestData(path) && !path.endsWith("/conftest.py") ? [] : rules.filter((rule) => rule.files.test(path));

/** What the lock makes of a path, by its name alone. */
export function lockOf(path: string): "test" | "settings" | "mixed" | undefined {
  const kind = rulesFor(path).find((rule) => rule.kind)?.kind;
  return kind !== "settings" && isTestPath(path) ? "test" : kind;
}

export const isLockedWhole = (path: string): boolean => ["test", "settings"].includes(lockOf(path) ?? "");

interface Comparison {
  before: Tree;
  after: Tree;
  changes: FileChange[];
  suites: Suite[];
  /** The user's setup, test, checks and smoke commands. */
  commands: string[];
}

/** The changes to locked things between two commits. Every language's rules apply, in any folder. */
export async function lockChanges({ before, after, changes, suites, commands }: Comparison): Promise<LockChange[]> {
  if (changes.length === 0) return [];
  const dirs = [...new Set([".", ...suites.map((suite) => suite.dir)])];
  const all = [...commands, ...suites.flatMap((suite) => suite.command ?? [])];
  const reached: Reached = { files: new Set(), scripts: new Set(), goals: new Map() };
  await addReached(before, dirs, all, reached);
  const loaded = await loadedBySettings(before, reached.files);

  const found: LockChange[] = [];
  for (const change of changes) {
    const { path } = change;
    const text = async (tree: Tree): Promise<string> =>
      (await new Folder(tree, ".").read(path)).replaceAll("\r\n", "\n");
    const file: Versions = {
      ...change,
      before: await text(before),
      after: await text(after),
      trees: { before, after },
      scripts: reached.scripts,
    };
    found.push(...(await changesOf(file, reached, loaded)).map((one) => ({ path, ...one })));
  }
  return found;
}

async function changesOf(file: Versions, reached: Reached, loaded: Set<string>): Promise<Found[]> {
  const { path, change } = file;
  const isIn = (files: Set<string>): boolean => files.has(path) || files.has(path.replace(/\.\w+$/, ""));
  const goals = reached.goals.get(path);
  const run = isIn(reached.files);
  const asSettings: Found[] = [{ role: "settings", change }];
  // What a link leads to can change without the link changing. It may lead to a folder, so paths below it count too.
  if (file.kind !== "file")
    return goals || run || isIn(loaded) || lockOf(path) || lockOf(`${path}/x`) ? asSettings : [];
  if (goals) return changedParts(makeParts(file.before, goals), makeParts(file.after, goals), "settings");

  const asTest: Found[] = isTestPath(path) ? [{ role: "test", change }] : [];
  const applying = [...rulesFor(path), ...(isIn(loaded) ? [selfLoaded(/./, scriptSteering)] : [])];
  if (run && lockOf(path) !== "mixed" && (await testsIn(path, file.before || file.after)).length === 0)
    return [...asTest, ...asSettings];
  for (const rule of applying) {
    const parts = await rule.changes(file);
    if (parts) return rule.kind === "mixed" ? [...asTest, ...parts] : parts;
  }
  return asTest.length > 0 ? asTest : unnamedChanges(file, run);
}

/** Set-up files and the like, which settings name. */
async function loadedBySettings(tree: Tree, run: Set<string>): Promise<Set<string>> {
  const loaded = new Set<string>();
  const loading = rules.filter((rule) => rule.loads);
  for (const path of await tree.paths()) {
    const given = run.has(path) && /(test|jest)[^/]*\.[cm]?[jt]s(on)?$/.test(path) && path.includes("conf");
    const loads = given ? scriptLoads : loading.find(({ files }) => files.test(path))?.loads;
    if (!loads || isTestData(path) || path.includes("node_modules/")) continue;
    const folder = folderOf(tree, path);
    for (const name of await loads((await tree.read(path)) ?? "", path)) loaded.add(folder.path(name));
  }
  return loaded;
}

/** `lockChanges`, and the files that only this plan and this unit show to be tests. */
export async function locksOf(
  demands: Demands,
  trees: Trees,
  { suites, checks }: { suites: Suite[]; checks: string[] },
): Promise<LockChange[]> {
  const { setup, finalCommands, plannedTests } = demands.project;
  const commands = [
    ...(setup ? [setup] : []),
    ...requiredChecks(demands, checks),
    ...finalCommands,
    ...demands.agentCommands,
  ];
  const changes = await trees.head.changesFrom(trees.base);
  const locks = await lockChanges({ before: trees.base, after: trees.head, changes, suites, commands });
  const known = new Set(locks.map(({ path }) => path));
  for (const { path, change } of changes.filter((each) => !known.has(each.path))) {
    const isPlannedTest = plannedTests.includes(path) && !lockOf(path) && /[tT]est|[sS]pec\b/.test(path);
    if (isPlannedTest || (await isSupport(demands, trees, path))) locks.push({ path, role: "test", change });
  }
  for (const lock of locks.filter(({ role, change, part }) => role === "test" && change === "changed" && !part)) {
    const [before = "", after = ""] = await Promise.all([trees.base.read(lock.path), trees.head.read(lock.path)]);
    if (await onlyAddsTests(lock.path, before, after)) lock.onlyAdds = true;
  }
  return locks;
}
