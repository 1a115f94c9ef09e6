import { buffer } from "node:stream/consumers";
import { ASK_FOR_TOKEN, GIT_PATH, serveGit } from "../git/smart-http.js";
import { serveGraphql } from "../graphql/serve.js";
import { routes } from "../rest/index.js";
import { NotImplemented, Refusal } from "./errors.js";
import { withFaults } from "./faults.js";
import { Reply } from "./route.js";

function kindOf(path) {
  if (path === "/graphql") return "graphql";
  if (/^\/(twirp|blobs)\//.test(path)) return "artifact";
  return GIT_PATH.test(path) ? "git" : "rest";
}

function tokenOf({ authorization }) {
  if (!authorization) return undefined;
  const [scheme, value = ""] = authorization.split(" ");
  if (scheme.toLowerCase() !== "basic") return value;
  const [user, password] = Buffer.from(value, "base64").toString().split(":");
  return password || user;
}

function answer(request, kind) {
  const { token, by, headers } = request;
  if (token !== undefined && (!by || by.expired?.() || (by.kind === "runtime" && kind !== "artifact"))) {
    if (kind === "git") return ASK_FOR_TOKEN;
    throw new Refusal(401, "Bad credentials");
  }
  if (kind === "git") return serveGit(request);
  if (kind === "graphql") return serveGraphql(request);
  const version = headers["x-github-api-version"] ?? "2022-11-28";
  if (version !== "2022-11-28") throw new NotImplemented(`API version ${version}`);
  const route = routes.find(({ matches }) => matches(request));
  if (!route) throw new NotImplemented("this route");
  if (by?.kind === "user" && request.method !== "GET") request.github.clock.tick();
  return route.serve(request);
}

export async function handle(github, incoming, outgoing) {
  const { method, headers } = incoming;
  const url = new URL(incoming.url, `http://${headers.host}`);
  // A client that was killed in mid-request has no effect.
  const bytes = await buffer(incoming).catch(() => undefined);
  if (!bytes) return;
  const token = tokenOf(headers);
  const by = github.tokens.get(token);
  const kind = kindOf(url.pathname);
  const entry = { kind, method, path: url.pathname, actor: by?.actor.login, run: by?.run?.id, job: by?.job };
  github.requests.push(entry);

  const reply = await withFaults(github.faults, entry, async () => {
    try {
      return await answer({ github, method, url, headers, bytes, token, by }, kind);
    } catch (error) {
      const refused = error instanceof Refusal;
      if (!refused || error instanceof NotImplemented) {
        github.unknown.push(`${method} ${url.pathname}: ${refused ? error.message : error.stack}`);
      }
      const { message, errors } = error;
      return new Reply(refused ? error.status : 500, {
        message,
        errors,
        msg: kind === "artifact" ? message : undefined,
      });
    }
  });

  entry.status = reply.status;
  const raw = reply.body === undefined || Buffer.isBuffer(reply.body);
  outgoing.writeHead(reply.status, {
    date: new Date(github.clock.now()).toUTCString(),
    ...(!raw && { "content-type": "application/json; charset=utf-8" }),
    ...reply.headers,
  });
  outgoing.end(raw ? reply.body : JSON.stringify(reply.body));
}
