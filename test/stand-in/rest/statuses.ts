import { z } from "zod";
import { found, invalid, Refusal } from "../http/errors.js";
import { page, paged, Reply, route, text } from "../http/route.js";
import { userJson } from "../model/json.js";

const MAX_PER_CONTEXT = 1000;
const reading = { needs: "statuses:read", input: paged };

const status = {
  state: z.enum(["error", "failure", "pending", "success"]),
  context: text(255).default("default"),
  description: text(140)
    .refine((value) => !/[\u{10000}-\u{10ffff}]/u.test(value), "doesn't accept 4-byte Unicode")
    .nullish(),
  target_url: z.url({ protocol: /^https?$/ }).nullish(),
};

function combined(statuses) {
  const states = statuses.map(({ state }) => state);
  if (states.includes("error") || states.includes("failure")) return "failure";
  return states.length === 0 || states.includes("pending") ? "pending" : "success";
}

export default [
  route("POST ~/statuses/{sha}", { needs: "statuses:write", input: status }, ({ github, repo, by, params, input }) => {
    const { sha } = params;
    if (repo.git.commit(sha) !== sha) throw new Refusal(422, `No commit found for SHA: ${sha}`);
    if (repo.statuses.filter((old) => old.sha === sha && old.context === input.context).length === MAX_PER_CONTEXT) {
      throw invalid("This SHA and context has reached the maximum number of statuses.");
    }
    const made = { id: github.nextId(), sha, creator: userJson(by.actor), created_at: github.clock.now() };
    repo.statuses.push({ ...made, description: null, target_url: null, ...input });
    return new Reply(201, repo.statuses.at(-1));
  }),

  route("GET ~/commits/{+ref}/statuses", reading, (request) => {
    const commit = found(request.repo.git.commit(request.params.ref));
    return page(request, request.repo.statuses.filter(({ sha }) => sha === commit).reverse());
  }),

  route("GET ~/commits/{+ref}/status", reading, (request) => {
    const sha = found(request.repo.git.commit(request.params.ref));
    // The combined status does not say who posted each.
    const statuses = request.repo.statusesOn(sha).map((latest) => ({ ...latest, creator: undefined }));
    return page(request, statuses, "statuses", { sha, state: combined(statuses) });
  }),
];
