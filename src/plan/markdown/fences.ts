/** A line that can open or close a fence. */
export interface Marker {
  /** 0-based line. */
  index: number;
  indent: number;
  run: string;
  info: string;
  /** Whether it is laid out as an opener is: after a blank line or a colon, with text right below. */
  leads: boolean;
}

interface Pairing {
  open: Marker;
  /** The marker that closes the fence. Missing if none does. */
  close?: Marker;
  /** Whether fences of the same length stand inside, which Markdown would end the outer one at. */
  nested: boolean;
  /** Whether the marker that closes it seems to be that of a fence inside. */
  stray: boolean;
}

const MARKER = /^( *(?:(?:[-*+]|\d{1,3}[.)]) +)?)(`{3,}(?!`)|~{3,}(?!~))(.*)$/s;

const HOLDS_FENCES = /^(?:markdown|mdx?)\b/i;

export function findMarkers(rows: readonly string[]): Marker[] {
  return rows.flatMap((row, index) => {
    const [, lead = "", run, info = ""] = MARKER.exec(row) ?? [];
    if (!run || info.includes("`")) return [];
    const leads =
      /(?:^|[:：]\*{0,2})$/.test(rows[index - 1]?.slice(-3) ?? "") && /^(?! *<\/details>)./.test(rows[index + 1] ?? "");
    return [{ index, indent: lead.length, run, info: info.trim(), leads }];
  });
}

/** Whether `inner` is of the sort that could end `outer`. */
export const couldClose = (outer: Marker, inner: Marker): boolean =>
  inner.run[0] === outer.run[0] && inner.run.length >= outer.run.length && inner.indent < outer.indent + 4;

/**
 * Where each marker's fence would end, if it opened one. Authors nest fences of equal length, so an inner
 * marker with a language opens a fence of its own, as long as the outer one still closes after it.
 */
export function pairMarkers(markers: readonly Marker[]): Map<number, Pairing> {
  // For each marker, the index of its closer: as Markdown reads it, and as its author meant it.
  const strict: (number | undefined)[] = new Array<undefined>(markers.length);
  const meant: (number | undefined)[] = new Array<undefined>(markers.length);
  const nextCloser = (open: Marker, from: number): number | undefined => {
    for (let at = from; at < markers.length; at++) if (couldClose(open, markers[at]!)) return at;
    return undefined;
  };
  const opensInner = (open: Marker, at: number): boolean => {
    const inner = markers[at]!;
    return (
      inner.info !== "" ||
      (inner.leads && HOLDS_FENCES.test(open.info) && markers[nextCloser(open, at + 1) ?? -1]?.info === "")
    );
  };
  const meantClose = (open: Marker, first: number | undefined): number | undefined => {
    let at = first;
    while (at !== undefined && opensInner(open, at)) {
      const end = meant[at];
      at = end === undefined ? undefined : nextCloser(open, end + 1);
    }
    return at;
  };

  const pairs = new Map<number, Pairing>();
  for (let at = markers.length - 1; at >= 0; at--) {
    const open = markers[at]!;
    const first = nextCloser(open, at + 1);
    strict[at] = first !== undefined && markers[first]!.info ? strict[first] : first;
    meant[at] = open.info ? meantClose(open, first) : strict[at];
    const close = meant[at] ?? strict[at];
    const nested = close !== first;
    const stray = nested && (!open.info || meant[at] === undefined);
    pairs.set(open.index, { open, close: close === undefined ? undefined : markers[close], nested, stray });
  }
  return pairs;
}
