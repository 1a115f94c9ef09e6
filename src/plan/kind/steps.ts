import { isTestPath } from "../../paths/test-paths.js";
import { e2eTestFields, givesTest, putsOff } from "../fields/e2e-test.js";
import { isTestSupport, openingPaths, pathsIn } from "../fields/paths.js";
import { fieldValues, isUnder, type Statement } from "../markdown/statements.js";
import { DOCS, NOTHING, TEST_COMMAND, TEST_FIELD, WORK_VERB } from "../vocabulary.js";
import { anyOf, startsWith, withoutCode } from "../words.js";
import { TEST_ADJECTIVES } from "./test-titles.js";

export const NO_CHANGE = startsWith(
  "run|re-?run|verify|confirm|check|ensure|make sure|expected|commit|push|if|consumes|(?:create|open|write|update) (?:an? |the )?(?:final )?(?:pr|pull request|commit|branch|summary)",
  "运行|执行|验证|确认|提交",
);
const SHELL = new Set(["", "bash", "sh", "shell", "console", "zsh", "text", "txt", "powershell"]);
const WRITES_FILES =
  /^(?:git (?:mv|rm)|mv|cp|rm|sed -i|cat (?:>|<<)|touch|(?:npm|pnpm|yarn|cargo|uv|bundle) (?:add|install \w|version (?:major|minor|patch)))/;

export const pastesCode = ({ text, code }: Statement): boolean =>
  WRITES_FILES.test(/^run:? `([^`]+)/i.exec(text)?.[1] ?? "") ||
  code.some(({ language, text }) => !SHELL.has(language!) || WRITES_FILES.test(text));

export function changesSomething({ text, label, value }: Statement): boolean {
  const step = text.slice(0, 200).replace(/^(?:also|then|next|finally),? /i, "");
  return WORK_VERB.test(step) && !NO_CHANGE.test(step) && !(label && NOTHING.test(value));
}

const ABOUT_TESTS =
  /^.{0,60}?(?:\b(?:tests?|specs|e2e|regression coverage|pruebas?|testes?|testy)\b(?! pass)|测试|テスト|테스트)/i;
const NOT_WRITING =
  /^(?:remove|delete|move|rename|configure|register|set up|install|make|fix|implement (?!.{0,30}tests))\b|環境|环境|あれば|場合|如果/i;
/** Tests that are only kept in step with a change, or that may not be needed, cannot be relied on to fail first. */
const NO_NEW_CASE = anyOf(
  "^(?:update|adjust|adapt) (?:\\w+ ){0,2}(?:mocks|fixtures|snapshots|imports)|\\((?:add|update) [^()]{0,60}(?:to|in) the (?:mock|fixture|stub)s?\\)",
  "^(?:update|adjust|adapt) (?:\\w+ ){0,2}existing|既存の?テスト.*(?:更新|修正)|(?:更新|修改)现有的?测试|기존 테스트.*(?:수정|갱신)",
  "if (?:needed|necessary|possible|the \\w+ (?:already )?has)|si es necesario|se (?:for )?necessário|必要に応じて|必要时|필요 ?시",
);
const NO_NEW_TEST = new RegExp(
  `\\b(?:existing|manual\\w*|unchanged)\\b|^(?:${TEST_COMMAND}|run)\\b|既存|现有|기존`,
  "i",
);
const NAMED_TEST = startsWith(
  `(?:(?:${TEST_ADJECTIVES}|failing|red|component|property) )?(?:tests?|pruebas?|testes?|testy|测试|テスト|테스트)`,
);
export const RED_STEP = startsWith(
  "(?:failing|red) (?:\\w+ )?tests?|(?:tests?|pruebas?|testes?) (?:first|primero|primeiro|roj[oa]s?|vermelhos?|que fal[lh]an?|red)|测试先行|先写.{0,4}测试|编?写失败的?测试",
  "red(?=:)|add an? failing (?:\\w+ )?(?:contract|assertion)",
);

const DECLARES_TEST =
  /^(?:#\[(?:\w+::)?test\]|@Test\b|\[Fact\]|(?:async )?def test_|func Test[A-Z]|(?:it|test)[( ]["'`])/;

/** A step that adds what it pastes, which is a test. So it needs no word for "test", in any language. */
const pastesNewTest = ({ text, code }: Statement): boolean =>
  /^(?:add|append|extend)\b/i.test(text) && code.some((line) => DECLARES_TEST.test(line.text));

/** A step that gives its test with no verb: "Failing test: …" or "Contract test for loans in tests/loans.py". */
const givesItsTest = ({ line, text }: Statement): boolean =>
  (line.checkbox === true || /^\W*step \d/i.test(line.text)) &&
  (RED_STEP.test(text) ||
    (NAMED_TEST.test(text) &&
      !NO_NEW_TEST.test(text) &&
      (/^(?:\w+ )?tests (?:for|of) /i.test(text) || pathsIn(text).some(isTestPath))));

export const namesNewTest = (step: Statement): boolean => givesItsTest(step) || pastesNewTest(step);

const ONLY_SUPPORT =
  /^\w+ (?:(?!tests?\b)\S+ ){0,3}test (?:fixtures?|helpers?|data|util\w*|factor\w+|harness|infrastructure)\b(?!.*\btests\b(?!\/))/i;

/** For a step that changes tests: whether a case comes of it that could fail first. */
export function addsCase({ text }: Statement): boolean {
  const opening = text.slice(0, 400);
  return !NO_NEW_CASE.test(text) && !(ONLY_SUPPORT.test(opening) && pathsIn(opening).every(isTestSupport));
}

const GUARDS = anyOf(
  "characteri[sz]\\w+|regressions?|snapshots?|identical|unchanged|the same|nothing broke|still|(?:current|existing) behaviou?r",
);

/** The same, where the step says in so many words that the test is new, and not one that pins what is there. */
export const addsNewCase = (step: Statement): boolean =>
  addsCase(step) && (namesNewTest(step) || /^(?:write|add|create)\b/i.test(step.text)) && !GUARDS.test(step.text);

/** For a step that changes something: whether what it changes is tests. */
export function isTestStep(step: Statement): boolean {
  const paths = openingPaths(step.text);
  const isAboutTests =
    ABOUT_TESTS.test(withoutCode(step.text)) || namesNewTest(step) || (paths.length > 0 && paths.every(isTestPath));
  const isAboutDocs = DOCS.test(step.text.slice(0, 16).split(" test", 1)[0]!);
  return (isAboutTests || isUnder(step, TEST_FIELD)) && !NOT_WRITING.test(step.text) && !isAboutDocs;
}

/** Whether a field such as "Test:" or "End-to-end test:" gives a test that is still to be written. */
export const describesTests = (statements: readonly Statement[]): boolean =>
  fieldValues(statements, TEST_FIELD).some(
    (value) => !NOTHING.test(value) && !NO_NEW_TEST.test(value) && !putsOff(value),
  ) || e2eTestFields(statements).some((field) => !/^(?:demo|independent)/i.test(field.label) && givesTest(field));
