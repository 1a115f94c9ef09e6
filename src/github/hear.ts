import type { Draft } from "../driver/draft.js";
import { SetupError } from "../outcome.js";
import { normalised } from "../pipeline/documents.js";
import { planGate } from "../pipeline/gate.js";
import { commandNames } from "../pipeline/record.js";
import { labelRules } from "../pipeline/settings.js";
import type { State } from "../pipeline/state.js";
import type { Move } from "../pipeline/transition.js";
import { describeFinding } from "../floors/review.js";
import { actsOn, isCommand, unheard, type Act } from "./acts.js";
import { documentsIn, ingestIssue, tipOf, trackerSettings } from "./ingest-issue.js";
import { sourcesAt } from "./issue-text.js";
import { referralIn, targetOf } from "./locate.js";
import { isElsewhere, type Site } from "./site.js";

/** The labels that start a pipeline. The settings cost a fetch, so a running issue reads them only for a new label. */
export async function triggersFor(site: Site, state?: State): Promise<string[]> {
  const known = [...labelRules({}).keys(), state?.approved.label?.toLowerCase(), site.event?.label?.toLowerCase()];
  const builtIn = known.slice(0, -1).filter((label) => label !== undefined);
  const added = known.at(-1);
  if (state && (!added || builtIn.includes(added))) return builtIn;
  // With broken settings, the label that woke us is heard, and answered with what is broken.
  const settings = await trackerSettings(site).catch(() => undefined);
  return [...builtIn, ...(settings ? labelRules(settings.value.labels).keys() : added ? [added] : [])];
}

async function referTo(site: Site, repository: string): Promise<Move> {
  const { repositories } = (await trackerSettings(site)).value;
  const allowed = repositories.find((name) => name.toLowerCase() === repository.toLowerCase());
  if (!allowed)
    throw new SetupError(
      `${repository} is not among the \`repositories\` in the settings. Add it there, then add the label again.`,
    );
  const { octokit, at } = targetOf(site, allowed);
  const there = await octokit.rest.repos.get(at).catch(() => undefined);
  if (!there)
    throw new SetupError(
      `The App's token cannot reach ${allowed}. Install the App there, and list it in \`app-repositories\`.`,
    );
  const here = await site.tracker.octokit.rest.repos.get(site.tracker.at);
  if (there.data.private && !here.data.private) {
    throw new SetupError(
      `${allowed} is private, and its code would show in this public repository's runs. Use a private tracker.`,
    );
  }
  return { type: "refer", repository: allowed };
}

async function freeze(site: Site, act: Act, state?: State): Promise<Move> {
  const label = act.what === "label" ? act.label : state?.approved.label;
  if (state?.approved.campaign)
    throw new SetupError(
      "A piece of a campaign keeps its campaign's plan. Use `/slicegate fix` or `/slicegate retry`.",
    );
  if (!label)
    throw new SetupError("Nothing has started here. Add a label such as ai-planned, or take it off and add it again.");
  const sources = await sourcesAt(site, act);
  const wanted = sources.repository ?? site.tracker.name;
  if (wanted.toLowerCase() !== site.target.name.toLowerCase()) {
    if (isElsewhere(site))
      throw new SetupError(`This issue targets ${site.target.name}. Open a new issue for ${wanted}.`);
    return referTo(site, wanted);
  }
  const approved = await ingestIssue(site, sources, label, state);
  if (!state && (await site.repository.tipOf(approved.branch))) {
    throw new SetupError(
      `The branch ${approved.branch} exists, and has no record. Rename or delete it, then add the label again.`,
    );
  }
  return { type: "freeze", source: act.source, approved };
}

/** Whoever approves may be looking at an edit that is not what would run. */
async function checkPlanStands(site: Site, act: Act, { approved }: State): Promise<void> {
  const now = await documentsIn(site, await sourcesAt(site, act), await tipOf(site, site.target));
  if ((["spec", "plan"] as const).some((name) => now[name] && normalised(now[name].text) !== approved[name]?.text)) {
    throw new SetupError(
      "The spec or the plan has changed since it was frozen. Comment `/slicegate replan` to take the new one.",
    );
  }
}

async function requestedChanges(
  { target: { octokit, at } }: Site,
  { review, on }: Extract<Act, { what: "review" }>,
): Promise<string> {
  const where = { ...at, pull_number: on.number, review_id: review.databaseId, per_page: 100 };
  const comments = await octokit.paginate(octokit.rest.pulls.listCommentsForReview, where);
  const findings = comments.map(({ path, line, body }) =>
    describeFinding({ severity: "blocking", path, line, message: body }),
  );
  return [review.body, ...findings].join("\n").trim();
}

async function moveFor(site: Site, act: Act, state?: State): Promise<Move> {
  const { source } = act;
  if (!(await site.mayWrite(act.actor))) {
    const again = act.what === "label" ? `take ${act.label} off and add it again` : "do that";
    throw new SetupError(
      `@${source.by} is not a person with write access, so this does not count. Ask a maintainer to ${again}.`,
    );
  }
  if (act.what === "label") return freeze(site, act, state);
  if (act.what === "review")
    return { type: "command", source, command: "fix", text: await requestedChanges(site, act) };

  const { word: command, text, comment } = act;
  if (!isCommand(command))
    throw new SetupError(`The commands are ${commandNames.join(", ")}. Write one after \`/slicegate\`.`);
  if (comment.lastEditedAt) throw new SetupError("An edited comment does not count as a command. Post a new one.");
  if (command === "replan") return freeze(site, act, state);
  const gate = command === "approve" && state ? planGate(state) : undefined;
  if (gate && state) await checkPlanStands(site, act, state);
  return {
    type: "command",
    source,
    command,
    text: command === "pause" ? `Paused by @${source.by}.` : text,
    digest: gate?.digest,
  };
}

/**
 * Hears each new label, command and review, in order. This comes before the wake-up closes its round, so an approval
 * that was written before the gate showed its plan meets no gate, and counts for nothing.
 */
export async function hearPeople(site: Site, draft: Draft, triggers: readonly string[]): Promise<void> {
  for (const act of unheard(draft.record, actsOn(site.issue, site.pulls, triggers))) {
    if (referralIn(draft.record)) return;
    const isStranger = act.what !== "label" && draft.record.entries.length === 0 && !(await site.mayWrite(act.actor));
    if (!isStranger) await draft.hear(act.source, () => moveFor(site, act, draft.state));
  }
}
