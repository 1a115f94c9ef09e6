import type { Statement } from "../markdown/statements.js";
import { criterion, type Criterion } from "./criterion.js";
import { isRow, namesCriteria } from "./sections.js";
import { isThen } from "./steps.js";
import { GIVEN, NO_CRITERION, NUMBERED, OWN_ID, WHEN } from "./vocabulary.js";

const cellsOf = ({ line }: Statement): string[] =>
  line.text
    .replaceAll("**", "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

/** Each row of a table's body, with the names of the table's columns. */
export function tableRows(statements: readonly Statement[]): Map<Statement, string[]> {
  const rows = new Map<Statement, string[]>();
  let columns: string[] = [];
  statements.forEach((statement, index) => {
    const above = statements[index - 1];
    if (!isRow(statement)) columns = [];
    else if (!/^\|[ :|-]+$/.test(statement.line.text)) rows.set(statement, columns);
    else if (above && rows.delete(above)) columns = cellsOf(above).slice(0, 30);
  });
  return rows;
}

/** A row under Given, When and Then columns, as one sentence. */
function sentenceOf(all: readonly string[], columns: readonly string[]): string | undefined {
  const isStep = (name: string): boolean => GIVEN.test(name) || WHEN.test(name) || isThen(name);
  if (!columns.some(isThen) || columns.filter(isStep).length < 2) return undefined;
  return columns.flatMap((name, n) => (isStep(name) && all[n] ? [`${name} ${all[n]}`] : [])).join(" ");
}

/** A row is a criterion in a section of them, or by its id, or by what its columns are called. */
export function rowCriterion(at: Statement, columns: readonly string[], listed: boolean): Criterion | undefined {
  const all = cellsOf(at);
  const sentence = sentenceOf(all, columns);
  const stated = all[columns.findIndex((name) => namesCriteria(name) || (listed && /^criteri(?:a|on)$/i.test(name)))];
  const isGivenWhenThen = sentence !== undefined && GIVEN.test(sentence);
  if (!listed && !NUMBERED.test(at.text) && !isGivenWhenThen && !stated) return undefined;

  const cells = all.filter((cell) => !/^(?:[\d.]*|\[[ x]\]|[☐☑✅⬜])$/.test(cell));
  const [first = "", second] = cells;
  const isOwnId = second !== undefined && OWN_ID.test(`${first} x`) && !first.includes(" ");
  const isId = isOwnId || (second !== undefined && /^[A-Z][A-Z\d-]{0,20}[ .]?\d{1,4}[a-z]?$/.test(first));
  const [title = "", ...more] = isId ? cells.slice(1) : cells;
  const name = sentence?.startsWith(`${columns[all.indexOf(title)]} ${title}`) ? sentence : title;
  if (isOwnId) return criterion(at, `${first} ${name}`, more);

  const chosen = stated && stated !== first ? stated : name;
  if (!/[^\s–—-]/.test(chosen) || NO_CRITERION.test(chosen)) return undefined;
  const found = criterion(
    at,
    chosen,
    [title, ...more].filter((cell) => cell !== chosen),
  );
  // As with "R1", a test could carry a short id by accident.
  return isId && /^[A-Z]{2}.*-/.test(first) ? { ...found, id: first } : found;
}
