// Schemas for files that people write. Their errors say what was probably meant.
import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";

export function suggest(word: string, known: readonly string[]): string {
  const nearest = closest(word.toLowerCase(), known);
  const isNear = distance(word.toLowerCase(), nearest) <= Math.max(2, word.length / 2);
  return isNear ? `Did you mean "${nearest}"?` : `The nearest is "${nearest}"; use one of ${known.join(", ")}.`;
}

/** An object that names the nearest known key when it meets an unknown one. */
export function strict<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: ({ code, keys }) => {
      const key = code === "unrecognized_keys" ? keys[0] : undefined;
      const known = Object.keys(shape);
      if (key !== undefined) return `Unknown key "${key}". ${suggest(key, known)}`;
      return code === "invalid_type"
        ? `This takes keys, as in { ${known[0]}: … }. They are ${known.join(", ")}.`
        : undefined;
    },
  });
}

/** One of some words, in any letter case. */
export function word<const Words extends readonly [string, ...string[]]>(words: Words): z.ZodType<Words[number]> {
  const spelled = (given: unknown): unknown =>
    words.find((known) => typeof given === "string" && known.toLowerCase() === given.toLowerCase()) ?? given;
  const error = ({ input }: { input?: unknown }): string =>
    typeof input === "string"
      ? `Unknown value "${input}". ${suggest(input, words)}`
      : `Use one of ${words.join(", ")}.`;
  return z.preprocess(spelled, z.enum(words, { error }));
}
