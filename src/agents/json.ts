import type { z } from "zod";

/** Undefined unless `text` is JSON of that shape. */
export function jsonOf<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The lines of `text` that are JSON of that shape. */
export const jsonLines = <Value>(text: string, schema: z.ZodType<Value>): Value[] =>
  text.split("\n").flatMap((line) => (line.startsWith("{") ? (jsonOf(line, schema) ?? []) : []));
