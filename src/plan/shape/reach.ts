import type { Facts } from "../units/facts.js";
import { TEST_COMMAND } from "../units/vocabulary.js";

/** `whole` goes in where a user or caller does, `code` calls a function, and `inner` is a unit test by its own words. */
export type Reach = "whole" | "code" | "inner";

const WHOLE_FILE = /e2e|end.to.end|system|acceptance|requests\/|\.feature$|playwright|cypress|\.cy\./i;
const PUBLIC = /\bpublic (?:api|interface)|\bimport\b|\bexported\b/i;
const UNIT_TEST =
  /^(?:add |write |an? )?(?:unit|model|snapshot|table.driven).(?:tests?|specs?)\b|\b(?:spec|tests?)\/(?:models|services|unit)\/|^(?:mock|snapshot of) |^.{0,6}(?:单元测试|単体テスト|단위 테스트)|^(?:prueba|teste) unit/im;
const ONLY_RUNS_TESTS = new RegExp(`^(?:${TEST_COMMAND}|tests? pass|compiles)`, "i");
// Other scripts and accents pass too: the words here are only English.
const USER_ACT =
  /\b(?:see|open|click|tap|press|run|visit|submit|enter|type|choose|select|send|log|sign|upload|show|page|screen|user|get|post|put|curl|request|print|exit|answer|receive)(?:s|ed|ing|n)?\b|[À-ž\u3040-\ud7ff]/i;

export const hasWholeTestFile = ({ tests }: Facts): boolean => tests.some((path) => WHOLE_FILE.test(path));

/** Whether its test uses a library as the library's users do. */
export const usesThePackage = ({ journey }: Facts): boolean =>
  /\bpublic (?:api|interface)|\b(?:import|require)s? the (?:package|library|gem|crate)/i.test(journey);

/** What a unit's own end-to-end test or demo exercises, if it has one. */
export function reachOf(facts: Facts): Reach | undefined {
  const { journey, statements } = facts;
  if (hasWholeTestFile(facts) || WHOLE_FILE.test(journey) || PUBLIC.test(journey)) return "whole";
  if (journey === "") return undefined;
  if (UNIT_TEST.test(journey)) return "inner";
  if (!statements.some(({ label }) => /^demo/i.test(label))) {
    if (USER_ACT.test(journey.replace(/`[\w.]+\([^`]*`/g, ""))) return "whole";
    return /\bmocked\b/i.test(journey) ? "inner" : "code";
  }
  // A demo that can only run tests has nothing to show.
  return journey.split("\n").every((row) => row === "" || row.startsWith("#") || ONLY_RUNS_TESTS.test(row))
    ? "inner"
    : "whole";
}
