import { z } from "zod";

/** The sum of the known figures. Zero is what programs print when they do not know. */
export const total = (figures: readonly (number | null | undefined)[]): number | undefined =>
  figures.reduce<number>((sum, figure) => sum + (figure ?? 0), 0) || undefined;

export const figure = z.number().nonnegative().nullish();

/** Token counts as the providers' APIs spell them. */
export const tokenCounts = z.object({
  total_tokens: figure,
  totalTokenCount: figure,
  input_tokens: figure,
  output_tokens: figure,
  cache_creation_input_tokens: figure,
  cache_read_input_tokens: figure,
});

export type TokenCounts = z.infer<typeof tokenCounts>;

/** All tokens, cached ones too. */
export const tokensIn = (counts: TokenCounts | undefined): number | undefined =>
  counts?.total_tokens || counts?.totalTokenCount || total(Object.values(counts ?? {}));

/** Programs give small side tasks to other models, so the one that did the work is the one with the most tokens. */
export const busiest = (tokensByModel: Iterable<readonly [string, number]>): string | undefined =>
  [...tokensByModel].sort(([, a], [, b]) => b - a)[0]?.[0];
