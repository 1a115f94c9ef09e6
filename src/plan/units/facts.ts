import { fieldValues, isUnder, type Statement, withChildren } from "../markdown/statements.js";
import type { UnitFiles } from "../types.js";
import { anyOf, startsWith } from "../words.js";
import type { Claim } from "./files.js";
import { isDocsPath, isOffLimits, isSourcePath, isTestPath } from "./paths.js";
import {
  CHECKING,
  DOCS,
  FAILING,
  JOURNEY_FIELD,
  KIND_FIELD,
  MARK,
  MARK_VALUE,
  NOTHING,
  TEST,
  TEST_FIELD,
  WORK_VERB,
} from "./vocabulary.js";

/** What a unit's text shows. Its kind and its shape are both judged from this. */
export interface Facts {
  title: string;
  isSlice: boolean;
  /** As housekeeping, groundwork or refactoring. */
  marked: boolean;
  /** Its own paths: those that it lists, if it lists any. */
  paths: string[];
  sources: string[];
  tests: string[];
  onlyRemoves: boolean;
  onlyOffLimits: boolean;
  /** Steps that change something other than tests. */
  work: Statement[];
  writesTests: boolean;
  /** Whether it says to see a test fail, and whether that is the last it says of tests. */
  seesRed: boolean;
  endsRed: boolean;
  /** What its end-to-end test or demo is said to do. */
  journey: string;
  hasCode: boolean;
  statements: readonly Statement[];
}

const NO_CHANGE = startsWith(
  "run|re-?run|verify|confirm|check|ensure|make sure|expected|commit|push|if|(?:create|open|write|update) (?:an? |the )?(?:final )?(?:pr|pull request|commit|branch|summary)",
  "运行|执行|验证|确认|提交",
);
const EXPECTATION = startsWith("expect(?:ed)?|run|verify|confirm|watch|期待|预期|期望|예상|esperado|oczekiwan\\w+");
const PASSING = anyOf("pass(?:es|ing)?|green|通过|成功|통과");
const SHELL = new Set(["", "bash", "sh", "shell", "console", "zsh", "text", "txt", "powershell"]);
const ABOUT_TESTS = /^.{0,60}?(?:\b(?:tests?|specs?|e2e|pruebas?|testes?|testy)\b(?! pass)|测试|テスト|테스트)/i;
const WRITES_FILES = /^(?:git (?:mv|rm)|mv|cp|sed -i|cat >|touch|(?:npm|pnpm|yarn|cargo|uv|bundle) (?:add|install \w))/;

const isWork = ({ text, label, value }: Statement): boolean =>
  WORK_VERB.test(text.slice(0, 200)) && !NO_CHANGE.test(text) && !(label && NOTHING.test(value));

export function gatherFacts(
  title: string,
  isSlice: boolean,
  statements: readonly Statement[],
  claims: readonly Claim[],
  files: UnitFiles,
): Facts {
  const listed = claims.filter((claim) => claim.listed);
  const own = listed.some(({ path }) => !isTestPath(path))
    ? listed
    : claims.filter((claim) => claim.listed || isWork(claim.statement) || !CHECKING.test(title));
  const paths = [...new Set(own.map(({ path }) => path))].filter((path) => !isOffLimits(path));
  const testSet = new Set(files.test);
  const tests = paths.filter((path) => testSet.has(path));

  const steps = statements.filter(isWork);
  const testClaims = new Set(claims.filter(({ path }) => isTestPath(path)).map(({ statement }) => statement));
  const isTestStep = (step: Statement): boolean =>
    (ABOUT_TESTS.test(step.text) || testClaims.has(step) || isUnder(step, TEST_FIELD)) &&
    !/^(?:implement|make)\b/i.test(step.text) &&
    !DOCS.test(step.text.slice(0, 30));
  const testSteps = steps.filter(
    (step) => isTestStep(step) && !/^(?:remove|delete|move|rename|configure|set up|install)\b/i.test(step.text),
  );
  const journeyFields = statements.filter(({ label, value }) => JOURNEY_FIELD.test(label) && !NOTHING.test(value));
  const describesTests = fieldValues(statements, TEST_FIELD).some(
    (value) => !NOTHING.test(value) && !/\b(?:existing|manual\w*)\b|^`?\w+ (?:run )?test|^run\b/i.test(value),
  );
  const expectations = statements.filter(
    ({ text }) => EXPECTATION.test(text) && (FAILING.test(text) || PASSING.test(text)),
  );
  const isRed = ({ text }: Statement): boolean =>
    FAILING.test(text.slice(0, 80)) &&
    !/\b(?:no|0|zero|if|any) (?:\w+ )?fail/i.test(text) &&
    !/^expected:? (?:all )?pass/i.test(text);
  const writesFailing =
    testSteps.some(({ text }) => /failing|watch it fail|失败|失敗する|실패/i.test(text)) ||
    (TEST.test(title) && /\bfailing\b|\bRED\b|失敗する|失败的/.test(title));
  const offLimitSteps = new Set(claims.filter(({ path }) => isOffLimits(path)).map(({ statement }) => statement));
  const work = steps.filter((step) => !isTestStep(step));

  return {
    title,
    isSlice,
    marked:
      MARK.test(title) ||
      statements.some(
        ({ label, value, text }) =>
          (KIND_FIELD.test(label) && MARK_VALUE.test(value)) || /^(?:this is )?not a slice/i.test(text),
      ),
    paths,
    sources: paths.filter((path) => isSourcePath(path) && (!testSet.has(path) || !isTestPath(path))),
    tests,
    onlyRemoves: paths.length > 0 && own.every(({ action }) => action === "remove"),
    onlyOffLimits:
      offLimitSteps.size > 0 &&
      claims.every(({ path }) => isOffLimits(path)) &&
      (listed.length > 0
        ? steps.every((step) => offLimitSteps.has(step) || step.label === "" || !TEST_FIELD.test(step.label))
        : steps.every((step) => offLimitSteps.has(step))),
    work,
    writesTests:
      testSteps.length > 0 ||
      describesTests ||
      journeyFields.some(({ label }) => !/^(?:demo|independent)/i.test(label)),
    seesRed: writesFailing || expectations.some(isRed),
    endsRed: expectations.length > 0 ? isRed(expectations.at(-1)!) : writesFailing,
    journey: journeyFields
      .flatMap(withChildren)
      .flatMap(({ value, code }) => [value, ...code.map(({ text }) => text)])
      .join("\n")
      .trim(),
    hasCode: statements.some(({ code }) =>
      code.some(({ language, text }) => !SHELL.has(language!) || WRITES_FILES.test(text)),
    ),
    statements,
  };
}

export const onlyDocs = ({ paths }: Facts): boolean => paths.length > 0 && paths.every(isDocsPath);
