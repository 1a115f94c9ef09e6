import type { LoadCause } from "../types.js";
import { STUB_ADVICE } from "./advice.js";

const ERROR = /error TS(\d+): (.*(?:\n {2,}[A-Z].*)*)/g;
const NO_MEMBER = /'([^']+)' does not exist (?:on|in) type '(?:typeof |Partial<|Readonly<)*(\{|import\(|[\w$]+)/;
const ARGUMENTS = /^Expected [\d-]+ arguments, but got \d+/;
// A parameter has no type while the method that it is passed to does not exist.
const IMPLICIT_ANY = /^70(06|31)$/;

/**
 * ts-jest and ts-node do not run a test that has a type error. Undefined where the message holds none.
 * `code` is the text of the project's modules that the test imports.
 */
export function whyUntyped(message: string, code: string): LoadCause | undefined {
  const words = new Set(code.split(/[^\w$]+/));
  const isOurs = (type: string): boolean =>
    /[{(]$/.test(type) || (/^[A-Z]/.test(type) && words.has(type) && !(type in globalThis));
  const missing: string[] = [];
  for (const [, number = "", error = ""] of message.matchAll(ERROR)) {
    const [, member, type = ""] = NO_MEMBER.exec(error) ?? [];
    if (code && member && isOurs(type)) missing.push(member);
    else if (code && ARGUMENTS.test(error)) missing.push("a function with other parameters");
    else if (!IMPLICIT_ANY.test(number)) return { other: `it has a type error: ${error} ${STUB_ADVICE}` };
  }
  return missing.length > 0 ? { missing } : undefined;
}
