// One checkout, and the runs on one commit that take turns in it.
import { readFile, writeFile } from "node:fs/promises";
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { CommandResult, RunRequest, TreeEdits } from "../floors/types.js";
import type { Checkout } from "../git/checkout.js";
import type { Store } from "../git/store.js";
import { decidesInstall } from "../runners/installs/install.js";
import type { RawRun } from "../runners/types.js";
import type { Builds } from "./builds.js";
import type { Commands } from "./commands.js";
import type { SetUp } from "./installs/installs.js";
import { remove } from "./installs/shelf.js";
import { isFile, isFolder, stampsOf, type Stamp, type Stamps } from "./installs/stamps.js";
import type { RawResult } from "./results.js";
import { WarmRunner } from "./warm-runner.js";

const MAX_ALTERED = 1000;
const PROBE_OUTPUT_KEPT = 4000;
/** Folders that are not put back after a probe: they are too large to look through, or hold a runner's cache. */
const PASSED_OVER = /(^|\/)(\.git|node_modules|\.venv|vendor\/bundle|__pycache__)$/;

type Tested = Pick<RawResult, "suites" | "testsMs">;

async function treeFor(store: Store, commit: string, { restore, remove, write }: TreeEdits = {}): Promise<string> {
  let tree = commit;
  if (restore) tree = await store.overlay(tree, { from: commit, to: restore.from }, restore.paths);
  if (remove) tree = await store.without(tree, remove);
  return write ? store.withTexts(tree, write) : tree;
}

const allPassed = (results: readonly CommandResult[]): boolean => results.every(({ passed }) => passed);

/** What shows that a test changed a file. Not its change time, which the runner's sandbox moves for every file. */
const modeSizeAndTime = (stamp?: Stamp): unknown =>
  stamp && [stamp.mode, isFolder(stamp) || [stamp.size, stamp.mtimeMs]];

async function timed({ tests, probe }: RunRequest, test: () => Promise<RawRun[] | undefined>): Promise<Tested> {
  const began = Date.now();
  const suites = tests && (await test());
  if (probe) for (const run of suites ?? []) run.output = run.output.slice(-PROBE_OUTPUT_KEPT);
  return { suites, testsMs: Date.now() - began };
}

export class CheckoutRuns {
  /** How the commit itself was set up. */
  private setUp?: SetUp;
  /** Set while the checkout is as that set-up left it, but for what compilers keep. */
  private ready?: Stamps;
  /** Whether the builds in the checkout come from the commit, or from its probes. */
  private holdsBuilds = false;
  private readonly warm: WarmRunner;

  constructor(
    private readonly store: Store,
    private readonly commands: Commands,
    private readonly checkout: Checkout,
    private readonly commit: string,
    private readonly builds: Builds,
  ) {
    this.warm = new WarmRunner(commands, checkout.dir, commit);
  }

  private async prepare(tree: string, isProbe: boolean): Promise<SetUp> {
    const { dir } = this.checkout;
    const isCommit = tree === this.commit;
    this.ready = undefined;
    await this.warm.end();
    if (this.holdsBuilds) await this.builds.setAside(dir).catch(() => undefined);
    const setUp = await this.commands.prepare(this.checkout, tree, this.commit);
    if (isProbe) await this.builds.putBack(dir).catch(() => undefined);
    this.holdsBuilds = isProbe || isCommit;
    if (isCommit) this.setUp = setUp;
    return setUp;
  }

  private async setUpFor({ probe, setUpWithout: older }: RunRequest, tree: string): Promise<CommandResult[]> {
    const { results } = await this.prepare(tree, probe !== undefined);
    if (allPassed(results) || !older?.paths.length) return results;
    const without = await this.store.overlay(tree, { from: this.commit, to: older.from }, older.paths);
    const again = await this.prepare(without, false);
    await this.checkout.restore(tree);
    return again.results;
  }

  private async runClean(request: RunRequest): Promise<RawResult> {
    const { name, commands = [], commandTimeoutMs } = request;
    const tree = await treeFor(this.store, this.commit, request.tree);
    const setup = await this.setUpFor(request, tree);
    if (!allPassed(setup)) return { name, setup, commands: [], altered: [], testsMs: 0 };
    const tested = await timed(request, () => this.commands.test(this.checkout.dir, this.commit, request, tree));
    const altered = (await this.checkout.altered()).slice(0, MAX_ALTERED);
    const results = await this.commands.run(this.checkout.dir, commands, commandTimeoutMs);
    return { name, setup, ...tested, altered, commands: results };
  }

  private isPassedOver(path: string): boolean {
    return PASSED_OVER.test(path) || this.builds.folders.includes(path);
  }

  private stamps(): Stamps {
    const { dir } = this.checkout;
    return stampsOf(dir, readdirSync(dir), (path) => !this.isPassedOver(path));
  }

  /** Whether the commit's set-up is also that of a tree with these files rewritten. */
  private setUpStandsFor(paths: readonly string[]): boolean {
    const { reads, results } = this.setUp!;
    return reads !== "all" && allPassed(results) && !paths.some((path) => decidesInstall(path) || reads.includes(path));
  }

  private async rewrite(path: string, content: string | Buffer): Promise<void> {
    const { dir } = this.checkout;
    await writeFile(join(dir, path), content);
    // Python knows a source by its size and its time in whole seconds, which two mutants can share.
    await remove(join(dir, posix.dirname(path), "__pycache__"));
  }

  /** Takes out the edits and all that the tests left. If they changed any other file, the next probe starts clean. */
  private async undo(before: Stamps, originals: ReadonlyMap<string, Buffer>): Promise<void> {
    const { dir } = this.checkout;
    const after = this.stamps();
    const isAsBefore = ([path, stamp]: [string, Stamp]): boolean =>
      originals.has(path)
        ? after.get(path)?.mode === stamp.mode
        : isDeepStrictEqual(modeSizeAndTime(stamp), modeSizeAndTime(after.get(path)));
    if (![...before].filter(([path]) => !this.isPassedOver(path)).every(isAsBefore)) return;
    for (const path of after.keys()) if (!before.has(path) && !this.isPassedOver(path)) await remove(join(dir, path));
    for (const [path, content] of originals) await this.rewrite(path, content);
    this.ready = new Map([...before, ...stampsOf(dir, [...originals.keys()])]);
  }

  /** Whether the probe only rewrites plain files that the set-up did not read. If so, the checkout is ready for it. */
  private async fitsInPlace({ tree = {}, commands = [] }: RunRequest): Promise<boolean> {
    const paths = Object.keys(tree.write ?? {});
    if (tree.restore?.paths.length || tree.remove?.length || commands.length > 0) return false;
    if (this.setUp && !this.setUpStandsFor(paths)) return false;
    if (!this.ready) await this.prepare(this.commit, true);
    const ready = (this.ready ??= this.stamps());
    return this.setUpStandsFor(paths) && paths.every((path) => ready.has(path) && isFile(ready.get(path)!));
  }

  /** In a checkout that is ready. It has no suites if the warm runner ended without an answer. */
  private async testInPlace(request: RunRequest): Promise<Tested> {
    const before = this.ready!;
    this.ready = undefined;
    const originals = new Map<string, Buffer>();
    for (const [path, text] of Object.entries(request.tree?.write ?? {})) {
      originals.set(path, await readFile(join(this.checkout.dir, path)));
      await this.rewrite(path, text);
    }
    const tested = await timed(request, () => this.warm.test(request));
    await this.undo(before, originals).catch(() => undefined);
    return tested;
  }

  private resultInPlace({ name }: RunRequest, tested: Tested): RawResult {
    return { name, setup: this.setUp!.results, ...tested, altered: [], commands: [] };
  }

  /** No run sees what an earlier one left, except that probes share their install, their builds and their runner. */
  async run(request: RunRequest): Promise<RawResult> {
    const { warm } = this;
    if (!this.ready || !warm.serves(request)) await warm.end();
    else if (!warm.isTrusted) {
      const title = "running the same tests on the real code";
      const unedited = await this.testInPlace({ ...request, title, tree: undefined });
      await warm.judgeBy(unedited.suites);
      if (warm.isTrusted && !request.tree) return this.resultInPlace(request, unedited);
    }
    if (!request.probe || !(await this.fitsInPlace(request))) return this.runClean(request);
    const tested = await this.testInPlace(request);
    return tested.suites ? this.resultInPlace(request, tested) : this.runClean(request);
  }

  end(): Promise<void> {
    return this.warm.end();
  }
}
