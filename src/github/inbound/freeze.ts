import { posix } from "node:path";
import { keyNameOf } from "../../agents/names.js";
import { programNamed } from "../../agents/programs/index.js";
import { howToAdd, signInOf } from "../../agents/sign-in.js";
import type { Team } from "../../agents/types.js";
import { branchOf } from "../../driver/git-repository.js";
import { SetupError } from "../../outcome.js";
import { labelRules } from "../../pipeline/config/settings.js";
import type { Approved } from "../../pipeline/record/approved.js";
import type { Document } from "../../pipeline/record/documents.js";
import type { State } from "../../pipeline/replay/state.js";
import type { Move } from "../../pipeline/transition.js";
import { readPlan } from "../../plan/read-plan.js";
import { ingest } from "../../stages/ingest/ingest.js";
import { loadSettings } from "../../stages/ingest/load-settings.js";
import { agentRulesOf } from "../../stages/ingest/rules.js";
import { ifFound } from "../client/api.js";
import {
  connectTarget,
  defaultBranchTip,
  targetsOtherRepository,
  targetTip,
  trackerSettings,
  type BranchTip,
  type IssueContext,
} from "../context.js";
import { sourcesAt, type Sources } from "./issue-text.js";
import type { UserAction } from "./user-actions.js";

const HOW_TO_SUPPLY =
  "Put each in a `superpowers-spec` or `superpowers-plan` fence in the issue, or name its file on a line such as " +
  "`Superpowers-Plan: docs/plan.md`.";

/** A reference is looked up in the target first, then in the tracker. The template's `path/to/plan.md` may be missing. */
export async function documentsIn(
  context: IssueContext,
  sources: Sources,
  target: BranchTip,
): Promise<{ spec?: Document; plan?: Document; howToSupply: string }> {
  const find = async (path: string): Promise<Document | undefined> => {
    const text = await target.tree.read(path);
    if (text !== undefined) return { text, path, drafted: false };
    const inTracker = targetsOtherRepository(context)
      ? await (await defaultBranchTip(context, context.tracker)).tree.read(path)
      : undefined;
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
  // A link is relative to the plan's folder, but many are written from the repository's root, so both are tried.
  const beside = posix.join(posix.dirname(plan?.path ?? "."), linked);
  return {
    spec: (await find(beside)) ?? (await find(posix.normalize(linked))),
    plan,
    howToSupply: `The plan links ${linked}, which is not on ${target.branch}. Commit it there or mend the link.`,
  };
}

/** Fails before a builder is paid for work that no reviewer could check. Skipped if the workflow lists no keys. */
function checkKeys({ builder, junior, reviewer }: Team, available: readonly string[]): void {
  const keyless = [builder, junior, reviewer].find(
    (agent) => agent && keyNameOf(agent.use) && !available.includes(agent.secret ?? agent.use),
  );
  if (!keyless || available.length === 0) return;
  throw new SetupError(`${keyless.use} has no key. ${howToAdd(signInOf(programNamed(keyless.use)!, keyless))}`);
}

/** Reads the spec, plan and settings that a label or a replan is to freeze. */
async function ingestIssue(context: IssueContext, sources: Sources, label: string, state?: State): Promise<Approved> {
  const { store, repository, target, available } = context;
  const tip = await targetTip(context, sources.body);
  const settings = await loadSettings(tip.tree);
  const rule = labelRules(
    (targetsOtherRepository(context) ? await trackerSettings(context) : settings).value.labels,
  ).get(label.toLowerCase());
  if (!rule) throw new SetupError(`The settings map the label ${label} to no pipeline. Add it under \`labels\`.`);

  const { spec, plan, howToSupply } = await documentsIn(context, sources, tip);
  // A person who edits only the drafted plan keeps the drafted spec that it was written from.
  const drafted = plan && state?.spec?.drafted ? { text: state.spec.text, drafted: true } : undefined;
  const approved = await ingest(store, repository.refs, settings, {
    ...rule,
    label,
    title: sources.title,
    requirement: sources.body,
    repository: targetsOtherRepository(context) ? target.name : undefined,
    target: tip.branch,
    base: tip.commit,
    branch: branchOf(repository.issue),
    spec: spec ?? drafted,
    plan,
    issue: { repository: context.tracker.name, number: context.issue.number },
    available,
    howToSupply,
  });
  checkKeys(approved.rules.agents, available);
  return approved;
}

async function referTo(context: IssueContext, repository: string): Promise<Move> {
  const { repositories } = (await trackerSettings(context)).value;
  const allowed = repositories.find((name) => name.toLowerCase() === repository.toLowerCase());
  if (!allowed) throw new SetupError(`${repository} is not among the \`repositories\` in the settings. Add it there.`);

  const { octokit, repo } = connectTarget(context, allowed);
  const there = await ifFound(octokit.rest.repos.get(repo));
  if (!there) {
    throw new SetupError(
      `The App's token cannot reach ${allowed}. Install the App there, and list it in \`app-repositories\`.`,
    );
  }
  const here = await context.tracker.octokit.rest.repos.get(context.tracker.repo);
  if (there.data.private && !here.data.private) {
    throw new SetupError(
      `${allowed} is private, and its code would show in this public repository's runs. Use a private tracker.`,
    );
  }
  return { type: "refer", repository: allowed };
}

/** The move for a label or a replan: freeze the plan here, or refer the issue to the repository that it names. */
export async function freezeOrRefer(
  context: IssueContext,
  action: UserAction,
  label: string,
  state?: State,
): Promise<Move> {
  const sources = await sourcesAt(context, action);
  const wanted = sources.repository ?? context.tracker.name;
  if (wanted.toLowerCase() !== context.target.name.toLowerCase()) {
    if (targetsOtherRepository(context))
      throw new SetupError(
        `This issue targets ${context.target.name}. Name that repository again, or open a new issue for the other.`,
      );
    return referTo(context, wanted);
  }
  const approved = await ingestIssue(context, sources, label, state);
  if (!state && (await context.repository.tipOf(approved.branch)))
    throw new SetupError(`The branch ${approved.branch} exists, and has no record. Rename or delete it.`);
  const afresh = state && (await context.repository.isRewritten(state.base, approved.base));
  return { type: "freeze", source: action.source, approved, afresh };
}

/** A piece keeps its campaign's plan and tests. A replan changes only its agents and its budget. */
export async function replanPiece(context: IssueContext, { source }: UserAction, state?: State): Promise<Move> {
  if (!state)
    throw new SetupError(
      "This sub-issue has not started yet. Its campaign starts it when the units before it have landed.",
    );
  const settings = await loadSettings((await defaultBranchTip(context, context.target)).tree);
  const rules = {
    ...state.approved.rules,
    ...agentRulesOf(settings.value, context.available, state.approved.plan?.reading),
  };
  checkKeys(rules.agents, context.available);
  return { type: "freeze", source, approved: { ...state.approved, rules } };
}
