import { SetupError } from "../outcome.js";
import { isTestPath } from "../paths/test-paths.js";
import { readDependencies, resolver } from "./fields/dependencies.js";
import { filesOf, findClaims, rootedAmong, type Claim } from "./fields/files.js";
import { manualChecks, manualNotes, offLimitSteps, publishingSteps } from "./fields/for-person.js";
import { producedNames } from "./fields/produces.js";
import { grantsIn, withoutRetires } from "./grants.js";
import { keepsBehaviour } from "./kind/chores.js";
import { gatherFacts } from "./kind/facts.js";
import { kindsOf, writesCode } from "./kind/kind.js";
import { withoutUnchangedFiles } from "./kind/only-checks.js";
import { checkLimit } from "./limits.js";
import { plainText } from "./markdown/inline.js";
import { scan, type Line } from "./markdown/lines.js";
import { outline } from "./markdown/outline.js";
import { statementsOf, type Statement } from "./markdown/statements.js";
import { readPlanHeader } from "./plan-header.js";
import { contentFindings } from "./rules/content.js";
import { suggestGrants } from "./rules/needs-grant.js";
import { brokenFences, mergedUnits, unreadWork } from "./rules/unread.js";
import { shapesOf } from "./shape/shape.js";
import type { Finding, Plan, Unit } from "./types.js";
import { findUnits, type Span } from "./units/find-units.js";
import { hasSliceFields } from "./units/headed-units.js";
import { swallowedUnitFinder } from "./units/labels.js";
import { isAside, isWork } from "./units/sections.js";
import { readUnitText, type UnitText } from "./units/unit-text.js";
import { unique } from "./words.js";

const FORMS = `Start each unit in one of these forms, outside fences and comments:
  ## Slice 1: A shopper sees the total
  ### Task 1: Add the total
  ## Phase 1: Totals          (or Step 1)
  ## 1. Totals                (with checkboxes below it)
  - [ ] 1. Add the total`;

const textOf = (lines: readonly Line[]): string => lines.map(({ raw }) => raw).join("\n");

/** A unit as far as it can be read without the others. */
interface Part {
  span: Span;
  lines: Line[];
  own: UnitText;
  /** The title, read as a step. */
  titleStep: Statement;
  statements: Statement[];
  claims: Claim[];
  isSlice: boolean;
}

function partOf(span: Span, all: readonly Line[]): Part {
  const spanned = all.slice(span.start.number - 1, span.end);
  const isPadding = ({ role, text }: Line): boolean => text === "" || (role === "hidden" && /^[-*_=]+$/.test(text));
  const lines = spanned.slice(0, spanned.findLastIndex((line) => !isPadding(line)) + 1 || 1);
  const own = readUnitText(textOf(lines), span.start.number);
  const written = withoutRetires(own.statements);
  const { statements, claims } = withoutUnchangedFiles(span.title, written, findClaims(written));
  const isSlice = span.label?.family === "slice" || hasSliceFields(statements.map(({ line }) => line));
  // A title such as "Create `src/a.ts`" can be all that the unit says of its code.
  const title = { ...span.start, role: "item", checkbox: true, depth: undefined, text: span.title } as const;
  const titleStep = statementsOf([title])[0]!;
  const inTitle = claims.every(({ path }) => isTestPath(path)) ? findClaims([titleStep]) : [];
  return { span, lines, own, titleStep, statements, claims: [...inTitle, ...claims], isSlice };
}

function readUnits(parts: readonly Part[]): { units: Unit[]; findings: Finding[] } {
  const isRooted = rootedAmong(parts.flatMap(({ claims }) => claims));
  const resolve = resolver(parts.map(({ span }) => span));
  const isSlicePlan = parts.some(({ isSlice }) => isSlice);
  const findings: Finding[][] = [];
  const reads = parts.map(({ span, statements, claims, isSlice }) => {
    const files = filesOf(claims, isRooted);
    return { files, facts: gatherFacts(span.title, isSlice, statements, claims, files) };
  });
  const allFacts = reads.map(({ facts }) => facts);
  const kinds = kindsOf(allFacts);
  const shapes = shapesOf(allFacts, kinds);

  const units = parts.map(({ span, lines, own, titleStep, statements, claims }, index): Unit => {
    const { files, facts } = reads[index]!;
    const kind = kinds[index]!;
    const dependencies = readDependencies(statements, index + 1, resolve);
    const offLimits = [...offLimitSteps(claims), ...publishingSteps(statements)];
    const grants = grantsIn(own);
    const suggestions = suggestGrants([titleStep, ...statements], grants, files.create);
    findings.push(
      dependencies.findings,
      [...offLimits, ...suggestions].map(({ finding }) => finding),
    );
    const checks = kind === "verify" && !facts.onlyOffLimits ? manualChecks(facts.steps) : [];
    return {
      position: index + 1,
      title: plainText(span.title),
      line: span.start.number,
      endLine: lines.at(-1)!.number,
      text: textOf(lines),
      kind,
      shape: shapes[index]!,
      files,
      grants,
      suggestedGrants: suggestions.map(({ grant }) => grant),
      produces: writesCode(facts, kind) ? producedNames(statements) : [],
      dependsOn: dependencies.dependsOn,
      forPerson: unique([...offLimits.map(({ note }) => note), ...manualNotes(statements), ...checks]),
      mustBeSlice: isSlicePlan && !facts.marked,
      keepsBehaviour: keepsBehaviour(facts),
      onlyRunsTests: facts.onlyRunsTests,
    };
  });
  findings.push(contentFindings(units.map((unit, index) => ({ unit, ...parts[index]!.own }))));
  return { units, findings: findings.flat() };
}

export function readPlan(text: string): Plan {
  const { lines, broken } = scan(text, "plan", swallowedUnitFinder);
  if (text.trim() === "") throw new SetupError(`The plan is empty. ${FORMS}`);
  const sections = outline(lines);
  const spans = findUnits(lines, sections);
  const cause = broken[0] ? `, and what opens at line ${broken[0]} is never closed` : "";
  if (spans.length === 0) throw new SetupError(`The plan has no units${cause}. ${FORMS}`);
  checkLimit("plan", "units", spans.length);

  const { units, findings } = readUnits(spans.map((span) => partOf(span, lines)));
  // Checks by hand in a closing section fall due with the last unit.
  const last = units.at(-1)!;
  last.forPerson = unique([...last.forPerson, ...manualNotes(statementsOf(lines.slice(last.endLine)))]);

  const header = lines.slice(0, units[0]!.line - 1);
  const [top] = sections;
  const title =
    top && top.heading.number <= header.length && (top.depth === 1 || !(isAside(top) || isWork(top)))
      ? top.heading.text
      : undefined;
  return {
    title: title ? plainText(title) : units[0]!.title,
    header: textOf(header).trim(),
    ...readPlanHeader(header),
    units,
    readerFindings: [
      ...brokenFences(broken),
      ...unreadWork(lines, sections, spans, units),
      ...mergedUnits(lines, spans),
      ...findings,
    ],
  };
}
