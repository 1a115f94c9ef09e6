import { isTestPath } from "../../paths/test-paths.js";
import { isDocsPath, isSourceFile, isTestSupport, openingPaths, pathsIn } from "../fields/paths.js";
import type { Statement } from "../markdown/statements.js";
import type { UnitKind } from "../types.js";
import { CHECKING, DOCS, TEST, TEST_FIELD } from "../vocabulary.js";
import { anyOf } from "../words.js";
import { declinesTest, isChoreSlice, keepsBehaviour } from "./chores.js";
import type { Facts } from "./facts.js";
import { isCheck, MAY_BE_BEHAVIOUR, onlyChecks } from "./only-checks.js";
import { isTestTitle, namesItsTests, TEST_SUPPORT, TESTS_FIRST, writesOnlyTests } from "./test-titles.js";

const IMPLEMENTS = /^(?:implement|make)\b|minimal|最小実装|を実装|^实现|구현/i;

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

const CASE = anyOf("cases?|assertions?|characteri[sz]ation|coverage|fixtures?");
const FILE_ENTRY = /^\w+: `?[\w.-]+[/.]\S/;
const ALREADY = anyOf(
  "already|immediately|at once|(?:on|against|with|if) (?:the )?(?:current|existing|unchanged)|without (?:\\w+ ){0,2}changes?|no (?:\\w+ ){0,2}changes?",
);
const IF_IT_FAILS = anyOf("if (?:\\w+ ){1,2}fails?|if (?:needed|necessary)");
const OF_OLDER_CODE = anyOf(
  "characteri[sz]\\w+|existing|current|baseline|before (?:the )?refactor\\w*|pin|lock (?:in|down)|safety net|现有|既存|기존",
);
const MAKES_THEM_PASS =
  /^green\b|\b(?:makes?(?! sure)|so(?: that)?|until|turns?) (?:them|(?:\S+ ){0,3}tests?) (?:pass|green)/i;

const textsOf = ({ title, statements }: Facts): string[] => [
  title,
  ...statements.map(({ text }) => text.slice(0, 300)),
];

/** Whether it writes tests, and expects them to pass before it changes anything else. Those cannot be red. */
function passesAtOnce(facts: Facts): boolean {
  const { firstPass, statements, steps, work, sources, tests, created } = facts;
  if (!firstPass || tests.length === 0 || created.length > 0) return false;
  const isEarlier = ({ line }: Statement): boolean => line.number < firstPass.line.number;
  const writesTest = (step: Statement): boolean =>
    !isCheck(step) && (TEST.test(step.text) || CASE.test(step.text)) && !/implement/i.test(step.text);
  const earlier = [...steps, ...work].filter(
    (step) => isEarlier(step) && !isCheck(step) && !FILE_ENTRY.test(step.text),
  );
  if (earlier.length === 0 || !earlier.every(writesTest)) return false;
  if (sources.length === 0) return work.every(isEarlier);
  const onCode = statements.filter(({ text }) => openingPaths(text).some(isSourceFile));
  const pinsOlderCode = earlier.some(({ text }) => OF_OLDER_CODE.test(text) && !/\b(?:to|in) the existing/i.test(text));
  return (
    pinsOlderCode ||
    ALREADY.test(firstPass.text) ||
    (onCode.length > 0 && onCode.every(({ text }) => IF_IT_FAILS.test(text)))
  );
}

/** Whether a unit that only writes tests means them for the code of `next`, though it never says that they fail. */
function waitsForCode(unit: Facts, next: Facts, precedesAllCode: boolean): boolean {
  const isSupport = TEST_SUPPORT.test(unit.title) || (unit.tests.length > 0 && unit.tests.every(isTestSupport));
  if (unit.firstPass || isSupport) return false;
  if (TESTS_FIRST.test(unit.title)) return true;
  if (next.writesNewTest || textsOf(unit).some((text) => OF_OLDER_CODE.test(text))) return false;
  return (
    (precedesAllCode && /^implement|implementation$/i.test(next.title)) ||
    textsOf(next).some((text) => MAKES_THEM_PASS.test(text))
  );
}

/** Plans open a step with any verb, so what is not about tests, checks or documents may well be code. */
const mayBeCode = (step: Statement): boolean =>
  step.label === "" &&
  ![TEST, DOCS, CHECKING].some((words) => words.test(step.text)) &&
  (!isCheck(step) || MAY_BE_BEHAVIOUR.test(step.text)) &&
  openingPaths(step.text).every(isSourceFile);

/** Whether a unit that names no product file still seems to write some code. */
function writesUnlistedCode(facts: Facts): boolean {
  const { title, paths, tests, work, steps } = facts;
  const isAboutTests = namesItsTests(title) || /fixture|harness/i.test(title);
  if (!facts.listsFiles && !isAboutTests && !DOCS.test(title) && steps.some(mayBeCode)) return true;
  if (paths.length > tests.length || (tests.length > 0 && TEST_SUPPORT.test(title))) return false;
  if (facts.e2eTest !== "" || (paths.length === 0 && /^implement /i.test(title))) return true;
  return facts.listsFiles && !facts.onlyTestField ? work.some(({ text }) => IMPLEMENTS.test(text)) : work.length > 0;
}

/** In doubt a unit is `untested`: that gets it built and reviewed, and demands nothing that it cannot give. */
function kindOf(facts: Facts): UnitKind {
  const { title, sources, tests } = facts;
  if (facts.onlyOffLimits) return "verify";
  if (facts.isSlice && !facts.marked) {
    // An agent looks at a slice that only checks, and may leave it unchanged.
    return isChoreSlice(facts) || declinesTest(facts) || (facts.e2eTest === "" && onlyChecks(facts))
      ? "untested"
      : "tested";
  }
  if (onlyChecks(facts)) return "verify";
  if (onlyTests(facts)) return facts.endsRed ? "left-red" : "tests-only";
  if (passesAtOnce(facts)) return sources.length > 0 ? "untested" : "tests-only";
  if (facts.marked && (facts.isSlice || !facts.seesRed || /housekeeping/i.test(title))) return "untested";
  if (facts.seesRed && (facts.writesTests || tests.length > 0)) return "tested";

  const changesCode = sources.length > 0 || facts.editsUnlisted || writesUnlistedCode(facts);
  if (!changesCode || keepsBehaviour(facts) || isTestTitle(title)) return "untested";
  if (sources.length === 0 && CHECKING.test(title)) return "untested";
  return facts.writesTests ? "tested" : "untested";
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
