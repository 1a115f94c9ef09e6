import { Reply } from "./route.js";

const REPLIES = {
  before: () => new Reply(500, { message: "Server Error" }),
  after: () => new Reply(500, { message: "Server Error" }),
  forbidden: () => new Reply(403, { message: "Resource not accessible by integration" }),
  "rate-limit": ({ kind }) => {
    const message = "API rate limit exceeded for installation.";
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000)) };
    if (kind === "graphql") return new Reply(200, { errors: [{ type: "RATE_LIMITED", message }] }, headers);
    return new Reply(403, { message }, headers);
  },
  "secondary-rate-limit": () =>
    new Reply(403, { message: "You have exceeded a secondary rate limit." }, { "retry-after": "1" }),
};

/** `match` is a regular expression over "METHOD /path", or a function of the request's log entry. */
export function makeFault(match, kind, times) {
  if (!REPLIES[kind]) throw new Error(`A fault is one of ${Object.keys(REPLIES).join(", ")}, not ${kind}.`);
  const matches = match instanceof RegExp ? ({ method, path }) => match.test(`${method} ${path}`) : match;
  return { matches, kind, left: times };
}

export async function withFaults(faults, entry, serve) {
  const fault = faults.find(({ left, matches }) => left > 0 && matches(entry));
  if (!fault) return serve();
  fault.left -= 1;
  if (fault.kind === "after") await serve();
  return REPLIES[fault.kind](entry);
}
