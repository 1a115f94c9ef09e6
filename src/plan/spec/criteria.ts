import { type Statement, withChildren } from "../markdown/statements.js";
import { anyOf, exactly, startsWith } from "../words.js";

/** One acceptance criterion, still as Markdown. */
export interface Criterion {
  name: string;
  id?: string;
  /** Its steps or sub-points. */
  more: string[];
}

const CRITERIA = exactly(
  "(?:[\\w-]+ )?(?:acceptance|success|completion|exit|done) (?:criteria|criterion|scenarios?|tests?|checklist|conditions)(?: ?[(*_].*| for .*)?|acceptance|(?:user |key )?scenarios|definition of done|done when",
  "(?:验收|驗收|成功|完成)(?:标准|標準|条件|场景)|(?:受け?入れ?|完了|成功)(?:基準|条件)|(?:수용|인수|완료|성공|승인) ?(?:기준|조건)",
  "criterios de (?:aceptaci[oó]n|éxito)|crit[eé]rios de (?:aceitação|aceite|sucesso)|kryteria (?:akceptacji|sukcesu|odbioru)",
);
const REQUIREMENTS = exactly(
  "(?:functional )?requirements(?: ?[(*_].*)?|(?:功能)?需求|(?:機能)?要件|(?:기능 )?요구 ?사항|requisitos(?: funciona\\w+)?|wymagania(?: funkcjonalne)?",
);
const NOT_PROMISED = startsWith("removed requirements|non.goals?|out of scope|future|非目标|対象外");
const SCENARIO =
  /^(?:scenario(?: outline)?|场景|場景|シナリオ|시나리오|escenario|cenário|scenariusz) ?[\w.-]{0,6} ?[:：–—] *(?=\S)/i;
const OWN_ID =
  /^[[(]?((?:AC|FR|NFR|SC|REQ|US|TC|CA|RF|R|S)[-_‐-―]?(?:[A-Z]{1,8}-)?\d{1,4}(?:[.-]\d{1,3})?[a-z]?)[\])]?(?: ?[:：.–—-] *| +)(?=\S)/i;
const GIVEN = /^given\b/i;
const NEXT_STEP = /^(?:when|then|and|but)\b/i;
const THEN = anyOf("then");
const EARS = /^(?:when|while|where|if|the)\b.{0,600}\bshall\b/i;

const nameOf = ({ label, value, text, line }: Statement): string =>
  (line.role === "heading" || value === "" ? label || text : "").replace(/^\d[\d.]* /, "");
const under = (statement: Statement, words: RegExp): boolean =>
  statement.parent !== undefined && (words.test(nameOf(statement.parent)) || under(statement.parent, words));
const texts = (statements: readonly Statement[]): string[] =>
  statements.flatMap(({ text, code }) => [text, ...code.map((line) => line.text)]);

function criterion(statement: Statement, name = statement.text, steps = withChildren(statement).slice(1)): Criterion {
  const [lead = "", id] = OWN_ID.exec(name) ?? [];
  return { name: name.slice(lead.length), id, more: [...statement.code.map((line) => line.text), ...texts(steps)] };
}

/** Scenarios in a Gherkin fence. */
function gherkin({ code }: Statement): Criterion[] {
  const found: Criterion[] = [];
  for (const { text, language } of code) {
    if (!["gherkin", "feature", "cucumber", ""].includes(language!)) continue;
    if (SCENARIO.test(text)) found.push({ name: text.replace(SCENARIO, ""), more: [] });
    else if (text) found.at(-1)?.more.push(text);
  }
  return found;
}

function tableRow(statement: Statement, next: Statement | undefined): Criterion | undefined {
  const isRule = (row?: Statement): boolean => row !== undefined && /^\|[ :|-]+$/.test(row.line.text);
  if (isRule(statement) || isRule(next)) return undefined;
  const cells = statement.line.text
    .replaceAll("**", "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim())
    .filter((cell) => cell && !/^\d+\.?$/.test(cell));
  const hasId = OWN_ID.test(`${cells[0]} x`) && !cells[0]!.includes(" ");
  const name = cells.splice(0, hasId ? 2 : 1).join(" ");
  return name ? { ...criterion(statement, name), more: cells } : undefined;
}

/** Takes each criterion once, at its outermost statement, in the spec's order. */
function collect(statements: readonly Statement[], listHeading: RegExp): Criterion[] {
  const found: Criterion[] = [];
  const taken = new Set<Statement>();
  const take = (statement: Statement, name?: string, steps = withChildren(statement).slice(1)): void => {
    for (const step of steps) taken.add(step);
    found.push(criterion(statement, name, steps));
  };
  const stepsAfter = (index: number): Statement[] => {
    let end = index + 1;
    while (
      statements[end] &&
      (NEXT_STEP.test(statements[end]!.text) || (end === index + 1 && GIVEN.test(statements[end]!.text)))
    )
      end++;
    return statements.slice(index + 1, end);
  };

  for (const [index, statement] of statements.entries()) {
    if (taken.has(statement) || under(statement, NOT_PROMISED)) continue;
    const { text, line, children, value } = statement;
    const inList = under(statement, listHeading);
    const fenced = gherkin(statement);
    if (fenced.length > 0) for (const scenario of fenced) found.push(scenario);
    else if (SCENARIO.test(text) && !children.some((child) => listHeading.test(nameOf(child))))
      take(statement, text.replace(SCENARIO, ""), children.length > 0 ? undefined : stepsAfter(index));
    else if (GIVEN.test(text) && THEN.test(text)) take(statement);
    else if (GIVEN.test(text) && [...children, ...stepsAfter(index)].some((step) => THEN.test(step.text))) {
      const steps = [...new Set([...withChildren(statement).slice(1), ...stepsAfter(index)])];
      for (const step of steps) taken.add(step);
      found.push({ name: texts([statement, ...steps]).join(" "), more: [] });
    } else if (inList && line.text.startsWith("|")) {
      const row = tableRow(statement, statements[index + 1]);
      if (row) found.push(row);
    } else if (inList && OWN_ID.test(text)) take(statement);
    else if (
      line.role === "item" &&
      children.length > 0 &&
      /[:：]$/.test(text) &&
      value === "" &&
      (listHeading.test(nameOf(statement)) || line.text.startsWith("**"))
    )
      continue;
    else if (line.role === "item" && text !== "" && (inList || EARS.test(text) || /^AC-?\d/i.test(text)))
      take(statement);
    else if (line.role === "prose" && EARS.test(text) && inList) take(statement);
    else if (listHeading === CRITERIA && value !== "" && children.length === 0 && CRITERIA.test(statement.label))
      take(statement, value);
  }
  return found;
}

/** Requirements count only where the spec has no criteria, which would restate them. */
export function findCriteria(statements: readonly Statement[]): Criterion[] {
  const criteria = collect(statements, CRITERIA);
  if (criteria.length > 0) return criteria;
  const numbered = statements.filter(
    ({ text, line }) => /^(?:FR|NFR|REQ|R)-?\d/.test(text) && OWN_ID.test(text) && !line.text.startsWith("|"),
  );
  return numbered.length > 0 ? numbered.map((statement) => criterion(statement)) : collect(statements, REQUIREMENTS);
}
