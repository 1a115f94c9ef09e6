import type { Draft } from "../driver/draft.js";
import { branchOf } from "../driver/git-repository.js";
import { wake } from "../driver/wake.js";
import type { Approved, Work } from "../pipeline/approved.js";
import { stagesOf } from "../pipeline/manifest.js";
import { replay, stateOf } from "../pipeline/replay.js";
import { workDue, worksLeft } from "../pipeline/schedule.js";
import { scenariosOf, unitsOf, type State } from "../pipeline/state.js";
import { fenced } from "../text/markdown.js";
import { clip } from "../text/plain.js";
import { repositoryOf } from "./locate.js";
import { dispatch, keyOf, numberOf, type Site } from "./site.js";

export const PIECE_LABEL = "slicegate:piece";

/** Makes the sub-issue for a unit, or finds the one that an earlier attempt made. */
export function splitter(site: Site): (draft: Draft, unit: number) => Promise<string> {
  const { octokit, at } = site.tracker;
  let earlier:
    Promise<{ id: number; number: number; body?: string | null; user: { type?: string } | null }[]> | undefined;
  return async (draft, unit) => {
    const state = stateOf(draft.record);
    const work = state.works.find(({ units }) => units[0] === unit)!;
    const marker = `<!-- slicegate piece ${site.issue.number} ${unit} -->`;
    earlier ??= octokit.paginate(octokit.rest.issues.listForRepo, {
      ...at,
      labels: PIECE_LABEL,
      state: "all",
      per_page: 100,
    });
    const text = clip(
      unitsOf(state, work)
        .map((each) => each.text)
        .join("\n\n"),
      30_000,
    );
    const body = `${marker}\nA piece of the campaign in #${site.issue.number}. It is built from the plan that was frozen there.\n\n${fenced(text, "markdown")}`;
    const piece =
      (await earlier).find((each) => each.user?.type === "Bot" && each.body?.startsWith(marker)) ??
      (await octokit.rest.issues.create({ ...at, title: clip(work.title, 200), body, labels: [PIECE_LABEL] })).data;
    await octokit.rest.issues
      .addSubIssue({ ...at, issue_number: site.issue.number, sub_issue_id: piece.id })
      .catch((error: Error) => site.log(`#${piece.number} was not linked as a sub-issue: ${error.message}`));
    return keyOf(site, piece.number);
  };
}

/** A piece merges into the campaign's branch, not the target, so only a supervised campaign has a person do that. */
function approvalOfPiece(campaign: string, state: State, work: Work, piece: string, base: string): Approved {
  const { approved, spec, plan } = state;
  const { rules, manifest } = approved;
  const steps = manifest.steps.filter((step) => stagesOf(step)[0]?.scope === "unit");
  return {
    title: work.title,
    repository: approved.repository,
    target: approved.branch,
    base,
    branch: branchOf(piece),
    rules: { ...rules, smoke: undefined, autonomy: rules.autonomy === "supervised" ? "standard" : "autonomous" },
    manifest: { name: `${manifest.name} piece`, steps },
    spec,
    plan,
    notices: [],
    campaign: { issue: campaign, work, scenarios: scenariosOf(state, work) },
  };
}

/** Takes in each piece that is delivered. Returns the works whose pieces are under way. */
export async function receivePieces(site: Site, draft: Draft): Promise<Work[]> {
  const { state } = draft;
  const begun: Work[] = [];
  for (const work of state ? worksLeft(state) : []) {
    const key = state?.pieces.get(work.units[0]!);
    const piece = key === undefined ? undefined : (await repositoryOf(site, site.target, key).load()).record;
    const theirs = piece && replay(piece);
    if (piece && theirs?.delivered) draft.attempt({ type: "receive", piece });
    else if (theirs) begun.push(work);
  }
  return begun;
}

/** Freezes each piece whose turn has come, on the campaign's branch as it is now, and wakes it. */
export async function beginPieces(site: Site, state: State, begun: Work[]): Promise<void> {
  const base = await site.repository.tipOf(state.approved.branch);
  for (let work = workDue(state, begun, begun.length); base && work; work = workDue(state, begun, begun.length)) {
    const key = state.pieces.get(work.units[0]!);
    if (!key) return;
    const approved = approvalOfPiece(site.repository.issue, state, work, key, base);
    const source = { id: "campaign", by: `#${site.issue.number}` };
    const now = (): string => new Date().toISOString();
    if (approved.repository) {
      const { repository } = approved;
      const pointer = repositoryOf(site, site.tracker, String(numberOf(key)));
      await wake({ repository: pointer, now, observe: (draft) => void draft.attempt({ type: "refer", repository }) });
    }
    await wake({
      repository: repositoryOf(site, site.target, key),
      now,
      observe: (draft) => void draft.attempt({ type: "freeze", source, approved }),
    });
    await dispatch(site, numberOf(key));
    begun.push(work);
  }
}
