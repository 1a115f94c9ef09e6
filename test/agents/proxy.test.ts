import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { startProxy } from "../../src/agents/proxy.js";

const KEY = "planted-model-key-of-some-length";

async function start(answer, { tokens = 1000, base = "/v1", key = KEY, deadline } = {}) {
  const seen = [];
  const provider = createServer((request, response) => {
    seen.push(`${request.url} ${request.headers.authorization}`);
    void answer(response);
  });
  await once(provider.listen(0, "127.0.0.1"), "listening");
  const proxy = await startProxy(
    { url: new URL(base, `http://127.0.0.1:${provider.address().port}`), key },
    tokens,
    deadline,
  );
  onTestFinished(() => {
    proxy.close();
    provider.close().closeAllConnections();
  });
  const send = async (path = "/responses", { key = proxy.key, method = "POST", body = "{}" } = {}) => {
    const response = await fetch(proxy.url + path, { method, body, headers: { authorization: `Bearer ${key}` } });
    return { status: response.status, text: await response.text() };
  };
  return { proxy, seen, send };
}

it("puts the real key on the model routes alone, and only for the holder of the dummy", async () => {
  const { seen, send } = await start((response) => response.end("{}"));
  const declined = [
    send("/files"),
    send("/responses/1"),
    send("/responses", { method: "PUT" }),
    send("/responses", { key: "x" }),
  ];
  expect((await Promise.all(declined)).map(({ status }) => status)).toEqual([404, 404, 404, 401]);
  await send();
  expect(seen).toEqual([`/v1/responses Bearer ${KEY}`]);
});

it("takes the key out of an answer, also when it comes in two pieces", async () => {
  const { proxy, send } = await start(async (response) => {
    response.writeHead(401).write(`Wrong key ${KEY.slice(0, 5)}`);
    await setTimeout(20);
    response.end(KEY.slice(5));
  });
  expect((await send()).text).toBe("Wrong key [redacted]");
  expect([proxy.failure, proxy.stopped.aborted]).toEqual([{ status: 401, error: "Wrong key [redacted]" }, true]);
});

it("keeps the query of a base URL, beside the program's own", async () => {
  const { seen, send } = await start((response) => response.end("{}"), { base: "/openai/?api-version=1" });
  await send("/messages?beta=true");
  expect(seen).toEqual([`/openai/messages?api-version=1&beta=true Bearer ${KEY}`]);
});

it("leaves a placeholder key in the model's code, and no real one", async () => {
  const echo = async (key) => (await (await start((response) => response.end(`import ${key}`), { key })).send()).text;
  expect([await echo("ollama"), await echo(KEY)]).toEqual(["import ollama", "import [redacted]"]);
});

it("holds a request for as long as a rate limit asks, but not for ever, nor past the deadline", async () => {
  const limited = (response) => response.writeHead(429).end("Try again in 20ms.");
  const endless = await start(limited);
  expect([(await endless.send()).status, endless.seen.length, endless.proxy.stopped.aborted]).toEqual([429, 6, true]);
  const late = await start(limited, { deadline: Date.now() });
  expect([(await late.send()).status, late.seen.length, late.proxy.failure.waitMs]).toEqual([429, 1, 20]);
});

it("follows no redirect", async () => {
  const { seen, send } = await start((response) => response.writeHead(307, { location: "/elsewhere" }).end());
  expect([(await send()).status, seen.length]).toEqual([307, 1]);
});

it("counts answers that are not streamed, and stops at the allowance", async () => {
  const { proxy, send } = await start((response) => response.end('{"model":"m","usage":{"total_tokens":600}}'));
  expect([(await send()).status, (await send()).status, (await send()).status]).toEqual([200, 200, 402]);
  expect([proxy.meter.tokens, proxy.meter.model, proxy.overBudget]).toEqual([1200, "m", true]);
});

it("bounds a provider that states no usage, and reports none", async () => {
  const { proxy, send } = await start((response) => response.end("{}"));
  await send("/responses", { body: "x".repeat(5000) });
  expect([(await send()).status, proxy.meter.tokens]).toEqual([402, undefined]);
});
