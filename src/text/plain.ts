import { stripVTControlCharacters } from "node:util";

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const short = (commit: string): string => commit.slice(0, 7);

export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;

export const tail = (text: string, most: number): string => (text.length > most ? `…${text.slice(1 - most)}` : text);

/** Foreign text on one line, with nothing that a terminal would act on. */
export const oneLine = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
    .trim();

/** Foreign text with its lines kept. Colours go. Any other control becomes a visible mark, so it can hide nothing. */
export const printable = (text: string): string =>
  text
    .replace(/\p{Cc}\[[\d;]{0,40}m/gu, (match) => (match.startsWith("\x1b") ? "" : match))
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");

/** "a, b, c and 4 more" */
export function some(items: readonly string[], most = 5): string {
  const rest = items.length - most;
  return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** Columns for a terminal. */
export function plainTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [head, ...rows].map((cells) => cells.map(oneLine));
  const widths = head.map((_, column) => lines.reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 0));
  const pad = (cell: string, column: number): string => cell.padEnd(widths[column] ?? 0);
  return lines.map((cells) => cells.map(pad).join("  ").trimEnd()).join("\n");
}

/** So that saving a file in another editor is not a change of it. */
export const normalised = (text: string): string =>
  `${text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .trimEnd()}\n`;

/** One spelling for `late_fee`, `late-fee` and `LateFee`. */
export const withoutCase = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");
