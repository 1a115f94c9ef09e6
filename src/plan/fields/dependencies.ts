import type { Statement } from "../markdown/statements.js";
import type { Finding } from "../types.js";
import type { Span } from "../units/find-units.js";
import { UNIT_WORD } from "../units/labels.js";
import { NOTHING } from "../vocabulary.js";
import { anyOf, exactly } from "../words.js";

const DEPENDS = exactly("depends.on|depends|blocked.by|依赖|依赖于|依存|의존|depende de|zależy od");
/** These may as well list packages, so only a reference with its word, such as "Task 2", counts. */
const LOOSELY = exactly("dependenc(?:y|ies)|prerequisites?|requires");
const ID = "(?:[a-z]{1,2}-?)?\\d{1,4}[a-z]?(?:\\.\\d{1,3})?";
const WORD = `(?:${UNIT_WORD})s? ?#?`;
const REFERENCE = new RegExp(
  `(?:[ ,;、，&+/[]|and |y |e |i ){0,6}(${WORD})?(${ID})(?: ?(?:[-–—~]|to|through) ?(?:${WORD})?(${ID}))?(?![\\w.]\\w)(?: ?\\([^()]{0,200}\\))?`,
  "giy",
);
const WORDED = new RegExp(`${WORD}(${ID})\\b`, "gi");
const OTHER_RELATION = anyOf(
  "(?:un)?blocks|enables|(?:required|needed|used) by|(?:builds?|depends?) on (?:this|it)|parallel|independent of|not",
);

/** Gives the position that a unit means by a reference. */
export type Resolve = (reference: string, position: number) => number | undefined;

/** A reference is the number in a heading, the nearest earlier one first; or a position, where headings have none. */
export function resolver(spans: readonly Span[]): Resolve {
  const places = new Map<string, number[]>();
  for (const [index, { label }] of spans.entries())
    for (const id of label ? [label.id, label.word + label.id, `${label.word}-${label.id}`] : [])
      if (!places.get(id)?.push(index + 1)) places.set(id, [index + 1]);
  return (reference, position) => {
    const matches = places.get(reference.toLowerCase());
    if (matches) return matches.findLast((place) => place < position) ?? matches[0];
    const atPlace = /^\d+$/.test(reference) ? spans[Number(reference) - 1] : undefined;
    return atPlace && !/^\d+$/.test(atPlace.label?.id ?? "") ? Number(reference) : undefined;
  };
}

/** Each position in any of the ranges, once and in order, however much they overlap. */
function positionsIn(ranges: readonly (number | undefined)[][]): number[] {
  const known = ranges.flatMap(([from, to]) => (from && to ? [[Math.min(from, to), Math.max(from, to)] as const] : []));
  const positions: number[] = [];
  for (const [from, to] of known.sort(([a], [b]) => a - b))
    for (let next = Math.max(from, (positions.at(-1) ?? 0) + 1); next <= to; next++) positions.push(next);
  return positions;
}

export function readDependencies(
  statements: readonly Statement[],
  position: number,
  resolve: Resolve,
): { dependsOn: number[]; findings: Finding[] } {
  const before = position > 1 ? [position - 1] : [];
  // A declaration under a numbered subtask is about that subtask.
  const field = statements.find(
    ({ label, parent }) => (DEPENDS.test(label) || LOOSELY.test(label)) && !/^\W*T?\d/.test(parent?.line.text ?? ""),
  );
  if (!field) return { dependsOn: before, findings: [] };
  const value = (field.value || field.children.map(({ text }) => text).join(", ")).slice(0, 400).replace(/[`_]/g, "");
  const isStrict = DEPENDS.test(field.label);
  const listed = [...value.matchAll(REFERENCE)];
  const ranges = isStrict || listed[0]?.[1] ? listed.map(([, , from = "", to = from]) => [from, to] as const) : [];
  // "None (can run beside Task 1)" names no dependency.
  if (/^(?:none|nothing)\b/i.test(value) || (value.length < 16 && NOTHING.test(value)))
    return { dependsOn: isStrict ? [] : before, findings: [] };

  const clauses = value.replace(/\([^()]*\)/g, "").split(/[;|·]|[.,] | [–—] | but /);
  // What follows such a clause goes on from it, as in "blocks Slice 3, Slice 4".
  const end = clauses.findIndex((clause) => OTHER_RELATION.test(clause));
  const needed = (end < 0 ? clauses : clauses.slice(0, end)).join(";");
  for (const [, id = ""] of needed.matchAll(WORDED)) ranges.push([id, id]);

  const unknown = new Set<string>();
  const placeOf = (id: string): number | undefined =>
    resolve(id, position) ?? resolve(id.split(".")[0]!, position) ?? void unknown.add(id);
  const positions = positionsIn(ranges.map((range) => range.map(placeOf)));
  const findings = [...unknown].map((id): Finding => ({
    rule: "unknown-dependency",
    // "#412" may be an issue or a pull request.
    severity: isStrict && !value.includes(`#${id}`) ? "error" : "warning",
    line: field.line.number,
    message: `Unit ${position} depends on ${id}, but no unit has that number.`,
    fix: "Give the number in the heading of an earlier unit, or write `Depends on: none`.",
  }));
  const declared = isStrict ? positions : positions.filter((other) => other < position);
  return { dependsOn: declared.length > 0 ? declared : before, findings };
}
