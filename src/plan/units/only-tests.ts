import { isTestPath } from "../../paths/test-paths.js";
import type { Facts } from "./facts.js";
import { isCheck } from "./only-checks.js";
import { isDocsPath, pathsIn } from "./paths.js";
import { isTestTitle, namesItsTests, TESTS_FIRST, writesOnlyTests } from "./test-titles.js";
import { CHECKING, DOCS, TEST, TEST_FIELD } from "./vocabulary.js";

export const IMPLEMENTS = /^(?:implement|make)\b|minimal|最小実装|を実装|^实现|구현/i;

const endsOnTests = (title: string): boolean =>
  /^(?!.*(?:\b(?:with|and|run)\b|[+&,])).* tests(?: \(.*\))?$/i.test(title);

/** Its files are all tests or, where it names none, its title and steps speak of tests alone. */
export function onlyTests(facts: Facts): boolean {
  const { paths, work, title, steps } = facts;
  if (facts.onlyRemoves || facts.editsUnlisted || !paths.every(isTestPath)) return false;
  if (paths.length > 0 && paths.every(isDocsPath)) return false;
  if (/^(?:create|write) \S+$/i.test(title) && pathsIn(title).some(isTestPath)) return true;
  const stepsAreTests = steps.every((step) => TEST.test(step.text) || isCheck(step));
  if (facts.listsFiles && paths.length > 0) {
    const isAboutTests = facts.onlyTestField ? isTestTitle(title) || endsOnTests(title) : namesItsTests(title);
    if (isAboutTests || (facts.endsRed && !facts.onlyTestField))
      return !work.some(({ text }) => IMPLEMENTS.test(text.slice(0, 40)));
    const spellsItOut = stepsAreTests && steps.some(({ label }) => !TEST_FIELD.test(label));
    return work.length === 0 && (!facts.onlyTestField || spellsItOut);
  }
  if (work.length > 0 || DOCS.test(title)) return false;
  if (writesOnlyTests(title)) return true;
  if (steps.length === 0) return isTestTitle(title) && !/ and |[+&,と与和]/.test(title);
  const mayBeTests = facts.endsRed || CHECKING.test(title) || TEST.test(title) || TESTS_FIRST.test(title);
  return stepsAreTests && (isTestTitle(title) || (facts.writesTests && mayBeTests));
}
