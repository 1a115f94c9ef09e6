import type { Statement } from "../markdown/statements.js";
import { withoutRemark } from "../words.js";
import { CRITERIA, CURRENT_BEHAVIOUR, NOT_PROMISED, REQUIREMENTS } from "./vocabulary.js";

/** Headings and labels, with all that stands under them. */
export type Heads = ReadonlySet<Statement>;

export interface Sections {
  criteria: Heads;
  requirements: Heads;
  /** spec-kit's measurable outcomes. */
  metrics: Heads;
  unpromised: Heads;
}

export const within = ({ parent }: Statement, heads: Heads): boolean =>
  parent !== undefined && (heads.has(parent) || within(parent, heads));

export const isRow = ({ line }: Statement): boolean => line.text.startsWith("|");

export const namesCriteria = (name: string): boolean => CRITERIA.test(name) || ["AC", "ACs", "DoD"].includes(name);

function nameOf({ label, value, text, line, children }: Statement): string {
  const isTitle = line.role === "heading" || value === "" || (!label && children.length > 0 && text.length < 40);
  return isTitle ? withoutRemark(label || text).replace(/^(?:\d[\d.]*\)?|[A-Z]\.|[IVX]+\.) /, "") : "";
}

/** As in "Testing and acceptance criteria". spec-kit's "Review & Acceptance Checklist" is about the spec itself. */
function mentionsCriteria({ line, text }: Statement): boolean {
  if ((line.depth ?? 0) < 2 || /^requirement\b|checklist|scenarios/i.test(text)) return false;
  const parts = text.slice(0, 200).split(/[:：/&(（)）与和及と및]| (?:and|[–—-]) |\d /);
  return parts.length > 1 && parts.some((part) => CRITERIA.test(part.trim()));
}

/** Markdown gives a label only the list right below it. Its author also means a table, a paragraph or groups there. */
function extend(label: Statement, statements: readonly Statement[], index: number): void {
  const wasEmpty = label.children.length === 0 && label.code.length === 0 && label.value === "";
  for (let at = index + 1, next; (next = statements[at]); at++) {
    if (next.line.role === "heading" || next.line.indent < label.line.indent) return;
    if (next.parent !== label.parent) continue;
    const name = next.label || next.text;
    if (namesCriteria(name) || /^(?:notes?|risks?|dependencies|tasks|files|technical|implementation)\b/i.test(name))
      return;
    const isFirst = label.children.length === 0 && next.label === "";
    const goesOn = next.line.role === "item" || (/^(?:also|and|plus|additionally)$/i.test(name) && next.value === "");
    if (!goesOn && !(wasEmpty && (isFirst || isRow(next) || next.children.length > 0))) return;
    next.parent = label;
    label.children.push(next);
  }
}

/** A label of criteria ends a section on the current behaviour, as a heading would. */
function endCurrentBehaviour(label: Statement): void {
  const { parent } = label;
  if (!parent || !CURRENT_BEHAVIOUR.test(nameOf(parent))) return;
  for (const later of parent.children.splice(parent.children.indexOf(label))) later.parent = parent.parent;
}

export function sectionsOf(statements: readonly Statement[]): Sections {
  const none = (): Set<Statement> => new Set();
  const [criteria, requirements, metrics, unpromised, holders] = [none(), none(), none(), none(), none()];
  statements.forEach((statement, index) => {
    const name = nameOf(statement);
    if (statement.line.role === "prose" && namesCriteria(name || statement.label)) {
      endCurrentBehaviour(statement);
      extend(statement, statements, index);
    }
    const heading = name || (statement.children.length > 0 ? statement.label : "");
    if (!heading) return;
    if (namesCriteria(heading)) {
      criteria.add(statement);
      for (let outer = statement.parent; outer; outer = outer.parent) holders.add(outer);
    } else if (REQUIREMENTS.test(name)) requirements.add(statement);
    else if (NOT_PROMISED.test(name) || CURRENT_BEHAVIOUR.test(name)) unpromised.add(statement);
    else if (/^(?:implementation|technical) notes$/i.test(name) && within(statement, criteria))
      unpromised.add(statement);
    else if (name.toLowerCase() === "measurable outcomes") metrics.add(statement);
  });
  for (const statement of statements)
    if (!holders.has(statement) && mentionsCriteria(statement)) criteria.add(statement);
  return { criteria, requirements, metrics, unpromised };
}
