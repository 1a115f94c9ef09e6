import { NAMES_TESTS } from "../vocabulary.js";
import { anyOf, withoutBrackets } from "../words.js";

export const TEST_SUPPORT = anyOf(
  "infrastructure|helpers?|fixtures?|harness|loader|runner|set.?up|framework|config\\w*|factor(?:y|ies)|加载器|环境|ヘルパー|環境|基盤|ファクトリ|환경",
);
export const TEST_ADJECTIVES =
  "unit|integration|regression|automated|end.to.end|e2e|acceptance|contract|system|request|property(?:.based)?|widget|component|smoke|api|backend|frontend";
const TEST_TITLES = [
  new RegExp(
    `^(?:(?:add|write|create|implement|build(?= comprehensive)|escribir|escrever|agregar|añadir|adicionar|crear|criar|doda[jć]|napis(?:z|ać)|the|all|missing|comprehensive|additional|final|more|failing|${TEST_ADJECTIVES}|and|&|\\+|\\w+,) ){0,5}` +
      "(?:tests|testing(?=$| (?:for|and|&|\\+|[–—-]) |[,:])|specs|e2e(?= tests?|$)|test$|(?:test|spec)(?= (?:suite|coverage|for|everything|[–—-])|:)|pruebas|testes|testy)\\b",
    "i",
  ),
  new RegExp(
    `^(?!.*(?:\\b(?:with|and|runs?|sees?|can|remove|delete|fix)\\b|[+&,]))(?:(?:\\S+ ){1,4}(?:${TEST_ADJECTIVES}) (?:tests?|specs?)|(?:add|write) (?:\\S+ ){1,4}tests)$`,
    "i",
  ),
  /^(?!.*(?:\b(?:with|and)\b|[+&,]))(?:\S+ ){1,3}e2e$/i,
  /^(?:集成|单元|端到端|编写|統合|単体|結合|통합|단위)?[与和 ]?(?:测试|テスト|테스트)|(?:测试(?:用例)?|テスト|スモーク|(?:テスト|tests?) ?[をの]?(?:追加|作成|実装)(?:する)?|테스트(?: 추가| 작성)?)$/,
];

/** "Write the preservation tests" is all about tests, whatever its steps go on to say. */
export const writesOnlyTests = (title: string): boolean =>
  /^(?:write (?:(?!and |with )\S+ ){0,5}tests?|(?:add|create) (?:(?!and |with )\S+ ){1,5}tests)(?:$| \(| for (?!.* and ))/i.test(
    title,
  );

const WITH_TESTS = /(?:\b(?:with|and)|[+&]) (?:\w+ )?tests?\W*$/i;
export const TESTS_FIRST = /\btests?.first\b|\bTDD\b|^red\b|\(red\)/i;

/** Whether a title names tests as its subject, and not as what comes with a feature. */
export const namesItsTests = (title: string): boolean => NAMES_TESTS.test(title) && !WITH_TESTS.test(title);

/** A title such as "Integration tests" or "Write the tests", as against "Coupons, with tests" or "Test runner". */
export function isTestTitle(title: string): boolean {
  const subject = withoutBrackets(title);
  const [head = ""] = subject.split(" — ", 1);
  const [tests = ""] = subject.split(/(?<=tests) (?:for|of) /i, 1);
  return (
    !TEST_SUPPORT.test(tests) &&
    !/manua|手动|手動|수동|ręczn/i.test(tests) &&
    TEST_TITLES.some((form) => form.test(subject) || form.test(head))
  );
}
