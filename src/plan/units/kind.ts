import { isTestPath } from "../../paths/test-paths.js";
import type { Statement } from "../markdown/statements.js";
import type { UnitKind } from "../types.js";
import type { Facts } from "./facts.js";
import { isCheck, MAY_BE_BEHAVIOUR, onlyChecks } from "./only-checks.js";
import { IMPLEMENTS, onlyTests } from "./only-tests.js";
import { isDocsPath, isSourceFile, pathsIn } from "./paths.js";
import { passesAtOnce, waitsForCode } from "./test-timing.js";
import { isTestTitle, namesItsTests, TEST_SUPPORT, WITH_TESTS } from "./test-titles.js";
import { declinesTest, isUpkeep, keepsBehaviour } from "./upkeep.js";
import { CHECKING, DOCS, TEST } from "./vocabulary.js";

/** Plans open a step with any verb, so what is not about tests, checks or documents may well be code. */
const mayBeCode = (step: Statement): boolean =>
  step.label === "" &&
  ![TEST, DOCS, CHECKING].some((words) => words.test(step.text)) &&
  (!isCheck(step) || MAY_BE_BEHAVIOUR.test(step.text)) &&
  pathsIn(step.text.slice(0, 400)).every(isSourceFile);

/** Whether a unit that names no product file still seems to write some code. */
function leavesCodeUnsaid(facts: Facts): boolean {
  const { title, paths, tests, work, steps } = facts;
  const isAboutTests = namesItsTests(title) || /fixture|harness/i.test(title);
  if (!facts.listsFiles && !isAboutTests && !DOCS.test(title) && steps.some(mayBeCode)) return true;
  if (paths.length > tests.length || (tests.length > 0 && TEST_SUPPORT.test(title))) return false;
  if (facts.journey !== "" || (paths.length === 0 && /^implement /i.test(title))) return true;
  return facts.listsFiles && !facts.onlyTestField ? work.some(({ text }) => IMPLEMENTS.test(text)) : work.length > 0;
}

/** In doubt a unit is `untested`: that gets it built and reviewed, and demands nothing that it cannot give. */
function kindOf(facts: Facts): UnitKind {
  const { title, sources, tests } = facts;
  if (facts.onlyOffLimits) return "verify";
  if (facts.isSlice && !facts.marked) {
    // An agent looks at a slice that only checks, and may leave it unchanged.
    return isUpkeep(facts) || declinesTest(facts) || (facts.journey === "" && onlyChecks(facts))
      ? "untested"
      : "tested";
  }
  if (onlyChecks(facts)) return "verify";
  if (onlyTests(facts)) return facts.endsRed ? "left-red" : "tests-only";
  if (passesAtOnce(facts)) return sources.length > 0 ? "untested" : "tests-only";
  if (facts.marked && (facts.isSlice || !facts.seesRed || /housekeeping/i.test(title))) return "untested";
  if (facts.seesRed && (facts.writesTests || tests.length > 0)) return "tested";

  const changesCode = sources.length > 0 || facts.editsUnlisted || leavesCodeUnsaid(facts);
  if (!changesCode || keepsBehaviour(facts) || isTestTitle(title)) return "untested";
  if (sources.length === 0 && CHECKING.test(title)) return "untested";
  return facts.writesTests || (/^implement /i.test(title) && WITH_TESTS.test(title)) ? "tested" : "untested";
}

const addsCode = (facts: Facts): boolean =>
  !facts.marked && !keepsBehaviour(facts) && (facts.sources.length > 0 || /^implement/i.test(facts.title));

/** Whether tests are left red depends on the units around them. */
export function kindsOf(units: readonly Facts[]): UnitKind[] {
  const kinds = units.map(kindOf);
  const builds = units.map(
    (facts, index) => kinds[index] === "tested" || (kinds[index] === "untested" && addsCode(facts)),
  );
  const firstBuilder = builds.indexOf(true);
  let next: number | undefined;
  for (let index = units.length - 1; index >= 0; index--) {
    const kind = kinds[index];
    // After the last unit, no other could make its tests pass.
    if (kind === "left-red" && index === units.length - 1) kinds[index] = "tested";
    else if (kind === "tests-only" && next !== undefined && builds[next]) {
      if (waitsForCode(units[index]!, units[next]!, index < firstBuilder)) kinds[index] = "left-red";
    } else if (kind === "tested" || kind === "untested") next = index;
  }
  return kinds;
}

/** Whether product code may come of it, which is the only place where the contract floor looks for a name. */
export function writesCode({ paths, listsFiles, onlyTestField }: Facts, kind: UnitKind): boolean {
  const listsAll = listsFiles && !onlyTestField && paths.length > 0;
  const listsNoCode = listsAll && paths.every((path) => isDocsPath(path) || isTestPath(path));
  return kind === "tested" || (kind === "untested" && !listsNoCode);
}
