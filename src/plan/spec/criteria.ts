import { unbold } from "../markdown/inline.js";
import { below, withChildren, type Statement } from "../markdown/statements.js";
import { unique } from "../words.js";
import { criterion, textsOf, type Criterion } from "./criterion.js";
import { isRow, namesCriteria, within, type Heads } from "./sections.js";
import { isThen, stepsAfter, titledInFence, untitledInFence } from "./steps.js";
import { rowCriterion, tableRows } from "./tables.js";
import {
  CRITERIA,
  CURRENT_BEHAVIOUR,
  EARS,
  GIVEN,
  NOT_PROMISED,
  NO_CRITERION,
  NUMBERED,
  OWN_ID,
  SCENARIO,
  THEN,
  WHEN,
  WHEN_THEN,
} from "./vocabulary.js";

const STRUCK_OUT = /^~~[^~]+~~(?:$| ?[(–—-])/;
const MOST_SIBLINGS = 50;

/** A criterion, with the other statements that belong to it. */
type Taken = [Criterion, Statement[]];

const siblingsOf = ({ parent }: Statement): Statement[] => parent?.children.slice(0, MOST_SIBLINGS) ?? [];

/** A list that follows a paragraph stands under it, but an EARS item there is a criterion of its own. */
const detailsOf = (at: Statement): Statement[] =>
  at.children.filter(({ text }) => at.line.role !== "prose" || !EARS.test(text)).flatMap(withChildren);

function named(at: Statement, name = unbold(at.source), parts = below(at)): Taken {
  return [criterion(at, name, [...at.code.map((line) => line.text), ...textsOf(parts)]), parts];
}

/** A bold item heads a group, unless it is numbered among criteria. So does a word or two above whole sentences. */
function headsGroup(statement: Statement): boolean {
  const { line, text, children } = statement;
  const isLeaf = (other: Statement): boolean => other.line.role === "item" && other.children.length === 0;
  if (/^\*\*[^*]+\*\*[:：]?$/.test(line.text)) return !(/\d/.test(line.marker!) && siblingsOf(statement).some(isLeaf));
  const isSentence = (child: Statement): boolean =>
    child.text.split(" ").length > 2 && !GIVEN.test(child.text) && !isThen(child.text);
  return text.length < 20 && text.split(" ").length < 3 && children.length > 1 && children.every(isSentence);
}

/** Beside a list, a table or subsections, a paragraph only introduces them or remarks on them, unless it makes a demand. */
function isStatedInProse(statement: Statement): boolean {
  const isPlain = (other: Statement): boolean =>
    other.line.role === "prose" &&
    other.children.length === 0 &&
    !isRow(other) &&
    ![OWN_ID, SCENARIO, GIVEN].some((start) => start.test(other.text)) &&
    titledInFence(other, true).length + untitledInFence(other, true).length === 0;
  const isAside = /^(?:[>![]|[_*]{0,2}(?:see|notes?:|refer to|same as)\W)|^[_*][^*].*[_*]$|[:：]\**$/i.test(
    statement.source,
  );
  const demands = /^(?!all\b|each\b|every\b|these\b|the (?:above|following)).{1,80} must (?:\S+ ){2}/i.test(
    statement.text,
  );
  return !isAside && isPlain(statement) && (demands || siblingsOf(statement).every(isPlain));
}

/** Given/When/Then without a title is named by its whole sentence. */
function stepsAt(statements: readonly Statement[], index: number, listed: boolean): Taken | undefined {
  const at = statements[index]!;
  const { text, line, parent } = at;
  const isGiven = GIVEN.test(text);
  if (isGiven && THEN.test(text)) {
    // "Given the cost, we cache first and then fetch" is an argument.
    const argues = !listed && line.role === "prose" && !/\b(?:when|[cq]uando|gdy|kiedy)\b|[当當]|もし/i.test(text);
    return argues && !/[^.] (?:Then|THEN|Ent|Wtedy)|那[么麼]/.test(text)
      ? undefined
      : named(at, undefined, detailsOf(at));
  }
  if (line.role === "prose" && WHEN_THEN.test(text))
    return named(
      at,
      parent?.children.length === 1 && !namesCriteria(parent.label) ? parent.text : text,
      withChildren(at),
    );
  if (line.role === "heading" || !(isGiven || (WHEN.test(text) && !THEN.test(text)))) return undefined;
  const after = stepsAfter(statements, index, false);
  const steps = isGiven ? unique([...below(at), ...after]) : after;
  const concludes = (step: Statement): boolean => (isGiven ? THEN.test(step.text) : isThen(step.text));
  if (!steps.some(concludes) || (!isGiven && (line.role === "prose" || WHEN.test(steps[0]!.text)))) return undefined;
  const details = below(steps.at(-1)!);
  const name = textsOf([at, ...steps]).join(" ");
  return [{ name, more: textsOf(details), at }, [...steps, ...details]];
}

function criterionAt(statements: readonly Statement[], index: number, lists: Heads, prose: boolean): Taken | undefined {
  const at = statements[index]!;
  const { text, line, label, value, children } = at;
  if (STRUCK_OUT.test(at.source)) return undefined;
  if (children.some((child) => lists.has(child) || SCENARIO.test(child.text))) return undefined;
  const listed = within(at, lists);
  const parts = (): Statement[] =>
    children.length > 0 ? below(at) : stepsAfter(statements, index, true).flatMap(withChildren);

  if (SCENARIO.test(text)) return named(at, text.replace(SCENARIO, ""), parts());
  const steps = stepsAt(statements, index, listed);
  if (steps) return steps;
  if (OWN_ID.test(text) && (listed || NUMBERED.test(text))) {
    const hasSteps = line.role === "prose" && !THEN.test(text) && GIVEN.test(statements[index + 1]?.text ?? "");
    return named(at, undefined, hasSteps ? parts() : undefined);
  }
  const isField = listed ? CRITERIA.test(label) : namesCriteria(label);
  if (isField && value !== "" && children.length === 0) return NO_CRITERION.test(value) ? undefined : named(at, value);
  if (
    text === "" ||
    lists.has(at) ||
    (listed && (NO_CRITERION.test(text) || NOT_PROMISED.test(label) || CURRENT_BEHAVIOUR.test(label)))
  )
    return undefined;

  if (line.role === "item") {
    const isGroup = children.length > 0 && headsGroup(at);
    return !isGroup && (listed || EARS.test(text) || WHEN_THEN.test(text)) ? named(at) : undefined;
  }
  if (line.role === "prose")
    return listed && (EARS.test(text) || (prose && isStatedInProse(at))) ? named(at) : undefined;
  const [first] = children;
  const isBareId = NUMBERED.test(text) && !text.includes(" ");
  if (isBareId && first?.line.role === "prose" && !GIVEN.test(first.text) && !isRow(first) && first.value !== "") {
    const [found, rest] = named(at, `${text} ${unbold(first.source)}`, below(at).slice(1));
    return [found, [first, ...rest]];
  }
  return listed && prose && !first && at.code.length === 0 && text.split(" ").length > 2 ? named(at, text) : undefined;
}

/**
 * Takes each criterion once, at its outermost statement. `lists` are the sections that list them,
 * and `prose` says whether their paragraphs may be criteria too.
 */
export function collect(statements: readonly Statement[], lists: Heads, prose: boolean): Criterion[] {
  const taken = new Set<Statement>();
  const rows = tableRows(statements);
  return statements.flatMap((at, index) => {
    if (taken.has(at)) return [];
    const listed = lists.has(at) || within(at, lists);
    if (isRow(at)) return (rows.has(at) && rowCriterion(at, rows.get(at)!, listed)) || [];
    const fenced = titledInFence(at, listed);
    if (fenced.length > 0) return fenced;
    const [found, parts = []] = criterionAt(statements, index, lists, prose) ?? [];
    for (const part of parts) taken.add(part);
    return found ?? untitledInFence(at, listed && prose);
  });
}
