import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Checkout } from "../git/checkout.js";
import type { Store } from "../git/store.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { cacheFolder } from "./cache-folder.js";
import { Installs } from "./installs/installs.js";
import { remove, Shelf } from "./installs/shelf.js";
import { Remembered } from "./remembered.js";

/** Tells a person what is under way, or that an attempt was refused. */
export type Say = (line: string, tone?: "bad") => void;

/** Where the jobs of rounds do their work. */
export class Workshop {
  private readonly free = new Map<string, Checkout[]>();
  readonly installs: Installs;
  readonly remembered: Remembered;

  constructor(
    readonly store: Store,
    readonly sandbox: Sandbox,
  ) {
    this.installs = new Installs(new Shelf(cacheFolder(store, sandbox, "installs")), sandbox);
    this.remembered = new Remembered(store, sandbox);
  }

  /**
   * Later rounds of the same job use the files again, since a reset costs less than a checkout. They move to a new
   * folder in between, so that no commit can pass by reaching into a checkout, or into what was left beside it.
   */
  async withCheckout<Value>(
    job: "build" | "prove" | "review",
    use: (checkout: Checkout) => Promise<Value>,
  ): Promise<Value> {
    const free = this.free.get(job) ?? [];
    this.free.set(job, free);
    const newPlace = async (): Promise<string> => join(await this.sandbox.folder(job), "repo");
    const checkout = free.pop() ?? new Checkout(this.store, await newPlace());
    await mkdir(checkout.dir, { recursive: true });
    const value = await use(checkout);
    await this.installs.takeBack(checkout);

    const [old, dir] = [checkout.dir, await newPlace()];
    await rename(old, dir);
    await remove(dirname(old));
    checkout.dir = dir;
    // On a runner a job ends with its round, and nothing may touch the folders while a command runs.
    if (!this.sandbox.isolated) checkout.cleanAhead();
    free.push(checkout);
    return value;
  }
}
