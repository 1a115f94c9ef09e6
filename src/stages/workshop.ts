import type { ZodType } from "zod";
import { Checkout } from "../git/checkout.js";
import type { Store } from "../git/store.js";
import type { Sandbox } from "../sandbox/sandbox.js";

/** Remembers a round's agent calls, so that a laptop that takes the round over does not pay for them again. */
export type Journal = <Value>(name: string, schema: ZodType<Value>, make: () => Promise<Value>) => Promise<Value>;

export const noJournal: Journal = (_name, _schema, make) => make();

/** Where the jobs of rounds do their work. */
export class Workshop {
  private readonly free = new Map<string, Checkout[]>();

  constructor(
    readonly store: Store,
    readonly sandbox: Sandbox,
  ) {}

  /** A folder is used again by later rounds of the same job, since a reset costs less than a checkout. */
  async withCheckout<Value>(
    job: "build" | "prove" | "review",
    use: (checkout: Checkout) => Promise<Value>,
  ): Promise<Value> {
    const checkout = this.free.get(job)?.pop() ?? new Checkout(this.store, await this.sandbox.folder(job));
    const value = await use(checkout);
    this.free.set(job, [...(this.free.get(job) ?? []), checkout]);
    return value;
  }
}
