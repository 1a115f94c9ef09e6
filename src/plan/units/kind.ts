import type { Statement } from "../markdown/statements.js";
import type { UnitKind } from "../types.js";
import { anyOf, startsWith } from "../words.js";
import type { Facts } from "./facts.js";
import { isTestPath } from "./paths.js";
import { isTestTitle } from "./test-steps.js";
import { CHECKING, DOCS, REFACTORING, TEST, WORK_VERB } from "./vocabulary.js";

const CHECK_STEP = anyOf(
  "^(?:(?:re-?)?run|verify|confirm|check|ensure|make sure|expected|review|inspect|test|validate|manual\\w*|smoke|ask|report|push|(?:final )?commit|(?:open|create) (?:an? |the )?(?:pr|pull request))",
  "^(?:运行|执行|验证|确认|提交)|(?:実行|確認|検証|실행|확인|검증|커밋|コミット)(?:する)?$",
);
const NO_NEW_BEHAVIOUR = startsWith(
  "remove|delete|drop|clean(?:.?up)?|polish|set.?up|scaffold|document(?:ation)?|bump|upgrade",
);
const IMPLEMENTS = /^(?:implement|make)\b|minimal|最小実装|を実装|^实现|구현/i;

const isCheck = ({ text }: Statement): boolean => CHECK_STEP.test(text) || /^`[^`]+`\.?$/.test(text);

/** Nothing shows that an agent has anything to change, and something shows that the unit only checks. */
export function onlyChecks(facts: Facts): boolean {
  const { title, statements, steps } = facts;
  if (facts.paths.length > 0 || facts.work.length > 0 || facts.writesTests || facts.hasCode) return false;
  const parts = title.split(/ and |[+&,、・]/).map((part) => part.trim());
  if (!CHECKING.test(title) || parts.some((part) => DOCS.test(part) || (WORK_VERB.test(part) && !CHECKING.test(part))))
    return false;
  // "Verify the signature of a webhook" is a feature, so the title or a command must show that this checks the work.
  const runs = statements.some(({ text, code }) => code.length > 0 || /^(?:re-?)?run\b/i.test(text));
  const isAboutTheWork =
    /^(?:final|full|commit|checkpoint|manual|smoke|self|end.to.end)\b|^(?:verification|validation|验证|検証|검증)$|pull request|\bPR\b/i.test(
      title,
    );
  return (runs || isAboutTheWork) && steps.every((step) => isCheck(step) || step.code.length > 0);
}

/** Its files are all tests or, where it names none, its title and steps speak of tests alone. */
export function onlyTests(facts: Facts): boolean {
  const { paths, work, title, steps } = facts;
  if (facts.onlyRemoves || !paths.every(isTestPath)) return false;
  if (facts.listsFiles && paths.length > 0) {
    // A list that gives only the test may just leave out the code.
    const isAboutTests = /test|テスト|测试|테스트|cover/i.test(title);
    return isAboutTests ? !work.some(({ text }) => IMPLEMENTS.test(text.slice(0, 40))) : work.length === 0;
  }
  const stepsAreTests = steps.every((step) => TEST.test(step.text) || isCheck(step));
  if (work.length > 0 || DOCS.test(title)) return false;
  if (steps.length === 0) return isTestTitle(title) && !/ and |[+&,と与和]/.test(title);
  return stepsAreTests && (isTestTitle(title) || (facts.writesTests && (CHECKING.test(title) || TEST.test(title))));
}

/** In doubt a unit is `untested`: that gets it built and reviewed, and demands nothing that it cannot give. */
export function kindOf(facts: Facts, isLast: boolean): UnitKind {
  const { title, paths, sources, tests, work } = facts;
  if (facts.onlyOffLimits) return "verify";
  if (facts.isSlice && !facts.marked) return "tested";
  if (onlyChecks(facts)) return "verify";
  if (onlyTests(facts)) return !facts.endsRed ? "tests-only" : isLast ? "tested" : "left-red";
  if (facts.marked && (facts.isSlice || !facts.seesRed)) return "untested";

  const changesCode =
    sources.length > 0 || (paths.length === tests.length && (work.length > 0 || facts.journey !== ""));
  if (facts.seesRed && (facts.writesTests || tests.length > 0)) return "tested";
  if (
    !changesCode ||
    facts.onlyRemoves ||
    REFACTORING.test(title) ||
    NO_NEW_BEHAVIOUR.test(title) ||
    isTestTitle(title)
  )
    return "untested";
  if (sources.length === 0 && CHECKING.test(title)) return "untested";
  return facts.writesTests ? "tested" : "untested";
}
