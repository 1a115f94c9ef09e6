import { fenced } from "../text/markdown.js";
import { clip, count, oneLine } from "../text/plain.js";
import type { WorkRow } from "./overview.js";
import { progressOf } from "./wording.js";

const MAX_SEPARATE = 6;
const MAX_NODES = 30;
const MAX_EDGES = 100;
const MAX_ACROSS = 4;

const STYLES = {
  proved: "fill:#dafbe1,stroke:#1a7f37",
  active: "fill:#ddf4ff,stroke:#0969da",
  refused: "fill:#ffebe9,stroke:#cf222e",
  stopped: "fill:#fff8c5,stroke:#9a6700",
  idle: "fill:#f6f8fa,stroke:#8c959f",
};

function styleOf({ progress, halted }: WorkRow): keyof typeof STYLES {
  if (halted === "refuse") return "refused";
  if (halted ?? progress === "stopped") return "stopped";
  if (progress === "proved") return "proved";
  return progress === "waiting" || progress === "no agent needed" ? "idle" : "active";
}

/** Only characters that mean nothing to Mermaid, Markdown or HTML. Mermaid acts on `direction` even between quotes. */
const label = (text: string): string =>
  clip(oneLine(text.replace(/[^\p{L}\p{M}\p{N},.'?()/+-]/gu, " ")), 40).replace(/direction|www/gi, "$&\u200b");

/** In a long plan, neighbours with the same progress share a node, if they form a chain or wait for the same units. */
function grouped(rows: readonly WorkRow[]): WorkRow[][] {
  const groups: WorkRow[][] = [];
  for (const row of rows) {
    const group = groups.at(-1) ?? [];
    const inGroup = (unit: number): boolean => unit >= (group[0]?.work.units[0] ?? Infinity);
    const joins =
      rows.length > MAX_SEPARATE &&
      group[0] &&
      (group[0].halted ?? group[0].progress) === (row.halted ?? row.progress) &&
      row.after.every((unit) => inGroup(unit) || group[0]?.after.includes(unit));
    if (joins) group.push(row);
    else groups.push([row]);
  }
  return groups;
}

function nodeOf(group: WorkRow[], index: number): string {
  const [row] = group as [WorkRow];
  const units = group.flatMap(({ work }) => work.units);
  const range = units.length > 1 ? `${units[0]}–${units.at(-1)}` : units[0];
  const name = group.length > 1 ? count(units.length, "unit") : label(row.work.title);
  return `n${index}["${range} · ${name}<br><b>${progressOf(row).words}</b>"]:::${styleOf(row)}`;
}

/** Which unit waits for which. Undefined for a single unit, or a graph too large to read. */
export function graphOf(rows: readonly WorkRow[]): string | undefined {
  const groups = grouped(rows);
  if (rows.length < 2 || groups.length > MAX_NODES) return undefined;
  const nodeAt = new Map(
    groups.flatMap((group, index) => group.flatMap(({ work }) => work.units.map((unit) => [unit, index]))),
  );
  const sources = groups.map((group, index) =>
    [...new Set(group.flatMap(({ after }) => after.flatMap((unit) => nodeAt.get(unit) ?? [])))].filter(
      (from) => from !== index,
    ),
  );
  const edges = sources.flatMap((from, to) =>
    from.length > 0 ? from.map((each) => `n${each} --> n${to}`) : `start --> n${to}`,
  );
  if (edges.length > MAX_EDGES) return undefined;

  const depths: number[] = [];
  for (const from of sources) depths.push(1 + Math.max(0, ...from.map((each) => depths[each] ?? 0)));
  const lines = [
    `flowchart ${Math.max(...depths) > MAX_ACROSS ? "TD" : "LR"}`,
    "start((Plan)):::idle",
    ...groups.map(nodeOf),
    ...edges,
    ...Object.entries(STYLES).map(([name, style]) => `classDef ${name} ${style},color:#1f2328`),
  ];
  return fenced(lines.join("\n  "), "mermaid");
}
