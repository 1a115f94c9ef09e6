import { z } from "zod";
import { jsonOf } from "./json.js";
import { busiest, tokenCounts, tokensIn, total, type TokenCounts } from "./usage.js";

const facts = z.object({
  model: z.string().optional(),
  modelVersion: z.string().optional(),
  usage: tokenCounts.nullish(),
  usageMetadata: tokenCounts.optional(),
});
const event = facts.extend({ message: facts.optional(), response: facts.optional() });
const BYTES_PER_TOKEN = 4;

interface Exchange {
  model?: string | undefined;
  counts: TokenCounts;
  bytes: number;
}

/** Reads tokens and models off the answers of any of the providers' APIs. */
export class Meter {
  private readonly exchanges: Exchange[] = [];

  /** Returns the function that takes each JSON event of the answer. */
  begin(requestBytes: number): (json: string) => void {
    const exchange: Exchange = { counts: {}, bytes: requestBytes };
    this.exchanges.push(exchange);
    return (json) => {
      const outer = jsonOf(json, event);
      const { model, modelVersion, usage, usageMetadata } = outer?.message ?? outer?.response ?? outer ?? {};
      exchange.model = model || modelVersion || exchange.model;
      // Later events repeat or raise the counts of earlier ones.
      const counts = Object.entries(usage ?? usageMetadata ?? {}).filter(([, count]) => count);
      Object.assign(exchange.counts, Object.fromEntries(counts));
    };
  }

  get tokens(): number | undefined {
    return total(this.exchanges.map(({ counts }) => tokensIn(counts)));
  }

  /** With an estimate for answers that state no usage, so that the allowance bounds those too. */
  get charged(): number {
    return total(this.exchanges.map(({ counts, bytes }) => tokensIn(counts) ?? bytes / BYTES_PER_TOKEN)) ?? 0;
  }

  get model(): string | undefined {
    const tokens = new Map<string, number>();
    for (const { model, counts } of this.exchanges) {
      if (model) tokens.set(model, (tokens.get(model) ?? 0) + (tokensIn(counts) ?? 0));
    }
    return busiest(tokens);
  }
}
