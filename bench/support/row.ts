export interface Row {
  measure: string;
  value: number;
  unit?: "x" | " s" | " MB" | "%";
  most?: number;
  least?: number;
  /** The figures that the value was worked out from. */
  detail?: string;
}

export const COLUMNS = ["Measure", "Result", "Target", "Met", "From"];

export function cellsOf({ measure, value, unit, most, least, detail = "" }: Row): string[] {
  const show = (figure: number): string => `${Number(figure.toFixed(figure < 10 ? 2 : 0))}${unit ?? ""}`;
  const cells = (target: string, met: string): string[] => [measure, show(value), target, met, detail];
  if (most !== undefined) return cells(`at most ${show(most)}`, value <= most ? "yes" : "**no**");
  if (least !== undefined) return cells(`at least ${show(least)}`, value >= least ? "yes" : "**no**");
  return cells("", "");
}

export const time = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);
