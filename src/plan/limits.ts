import { SetupError } from "../outcome.js";

export const MAX_DOCUMENT_BYTES = 2 * 2 ** 20;

const limits = {
  lines: 200_000,
  "levels of nesting": 32,
  "fence lines": 20_000,
  units: 1000,
  scenarios: 2000,
};

export function checkSize(text: string, what: string): void {
  if (Buffer.byteLength(text) > MAX_DOCUMENT_BYTES)
    throw new SetupError(`The ${what} is larger than the limit of 2 MB. Shorten or split it.`);
}

export function checkLimit(what: string, of: keyof typeof limits, found: number, line?: number): void {
  if (found <= limits[of]) return;
  const place = line ? ` at line ${line}` : "";
  throw new SetupError(`The ${what} has more than ${limits[of]} ${of}${place}. Simplify or split it.`);
}
