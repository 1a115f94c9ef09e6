// The forms in which a program prints a value: escaped for a URL, JSON or XML, in base64 or hex, or cut short.

export const REDACTED = "[redacted]";
/** Anything shorter could be found in any text. */
export const SHORTEST = 6;

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
const STANDS_FOR: Record<string, string> = { " ": String.raw`\+`, "\t": String.raw`\\{1,4}t` };
const BASE64_DIGIT = String.raw`(?:[\w+/-]|%2[bBfF])`;
const ELLIPSIS = /(…|\.{3})/;

/** A number in hex, in either case. */
const hex = (number: number, digits: number): string =>
  number
    .toString(16)
    .padStart(digits, "0")
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** Encoders differ in which characters they escape, and a report may escape a message again. So each has its own choices. */
function characterPattern(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const code = character.codePointAt(0)!;
  const units = character.split("").map((unit) => unit.charCodeAt(0));
  const bytes = [...Buffer.from(character)];
  const choices = [
    bytes.map((byte) => `%(?:25)?${hex(byte, 2)}`).join(""),
    units.map((unit) => String.raw`\\{1,4}u${hex(unit, 4)}`).join(""),
    bytes.map((byte) => String.raw`\\{1,4}x${hex(byte, 2)}`).join(""),
    `&(?:amp;)?(?:#0*${code}|#x0*${hex(code, 1)}|${ENTITIES[character] ?? "(?!)"});`,
    ...(STANDS_FOR[character] ? [STANDS_FOR[character]] : []),
    String.raw`\\{0,7}` + units.map((unit) => `\\u${unit.toString(16).padStart(4, "0")}`).join(""),
  ];
  return `(?:${choices.join("|")})`;
}

/** In a longer text, such as `user:password`, the digits depend on how many bytes come before the value. */
function base64Patterns(bytes: Buffer): string[] {
  return [0, 1, 2].map((before) => {
    const digits = Buffer.concat([Buffer.alloc(before), bytes]).toString("base64");
    const [from, to] = [(before * 8) / 6, ((before + bytes.length) * 8) / 6];
    const own = digits
      .slice(Math.ceil(from), Math.floor(to))
      .replace(/[+/]/g, (sign) => `(?:${characterPattern(sign)}|[-_])`);
    // A digit at either end may hold bits of both the value and its neighbour.
    return `${before > 0 ? `${BASE64_DIGIT}?` : ""}${own}${Number.isInteger(to) ? "" : `${BASE64_DIGIT}?`}`;
  });
}

/** Assertion libraries shorten a long value to `start…` or `start...end`. */
function withoutCuts(text: string, value: string): string {
  const [head, tail] = [value.slice(0, SHORTEST), value.slice(-SHORTEST)];
  if (!text.includes(head) && !text.includes(tail)) return text;
  const mask = (part: string, index: number, parts: string[]): string => {
    const start = index < parts.length - 1 ? part.lastIndexOf(head) : -1;
    if (start >= 0 && value.startsWith(part.slice(start))) part = part.slice(0, start) + REDACTED;
    const end = index > 0 && part.includes(tail) ? part.indexOf(tail) + SHORTEST : 0;
    return end > 0 && value.endsWith(part.slice(0, end)) ? REDACTED + part.slice(end) : part;
  };
  return text.split(ELLIPSIS).map(mask).join("");
}

/** A function that replaces `value` in a text, however it is spelled there. */
export function maskOf(value: string): (text: string) => string {
  const bytes = Buffer.from(value);
  const inHex = [...bytes].map((byte) => hex(byte, 2)).join(" ?");
  const pattern = new RegExp(
    [[...value].map(characterPattern).join(""), ...base64Patterns(bytes), inHex].join("|"),
    "g",
  );
  return (text) => withoutCuts(text.replace(pattern, REDACTED), value);
}
