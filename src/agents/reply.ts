import { z } from "zod";
import { clip, oneLine } from "../text/plain.js";

export type Parsed<Reply> = { reply: Reply; problem?: undefined } | { problem: string };

/** `text` must be exactly one JSON value of the right shape. */
export function parseReply<Reply>(text: string, schema: z.ZodType<Reply>): Parsed<Reply> {
  if (!text.trim()) return { problem: "gave no reply" };
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    return { problem: `did not reply with one JSON value, but with "${clip(oneLine(text), 200)}"` };
  }
  const { success, data, error } = schema.safeParse(value);
  if (success) return { reply: data };
  return { problem: `replied with JSON of the wrong shape (${clip(oneLine(z.prettifyError(error)), 300)})` };
}
