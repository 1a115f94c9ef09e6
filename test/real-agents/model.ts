import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { wires } from "./wire.js";

export const KEY = ["sk", "planted-model-key", "0".repeat(20)].join("-");

const ERRORS = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
};

function fail(response, code, message) {
  const error = { code, type: ERRORS[code] ?? "api_error", message };
  response.writeHead(code, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}

/**
 * A model on loopback. `script({ sent, turn })` gets the request's text and the number of tool calls so far.
 * It returns a turn (see wire.ts), `{ status }`, `{ drop: true }` or `{ hang: true }`.
 */
export async function startModel(script) {
  const server = createServer(async (request, response) => {
    const wire = wires.find(({ route }) => route.test(request.url));
    if (!wire || request.method !== "POST") return fail(response, 404, `No route ${request.url}`);
    if (wire.key(request.headers) !== KEY) return fail(response, 401, "Wrong key");
    const sent = await text(request).catch(() => "");
    if (!sent) return;
    const body = JSON.parse(sent);
    if (wire.valid?.(body) === false) return fail(response, 400, "Invalid schema");
    const step = script({ sent, turn: wire.turns(body) });
    if (step.hang) return;
    if (step.drop) return request.socket.destroy();
    // Providers do quote the key in an error.
    if (step.status) return fail(response, step.status, `Scripted failure for ${KEY}`);
    const model = step.model ?? body.model ?? wire.route.exec(request.url)[1];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(wire.stream(step, model, `id_${randomUUID().slice(0, 8)}`, body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
