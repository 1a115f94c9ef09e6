import { fenced, markdownTable, withCode } from "../text/markdown.js";
import { clip, count, printable, short } from "../text/plain.js";

/** GitHub takes 65,536 characters, and the driver adds a marker. */
export const MAX_BODY_CHARS = 64_000;
// Escapes can double a text, and a fence around backticks can treble it.
const MAX_PROSE_CHARS = 4000;
const NOTE_CHARS = 200;
const FEW_ROWS = 12;

/** A list or table that may lose lines from its end, between a head and a foot that stay. */
export interface Listing {
  head?: string;
  lines: string;
  foot?: string;
}

export type Part = string | Listing | false | undefined;

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");

const render = (part: Part): string =>
  typeof part === "object" ? paragraphs(part.head, part.lines, part.foot) : part || "";

export const sizeOf = (parts: readonly Part[]): number => parts.reduce((sum, part) => sum + render(part).length + 2, 0);

function shortened(listing: Listing, most: number): string {
  if (sizeOf([listing]) <= most) return render(listing);
  const { head, lines, foot } = listing;
  const kept = lines.slice(0, Math.max(0, lines.lastIndexOf("\n", most - sizeOf([head, foot]) - NOTE_CHARS)));
  const left = lines.slice(kept.length + 1).split("\n").length;
  return paragraphs(
    head,
    kept,
    `**Not shown: ${count(left, "more line")}.** \`slicegate status\` shows them all.`,
    foot,
  );
}

/** The parts within GitHub's limit. The listings share the room that the rest leave, and say what they lost. */
export function body(...parts: Part[]): string {
  const listings = parts.filter((part) => typeof part === "object").sort((a, b) => sizeOf([a]) - sizeOf([b]));
  let room = MAX_BODY_CHARS - sizeOf(parts.filter((part) => typeof part !== "object"));
  const fitted = new Map<Listing, string>();
  for (const [index, listing] of listings.entries()) {
    fitted.set(listing, shortened(listing, Math.floor(room / (listings.length - index))));
    room -= sizeOf([fitted.get(listing)]);
  }
  return paragraphs(...parts.map((part) => (typeof part === "object" ? fitted.get(part) : part)));
}

export const commitLink = (repositoryUrl: string, commit: string): string =>
  `[\`${short(commit)}\`](${repositoryUrl}/commit/${commit})`;

export const cell = (text: string, most = 160): string => withCode(clip(text, most));

export const bullets = (head: string, items: readonly string[]): Listing | false =>
  items.length > 0 && { head, lines: items.map((item) => `- ${cell(item, 600)}`).join("\n") };

/** Under a heading, or if it is long, folded away. `summary` is Slicegate's own text. */
export function table(summary: string, head: string[], rows: string[][], mayFold: boolean): Listing | false {
  if (rows.length === 0) return false;
  const lines = markdownTable(head, rows);
  return mayFold && rows.length > FEW_ROWS
    ? { head: `<details><summary><b>${summary}</b></summary>`, lines, foot: "</details>" }
    : { head: `**${summary}**`, lines };
}

/** A message that may quote an agent or a test. Its first line is inert text, and the rest an inert list or a fence. */
export function prose(message: string): string {
  const [first = "", ...rest] = clip(printable(message).trim(), MAX_PROSE_CHARS).split("\n");
  if (rest.length === 0) return withCode(first);
  const isList = rest.every((line) => line.startsWith("- "));
  const more = isList
    ? rest.map((line) => `- ${withCode(line.slice(2))}`).join("\n")
    : fenced(rest.join("\n").replace(/^\n+/, ""), "text");
  return paragraphs(withCode(first), more);
}
