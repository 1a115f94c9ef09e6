import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { messageOf } from "../outcome.js";
import { isPlaceholder, redact } from "./keys.js";
import { Meter } from "./meter.js";
import type { Report, SignIn } from "./program.js";
import { waitInHeaders, waitInText } from "./rate-limit.js";
import { relay } from "./relay.js";

export interface Upstream {
  url: URL;
  key: string;
  headers?: SignIn["headers"];
}

export interface Proxy {
  url: string;
  /** The dummy key. It is good for this proxy only. */
  key: string;
  meter: Meter;
  /** Set while the provider's latest answer is a failure. No status means that it could not be reached. */
  failure?: Pick<Report, "status" | "error" | "waitMs"> | undefined;
  overBudget: boolean;
  /** Fires when it is no use letting the program go on. */
  stopped: AbortSignal;
  close(): void;
}

const MODEL_ROUTES = [
  /^(\/v1|\/v1beta)?\/(messages|responses(\/compact)?|chat\/completions|models\/[\w.-]+:(streamG|g)enerateContent)$/,
  /^\/model\/[^/]+\/invoke(-with-response-stream)?$/,
];
const COUNTING_ROUTES =
  /^(\/v1|\/v1beta)?\/(messages\/count_tokens|models\/[\w.-]+:countTokens|model\/[^/]+\/count-tokens)$/;
const KEY_HEADERS = ["authorization", "x-api-key", "api-key", "x-goog-api-key"];
const NOT_FORWARDED = /^(host|connection|keep-alive|upgrade|expect|transfer-encoding|content-length|accept-encoding)$/;
const NOT_RETURNED = /^(connection|keep-alive|transfer-encoding|content-(length|encoding)|location|set-cookie)$/;
const MAX_FAILURES_IN_A_ROW = 6;
const MAX_REQUEST_BYTES = 64 * 1024 * 1024;
// Enough for a limit by the minute. A program would give up on a request that is held much longer.
const LONGEST_HOLD_MS = 65_000;

function decline(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error: { message } }));
}

/** The base keeps its own query, such as Azure's `api-version`. */
function upstreamUrl(base: URL, { pathname, searchParams }: URL): URL {
  const url = new URL(base);
  url.pathname = base.pathname.replace(/\/+$/, "") + pathname;
  for (const [name, value] of searchParams) if (!base.searchParams.has(name)) url.searchParams.append(name, value);
  return url;
}

/** Holds the real key for one run of a program, and lets it spend up to `tokens` on the model routes alone. */
export async function startProxy(upstream: Upstream, tokens: number, deadline = Infinity): Promise<Proxy> {
  const stop = new AbortController();
  const closed = new AbortController();
  const session = randomUUID();
  const withoutKey = (text: string): string => redact(text, upstream.key);
  const canHold = (ms: number): boolean => ms <= LONGEST_HOLD_MS && Date.now() + ms < deadline;
  let failures = 0;

  function fail(failure: NonNullable<Proxy["failure"]>): void {
    proxy.failure = failure;
    const { status = 502, waitMs } = failure;
    // Other statuses do not count: no program retries them for long, and on Bedrock, Claude Code first probes for models.
    if (status === 429 || status >= 500) failures++;
    const tooLong = waitMs !== undefined && !canHold(waitMs);
    if (status === 401 || tooLong || failures >= MAX_FAILURES_IN_A_ROW) stop.abort();
  }

  /** On a laptop a program may add a key of the user's own, which is not for this provider. */
  function headersFor({ headers }: IncomingMessage): Record<string, string> {
    const given = Object.entries(headers).map(([name, value]) => [name, String(value)] as const);
    const keys = given
      .filter(([name, value]) => KEY_HEADERS.includes(name) && value.includes(proxy.key))
      .map(([name, value]) => [name, value.replace(proxy.key, () => upstream.key)] as const);
    return {
      ...Object.fromEntries(given.filter(([name]) => !NOT_FORWARDED.test(name) && !KEY_HEADERS.includes(name))),
      ...(upstream.headers?.({ ...upstream, session }) ?? Object.fromEntries(keys)),
    };
  }

  async function forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const asked = new URL(request.url ?? "", proxy.url);
    const paid = MODEL_ROUTES.some((route) => route.test(asked.pathname));
    if (request.method !== "POST" || !(paid || COUNTING_ROUTES.test(asked.pathname))) {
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
    const init = { method: "POST", headers: headersFor(request), body, redirect: "manual" } as const;
    // A program that has given up on a held request sends its own again, and both would be paid for.
    while (!response.destroyed) {
      const answer = await fetch(upstreamUrl(upstream.url, asked), { ...init, signal: closed.signal });
      if (answer.ok) return succeed(answer, response, paid ? body.length : undefined);
      const { status } = answer;
      const error = withoutKey(await answer.text());
      const waitMs = status === 429 ? (waitInHeaders(answer.headers) ?? waitInText(error)) : undefined;
      if (paid) fail({ status, error, waitMs });
      if (!paid || waitMs === undefined || stop.signal.aborted) return void begin(answer, response).end(error);
      // Waiting here keeps the session. Codex would end at a 429, and a new start pays for every turn again.
      await setTimeout(waitMs, undefined, { signal: closed.signal });
    }
  }

  // A placeholder such as `ollama` is a word that the model's code may well hold.
  const clean = isPlaceholder(upstream.key) ? (text: string): string => text : withoutKey;

  function begin({ status, headers }: Response, response: ServerResponse): ServerResponse {
    const returned = [...headers].filter(([name]) => !NOT_RETURNED.test(name));
    return response.writeHead(status, returned.flat().map(clean));
  }

  async function succeed(answer: Response, response: ServerResponse, paidBytes?: number): Promise<void> {
    const take = paidBytes === undefined ? undefined : proxy.meter.begin(paidBytes);
    if (take) [proxy.failure, failures] = [undefined, 0];
    begin(answer, response);
    await relay(answer, { write: (piece) => response.write(piece), take: (json) => take?.(json), clean });
    response.end();
  }

  const server = createServer((request, response) => {
    forward(request, response).catch((error: Error) => {
      const cause = withoutKey(messageOf(error.cause ?? error));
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
