import { branchOf } from "../driver/git-repository.js";
import type { RecordDraft } from "../driver/record-draft.js";
import { wake } from "../driver/wake.js";
import { stagesOf } from "../pipeline/config/manifest.js";
import { dueIn } from "../pipeline/next/next.js";
import { mergesItself } from "../pipeline/next/outside.js";
import { workDue, worksLeft } from "../pipeline/next/schedule.js";
import type { Approved, Work } from "../pipeline/record/approved.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { replay, stateOf } from "../pipeline/replay/replay.js";
import { scenariosOf, unitsOf, type State } from "../pipeline/replay/state.js";
import { fenced } from "../text/markdown.js";
import { clip } from "../text/plain.js";
import { dispatch, issueNumberOf, recordKeyOf, repositoryOf, type IssueContext } from "./context.js";
import { readRecords, type Records } from "./records.js";

export const PIECE_LABEL = "slicegate:piece";
const MARKER = "<!-- slicegate piece ";

export const isPiece = ({ author, body }: IssueContext["issue"]): boolean =>
  author?.__typename === "Bot" && body.startsWith(MARKER);

type Listed = { id: number; number: number; body?: string | null; user: { type?: string } | null };

/** Makes the sub-issue for a unit, or finds the one that an earlier attempt made. */
export function subIssueCreator(context: IssueContext): (draft: RecordDraft, unit: number) => Promise<string> {
  const { octokit, repo } = context.tracker;
  const { issues } = octokit.rest;
  let made: Listed[] | undefined;
  return async (draft, unit) => {
    const state = stateOf(draft.record);
    const work = state.works.find(({ units }) => units[0] === unit)!;
    const marker = `${MARKER}${context.issue.number} ${unit} -->`;
    made ??= await octokit.paginate(issues.listForRepo, { ...repo, labels: PIECE_LABEL, state: "all", per_page: 100 });
    let piece = made.find((each) => each.user?.type === "Bot" && each.body?.startsWith(marker));
    if (!piece) {
      const text = unitsOf(state, work).map((each) => each.text);
      const about = `A piece of the campaign in #${context.issue.number}. It is built from the plan that was frozen there.`;
      const body = `${marker}\n${about}\n\n${fenced(clip(text.join("\n\n"), 30_000), "markdown")}`;
      piece = (await issues.create({ ...repo, title: clip(work.title, 200), body, labels: [PIECE_LABEL] })).data;
      made.push(piece);
    }
    await issues
      .addSubIssue({ ...repo, issue_number: context.issue.number, sub_issue_id: piece.id })
      .catch((error: Error) => context.log(`#${piece.number} was not linked as a sub-issue: ${error.message}`));
    return recordKeyOf(context, piece.number);
  };
}

/** A piece merges into the campaign's branch, not the target, so it merges itself unless the campaign is supervised. */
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

export interface Piece {
  work: Work;
  record: IssueRecord;
}

/** The pieces that have begun, and that the campaign has not yet recorded as delivered. */
export function piecesUnderWay(state: State, records: Records): Piece[] {
  return worksLeft(state).flatMap((work) => {
    const record = records.get(state.pieces.get(work.units[0]!) ?? "")?.record;
    return record && replay(record) ? { work, record } : [];
  });
}

export const isDelivered = ({ record }: Piece): boolean => stateOf(record).delivered !== undefined;

/** Records each delivered piece in the campaign. Returns the pieces that are still under way. */
export async function receivePieces({ store, repository }: IssueContext, draft: RecordDraft): Promise<Piece[]> {
  const { state } = draft;
  if (!state?.pieces.size) return [];
  const pieces = piecesUnderWay(state, await readRecords(store, repository.refs, [...state.pieces.values()]));
  for (const { record } of pieces.filter(isDelivered)) draft.attempt({ type: "receive", piece: record });
  return pieces.filter((piece) => !isDelivered(piece));
}

/** Nobody is subscribed to a sub-issue, so the campaign's comment lists those that need a person. */
export function pieceNotices(pieces: readonly Piece[]): string[] {
  const numbers = pieces
    .filter(({ record }) => waitsForPerson(record))
    .map(({ record }) => issueNumberOf(record.issue));
  return numbers.length > 0 ? [`A person is needed in these sub-issues: ${numbers.join(", ")}.`] : [];
}

export function waitsForPerson(record: IssueRecord): boolean {
  const state = replay(record);
  const due = state && dueIn(record);
  return due?.do === "halt" || (due?.do === "deliver" && !mergesItself(state!));
}

/** Freezes each piece whose turn has come, on the campaign's branch as it is now, and wakes it. */
export async function beginPieces(context: IssueContext, state: State, pieces: readonly Piece[]): Promise<void> {
  const begun = pieces.map(({ work }) => work);
  const base = await context.repository.tipOf(state.approved.branch);
  for (let work = workDue(state, begun, begun.length); base && work; work = workDue(state, begun, begun.length)) {
    const key = state.pieces.get(work.units[0]!);
    if (!key) return;
    const approved = approvalOfPiece(context.repository.issue, state, work, key, base);
    const source = { id: "campaign", by: `#${context.issue.number}` };
    const now = (): string => new Date().toISOString();
    if (approved.repository) {
      const { repository } = approved;
      const pointer = repositoryOf(context, context.tracker, String(issueNumberOf(key)));
      await wake({ repository: pointer, now, observe: (draft) => void draft.attempt({ type: "refer", repository }) });
    }
    await wake({
      repository: repositoryOf(context, context.target, key),
      now,
      observe: (draft) => void draft.attempt({ type: "freeze", source, approved }),
    });
    await dispatch(context, issueNumberOf(key));
    begun.push(work);
  }
}
