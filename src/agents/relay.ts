// Hands a provider's answer on to the program, and reads its events on the way.
import { createParser } from "eventsource-parser";
import { z } from "zod";
import { jsonOf } from "./json.js";

interface Receiver {
  write: (piece: string | Uint8Array) => void;
  /** Takes each JSON event. */
  take: (json: string) => void;
  /** Takes the key out of text. */
  clean: (text: string) => string;
}

type Body = NonNullable<Response["body"]>;

const bedrockChunk = z.object({ bytes: z.base64() });

/** Text that ends at a line end, so that a key is never split between two pieces. */
async function* wholeLines(body: Body): AsyncGenerator<string> {
  let rest = "";
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) yield rest + text.slice(0, end);
    rest = (end > 0 ? "" : rest) + text.slice(end);
  }
  yield rest;
}

/** Bedrock sends binary frames with checksums, so they pass unchanged. */
async function relayFrames(body: Body, { write, take }: Receiver): Promise<void> {
  const { EventStreamCodec, getChunkedStream } = await import("@smithy/core/event-streams");
  const textOf = (bytes: Uint8Array | string): string => Buffer.from(bytes).toString();
  const codec = new EventStreamCodec(textOf, (text) => Buffer.from(text));
  for await (const frame of getChunkedStream(body)) {
    const chunk = jsonOf(textOf(codec.decode(frame).body), bedrockChunk);
    if (chunk) take(textOf(Buffer.from(chunk.bytes, "base64")));
    write(frame);
  }
}

export async function relay({ body, headers }: Response, receiver: Receiver): Promise<void> {
  if (!body) return;
  const type = headers.get("content-type") ?? "";
  if (type.includes("amazon.eventstream")) return relayFrames(body, receiver);
  const { write, take, clean } = receiver;
  const events = type.includes("event-stream") ? createParser({ onEvent: ({ data }) => take(data) }) : undefined;
  let whole = "";
  for await (const lines of wholeLines(body)) {
    const text = clean(lines);
    if (events) events.feed(text);
    else whole += text;
    write(text);
  }
  if (!events) take(whole);
}
