import { createParser } from "eventsource-parser";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { messageOf } from "../outcome.js";
import { redact } from "./keys.js";
import { Meter } from "./meter.js";

export interface Upstream {
  url: string;
  key: string;
  headers?: Record<string, string> | undefined;
}

export interface Proxy {
  url: string;
  /** The dummy key. It is good for this proxy only. */
  key: string;
  meter: Meter;
  /** Set while the provider's latest answer is a failure. No status means that it could not be reached. */
  failure?: { status?: number; error: string } | undefined;
  overBudget: boolean;
  /** Fires when it is no use letting the program go on. */
  stopped: AbortSignal;
  close(): void;
}

const MODEL_ROUTES =
  /^(\/v1|\/v1beta)?\/(messages|responses(\/compact)?|chat\/completions|models\/[\w.-]+:(streamG|g)enerateContent)$/;
const COUNTING_ROUTES = /^(\/v1|\/v1beta)?\/(messages\/count_tokens|models\/[\w.-]+:countTokens)$/;
const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key"];
const NOT_FORWARDED = /^(host|connection|keep-alive|upgrade|expect|transfer-encoding|content-length|accept-encoding)$/;
const NOT_RETURNED = /^(connection|keep-alive|transfer-encoding|content-(length|encoding)|location|set-cookie)$/;
const MAX_FAILURES_IN_A_ROW = 6;
const MAX_REQUEST_BYTES = 64 * 1024 * 1024;

function decline(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error: { message } }));
}

/** Text that ends at a line end, so that a key is never split between two pieces. */
async function* wholeLines(answer: Response): AsyncGenerator<string> {
  let rest = "";
  for await (const text of answer.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) yield rest + text.slice(0, end);
    rest = (end > 0 ? "" : rest) + text.slice(end);
  }
  yield rest;
}

/** Holds the real key for one run of a program, and lets it spend up to `tokens` on the model routes alone. */
export async function startProxy(upstream: Upstream, tokens: number): Promise<Proxy> {
  const stop = new AbortController();
  const closed = new AbortController();
  let failures = 0;

  function fail(failure: NonNullable<Proxy["failure"]>): void {
    proxy.failure = failure;
    if (failure.status === 401 || ++failures >= MAX_FAILURES_IN_A_ROW) stop.abort();
  }

  function headersFor({ headers }: IncomingMessage): Record<string, string> {
    const forwarded = Object.entries(headers)
      .filter(([name]) => !NOT_FORWARDED.test(name))
      .map(([name, value]): [string, string] => [name, String(value)])
      .map(([name, value]) => [
        name,
        KEY_HEADERS.includes(name) ? value.replace(proxy.key, () => upstream.key) : value,
      ]);
    return { ...(Object.fromEntries(forwarded) as Record<string, string>), ...upstream.headers };
  }

  async function forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, search } = new URL(request.url ?? "", proxy.url);
    const paid = MODEL_ROUTES.test(pathname);
    if (request.method !== "POST" || !(paid || COUNTING_ROUTES.test(pathname))) {
      return decline(response, 404, "Slicegate forwards only requests to the model.");
    }
    if (!KEY_HEADERS.some((name) => request.headers[name]?.includes(proxy.key))) {
      return decline(response, 401, "This is not the key that Slicegate gave out.");
    }
    if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES) return decline(response, 413, "Too large.");
    if (proxy.meter.charged >= tokens) {
      proxy.overBudget = true;
      stop.abort();
      return decline(response, 402, "The budget is spent.");
    }

    const body = await buffer(request);
    const answer = await fetch(upstream.url + pathname + search, {
      method: "POST",
      headers: headersFor(request),
      body,
      redirect: "manual",
      signal: closed.signal,
    });
    const take = paid && answer.ok ? proxy.meter.begin(body.length) : undefined;
    if (take) [proxy.failure, failures] = [undefined, 0];
    const events = createParser({ onEvent: ({ data }) => take?.(data) });
    const streamed = answer.ok && answer.headers.get("content-type")?.includes("event-stream");
    const headers = [...answer.headers].filter(([name]) => !NOT_RETURNED.test(name));
    response.writeHead(
      answer.status,
      headers.flat().map((text) => redact(text, upstream.key)),
    );
    let whole = "";
    for await (const lines of wholeLines(answer)) {
      const text = redact(lines, upstream.key);
      if (streamed) events.feed(text);
      else whole += text;
      response.write(text);
    }
    if (!streamed) take?.(whole);
    if (paid && !answer.ok) fail({ status: answer.status, error: whole });
    response.end();
  }

  const server = createServer((request, response) => {
    forward(request, response).catch((error: Error) => {
      const cause = redact(messageOf(error.cause ?? error), upstream.key);
      if (!closed.signal.aborted) fail({ error: `the connection failed: ${cause}` });
      decline(response, 502, `The provider could not be reached: ${cause}`);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy: Proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    key: `dummy-${randomUUID()}`,
    meter: new Meter(),
    overBudget: false,
    stopped: stop.signal,
    close() {
      closed.abort();
      server.close().closeAllConnections();
    },
  };
  return proxy;
}
