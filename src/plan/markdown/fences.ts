/** A line that can open or close a fence. */
export interface Marker {
  /** 0-based line. */
  index: number;
  indent: number;
  run: string;
  info: string;
}

export interface Pairing {
  /** The marker that closes the fence. Missing if none does. */
  close?: Marker;
  /** Whether fences of the same length stand inside, which Markdown would end the outer one at. */
  nested: boolean;
}

const MARKER = /^( *(?:(?:[-*+]|\d{1,3}[.)]) +)?)(`{3,}(?!`)|~{3,}(?!~))(.*)$/s;

export function findMarkers(rows: readonly string[]): Marker[] {
  return rows.flatMap((row, index) => {
    const [, lead = "", run, info = ""] = MARKER.exec(row) ?? [];
    return run && !info.includes("`") ? [{ index, indent: lead.length, run, info: info.trim() }] : [];
  });
}

/** Whether `inner` is of the sort that could end `outer`. */
export const rivals = (outer: Marker, inner: Marker): boolean =>
  inner.run[0] === outer.run[0] && inner.run.length >= outer.run.length && inner.indent < outer.indent + 4;

/**
 * Where each marker's fence would end, if it opened one. Authors nest fences of equal length, so an inner
 * marker with a language opens a fence of its own, as long as the outer one still closes after it.
 */
export function pairMarkers(markers: readonly Marker[]): Map<number, Pairing & { open: Marker }> {
  const strict: (number | undefined)[] = new Array<undefined>(markers.length);
  const meant: (number | undefined)[] = new Array<undefined>(markers.length);
  const nextRival = (open: Marker, from: number): number | undefined => {
    for (let at = from; at < markers.length; at++) if (rivals(open, markers[at]!)) return at;
    return undefined;
  };
  const closeOf = (open: Marker, from: number, ends: (number | undefined)[]): number | undefined => {
    let at = nextRival(open, from);
    while (at !== undefined && markers[at]!.info) {
      const end = ends[at];
      if (end === undefined || ends === strict) return end;
      at = nextRival(open, end + 1);
    }
    return at;
  };

  const pairs = new Map<number, Pairing & { open: Marker }>();
  for (let at = markers.length - 1; at >= 0; at--) {
    const open = markers[at]!;
    strict[at] = closeOf(open, at + 1, strict);
    meant[at] = open.info ? closeOf(open, at + 1, meant) : strict[at];
    const close = meant[at] ?? strict[at];
    const nested = close !== nextRival(open, at + 1);
    pairs.set(open.index, { open, close: close === undefined ? undefined : markers[close], nested });
  }
  return pairs;
}
