import type { Refs } from "../../git/refs.js";
import type { Store } from "../../git/store.js";
import { SetupError } from "../../outcome.js";
import { routeOf } from "../../pipeline/config/route.js";
import type { Autonomy, Settings } from "../../pipeline/config/settings.js";
import type { YamlFile } from "../../pipeline/config/yaml-file.js";
import type { Approved } from "../../pipeline/record/approved.js";
import { freezePlan, freezeSpec, type Document } from "../../pipeline/record/documents.js";
import { loadManifest } from "./load-settings.js";
import { rulesOf } from "./rules.js";
import { driftSince, otherIssue, type IssueRef } from "./spec-notices.js";

interface Request extends Pick<
  Approved,
  "title" | "target" | "base" | "branch" | "repository" | "requirement" | "label"
> {
  pipeline: string;
  autonomy?: Autonomy;
  spec?: Document;
  plan?: Document;
  /** The issue that asks for the work, where there is one. */
  issue?: IssueRef;
  /** The agent programs that can be used. */
  available: string[];
  /** How to supply a spec and plan, in the words of the interface. */
  howToSupply: string;
}

/** The plan is read, but not fit to build. */
class RefusedPlan extends SetupError {
  override readonly outcome = "refuse";
}

/** Reads, lints and settles all that is to be frozen. It calls no agent, and throws `SetupError` for bad input. */
export async function ingest(
  store: Store,
  refs: Refs,
  settings: YamlFile<Settings>,
  request: Request,
): Promise<Approved> {
  const { target, base, branch, repository, requirement, available } = request;
  const tree = store.tree(base);
  const manifest = await loadManifest(tree, settings, request.pipeline);
  const { drafts } = routeOf(manifest);
  const missing = (["spec", "plan"] as const).filter((name) => !request[name] && !drafts[name]);
  if (missing.length > 0) throw new SetupError(`No ${missing.join(" and no ")} was found. ${request.howToSupply}`);

  const spec = request.spec && freezeSpec(request.spec);
  const { plan, errors = [] } = request.plan ? freezePlan(request.plan, spec) : {};
  if (errors.length > 0)
    throw new RefusedPlan(`The plan is refused. Mend these, then start again.\n- ${errors.join("\n- ")}`);

  const rules = await rulesOf(tree, settings, manifest, available, plan?.reading);
  const header = spec?.reading.header;
  return {
    title: request.title || (plan?.reading.title ?? "") || "Untitled",
    repository,
    label: request.label,
    target,
    base,
    branch,
    rules: { ...rules, autonomy: request.autonomy ?? rules.autonomy },
    manifest,
    requirement: spec && plan ? undefined : requirement,
    spec,
    plan,
    notices: header ? [...otherIssue(header, request.issue), ...(await driftSince(header, store, refs, base))] : [],
  };
}
