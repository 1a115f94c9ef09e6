import { posix } from "node:path";
import { keyNameOf } from "../agents/names.js";
import type { Team } from "../agents/types.js";
import { branchOf } from "../driver/git-repository.js";
import { SetupError } from "../outcome.js";
import { labelRules } from "../pipeline/config/settings.js";
import type { Approved } from "../pipeline/record/approved.js";
import type { Document } from "../pipeline/record/documents.js";
import type { State } from "../pipeline/replay/state.js";
import { readPlan } from "../plan/read-plan.js";
import { ingest } from "../stages/ingest/ingest.js";
import { loadSettings } from "../stages/ingest/load-settings.js";
import type { Sources } from "./issue-text.js";
import { isElsewhere, type Site } from "./site.js";
import { tipOf, trackerSettings, type Tip } from "./tips.js";

const HOW_TO_SUPPLY =
  "Put each in a `superpowers-spec` or `superpowers-plan` fence in the issue, or name its file on a line such as " +
  "`Superpowers-Plan: docs/plan.md`.";

/** A reference is looked up in the target first, then in the tracker. The issue template's placeholder is none. */
export async function documentsIn(
  site: Site,
  sources: Sources,
  target: Tip,
): Promise<{ spec?: Document; plan?: Document; howToSupply: string }> {
  const find = async (path: string): Promise<Document | undefined> => {
    const text = await target.tree.read(path);
    if (text !== undefined) return { text, path, drafted: false };
    const inTracker = isElsewhere(site) ? await (await tipOf(site, site.tracker)).tree.read(path) : undefined;
    return inTracker === undefined ? undefined : { text: inTracker, drafted: false };
  };
  const resolve = async (what: "spec" | "plan"): Promise<Document | undefined> => {
    const source = sources[what];
    if (!source || "text" in source) return source && { text: source.text, drafted: false };
    const found = await find(source.path);
    if (found || source.path === `path/to/${what}.md`) return found;
    throw new SetupError(`The ${what} ${source.path} is not on ${target.branch}. Commit it there or mend the path.`);
  };
  const [spec, plan] = [await resolve("spec"), await resolve("plan")];
  const linked = !spec && plan ? readPlan(plan.text).specPath : undefined;
  if (!linked) return { spec, plan, howToSupply: HOW_TO_SUPPLY };
  // A link starts at the plan's folder, though many are written from the root.
  const beside = posix.join(posix.dirname(plan?.path ?? "."), linked);
  return {
    spec: (await find(beside)) ?? (await find(posix.normalize(linked))),
    plan,
    howToSupply: `The plan links ${linked}, which is not on ${target.branch}. Commit it there or mend the link.`,
  };
}

/** So that nobody pays a builder whose reviewer cannot run. A workflow that lists no keys is taken on trust. */
function checkKeys({ builder, junior, reviewer }: Team, available: readonly string[]): void {
  const keyless = [builder, junior, reviewer].find(
    (agent) => agent && keyNameOf(agent.use) && !available.includes(agent.use),
  );
  if (!keyless || available.length === 0) return;
  throw new SetupError(
    `${keyless.use} has no key. Add the repository secret ${keyNameOf(keyless.use)}, ` +
      "and pass it on under `secrets:` in the Slicegate workflow.",
  );
}

/** All that a label, or a replan, freezes. */
export async function ingestIssue(site: Site, sources: Sources, label: string, state?: State): Promise<Approved> {
  const { store, repository, target, available } = site;
  const tip = await tipOf(site, target);
  const settings = await loadSettings(tip.tree);
  const rule = labelRules((isElsewhere(site) ? await trackerSettings(site) : settings).value.labels).get(
    label.toLowerCase(),
  );
  if (!rule) throw new SetupError(`The settings map the label ${label} to no pipeline. Add it under \`labels\`.`);

  const { spec, plan, howToSupply } = await documentsIn(site, sources, tip);
  // A person who edits only the drafted plan keeps the drafted spec that it was written from.
  const drafted = plan && state?.spec?.drafted ? { text: state.spec.text, drafted: true } : undefined;
  const approved = await ingest(store, repository.refs, settings, {
    ...rule,
    label,
    title: sources.title,
    requirement: sources.body,
    repository: isElsewhere(site) ? target.name : undefined,
    target: tip.branch,
    base: tip.commit,
    branch: branchOf(repository.issue),
    spec: spec ?? drafted,
    plan,
    issue: { repository: site.tracker.name, number: site.issue.number },
    available,
    howToSupply,
  });
  checkKeys(approved.rules.agents, available);
  return approved;
}
