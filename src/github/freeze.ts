import { SetupError } from "../outcome.js";
import type { State } from "../pipeline/replay/state.js";
import type { Move } from "../pipeline/transition.js";
import { loadSettings } from "../stages/ingest/load-settings.js";
import { agentRulesOf } from "../stages/ingest/rules.js";
import { NOT_STARTED, type Act } from "./acts.js";
import { ifFound } from "./api.js";
import { ingestIssue } from "./ingest-issue.js";
import { sourcesAt } from "./issue-text.js";
import { targetOf } from "./locate.js";
import { isElsewhere, type Site } from "./site.js";
import { tipOf, trackerSettings } from "./tips.js";

async function referTo(site: Site, repository: string): Promise<Move> {
  const { repositories } = (await trackerSettings(site)).value;
  const allowed = repositories.find((name) => name.toLowerCase() === repository.toLowerCase());
  if (!allowed) throw new SetupError(`${repository} is not among the \`repositories\` in the settings. Add it there.`);

  const { octokit, at } = targetOf(site, allowed);
  const there = await ifFound(octokit.rest.repos.get(at));
  if (!there) {
    throw new SetupError(
      `The App's token cannot reach ${allowed}. Install the App there, and list it in \`app-repositories\`.`,
    );
  }
  const here = await site.tracker.octokit.rest.repos.get(site.tracker.at);
  if (there.data.private && !here.data.private) {
    throw new SetupError(
      `${allowed} is private, and its code would show in this public repository's runs. Use a private tracker.`,
    );
  }
  return { type: "refer", repository: allowed };
}

/** What a label, or a replan, comes to. */
export async function freeze(site: Site, act: Act, label: string, state?: State): Promise<Move> {
  const sources = await sourcesAt(site, act);
  const wanted = sources.repository ?? site.tracker.name;
  if (wanted.toLowerCase() !== site.target.name.toLowerCase()) {
    if (isElsewhere(site))
      throw new SetupError(`This issue targets ${site.target.name}. Name that one, or open another.`);
    return referTo(site, wanted);
  }
  const approved = await ingestIssue(site, sources, label, state);
  if (!state && (await site.repository.tipOf(approved.branch)))
    throw new SetupError(`The branch ${approved.branch} exists, and has no record. Rename or delete it.`);
  return { type: "freeze", source: act.source, approved };
}

/** A piece keeps its campaign's plan and tests. All that a replan can give it is other agents and another budget. */
export async function refreezePiece(site: Site, { source }: Act, state?: State): Promise<Move> {
  if (!state) throw new SetupError("This piece has not begun. Its campaign starts it when its turn comes.");
  const settings = await loadSettings((await tipOf(site, site.target)).tree);
  const rules = { ...state.approved.rules, ...agentRulesOf(settings.value, site.available) };
  return { type: "freeze", source, approved: { ...state.approved, rules } };
}

export function labelToFreezeBy(act: Act, state?: State): string {
  if (state?.delivered) throw new SetupError("This work is delivered. Open a new issue for more.");
  const label = act.what === "label" ? act.label : state?.approved.label;
  if (!label) throw new SetupError(NOT_STARTED);
  return label;
}
