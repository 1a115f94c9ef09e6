import { z } from "zod";
import { found, Refusal } from "../http/errors.js";
import { page, paged, Reply, route } from "../http/route.js";
import { allows } from "../model/access.js";
import { addRuleset, rulesFor } from "../model/rules.js";

const patterns = z.array(z.string().regex(/^(refs\/|~ALL$|~DEFAULT_BRANCH$)/));
const rule = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["deletion", "non_fast_forward"]) }),
  z.object({
    type: z.literal("required_status_checks"),
    parameters: z.looseObject({
      strict_required_status_checks_policy: z.boolean(),
      required_status_checks: z.array(z.object({ context: z.string(), integration_id: z.int().optional() })),
    }),
  }),
  z.object({
    type: z.literal("pull_request"),
    parameters: z.looseObject({
      required_approving_review_count: z.int(),
      dismiss_stale_reviews_on_push: z.boolean(),
      require_code_owner_review: z.boolean(),
      require_last_push_approval: z.boolean(),
      required_review_thread_resolution: z.boolean(),
    }),
  }),
]);
const ruleset = {
  name: z.string().min(1),
  target: z.enum(["branch", "tag"]).default("branch"),
  enforcement: z.enum(["disabled", "active", "evaluate"]),
  bypass_actors: z.array(z.looseObject({})).optional(),
  conditions: z.object({ ref_name: z.object({ include: patterns, exclude: patterns }) }).optional(),
  rules: z.array(rule).default([]),
};
const listing = { needs: "metadata:read", input: paged };

function planned(repo) {
  if (repo.private && repo.isOnFreePlan)
    throw new Refusal(403, "Upgrade to GitHub Pro or make this repository public to enable this feature.");
  return repo;
}

const findRuleset = ({ repo, params }) => found(planned(repo).rulesets.find(({ id }) => id === Number(params.id)));

export default [
  route("GET ~/rules/branches/{+branch}", listing, (request) =>
    page(request, rulesFor(planned(request.repo), request.params.branch)),
  ),

  // A test may set `repo.classicProtection`. It shows here, and protects nothing.
  route("GET ~/branches/{+branch}/protection", { needs: "administration:read" }, ({ repo }) =>
    found(planned(repo).classicProtection),
  ),

  route("GET ~/branches/{+branch}", { needs: "contents:read" }, ({ repo, params: { branch } }) => {
    const sha = repo.git.tip(branch);
    if (!sha) throw new Refusal(404, "Branch not found");
    // This shows classic protection only, never a ruleset's checks.
    const protection = {
      enabled: false,
      required_status_checks: { enforcement_level: "off", contexts: [], checks: [] },
    };
    return { name: branch, commit: { sha }, protected: rulesFor(repo, branch).length > 0, protection };
  }),

  route("GET ~/rulesets", listing, (request) => {
    const summaries = request.repo.rulesets.map((set) => ({ ...set, rules: undefined, conditions: undefined }));
    return page(request, summaries);
  }),

  route("GET ~/rulesets/{id}", { needs: "metadata:read" }, (request) => {
    const { bypass_actors = [], ...rest } = findRuleset(request);
    return allows(request.by, request.repo, "administration:write") ? { ...rest, bypass_actors } : rest;
  }),

  route(
    "PUT ~/rulesets/{id}",
    { needs: "administration:write", input: { bypass_actors: ruleset.bypass_actors } },
    (request) => Object.assign(findRuleset(request), request.input),
  ),

  route(
    "POST ~/rulesets",
    { needs: "administration:write", input: ruleset },
    ({ repo, input }) => new Reply(201, addRuleset(planned(repo), input)),
  ),
];
