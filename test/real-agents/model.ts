import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { services } from "./services.js";

export const KEY = ["sk", "planted-model-key", "0".repeat(20)].join("-");

const ERRORS = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
};

function fail(response, code, message, { headers, error: more } = {}) {
  const error = { code, type: ERRORS[code] ?? "api_error", message, ...more };
  response
    .writeHead(code, { "content-type": "application/json", ...headers })
    .end(JSON.stringify({ type: "error", error }));
}

/**
 * A model on loopback. `script({ sent, turn, service })` gets the request's text, the number of tool calls so far,
 * and who was asked (see services.ts).
 * It returns a turn (see wire.ts), `{ status, headers, error }`, `{ drop: true }` or `{ hang: true }`.
 */
export async function startModel(script, accepts = (key) => key === KEY) {
  const server = createServer(async (request, response) => {
    const prefix = Object.keys(services).findLast((name) => request.url.startsWith(`${name}/`)) ?? "";
    const [service, path] = [services[prefix], request.url.slice(prefix.length)];
    const wire = service.wires.find(({ route }) => route.test(path));
    if (!wire || request.method !== "POST") return fail(response, 404, `No route ${request.url}`);
    if (!accepts(service.key(request.headers, wire), prefix)) return fail(response, 401, "Wrong key");
    const sent = await text(request).catch(() => "");
    if (!sent) return;
    const body = JSON.parse(sent);
    if (wire.valid?.(body) === false) return fail(response, 400, "Invalid schema");
    const asked = body.model ?? decodeURIComponent(wire.route.exec(path)[1]);
    if (service.allows?.(asked) === false) return fail(response, 429, `Quota exceeded, limit: 0, model: ${asked}`);
    const step = script({ sent, turn: wire.turns(body), service: prefix });
    if (step.hang) return;
    if (step.drop) return request.socket.destroy();
    // Providers do quote the key in an error.
    if (step.status) return fail(response, step.status, `Scripted failure for ${KEY}`, step);
    const model = step.model ?? asked;
    response.writeHead(200, { "content-type": wire.type ?? "text/event-stream" });
    response.end(wire.stream(step, model, `id_${randomUUID().slice(0, 8)}`, body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
