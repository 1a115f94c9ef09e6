import type { Line } from "./lines.js";
import { bare, unnumbered } from "./outline.js";

/** A list item, paragraph, table row or subheading, with its wrapped lines joined. */
export interface Statement {
  line: Line;
  /** As written. */
  source: string;
  /** Without bold marks, or a leading step number or tag. */
  text: string;
  /** What stands before a colon, without any remark in brackets. A subheading is all label. */
  label: string;
  /** What follows the label, or all of the text. */
  value: string;
  /** The item, label line or subheading that this one stands under. */
  parent?: Statement;
  children: Statement[];
  /** The fenced lines that follow. */
  code: Line[];
}

const LEAD =
  /^(?:(?:step|paso|passo|krok|步骤|ステップ) ?\d[\w.]{0,5} ?[:：.)–—-]?|T\d{2,4}[a-z]?:?|\d{1,3}(?:\.\d{1,3})+\.?|\d{1,3}\.(?= )|\[(?:P|US ?\d+(?:[/,+] ?US ?\d+){0,9})\]|\(P\)) */i;
const LABEL = /^([^:：`(（]{1,40})(?:[(（][^)）]{0,80}[)）] ?)?(?::(?!\/\/|:)|：)_? */;

const FIELD_ROW = /^(delivers|touches|files|produces|depends on|(?:end.to.end|e2e) test) ?\| ?(.*)\|$/i;

function withoutLead(source: string): string {
  let text = source.startsWith("|") ? bare(source).replace(FIELD_ROW, "$1: $2").trimEnd() : bare(source);
  for (let tags = 0; tags < 4; tags++) text = text.replace(LEAD, "");
  return text;
}

/** A short line that is all bold stands for a subheading. */
export const isBoldTitle = (text: string): boolean => /^\*\*[^*]{1,40}\*\*$/.test(text);

function begin(line: Line): Statement {
  const text = withoutLead(line.text);
  const [lead = "", label = ""] = LABEL.exec(text) ?? [];
  const isTitle = !lead && (line.role === "heading" || isBoldTitle(line.text));
  const parts = isTitle
    ? { label: unnumbered(text.slice(0, 80)), value: "" }
    : { label: label.trim(), value: text.slice(lead.length) };
  return { line, source: line.text, text, ...parts, children: [], code: [] };
}

/** Whether a line of prose is a table row or a field, rather than the rest of the line above. */
const standsAlone = ({ line, label }: Statement): boolean =>
  /^(?:\||\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])|(?:CREATE|MODIFY|UPDATE|DELETE) )/.test(line.text) ||
  /^(?:[A-Z][\w -]{1,24}|depends on|delivers|touches|files|produces|[\u3040-\ud7ff]{2,6})$/.test(label);

/** How far out a statement stands: headings hold paragraphs, which hold the lists below them. */
const level = ({ role, depth, indent }: Line): number =>
  depth ?? 10 + Math.min(indent, 40) * 2 + (role === "item" ? 1 : 0);

export function statementsOf(lines: readonly Line[]): Statement[] {
  const statements: Statement[] = [];
  let previous: Line | undefined;
  for (const line of lines) {
    const last = statements.at(-1);
    const follows = previous?.role === "prose" || previous?.role === "item";
    previous = line;
    if (line.role === "fence" && !last) statements.push(begin({ ...line, text: "" }));
    if (line.role === "code") last?.code.push(line);
    if (line.role !== "prose" && line.role !== "item" && line.role !== "heading") continue;
    const statement = begin(line);
    if (last && follows && line.role === "prose" && !standsAlone(statement)) {
      const more = ` ${line.text.replaceAll("**", "")}`;
      last.source += ` ${line.text}`;
      last.text += more;
      last.value += last.value ? more : more.slice(1);
      continue;
    }
    // A checkbox under a label such as "Files:" starts the steps, unless it is the label's first item.
    const holds = (outer: Statement): boolean =>
      level(outer.line) < level(line) &&
      !(
        outer.line.role === "prose" &&
        line.checkbox &&
        (outer.value !== "" || outer.children[0]?.line.checkbox === false)
      );
    let parent = last;
    while (parent && !holds(parent)) parent = parent.parent;
    statement.parent = parent;
    parent?.children.push(statement);
    statements.push(statement);
  }
  return statements;
}

/** A statement and all that stand under it. */
export const withChildren = (statement: Statement): Statement[] => [
  statement,
  ...statement.children.flatMap(withChildren),
];

export const below = (statement: Statement): Statement[] => withChildren(statement).slice(1);

/** The values of the fields with such a label, and of the items under them. */
export function fieldValues(statements: readonly Statement[], label: RegExp): string[] {
  return statements
    .filter((statement) => label.test(statement.label))
    .flatMap((field) => withChildren(field).map((part) => (part === field ? part.value : part.text)))
    .filter(Boolean);
}

export const isUnder = ({ parent }: Statement, label: RegExp): boolean =>
  parent !== undefined && (label.test(parent.label) || isUnder(parent, label));
