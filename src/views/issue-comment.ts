import type { Stopped } from "../outcome.js";
import { describeSpend } from "../pipeline/spend.js";
import { fenced, inline, markdownTable } from "../text/markdown.js";
import { clip } from "../text/plain.js";
import { commitLink, fitted, paragraphs, prose, scenarioTable } from "./markdown-parts.js";
import { nextMove } from "./next-move.js";
import type { Picture } from "./picture.js";

interface Place {
  repositoryUrl: string;
  pullUrl?: string;
  notice?: string;
}

const HEADLINES = { refuse: "❌ Refused", escalate: "⚠️ Cannot go on", wait: "⏸️ Waiting" };

export const declinedComment = ({ outcome, reason }: Stopped): string =>
  paragraphs(`### Slicegate: ${HEADLINES[outcome]}`, prose(reason), "No agent was called.");

function headOf({ due, state }: Picture, { repositoryUrl, pullUrl }: Place): string {
  if (due.do === "done") return "### Slicegate: ✅ Delivered";
  if (due.do === "deliver")
    return paragraphs("### Slicegate: ✅ Proved", `A person has to merge ${pullUrl ?? inline(state.approved.branch)}.`);
  if (due.do !== "halt") return paragraphs("### Slicegate: working", pullUrl);
  const { outcome, reason, commit } = due.halt;
  return paragraphs(
    `### Slicegate: ${HEADLINES[outcome]}`,
    prose(reason),
    commit && `The attempt is ${commitLink(repositoryUrl, commit)}.`,
    nextMove(due.halt, state),
  );
}

export function issueComment(picture: Picture, place: Place): string {
  const { rows, spend, due, state } = picture;
  const atGate = due.do === "halt" && due.halt.remedy === "approve";
  const drafts = atGate
    ? [state.spec, state.plan].flatMap((document) =>
        document?.drafted ? fenced(clip(document.text, 10_000), "markdown") : [],
      )
    : [];
  const table = markdownTable(
    ["#", "Unit", "Progress"],
    rows.map(({ work, progress }) => [work.units.join(", "), inline(clip(work.title, 100)), progress]),
  );
  return paragraphs(
    headOf(picture, place),
    place.notice && `**${prose(place.notice)}**`,
    ...drafts,
    rows.length > 0 && fitted(table, 10_000),
    atGate && scenarioTable(picture),
    `${describeSpend(spend)}.`,
  );
}
