import type { Line } from "../markdown/lines.js";
import { bare } from "../markdown/outline.js";
import { CRITERIA, EARS, GIVEN, OWN_ID, SCENARIO, THEN, WHEN, WHEN_THEN } from "./vocabulary.js";

/** List markers that people type and Markdown does not know. */
const MARKER =
  /^(?:> ?(?:[-*+]|\d{1,3}[.)]) (?:\[[ x]\])?|\d{1,3}(?:[、．）]|\.(?=[\u3040-\ud7ff]))|[(（]\d{1,3}[)）]|[①-⑳・●□☐☑✅✓✔]\ufe0f?|\[[ x]\] ) *(?=\S)/;
/** "1.2 The desk…", but not a wrapped line that opens on "2.5 GB". */
const DECIMAL = /^\d{1,3}(?:\.\d{1,3}){1,3}\.? (?![KMGT]i?B\b)(?=[A-Z])/;

/** Reads HTML wrappers and hand-typed list markers as the Markdown that they stand for. */
function asMarkdown(line: Line): Line {
  if (line.role !== "prose") return line;
  if (line.text.startsWith("<")) {
    const text = line.text.replace(/<\/?(?:details(?: open)?|summary|b|strong|h\d)>/g, "").trim();
    return { ...line, text, role: text ? "prose" : "blank" };
  }
  const [marker] = (line.indent === 0 && (MARKER.exec(line.text) ?? DECIMAL.exec(line.text))) || [];
  return marker ? { ...line, role: "item", marker, checkbox: false, text: line.text.slice(marker.length) } : line;
}

/** Whether a line starts something new, although Markdown would join it to the paragraph that `first` opens. */
function startsAnew(text: string, first: Line, concluded: boolean): boolean {
  if (/^[a-z]/.test(text)) return false;
  const opening = bare(first.text.slice(0, 200));
  if (SCENARIO.test(text) || CRITERIA.test(text.split(/[:：]/, 1)[0]!)) return true;
  if (SCENARIO.test(opening)) return GIVEN.test(text) || WHEN.test(text);
  if (first.role === "item") return false;
  if (GIVEN.test(text)) return concluded || !GIVEN.test(opening);
  return (
    (OWN_ID.test(text) && OWN_ID.test(opening)) ||
    (WHEN_THEN.test(text) && concluded) ||
    (EARS.test(text) && EARS.test(opening))
  );
}

/** Sets apart the criteria that are written one to a line, which would else run together as one. */
export function separate(lines: readonly Line[]): Line[] {
  let first: Line | undefined;
  let concluded = false;
  return lines.map(asMarkdown).flatMap((line) => {
    const wraps = first !== undefined && line.role === "prose";
    const breaks = wraps && startsAnew(bare(line.text), first!, concluded);
    if (!wraps || breaks) first = line.role === "prose" || line.role === "item" ? line : undefined;
    concluded = first?.role === "prose" && ((wraps && !breaks && concluded) || THEN.test(line.text));
    return breaks ? [{ ...line, role: "blank", text: "" }, line] : [line];
  });
}
