import type { Review } from "../../pipeline/record/order.js";
import { oneLine } from "../../text/plain.js";
import { BriefWriter, type Brief } from "../agent/brief.js";
import { MAX_INLINE, openFindings, roundNote, withConventions, withUnit } from "../agent/sections.js";
import type { Round } from "../round.js";

export interface DiffPart {
  text: string;
  /** Says which part this is, and what is shown elsewhere. */
  note?: string;
  /** The diff of generated files, which goes in a file. */
  generated?: string;
}

export function reviewBrief(
  round: Round,
  { stage, prompt, duty }: Review,
  { text, note, generated }: DiffPart,
  blind: Readonly<Record<string, string>>,
): Brief {
  const writer = new BriefWriter(import.meta.url, round.state, prompt);
  if (duty === "review-conventions") withConventions(writer, round.state, false);
  else withUnit(writer, round).section("This round", roundNote(round));
  for (const [path, source] of Object.entries(blind))
    writer.quote(`Blind tests, kept off the branch: ${oneLine(path)}`, source);
  return writer
    .quoteOrFile(
      "Your earlier findings. Repeat each that this diff does not answer",
      "findings.md",
      openFindings(round.task, stage),
      MAX_INLINE.feedback,
    )
    .section(
      "About this diff",
      text || generated ? note : "It is empty. Approve only if the unit asks for no change here.",
    )
    .section(
      "Lock files",
      generated && `These changed too. Their diff is in ${writer.file("lock-files.diff", generated)}.`,
    )
    .quote("The diff", text, "diff")
    .finish("review");
}
