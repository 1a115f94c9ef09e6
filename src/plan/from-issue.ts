import { unescape } from "node:querystring";
import { SetupError } from "../outcome.js";
import { clip } from "../text/plain.js";
import { checkLimit } from "./limits.js";
import { couldClose, findMarkers, pairMarkers, type Marker } from "./markdown/fences.js";
import { splitRows, tidy, withoutComments } from "./markdown/lines.js";
import { withoutBackslashes, withoutCode } from "./words.js";

export type Source = { text: string } | { path: string };
type Part = "spec" | "plan";

/** A source, or why it cannot be read. That matters only if no later text replaces it. */
type Found = Source | { problem: string };

const MOST_INLINE_ROWS = 200;
const NAME = "superpowers[ _‐-―-](spec|plan)";
const FENCE_INFO = new RegExp(`^(?:(?:markdown|md) )?${NAME}(?: |$)`, "i");
const EMOJI = "(?:[\\u2190-\\u2bff\\ud83c-\\udfff]{1,2}\\ufe0f? ?)?";
const REFERENCE = new RegExp(
  `^(?: {0,8}(?:[-*+•–—]|\\d{1,3}[.)]) +(?:\\[[ x]\\] )?| {0,3}(?:#{1,6} )?)${EMOJI}[*_\`]{0,3}${NAME}[*_\`]{0,3} ?[:：](.*)$`,
  "is",
);

const partOf = (match: RegExpExecArray | null): Part | undefined => match?.[1]?.toLowerCase() as Part | undefined;

function reference(part: Part, written: string): Found {
  const value = written
    .slice(0, 1000)
    .replace(/^[*_`]{1,3}(?= |$)/, "")
    .trim();
  const [, shown, target] = /^\[([^\]]*)\]\(<?([^)>\s]+)[^)]*\)/.exec(value) ?? [];
  const chosen = target ? (target.includes("://") ? shown! : unescape(target)) : value;
  const quoted = /^[*_]{0,2}[`"'“<]([^`"'”>]+)/.exec(chosen)?.[1];
  const named = (
    quoted ??
    /^\*{0,2}(.+?\.(?:md|markdown|txt))(?![\w./-]\w)/i.exec(chosen)?.[1] ??
    chosen.replace(/[`*.]{1,3}$/, "")
  ).trim();
  const path = withoutBackslashes(named).replace(/^@?(?:\.?\/)*/, "");
  const isPath = /\w/.test(path) && /[./]/.test(path) && !path.includes("://") && !path.split("/").includes("..");
  const namesTwo = !target && (value.match(/\.md\b/gi)?.length ?? 0) > 1;
  if (isPath && !namesTwo) return { path };
  return {
    problem: `The line for the ${part} must give one path inside the repository, but has "${clip(value, 80)}". Write it like this: Superpowers-${part === "plan" ? "Plan" : "Spec"}: docs/${part}.md`,
  };
}

/** To end too soon would drop units in silence, so what follows must be whole blocks that read as no part of the text. */
function isSurelyLast(markers: readonly Marker[], at: number, rows: readonly string[]): boolean {
  const [following, rest] = [markers[at + 1], rows.slice(markers[at]!.index + 1, markers.at(-1)!.index + 1)];
  if (!following || rest[0]!.includes("</details>")) return true;
  const opensBlock = following.info !== "" || (rest[0] === "" && following.leads);
  const goesOn = at > 0 && rest.some((row) => /^(?:#|\*\*| *[-*] \[)/.test(row));
  return opensBlock && !goesOn && (markers.length - at) % 2 === 1;
}

/** The end of a spec or plan fence, among the markers up to the next one. Fences inside may have the same length. */
function closeOf(open: Marker, later: readonly Marker[], rows: readonly string[]): Marker | undefined {
  const markers = later.filter((marker) => couldClose(open, marker));
  const next = markers.findIndex((marker) => FENCE_INFO.test(marker.info));
  const own = next < 0 ? markers : markers.slice(0, next);
  let depth = 0;
  for (const [at, marker] of own.entries()) {
    if (marker.info) depth++;
    else if (depth > 0) depth--;
    // Another bare marker follows, so this one either opens an inner block or is the end. The layout has to tell.
    else if (own[at + 1]?.info === "" && marker.leads) depth++;
    else return isSurelyLast(own, at, rows) ? marker : undefined;
  }
  return undefined;
}

function leavesCommentOpen(row: string): boolean {
  const text = withoutCode(row);
  return text.lastIndexOf("<!--") > text.lastIndexOf("-->");
}

/** The last row of a comment that opens at `index`. In running text, it is none unless it closes within the paragraph. */
function commentEnd(rows: readonly string[], index: number): number {
  const isBlock = /^ *</.test(rows[index]!);
  let end = index;
  while (leavesCommentOpen(rows[end]!)) {
    const start = end;
    do {
      const row = rows[++end];
      if (!isBlock && (!row || end - start > MOST_INLINE_ROWS)) return start;
      if (row === undefined) return end;
    } while (!rows[end]!.includes("-->"));
  }
  return end;
}

/** `rows` are those outside fences and comments. */
function sourcesIn(text: string): Record<Part, Found[]> & { rows: string[] } {
  const raws = splitRows(text, "issue");
  const rows = raws.map(tidy);
  const markers = findMarkers(rows);
  checkLimit("issue", "fence lines", markers.length);
  const fences = pairMarkers(markers);
  const found: ReturnType<typeof sourcesIn> = { spec: [], plan: [], rows: [] };

  for (let index = 0; index < rows.length; index++) {
    const fence = fences.get(index);
    const part = partOf(FENCE_INFO.exec(fence?.open.info ?? ""));
    if (fence && part) {
      const { open } = fence;
      const close = closeOf(open, markers.slice(markers.indexOf(open) + 1), rows);
      const indent = new RegExp(`^ {0,${open.indent}}`);
      const body = close && raws.slice(index + 1, close.index).map((row) => row.replace(indent, ""));
      const problem = `It is not clear where the superpowers-${part} fence ends. Open and close it with more backticks than any fence inside it has.`;
      found[part].push(body ? { text: `${body.join("\n")}\n` } : { problem });
      index = close?.index ?? rows.length;
    } else if (fence) index = fence.close?.index ?? rows.length;
    else {
      const row = withoutComments(rows[index]!).text;
      found.rows.push(row);
      const match = REFERENCE.exec(row);
      if (match) found[partOf(match)!].push(reference(partOf(match)!, match[2]!));
      if (rows[index]!.includes("<!--")) index = commentEnd(rows, index);
    }
  }
  return found;
}

/** A text without its fences and comments. */
export const ownWords = (text: string): string => sourcesIn(text).rows.join("\n");

/** `texts` are an issue's trusted body and comments, oldest first. The latest to give a spec, or a plan, wins. */
export function findSources(texts: string[]): { spec?: Source; plan?: Source } {
  const all = texts.filter((text) => /superpowers/i.test(text)).map(sourcesIn);
  const sources: { spec?: Source; plan?: Source } = {};
  for (const part of ["spec", "plan"] as const) {
    const latest = all.findLast((found) => found[part].length > 0)?.[part] ?? [];
    for (const found of latest) {
      if ("problem" in found) throw new SetupError(found.problem);
      if (JSON.stringify(found) !== JSON.stringify(latest[0]))
        throw new SetupError(
          `The issue's body, or one comment, gives more than one ${part}. Keep one, or add a comment with the right one.`,
        );
      sources[part] = found;
    }
  }
  return sources;
}
