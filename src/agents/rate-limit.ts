// How long a provider asks its client to wait.

// "try again in 1m30s" (OpenAI), "retry after 17 seconds" (Azure), "retry in 34.5s" (Google).
const ASKS = /\b(?:again|retry|resets?|wait) (?:in |after |for )?(?:about )?((?:\d+(?:\.\d+)? ?[a-z]+[ ,]*){1,4})/i;
const SPAN = /([\d.]+) ?(ms|s|m|h|d)(?:ec(?:ond)?|in(?:ute)?|our|ay)?s?(?![a-z])/g;
const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

const validWait = (ms: number): number | undefined => (ms > 0 && Number.isFinite(ms) ? Math.ceil(ms) : undefined);

export function waitInText(text: string): number | undefined {
  const spans = [...(ASKS.exec(text)?.[1] ?? "").toLowerCase().matchAll(SPAN)];
  return validWait(spans.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_MS[unit] ?? 0), 0));
}

export function waitInHeaders(headers: Headers): number | undefined {
  const after = headers.get("retry-after") ?? "";
  // It holds seconds or a date.
  const ms = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000;
  return validWait(Number(headers.get("retry-after-ms"))) ?? validWait(ms);
}

export function describeWait(ms: number): string {
  const units = { day: UNIT_MS.d, hour: UNIT_MS.h, minute: UNIT_MS.m };
  const [unit, size = 1000] = Object.entries(units).find(([, each = 0]) => ms >= 2 * each) ?? ["second"];
  return new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" }).format(Math.ceil(ms / size));
}
