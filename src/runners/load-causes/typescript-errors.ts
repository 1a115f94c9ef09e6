import type { LoadCause } from "../types.js";
import { STUB_ADVICE } from "./advice.js";
import { OTHER_SHAPE } from "./reshaped.js";

const ERROR = /error TS(\d+): (.*(?:\n {2,}[A-Z].*)*)/g;
const NO_MEMBER = /'([^']+)' does not exist (?:on|in) type '(?:typeof |Partial<|Readonly<)*(\{|import\(|[\w$]+)/;
const ARGUMENTS = /^Expected [\d-]+ arguments, but got \d+/;
// A parameter has no type while the method that it is passed to does not exist.
const IMPLICIT_ANY = /^70(06|31)$/;
// How a test of types fails: `Expect<Equal<A, B>>`, `expectTypeOf`, or a `@ts-expect-error` that finds no error.
const TYPE_ASSERTION = /^(2344|2578)$/;
// One type does not fit another, or cannot be called.
const MISMATCH = /^(2322|2345|2349|2353|2769)$/;

/**
 * ts-jest and ts-node do not run a test that has a type error. Undefined where the message holds none.
 * `code` is the text of the project's modules that the test imports, and of those behind them.
 */
export function whyUntyped(message: string, code: string): LoadCause | undefined {
  const words = new Set(code.split(/[^\w$]+/));
  const isOurs = (type: string): boolean =>
    /[{(]$/.test(type) || (/^[A-Z]/.test(type) && words.has(type) && !(type in globalThis));
  const namesOurs = (error: string): boolean =>
    (error.match(/'[^']*'/g) ?? []).some((type) => type.match(/[\w$]+/g)?.some(isOurs));
  const missing: string[] = [];
  for (const [, number = "", error = ""] of message.matchAll(ERROR)) {
    const [, member, type = ""] = NO_MEMBER.exec(error) ?? [];
    if (code && member && isOurs(type)) missing.push(member);
    else if (code && ARGUMENTS.test(error)) missing.push(OTHER_SHAPE);
    else if (code && (TYPE_ASSERTION.test(number) || (MISMATCH.test(number) && namesOurs(error))))
      missing.push(OTHER_SHAPE);
    else if (!IMPLICIT_ANY.test(number)) return { other: `it has a type error: ${error} ${STUB_ADVICE}` };
  }
  return missing.length > 0 ? { missing } : undefined;
}
