// Runs each detected install once, and gives later checkouts what it left. A fault of the cache costs an install.
import type { CommandResult } from "../../floors/types.js";
import type { Checkout } from "../../git/checkout.js";
import type { Sandbox } from "../../sandbox/sandbox.js";
import { digestOf } from "../../text/digest.js";
import { move, place, type Copy } from "./copy.js";
import { together, type Inputs, type Reads } from "./inputs.js";
import { remove, type Pristine, type Shelf } from "./shelf.js";
import { settledStamps, stampsOf } from "./stamps.js";

const MAX_SPARE_COPIES = 4;

export interface InstallStep {
  command: string;
  /** All that decides it outside the tree. Without that, neither it nor a later step is kept. */
  key?: string;
  /** False for a tree that will not come again, such as a mutant. */
  worthKeeping: boolean;
  run(): Promise<CommandResult>;
}

export interface SetUp {
  results: CommandResult[];
  reads: Reads;
}

export class Installs {
  /** By the folder of their checkout. */
  private readonly lent = new Map<string, Copy>();
  private readonly spare: Copy[] = [];

  constructor(
    readonly shelf: Shelf,
    private readonly sandbox: Sandbox,
  ) {}

  /** Takes the install out of a checkout that is about to be cleaned. */
  async takeBack({ dir }: Checkout): Promise<void> {
    const copy = this.lent.get(dir);
    this.lent.delete(dir);
    if (!copy) return;
    const aside = await this.sandbox.folder("spare");
    await move(copy, aside).then(
      (moved) => this.spare.push(moved),
      () => remove(aside).catch(() => undefined),
    );
    if (this.spare.length > MAX_SPARE_COPIES) await remove(this.spare.shift()!.root).catch(() => undefined);
  }

  private async lend(pristine: Pristine, { dir }: Checkout): Promise<boolean> {
    // The tree itself holds a path that the install made.
    if (stampsOf(dir, pristine.paths, () => false).size > 0) return false;
    const at = this.spare.findLastIndex((copy) => copy.pristine === pristine);
    const [used] = at < 0 ? [] : this.spare.splice(at, 1);
    try {
      this.lent.set(dir, await place(pristine, dir, used));
      return true;
    } catch {
      await this.shelf.drop(pristine);
      return false;
    } finally {
      if (used) await remove(used.root).catch(() => undefined);
    }
  }

  private async keep(key: string, checkout: Checkout, inputs: Inputs, reads: Reads): Promise<void> {
    const root = checkout.dir;
    const paths = inputs.untracked(root);
    // What went elsewhere, as gems may, or into tracked files, would be missing from a copy.
    if (paths.length === 0 || (await checkout.altered()).length > 0) return;
    const stamps = await settledStamps(root, paths);
    const pristine = await this.shelf.add(key, { reads, digest: inputs.digest(reads), root, paths }, stamps);
    this.lent.set(root, { pristine, root, stamps });
  }

  /**
   * Installs in a checkout that `reset` has just cleaned, up to the first step that fails. What is kept for a step
   * holds the steps before it too, so only those after the last kept one run.
   */
  async setUp(checkout: Checkout, inputs: Inputs, steps: InstallStep[], reset: () => Promise<void>): Promise<SetUp> {
    const keys = steps.map((_, at) => {
      const parts = steps.slice(0, at + 1).map(({ key }) => key);
      const length = `${Buffer.byteLength(checkout.dir)}`;
      return parts.every((part) => part !== undefined) ? digestOf([length, ...parts]) : undefined;
    });
    let [done, reads]: [number, Reads] = [0, []];
    for (let at = steps.length; at > 0 && done === 0; at--) {
      const pristine = await this.shelf.find(keys[at - 1] ?? "", (each) => inputs.digest(each));
      if (!pristine) continue;
      if (await this.lend(pristine, checkout)) [done, reads] = [at, pristine.reads];
      else await reset();
    }
    const results: CommandResult[] = steps
      .slice(0, done)
      .map(({ command }) => ({ command, passed: true, exitCode: 0, output: "", ms: 0 }));
    for (const step of steps.slice(done)) {
      const key = keys[results.length];
      // A command of the user's own may do more than write files, such as empty a database.
      const readSince = key ? inputs.watch(checkout.dir) : (): Reads => "all";
      const result = await step.run();
      results.push(result);
      if (!result.passed) break;
      reads = together(reads, readSince());
      if (key && step.worthKeeping) await this.keep(key, checkout, inputs, reads).catch(() => undefined);
    }
    return { results, reads };
  }
}
