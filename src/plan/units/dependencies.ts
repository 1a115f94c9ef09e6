import type { Statement } from "../markdown/statements.js";
import type { Finding } from "../types.js";
import { exactly, unique } from "../words.js";
import type { Span } from "./find-units.js";
import { UNIT_WORD } from "./labels.js";
import { NOTHING } from "./vocabulary.js";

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

/** The position that a reference means: the unit with that number in its heading, the nearest earlier one first. */
function resolve(reference: string, position: number, spans: readonly Span[]): number | undefined {
  const id = reference.toLowerCase();
  const matches = ({ label }: Span): boolean =>
    label?.id === id || (label?.family === "code" && label.word + label.id === id.replace("-", ""));
  const earlier = spans.findLastIndex((span, index) => index < position - 1 && matches(span));
  const index = earlier < 0 ? spans.findIndex(matches) : earlier;
  if (index >= 0) return index + 1;
  const atPlace = spans[Number(id) - 1];
  return atPlace && !/^\d+$/.test(atPlace.label?.id ?? "") ? Number(id) : undefined;
}

export function readDependencies(
  statements: readonly Statement[],
  position: number,
  spans: readonly Span[],
): { dependsOn: number[]; findings: Finding[] } {
  const before = position > 1 ? [position - 1] : [];
  // A declaration under a numbered subtask is about that subtask.
  const field = statements.find(
    ({ label, parent }) => (DEPENDS.test(label) || LOOSELY.test(label)) && !parent?.line.checkbox,
  );
  if (!field) return { dependsOn: before, findings: [] };
  const value = (field.value || field.children.map(({ text }) => text).join(", ")).slice(0, 2000).replace(/[`_]/g, "");
  const isStrict = DEPENDS.test(field.label);
  const listed = [...value.matchAll(REFERENCE)];
  const ranges = isStrict || listed[0]?.[1] ? listed.map(([, , from = "", to = from]) => [from, to] as const) : [];
  if (ranges.length === 0 && NOTHING.test(value || field.line.text.slice(-1)))
    return { dependsOn: isStrict ? [] : before, findings: [] };
  for (const [, id = ""] of value.matchAll(WORDED)) ranges.push([id, id]);

  const unknown = new Set<string>();
  const positions = ranges.flatMap((range) => {
    const [from, to] = range.map(
      (id) => resolve(id, position, spans) ?? resolve(id.split(".")[0]!, position, spans) ?? void unknown.add(id),
    );
    return from && to ? Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step) : [];
  });
  const findings = [...unknown].map((id): Finding => ({
    rule: "unknown-dependency",
    severity: isStrict ? "error" : "warning",
    line: field.line.number,
    message: `Unit ${position} depends on ${id}, but no unit has that number.`,
    fix: "Give the number in the heading of an earlier unit, or write `Depends on: none`.",
  }));
  const declared = isStrict ? positions : positions.filter((other) => other < position);
  return { dependsOn: declared.length > 0 ? unique(declared).sort((a, b) => a - b) : before, findings };
}
