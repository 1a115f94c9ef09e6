import { unbold } from "../markdown/inline.js";
import { type Statement, withChildren } from "../markdown/statements.js";
import { anyOf, exactly, startsWith, unique, withoutRemark } from "../words.js";

/** One acceptance criterion, still as Markdown. */
export interface Criterion {
  name: string;
  id?: string;
  /** Its steps or sub-points. */
  more: string[];
  /** The heading or item that it stands under. */
  group?: string;
}

const CRITERIA = exactly(
  "(?:[\\w-]+ )?(?:acceptance|success|completion|exit|done) (?:criteria|criterion|scenarios?|tests?|checklist|conditions)(?: ?[(*_:✅–—-].*| (?:for|and|&) .*)?|acceptance|(?:user |key )?scenarios|definition of done|done when",
  "(?:验收|驗收|成功|完成)(?:标准|標準|条件|场景)|(?:受け?入れ?|完了|成功)(?:基準|条件)|(?:수용|인수|완료|성공|승인) ?(?:기준|조건)",
  "(?:criterios?|escenarios) de (?:aceptaci[oó]n|[eé]xito)(?: .*)?|(?:crit[eé]rios?|cen[aá]rios) de (?:aceita[cç][aã]o|aceite|sucesso)(?: .*)?|kryteria (?:akceptacji|sukcesu|odbioru)",
);
const REQUIREMENTS = exactly(
  "(?:functional )?requirements(?: ?[(*_].*)?|(?:功能)?需求|(?:機能)?要件|(?:기능 )?요구 ?사항|requisitos(?: funciona\\w+)?|wymagania(?: funkcjonalne)?|measurable outcomes",
);
const NOT_PROMISED = startsWith(
  "removed requirements|non.goals?|out of scope|future(?: \\w+)?$|current behaviou?r",
  "非目标|范围外|対象外|범위 (?:밖|외)|fuera del? alcance|fora d[eo] escopo|poza zakresem",
);
const SCENARIO =
  /^(?:scenario(?: outline)?|场景|場景|シナリオ|시나리오|escenario|cenário|scenariusz) ?[\w.-]{0,6} ?[:：–—] *(?=\S)/i;
const OWN_ID =
  /^[[(]?((?:AC|FR|NFR|SC|REQ|US|TC|CA|RN?F|R(?=\d+[:.]))[-_‐-―]?(?:[A-Z]{1,8}-)?\d{1,4}(?:[.-]\d{1,3})?[a-z]?)[\])]?(?:(?:（[^（）]{0,60}）)? ?[:：.–—-] *| +)(?=\S)/i;
const GIVEN = startsWith("given|dad[oa]s?|zakładając");
const NEXT_STEP = startsWith("when|then|and|but|[cq]uando|entonces|então|gdy|kiedy|wtedy");
const MOST_STEPS = 50;
const THEN = anyOf("then|entonces|então|wtedy");
const WHEN_THEN = /^WHEN\b.{0,600}\bTHEN\b/;
const NUMBERED = /^(?:AC|FR|NFR|REQ|CA|RN?F)[-_‐-―]?\d|^R\d+[:.] /i;
const METRICS = exactly("measurable outcomes");
const EARS = /^(?:when|while|where|if|the)\b.{0,600}\bshall\b/i;

const nameOf = ({ label, value, text, line }: Statement): string =>
  withoutRemark(line.role === "heading" || value === "" ? label || text : "").replace(/^\d[\d.]* /, "");
const under = (statement: Statement, words: RegExp): boolean =>
  statement.parent !== undefined && (words.test(nameOf(statement.parent)) || under(statement.parent, words));
const texts = (statements: readonly Statement[]): string[] =>
  statements.flatMap(({ text, code }) => [text, ...code.map((line) => line.text)]);

function criterion(statement: Statement, name: string, steps: readonly Statement[] = []): Criterion {
  const [lead = "", id] = OWN_ID.exec(name) ?? [];
  // A test could carry an id as short as "R1" by accident.
  return {
    name: name.slice(lead.length),
    id: /^R\d/i.test(id ?? "") ? undefined : id,
    group: statement.parent?.text,
    more: [...statement.code.map((line) => line.text), ...texts(steps)],
  };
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

/** The "When" and "Then" lines that follow a statement at its own level. */
function stepsAfter(statements: readonly Statement[], index: number): Statement[] {
  const steps: Statement[] = [];
  for (let step; steps.length < MOST_STEPS && (step = statements[index + steps.length + 1]); steps.push(step)) {
    const startsAnother = /^when/i.test(step.text) && /^then/i.test(steps.at(-1)?.text ?? "");
    if (startsAnother || !(NEXT_STEP.test(step.text) || (steps.length === 0 && GIVEN.test(step.text)))) break;
  }
  return steps;
}

/** A bold item heads a group of criteria, unless it is numbered among items that are criteria themselves. */
function headsGroup({ line, parent }: Statement): boolean {
  const isLeaf = (other: Statement): boolean => other.line.role === "item" && other.children.length === 0;
  const standsAmongCriteria = /\d/.test(line.marker!) && parent?.children.slice(0, MOST_STEPS).some(isLeaf);
  return /^\*\*[^*]+\*\*[:：]?$/.test(line.text) && !standsAmongCriteria;
}

/** The criterion that a statement starts, if any, with the statements that belong to it. */
function criterionAt(
  statements: readonly Statement[],
  index: number,
  list: RegExp,
): [Criterion, Statement[]] | undefined {
  const statement = statements[index]!;
  const { text, line, label, value, parent, children } = statement;
  if (children.some((child) => list.test(nameOf(child)) || SCENARIO.test(child.text))) return undefined;
  const below = (): Statement[] => withChildren(statement).slice(1);
  const named = (name = unbold(statement.source), steps = below()): [Criterion, Statement[]] => [
    criterion(statement, name, steps),
    steps,
  ];

  if (SCENARIO.test(text))
    return named(text.replace(SCENARIO, ""), children.length > 0 ? below() : stepsAfter(statements, index));
  if (GIVEN.test(text)) {
    if (THEN.test(text)) return named();
    const steps = unique([...below(), ...stepsAfter(statements, index)]);
    if (steps.some((step) => THEN.test(step.text)))
      return [{ name: texts([statement, ...steps]).join(" "), more: [] }, steps];
  }
  if (line.role === "prose" && WHEN_THEN.test(text))
    return named(parent?.children.length === 1 ? parent.text : text, [statement, ...below()]);

  const inList = under(statement, list);
  if (line.text.startsWith("|")) {
    const row = inList || NUMBERED.test(text) ? tableRow(statement, statements[index + 1]) : undefined;
    return row && [row, []];
  }
  if (OWN_ID.test(text) && (inList || NUMBERED.test(text))) return named();
  if (CRITERIA.test(label) && value !== "" && children.length === 0) return named(value);
  if (line.role !== "item") return inList && line.role === "prose" && EARS.test(text) ? named() : undefined;
  const isGroup = children.length > 0 && (list.test(nameOf(statement)) || headsGroup(statement));
  return text !== "" && !isGroup && (inList || EARS.test(text)) ? named() : undefined;
}

/** Takes each criterion once, at its outermost statement, in the spec's order. `list` names the sections that list them. */
function collect(statements: readonly Statement[], list: RegExp): Criterion[] {
  const taken = new Set<Statement>();
  return statements.flatMap((statement, index) => {
    if (taken.has(statement) || under(statement, NOT_PROMISED)) return [];
    const fenced = gherkin(statement);
    if (fenced.length > 0) return fenced;
    const [found, parts = []] = criterionAt(statements, index, list) ?? [];
    for (const part of parts) taken.add(part);
    return found ? [found] : [];
  });
}

/**
 * A plain list of requirements counts only where the spec has no criteria, which would restate it.
 * So do spec-kit's measurable outcomes, which are mostly figures of the business that no test can show.
 */
export function findCriteria(statements: readonly Statement[]): Criterion[] {
  const criteria = collect(
    statements.filter((statement) => !under(statement, METRICS)),
    CRITERIA,
  );
  return criteria.length > 0 ? criteria : collect(statements, REQUIREMENTS);
}
