import type { z } from "zod";
import { clip, oneLine } from "../text/plain.js";

/** `problem` completes a sentence that starts with the agent's name. */
type Parsed<Reply> = { reply: Reply; problem?: undefined } | { problem: string };

const MAX_REPLY_CHARACTERS = 1_000_000;
const FENCE = "```";

/** JSON.parse keeps the last of two fields with one name, which could turn a rejection into an approval. */
function repeatsField(json: string): boolean {
  const colons = (text: string): number => text.replace(/\\./g, "").replace(/"[^"]*"|[^:"]+/g, "").length;
  return colons(json) !== colons(JSON.stringify(JSON.parse(json)));
}

/** `text` must be exactly one JSON value of the right shape. */
export function parseReply<Reply>(text: string, schema: z.ZodType<Reply>, nulls: "kept" | "absent"): Parsed<Reply> {
  const json = text.trim();
  if (!json) return { problem: "gave no reply" };
  if (json.length > MAX_REPLY_CHARACTERS) return { problem: "gave a reply of more than a million characters" };
  let value: unknown;
  try {
    value = JSON.parse(json, (_, field: unknown) => (nulls === "absent" ? (field ?? undefined) : field));
    if (repeatsField(json)) return { problem: "replied with JSON that gives one field twice" };
  } catch {
    return { problem: `did not reply with one JSON value, but with "${clip(oneLine(json), 200)}"` };
  }
  const { success, data, error } = schema.safeParse(value);
  if (success) return { reply: data };
  const faults = error.issues.map(({ path, message }) => `${path.join(".") || "the reply"}: ${message}`);
  return { problem: `replied with JSON of the wrong shape (${clip(oneLine(faults.join("; ")), 300)})` };
}

/** Where the block that ends `message` starts, and what it holds. A JSON string cannot hold a line end. */
function closingBlock(message: string): { start: number; json: string } {
  if (!message.endsWith(FENCE)) {
    const start = message.lastIndexOf("\n{") + 1;
    return { start, json: message.slice(start) };
  }
  const opening = [...message.matchAll(/^ {0,3}```(?:json)?[ \t]*\r?\n/gim)].at(-1);
  const start = opening?.index ?? 0;
  return { start, json: opening ? message.slice(start + opening[0].length, -FENCE.length) : message };
}

/** A model's final message: JSON, or prose that holds no other reply and then one closing block of JSON. */
export function parseMessage<Reply>(text: string, schema: z.ZodType<Reply>): Parsed<Reply> {
  const message = text.trim();
  const whole = parseReply(message, schema, "absent");
  const { start, json } = closingBlock(message);
  if (whole.problem === undefined || json === message) return whole;
  const closing = parseReply(json, schema, "absent");
  if (closing.problem !== undefined) return closing;
  const earlier = new Set(
    Array.from(message.slice(0, start).matchAll(/["'](\w{1,64})["']\s{0,8}:/g), ([, name]) => name),
  );
  const ambiguous = Object.keys(closing.reply ?? {}).some((name) => earlier.has(name));
  return ambiguous ? { problem: "gave more than one reply" } : closing;
}
