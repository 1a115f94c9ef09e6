import { z } from "zod";
import { demand, scopeOf } from "../model/access.js";
import { found, NotImplemented, Refusal } from "./errors.js";

/** GitHub counts characters, not UTF-16 units. */
export const text = (most) =>
  z.string().refine((value) => [...value].length <= most, `is too long (maximum is ${most} characters)`);
export const filled = (most) => text(most).refine((value) => value.trim() !== "", "cannot be blank");
export const MAX_BODY = 65_536;
export const paged = { page: z.coerce.number().min(1).default(1), per_page: z.coerce.number().min(1).default(30) };

export class Reply {
  constructor(status, body = undefined, headers = {}) {
    Object.assign(this, { status, body, headers });
  }
}

/**
 * A REST route. In `template`, `~` is `/repos/{owner}/{repo}`, `{name}` one part of the path and `{+name}` several.
 * `needs` is the token's permission, where the scope `topic` is that of the issue or pull request `{number}`.
 * `role` is what a person needs, if not the same level. `input` is the zod shape of the query, or of the body.
 */
export function route(template, { needs = undefined, role = undefined, input = {} }, handle) {
  const [method, path] = template.replace("~", "/repos/{owner}/{repo}").split(" ");
  const groups = path.replace(/\{(\+?)(\w+)\}/g, (_, many, name) => `(?<${name}>${many ? ".*" : "[^/]+"})`);
  const pattern = new RegExp(`^${groups}$`);
  const schema = z.strictObject(input);
  return {
    matches: (request) => request.method === method && pattern.test(request.url.pathname),
    serve(request) {
      const parts = Object.entries(pattern.exec(request.url.pathname).groups ?? {});
      const params = Object.fromEntries(parts.map(([name, value]) => [name, decodeURIComponent(value)]));
      const repo = params.repo && found(request.github.findRepo(`${params.owner}/${params.repo}`));
      const issue = params.number && repo.issue(params.number);
      if (needs) demand(request.by, repo, issue ? needs.replace("topic", scopeOf(issue)) : needs, role);
      const result = handle({ ...request, params, repo, issue, input: parse(schema, request) });
      return result instanceof Reply ? result : new Reply(200, result);
    },
  };
}

export function jsonOf({ bytes }) {
  try {
    return JSON.parse(bytes.toString() || "{}");
  } catch {
    throw new Refusal(400, "Problems parsing JSON");
  }
}

function parse(schema, request) {
  const given = request.method === "GET" ? Object.fromEntries(request.url.searchParams) : jsonOf(request);
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  // To ignore a parameter would be to answer another question.
  const unknown = error.issues.find(({ code }) => code === "unrecognized_keys");
  if (unknown) throw new NotImplemented(`the parameter ${unknown.keys.join(", ")}`);
  const errors = error.issues.map(({ path, message }) => ({ code: "invalid", field: path.join("."), message }));
  throw new Refusal(422, "Validation Failed", errors);
}

/** One page of a list, with its Link header. With `key`, the list is wrapped in an object beside `total_count`. */
export function page({ url, input }, items, key = undefined, extra = {}) {
  const size = Math.min(input.per_page, 100);
  const last = Math.ceil(items.length / size);
  const targets = {
    ...(input.page > 1 && { prev: input.page - 1, first: 1 }),
    ...(input.page < last && { next: input.page + 1, last }),
  };
  const links = Object.entries(targets).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", String(number));
    return `<${target}>; rel="${relation}"`;
  });
  const shown = items.slice((input.page - 1) * size, input.page * size);
  const body = key ? { ...extra, total_count: items.length, [key]: shown } : shown;
  return new Reply(200, body, links.length > 0 ? { link: links.join(", ") } : {});
}
