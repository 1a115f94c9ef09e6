import { SetupError } from "../outcome.js";
import { checkLimit } from "./limits.js";
import { plainText } from "./markdown/inline.js";
import { type Line, scan } from "./markdown/lines.js";
import { outline } from "./markdown/outline.js";
import { type Statement, statementsOf } from "./markdown/statements.js";
import { readHeader } from "./plan-header.js";
import { brokenFences, unreadWork } from "./rules/unread.js";
import type { Plan, Unit } from "./types.js";
import { readDependencies, resolver } from "./units/dependencies.js";
import { gatherFacts } from "./units/facts.js";
import { filesOf, findClaims, rootedAmong } from "./units/files.js";
import { findUnits, type Span } from "./units/find-units.js";
import { manualNotes, offLimitSteps } from "./units/for-person.js";
import { kindOf } from "./units/kind.js";
import { rescueUnits } from "./units/labels.js";
import { producedNames } from "./units/produces.js";
import { shapeOf } from "./units/shape.js";

const FORMS = `Start each unit in one of these forms, outside fences and comments:
  ## Slice 1: A shopper sees the total
  ### Task 1: Add the total
  ## Phase 1: Totals          (or Step 1)
  ## 1. Totals                (with checkboxes below it)
  - [ ] 1. Add the total`;

const textOf = (lines: readonly Line[]): string => lines.map(({ raw }) => raw).join("\n");

function linesOf({ start, end }: Span, lines: readonly Line[]): Line[] {
  const own = lines.slice(start.number - 1, end);
  const isPadding = ({ role, text }: Line): boolean => text === "" || (role === "hidden" && /^[-*_=]+$/.test(text));
  return own.slice(0, own.findLastIndex((line) => !isPadding(line)) + 1 || 1);
}

/** The tasks of a PRP stand in a fence, but read like any other list. */
const bodyStatements = (own: readonly Line[]): Statement[] =>
  statementsOf(
    (own[0]?.role === "code"
      ? scan(textOf(own), "plan").lines.map((line, index) => ({ ...line, number: own[index]!.number }))
      : own
    ).slice(1),
  );

const isSlice = ({ label }: Span, statements: readonly Statement[]): boolean =>
  label?.family === "slice" ||
  [/^delivers$/i, /^touches$/i].every((field) => statements.some((statement) => field.test(statement.label)));

export function readPlan(text: string): Plan {
  const { lines, broken } = scan(text, "plan", rescueUnits);
  if (text.trim() === "") throw new SetupError(`The plan is empty. ${FORMS}`);
  const sections = outline(lines);
  const spans = findUnits(lines, sections);
  if (spans.length === 0)
    throw new SetupError(
      `The plan has no units${broken[0] ? `, and the fence at line ${broken[0]} is never closed` : ""}. ${FORMS}`,
    );
  checkLimit("plan", "units", spans.length);

  const parts = spans.map((span) => {
    const own = linesOf(span, lines);
    const statements = bodyStatements(own);
    // A title such as "Create `src/a.ts`" can be all that the unit says.
    const title = statementsOf([{ ...span.start, role: "item", depth: undefined, text: span.title }]);
    const claims = findClaims(statements);
    return { span, own, statements, claims: claims.length > 0 ? claims : findClaims(title) };
  });
  const isRooted = rootedAmong(parts.flatMap(({ claims }) => claims));
  const readerFindings = [...brokenFences(broken), ...unreadWork(lines, sections, spans)];
  const resolve = resolver(spans);
  const isSlicePlan = parts.some(({ span, statements }) => isSlice(span, statements));
  let followsCode = false;

  const units = parts.map(({ span, own, statements, claims }, index): Unit => {
    const files = filesOf(claims, isRooted);
    const facts = gatherFacts(span.title, isSlice(span, statements), statements, claims, files);
    const kind = kindOf(facts, index === spans.length - 1);
    const shape = shapeOf(facts, kind, followsCode);
    followsCode ||=
      shape !== "chore" &&
      (kind === "tested" || kind === "untested") &&
      (facts.sources.length > 0 || facts.paths.length === 0);
    const { dependsOn, findings } = readDependencies(statements, index + 1, resolve);
    const offLimits = offLimitSteps(claims);
    for (const finding of [...findings, ...offLimits.map((step) => step.finding)]) readerFindings.push(finding);
    return {
      position: index + 1,
      title: plainText(span.title),
      line: span.start.number,
      endLine: own.at(-1)!.number,
      text: textOf(own),
      kind,
      shape,
      files,
      produces: kind === "verify" ? [] : producedNames(statements),
      dependsOn,
      forPerson: [...offLimits.map((step) => step.note), ...manualNotes(statements)],
      mustBeSlice: isSlicePlan && !facts.marked,
    };
  });

  const header = lines.slice(0, spans[0]!.start.number - 1);
  const title = header.find((line) => line.role === "heading")?.text;
  return {
    title: title ? plainText(title) : units[0]!.title,
    header: textOf(header).trim(),
    ...readHeader(header),
    units,
    readerFindings,
  };
}
