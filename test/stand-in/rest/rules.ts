import { z } from "zod";
import { found, Refusal } from "../http/errors.js";
import { page, paged, Reply, route } from "../http/route.js";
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

export default [
  route("GET ~/rules/branches/{+branch}", listing, (request) =>
    page(request, rulesFor(request.repo, request.params.branch)),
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

  route("GET ~/rulesets/{id}", { needs: "metadata:read" }, ({ repo, params }) =>
    found(repo.rulesets.find(({ id }) => id === Number(params.id))),
  ),

  route(
    "POST ~/rulesets",
    { needs: "administration:write", input: ruleset },
    ({ repo, input }) => new Reply(201, addRuleset(repo, input)),
  ),
];
