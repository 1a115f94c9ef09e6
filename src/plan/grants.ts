// What a unit's fields allow an agent to do. Only a field's own list counts, so no sentence can widen it.
import { actionOf, FILES } from "./fields/files.js";
import { isOutside, listedPath } from "./fields/paths.js";
import { unbold } from "./markdown/inline.js";
import type { Line } from "./markdown/lines.js";
import { isBoldTitle, isUnder, type Statement } from "./markdown/statements.js";
import type { Grants } from "./types.js";
import { readUnitText, type UnitText } from "./units/unit-text.js";
import { startsWith, unique } from "./words.js";

type Field = "files" | "delete" | "retires";

interface Entry {
  field: Field;
  value: string;
  isTitle: boolean;
}

/**
 * How surely a text is a list. After a field's colon it is one. An item below a field may be a sentence that opens
 * with a path, and a paragraph below a field is a list only if it holds nothing else.
 */
type Place = "field" | "item" | "paragraph";

const RETIRES = /^retires?$/i;
const LABEL = /^[*_]?([^:：`(（\n*_]{1,40})(?:[(（][^)）\n]{0,80}[)）] ?)?[*_]?[:：][*_]? */;
const ENTRY =
  /^(?:`([^`\n]{1,300})`|\[`?([^\]`\n]{1,300})`?\]\([^()\s]{0,300}\)|"([^"]{1,300})"|[“„]([^“”]{1,300})[”“]|((?:[^\s,;、，；`"“(（|{]|\{[^\s{}]{1,100}\}|(?<=\/)\([\w.-]{1,40}\)){1,300}))/;
/** Line ranges, and remarks in brackets such as "(new)". */
const NOTES = /^(?::~?L?\d[\d–-]{0,20}| ?[(（](?:[^()（）]|[(（][^()（）]{0,200}[)）]){0,600}[)）]| \[\w{1,12}\]){0,4}/;
const SEPARATOR = /^(?: ?[,;、，；]\s?(?:and\s)?| (?:and|[+&·])\s)/;
const LIST_END = /^ ?(?:$|[\n.。:：,;、，；—–→#]|-+[ >])/;
/** Fields under such a label are samples, or say what not to do. */
const NOT_MEANT = startsWith("do not|don't|never|must not|out of scope|non.goals?|(?:for )?examples?|samples?");

function fieldOf(label: string): Field | undefined {
  const name = label.trim();
  if (name === "") return undefined;
  if (RETIRES.test(name)) return "retires";
  const action = actionOf(name);
  if (action === "remove") return "delete";
  return action || FILES.test(name) ? "files" : undefined;
}

function splitField(text: string): { field: Field; list: string } | undefined {
  const [lead = "", label = ""] = LABEL.exec(text) ?? [];
  const field = fieldOf(label);
  return field && { field, list: text.slice(lead.length) };
}

/** The entry that opens the text. A code span that is no path, such as `Cart`, is an entry without a value. */
function firstEntry(text: string, field: Field): { entry?: Entry; rest: string } | undefined {
  const [token, code, link, straight, curly, word] = ENTRY.exec(text) ?? [];
  if (token === undefined) return undefined;
  const title = straight ?? curly;
  if (title !== undefined && field !== "retires") return undefined;
  const bare = word?.replace(/[.。:：]{1,3}$/, "");
  const value = title?.replace(/\s+/g, " ").trim() ?? listedPath(code ?? link ?? bare!, bare === undefined);
  if (!value && bare !== undefined) return undefined;
  const rest = text.slice((bare ?? token).length).replace(NOTES, "");
  return { entry: value ? { field, value, isTitle: title !== undefined } : undefined, rest };
}

/** Reads entries up to the first thing that is neither an entry, a note nor a separator. */
function readList(text: string, opening: Field, place: Place): Entry[] {
  const entries: (Entry | undefined)[] = [];
  let [field, rest] = [opening, text];
  // How many entries stand before the last place where a sentence could start.
  let [certain, wrapped] = [1, false];
  for (let next = firstEntry(text, field); next;) {
    entries.push(next.entry);
    rest = next.rest;
    const separator = SEPARATOR.exec(rest)?.[0];
    if (!separator) break;
    // As in "Create: `a.ts`; Modify: `b.ts`".
    const another = splitField(rest.slice(separator.length));
    field = another?.field ?? field;
    if (another) certain = entries.length + 1;
    else if (separator.includes("\n") || (!wrapped && !separator.startsWith(" and"))) certain = entries.length;
    wrapped ||= separator.includes("\n");
    next = firstEntry(another?.list ?? rest.slice(separator.length), field);
  }
  if (place === "paragraph" && !/^[.。]?$/.test(rest)) return [];
  if (place === "item" && (!LIST_END.test(rest) || SEPARATOR.test(rest))) return [];
  // In "Modify: `a.ts`, and `b.ts` stays as it is", the last path opens a sentence.
  return entries.slice(0, LIST_END.test(rest) ? undefined : certain).filter((entry) => entry !== undefined);
}

const cellsOf = (row: string): string[] =>
  row
    .split("|")
    .slice(1)
    .map((cell) => cell.trim());

/** A row such as "| Touches | `a.ts` |" is a field. In a table below a field, only the column of files counts. */
function readRow(cells: readonly string[], column: number, above: Field | undefined): Entry[] {
  if (!above) {
    const field = column < 0 ? fieldOf(cells[0]!.replace(/[:：]$/, "")) : undefined;
    return field ? readList(cells[1] ?? "", field, "item") : [];
  }
  const at = column >= 0 ? column : fieldOf(cells[0]!) ? 1 : 0;
  const stated = cells.slice(0, at + 2).map(fieldOf);
  return readList(cells[at] ?? "", stated.find(Boolean) ?? above, "item");
}

/** A statement with its line breaks, since a list goes on to the next line only after a separator. */
function wrappedText({ line }: Statement, next: Statement | undefined, lines: readonly Line[]): string {
  const rows = [line.text];
  const below = line.number + 1 - lines[0]!.number;
  for (let at = below; lines[at]?.role === "prose" && lines[at] !== next?.line; at++) rows.push(lines[at]!.text);
  return unbold(rows.join("\n"));
}

function entriesIn({ lines, statements }: UnitText): Entry[] {
  const fields = new Set<Statement>();
  /** Fields with nothing after their label, whose list stands below them. */
  const open = new Map<Statement | undefined, Field | undefined>();
  let table: { column: number; field: Field | undefined; end: number } | undefined;

  return statements.flatMap((statement, index) => {
    const { line, parent } = statement;
    if (line.role === "fence" || isUnder(statement, NOT_MEANT)) return [];
    const text = wrappedText(statement, statements[index + 1], lines);
    if (text.startsWith("|")) {
      if (table?.end !== line.number - 1)
        table = {
          column: cellsOf(text).findIndex((name) => FILES.test(name)),
          field: open.get(statements[index - 1]),
          end: 0,
        };
      table.end = line.number;
      return readRow(cellsOf(text), table.column, table.field);
    }
    // Text that is indented below a sentence is a sample, even with no blank line between them.
    if (line.role === "prose" && parent?.line.role === "prose" && !fields.has(parent)) return [];
    const isHeading = line.role === "heading" || isBoldTitle(statement.source);
    const own = splitField(isHeading ? `${text.replace(/[:：]$/, "")}:` : text);
    if (own) fields.add(statement);
    if (own?.list === "") open.set(statement, own.field);
    if (own?.list.startsWith("\n")) return readList(own.list.slice(1), own.field, "paragraph");
    if (own) return readList(own.list, own.field, "field");
    const above = open.get(parent);
    return above ? readList(text, above, line.role === "item" ? "item" : "paragraph") : [];
  });
}

export function grantsIn(unit: UnitText): Grants {
  const entries = entriesIn(unit).filter(({ value, isTitle }) => isTitle || !isOutside(value));
  const valuesExcept = (except: Field): string[] =>
    unique(entries.filter(({ field }) => field !== except).map(({ value }) => value));
  return { paths: valuesExcept("retires"), retires: valuesExcept("files") };
}

export const grantsInUnit = (unitText: string): Grants => grantsIn(readUnitText(unitText));

/** The statements that are not part of a `Retires:` field, which says nothing of what the unit builds. */
export const withoutRetires = (statements: readonly Statement[]): Statement[] =>
  statements.filter((statement) => !RETIRES.test(statement.label) && !isUnder(statement, RETIRES));
