import type { UnitKind } from "../types.js";
import { anyOf } from "../words.js";
import { type Facts, onlyDocs } from "./facts.js";
import { isTestPath } from "./paths.js";
import { CHECKING, DOCS, REFACTORING, TEST, WORK_VERB } from "./vocabulary.js";

const TEST_SUPPORT = anyOf(
  "infrastructure|helpers?|fixtures?|harness|loader|runner|set.?up|framework|config\\w*|加载器|ヘルパー",
);
const CHECK_STEP = anyOf(
  CHECKING.source,
  "^(?:re-?run|confirm|check|ensure|make sure|expected|review|inspect|test|validate|manual\\w*|ask|report)|运行|执行|确认|提交|実行|실행|확인",
);

/** A title such as "Integration tests" or "Write the tests", as against "Coupons, with tests" or "Test runner". */
export const isTestTitle = (title: string): boolean =>
  !TEST_SUPPORT.test(title) &&
  TEST.test(title) &&
  (/^(?:(?:add|write|create|implement|the|all|missing|comprehensive|final|more|unit|integration|regression|automated|end.to.end|e2e|acceptance|contract|failing|and|&|\w+,) ){0,5}(?:tests|testing|specs|e2e|test(?= (?:suite|coverage|for|everything|[–—-])|$)|pruebas|testes|testy)\b/i.test(
    title,
  ) ||
    /^(?:集成|单元|端到端|編写|编写|統合|単体|結合|통합|단위)?[与和 ]?(?:测试|テスト|테스트)|(?:测试|テスト(?:を追加(?:する)?)?|테스트(?: 추가| 작성)?)$/.test(
      title,
    ) ||
    /^(?!.*(?:\b(?:with|and|runs?|sees?|can)\b|[+&,]))(?:\S+ ){1,3}(?:unit|integration|e2e|end.to.end|regression) tests?$/i.test(
      title,
    ));

/** Nothing shows that an agent has anything to change, and something shows that it only checks. */
export function onlyChecks(facts: Facts): boolean {
  const { title, statements } = facts;
  if (facts.paths.length > 0 || facts.work.length > 0 || facts.writesTests || facts.hasCode) return false;
  const parts = title.split(/ and |[+&,、・]/).map((part) => part.trim());
  if (!CHECKING.test(title) || parts.some((part) => DOCS.test(part) || (WORK_VERB.test(part) && !CHECKING.test(part))))
    return false;
  // "Email verification" is a feature, so the steps must be checks as well.
  const steps = statements.filter(({ line, parent }) => line.checkbox || (line.role === "item" && !parent));
  if (steps.length > 0)
    return steps.every(({ text, code }) => CHECK_STEP.test(text) || code.length > 0 || text.startsWith("`"));
  return (
    statements.some(({ text, code }) => code.length > 0 || /^run\b/i.test(text)) ||
    /^(?:final|full|run|commit)\b|^verification$/i.test(title)
  );
}

/** Its files are all tests or, where it names none, its title and steps speak of tests alone. */
export function onlyTests(facts: Facts): boolean {
  const { paths, work, title } = facts;
  if (facts.onlyRemoves) return false;
  if (paths.length === 0) return isTestTitle(title) && !DOCS.test(title) && work.length === 0;
  return (
    paths.every(isTestPath) &&
    (work.length === 0 || (TEST.test(title) && !work.some(({ text }) => /^(?:implement|make)\b|minimal/i.test(text))))
  );
}

/** In doubt a unit is `untested`: that gets it built and reviewed, and demands nothing that it cannot give. */
export function kindOf(facts: Facts, isLast: boolean): UnitKind {
  if (facts.onlyOffLimits) return "verify";
  if (facts.isSlice && !facts.marked) return "tested";
  if (onlyChecks(facts)) return "verify";
  if (onlyTests(facts)) {
    if (!facts.endsRed) return facts.seesRed && facts.work.length > 0 ? "tested" : "tests-only";
    return isLast ? "tested" : "left-red";
  }
  if (facts.marked && !facts.seesRed) return "untested";
  if (facts.seesRed && (facts.writesTests || facts.tests.length > 0))
    return facts.endsRed && facts.sources.length === 0 && !isLast ? "left-red" : "tested";
  const changesNoCode = facts.paths.length > 0 && facts.sources.length === 0 && facts.paths.length > facts.tests.length;
  if (
    changesNoCode ||
    onlyDocs(facts) ||
    facts.onlyRemoves ||
    REFACTORING.test(facts.title) ||
    isTestTitle(facts.title)
  )
    return "untested";
  if (/^(?:remove|delete|drop|clean|polish|set.?up|scaffold|document)/i.test(facts.title)) return "untested";
  return facts.writesTests || (facts.tests.length > 0 && facts.sources.length > 0) ? "tested" : "untested";
}
