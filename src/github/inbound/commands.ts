import type { Draft } from "../../driver/draft.js";
import { describeFinding } from "../../floors/review.js";
import { SetupError } from "../../outcome.js";
import { labelRules } from "../../pipeline/config/settings.js";
import { planGate } from "../../pipeline/next/gate.js";
import { commandNames } from "../../pipeline/record/record.js";
import type { State } from "../../pipeline/replay/state.js";
import type { Move } from "../../pipeline/transition.js";
import { normalised } from "../../text/plain.js";
import { isPiece } from "../campaign.js";
import { referralIn, tipOf, trackerSettings, type Site } from "../context.js";
import { showedGate } from "../outbound/status-comment.js";
import { sourcesAt } from "./issue-text.js";
import { actsOn, isCommand, NOT_STARTED, unheard, type Act } from "./requests.js";

/** The labels that start a pipeline. The settings cost a fetch, so a running issue reads them only for a new label. */
export async function triggersFor(site: Site, state?: State): Promise<string[]> {
  const own = state?.approved.label?.toLowerCase();
  const known = [...labelRules({}).keys(), ...(own ? [own] : [])];
  const added = site.issue.timelineItems.map(({ label }) => label.name.toLowerCase());
  const isUnknown = (name: string): boolean => !known.includes(name) && !name.startsWith("slicegate:");
  if (state && !added.slice(added.lastIndexOf(own ?? "") + 1).some(isUnknown)) return known;

  const settings = await trackerSettings(site).catch(() => undefined);
  if (settings) return [...known, ...labelRules(settings.value.labels).keys()];
  // With broken settings, the label that woke us is heard, and answered with what is broken.
  return site.event?.label ? [...known, site.event.label.toLowerCase()] : known;
}

/** Adds the way to try again to whatever a person has to mend. */
const thenRepeat = <Value>(act: Act, work: Promise<Value>): Promise<Value> =>
  work.catch((error: unknown) => {
    const how = act.what === "label" ? `take \`${act.label}\` off and add it again` : "post the command again";
    if (error instanceof SetupError) error.message = error.message.replace(/$/m, () => ` To go on, ${how}.`);
    throw error;
  });

/** The digest of the gate, if that is what the person was looking at. */
async function approvedDigest(site: Site, act: Act, state: State): Promise<string | undefined> {
  const gate = planGate(state);
  if (!gate) return undefined;
  const sources = await thenRepeat(act, sourcesAt(site, act));
  const { documentsIn } = await import("./freeze.js");
  const now = await documentsIn(site, sources, await tipOf(site, site.target));
  const hasChanged = (name: "spec" | "plan"): boolean =>
    now[name] !== undefined && normalised(now[name].text) !== state.approved[name]?.text;
  const { requirement } = state.approved;
  if (hasChanged("spec") || hasChanged("plan") || (requirement !== undefined && requirement !== sources.body)) {
    throw new SetupError(
      "The issue, its spec or its plan has changed since it was frozen. Comment `/slicegate replan` to take the new one.",
    );
  }
  if (state.paused) throw new SetupError("This issue is paused. Comment `/slicegate retry` to see the plan again.");
  if (!showedGate(site.issue, state, act.at))
    throw new SetupError("The plan that waits was not on show when you approved. Read it above, then approve again.");
  return gate.digest;
}

async function requestedChanges({ target }: Site, { review, on }: Extract<Act, { what: "review" }>): Promise<string> {
  const { octokit, at } = target;
  // The list for a single review gives places in the diff, and no lines.
  const all = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...at,
    pull_number: on.number,
    per_page: 100,
  });
  const findings = all
    .filter((comment) => comment.pull_request_review_id === review.fullDatabaseId)
    .map(({ path, line, body }) => describeFinding({ severity: "blocking", path, line, message: body }));
  return [review.body, ...findings].join("\n").trim();
}

async function moveFor(site: Site, act: Act, state?: State): Promise<Move> {
  const { source } = act;
  if (!(await site.mayWrite(act.actor))) {
    const again = act.what === "label" ? `take \`${act.label}\` off and add it again` : "do that";
    throw new SetupError(
      `${source.by} is not a person with write access, so this does not count. Ask a maintainer to ${again}.`,
    );
  }
  const freezing = async (): Promise<Move> => {
    const { freeze, labelToFreezeBy, refreezePiece } = await import("./freeze.js");
    return thenRepeat(
      act,
      isPiece(site.issue) ? refreezePiece(site, act, state) : freeze(site, act, labelToFreezeBy(act, state), state),
    );
  };
  if (act.what === "label") return freezing();
  if (act.what === "review")
    return { type: "command", source, command: "fix", text: await requestedChanges(site, act) };

  const { word: command, comment } = act;
  if (!isCommand(command))
    throw new SetupError(`The commands are ${commandNames.join(", ")}. Write one after \`/slicegate\`.`);
  if (comment.lastEditedAt) throw new SetupError("An edited comment does not count as a command. Post a new one.");
  if (command === "replan") return freezing();
  if (!state) throw new SetupError(NOT_STARTED);
  const text = command === "pause" ? `Paused by ${source.by}.` : act.text;
  const digest = command === "approve" ? await approvedDigest(site, act, state) : undefined;
  return { type: "command", source, command, text, digest };
}

/** Hears each new label, command and review, in order. */
export async function hearPeople(site: Site, draft: Draft, triggers: readonly string[]): Promise<void> {
  for (const act of unheard(draft.record, actsOn(site.issue, site.pulls, triggers))) {
    if (referralIn(draft.record)) return;
    // A stranger cannot make Slicegate keep a record of an issue that it has nothing to do with.
    const isStranger = act.what !== "label" && draft.record.entries.length === 0 && !(await site.mayWrite(act.actor));
    if (!isStranger) await draft.hear(act.source, () => moveFor(site, act, draft.state));
  }
}
