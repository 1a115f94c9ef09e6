import { stripVTControlCharacters } from "node:util";
import { SetupError } from "../../outcome.js";
import { checkLimit, checkSize } from "../limits.js";
import { findMarkers, pairMarkers } from "./fences.js";

export interface Line {
  /** 1-based. */
  number: number;
  raw: string;
  /** `hidden` is front matter, a comment or a rule. */
  role: "prose" | "heading" | "item" | "blank" | "code" | "fence" | "hidden";
  /** Without indentation, list marker, checkbox or heading marks. */
  text: string;
  indent: number;
  /** Of a heading. */
  depth?: number;
  /** Of an item: "-", or its number with the dot. */
  marker?: string;
  checkbox?: boolean;
  /** Of code and its fence. */
  language?: string;
}

export interface Document {
  lines: Line[];
  /** Lines that open a fence or comment which never closes, or does only after swallowing a unit. */
  broken: number[];
  /** Lines that open a fence which only the end of a later fence closes. */
  stray: number[];
}

/** Given a fence's 0-based span, the line of a heading in it that cannot be meant as code. */
export type FindSwallowedUnit = (from: number, to: number, suspect: boolean) => number | undefined;

const HEADING = /^ {0,3}(#{1,6})(?: +|(?=[^\s#!-~])|(?<=##)(?=[A-Z]))(.*)$/s;
/** A checkbox with any one mark, such as "[/]". "[P]" is spec-kit's tag, and "[1]" a reference. */
export const CHECKBOX = String.raw`\[(?:[^\][\dA-WYZ]\uFE0F?)?\]`;
const ITEM = new RegExp(String.raw`^([-*+•–—]|\d{1,9}[.)]) +(${CHECKBOX}(?![([])(?:\\?\*(?= ))? *)?(.*)$`, "su");
const RULE = /^(?:-{3,}|\*{3,}|_{3,}|={3,})$/;

export function splitRows(text: string, what: string): string[] {
  checkSize(text, what);
  if (text.includes("\0")) throw new SetupError(`The ${what} is not UTF-8 text. Save it as UTF-8 Markdown.`);
  const rows = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  checkLimit(what, "lines", rows.length);
  return rows;
}

/** Evens out the spaces and invisible characters that editors put in. */
export function tidy(row: string): string {
  if (!/[^ -~]/.test(row)) return row.trimEnd();
  return stripVTControlCharacters(row)
    .replace(/[\u200b\u2060\uFEFF\u00ad]/g, "")
    .replaceAll("\t", "    ")
    .replace(/[^\S ]/g, " ")
    .trimEnd();
}

export function headingOf(row: string): { depth: number; text: string } | undefined {
  const [, marks, text = ""] = HEADING.exec(row) ?? [];
  return marks ? { depth: marks.length, text: text.replace(/ #{1,6}$/, "").trim() } : undefined;
}

function frontMatterEnd(rows: readonly string[]): number {
  const start = rows.findIndex(Boolean);
  const rule = rows[start];
  if ((rule !== "---" && rule !== "+++") || !/^[\w"'-]+ ?[:=]/.test(rows[start + 1] ?? "")) return 0;
  return rows.indexOf(rule, start + 1) + 1;
}

function classify(line: Line, row: string, before: readonly Line[]): void {
  const heading = headingOf(row);
  const item = ITEM.exec(line.text);
  if (heading) Object.assign(line, heading, { role: "heading" });
  else if (RULE.test(line.text)) {
    line.role = "hidden";
    const above = before.at(-1);
    const standsAlone = above?.role === "prose" && above.indent === 0 && before.at(-2)?.role !== "prose";
    if (standsAlone && before.at(-2)?.role !== "item" && /^[-=]/.test(row) && !/^[*|>]|[.。]$/.test(above.text))
      Object.assign(above, { role: "heading", depth: row.startsWith("=") ? 1 : 2 });
  } else if (item) Object.assign(line, { role: "item", marker: item[1], checkbox: !!item[2], text: item[3] });
  else line.role = line.text ? "prose" : "blank";
}

/** Refuses lists and quotes nested past the limit. `open` holds the indents of the items around this line. */
function checkNesting({ role, indent, raw, number }: Line, open: number[], what: string): void {
  if (role === "heading") open.length = 0;
  if (role !== "item" && role !== "prose") return;
  while (open.length > 0 && open.at(-1)! >= indent) open.pop();
  const onLine = /^(?:> {0,3}|(?:[-*+]|\d{1,9}[.)]) {1,4}){0,40}/.exec(raw.trimStart())![0];
  const levels = /[^\s>*_-]/.test(raw) || raw.includes(">") ? (onLine.match(/[>*+.)-]/g)?.length ?? 0) : 0;
  checkLimit(what, "levels of nesting", open.length + levels, number);
  if (role === "item") open.push(indent);
}

/** Whether a line is code by its indent: four columns past the text of `block`, the paragraph, item or heading above. */
function isIndentedCode({ indent, text }: Line, above: Line | undefined, block: Line | undefined): boolean {
  if (!block || text === "" || indent < block.indent + (block.marker ? block.marker.length + 1 : 0) + 4) return false;
  // A checklist right below a heading is more likely units, which must not be lost, than a sample.
  if (block.role === "heading" && ITEM.exec(text)?.[2]) return false;
  return above?.role !== "prose" && above?.role !== "item";
}

/** Gives each line its role, in one pass. remark would follow a wrongly nested fence, and is not linear in time. */
export function scan(text: string, what: string, finderFor?: (rows: readonly string[]) => FindSwallowedUnit): Document {
  const raws = splitRows(text, what);
  const rows = raws.map(tidy);
  const markers = findMarkers(rows);
  checkLimit(what, "fence lines", markers.length);
  const fences = pairMarkers(markers);
  const findSwallowed = finderFor?.(rows);
  const lastCommentEnd = rows.findLastIndex((row) => row.includes("-->"));
  const document: Document = { lines: [], broken: [], stray: [] };
  const { lines } = document;
  const openItems: number[] = [];
  let block: Line | undefined;

  const lineAt = (index: number, role: Line["role"], row = rows[index]!, language?: string): Line => {
    const text = row.trimStart();
    return { number: index + 1, raw: raws[index]!, role, text, indent: row.length - text.length, language };
  };
  const takeUpTo = (end: number, role: Line["role"], language?: string): void => {
    while (lines.length < end) lines.push(lineAt(lines.length, role, undefined, language));
  };

  takeUpTo(frontMatterEnd(rows), "hidden");
  while (lines.length < rows.length) {
    const index = lines.length;
    const row = rows[index]!;
    const fence = fences.get(index);
    if (fence) {
      const language = fence.open.info.split(" ", 1)[0]!.toLowerCase();
      const end = fence.close?.index ?? rows.length;
      const cut = findSwallowed?.(index, end, fence.nested || (fence.close?.leads ?? true));
      if (fence.stray) document.stray.push(index + 1);
      takeUpTo(index + 1, "fence", language);
      takeUpTo(cut ?? end, "code", language);
      if (cut === undefined && fence.close) takeUpTo(end + 1, "fence", language);
      else if (cut !== undefined || lines.slice(index + 1).some(({ text }) => text !== ""))
        document.broken.push(index + 1);
      continue;
    }
    const visible = withoutComments(row);
    const line = lineAt(index, "prose", visible.text);
    // Specs indent their criteria and Gherkin steps freely, and none of those may be lost.
    if (what === "plan" && isIndentedCode(line, lines.at(-1), block)) {
      takeUpTo(index + 1, "code", "");
      continue;
    }
    classify(line, visible.text, lines);
    const wraps = line.role === "prose" && ["prose", "item"].includes(lines.at(-1)?.role ?? "");
    if (!wraps && line.role !== "blank" && line.role !== "hidden") block = line;
    checkNesting(line, openItems, what);
    lines.push(line);
    if (!visible.open) continue;
    if (lastCommentEnd <= index) document.broken.push(index + 1);
    else
      while (!rows[lines.length - 1]!.includes("-->") || lines.length === index + 1)
        takeUpTo(lines.length + 1, "hidden");
  }
  return document;
}

/** `open` says that a comment starts the line and runs on past it. */
export function withoutComments(row: string): { text: string; open: boolean } {
  if (!row.includes("<!--")) return { text: row, open: false };
  let open = false;
  const text = row.replace(/`[^`]*`|<!--.*?(-->|$)/gs, (match, end: string | undefined, at: number) => {
    if (end === undefined) return match;
    if (end === "" && row.slice(0, at).trim() !== "") return match;
    open = end === "";
    return "";
  });
  return { text: text.trimEnd(), open };
}
