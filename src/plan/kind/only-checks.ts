import type { Claim } from "../fields/files.js";
import type { Statement } from "../markdown/statements.js";
import { CHECKING, NAMES_TESTS, OPTIONAL, WORK_VERB } from "../vocabulary.js";
import { anyOf, exactly, startsWith, withoutCode } from "../words.js";
import type { Facts } from "./facts.js";
import { pastesCode } from "./steps.js";

const CHECK_STEP = anyOf(
  "^(?:(?:re-?)?run|verify|confirm|check|ensure|make sure|expected|review|inspect|test|validate|manual\\w*|smoke|ask|report|push|(?:final )?commit|(?:open|create) (?:an? |the )?(?:pr|pull request))",
  "^(?:verific\\w+|confirmar|comprobar|validar|ejecutar|executar|correr|rodar|uruchom\\S*|sprawd\\S+)",
  "^(?:运行|执行|验证|确认|提交)|(?:実行|確認|検証|실행|확인|검증|커밋|コミット)(?:する)?$",
);
const ALSO_CHANGES = /(?:[;,]| and| then) (?:add|create|implement|update|write|reject|return|show)\b/i;

export const isCheck = ({ text }: Statement): boolean =>
  (CHECK_STEP.test(text) && !ALSO_CHANGES.test(text)) || /^`[^`]+`\.?$/.test(text);

const CHECK_WORDS = new RegExp(
  anyOf(
    "verif\\w+|validat\\w+|check(?:s|point)?|review|regression|build|lint|type.?check|tests?|testing|suite|gates?|qa|smoke|sanity|baseline|(?:re-?)?run",
    "commit|push|open|create|prepare|pr|pull request|branch|wrap.up|pass(?:es)?|green|works?",
    "final|full|manual|comprehensive|end.to.end|e2e|self|all|whole|everything|ensure|that|the|an?|and",
    "测试|验证|验收|回归|全量|最终|提交|テスト|最終|動作|確認|検証|受入|作成|プッシュ|コミット|테스트|전체|최종|검증|커밋|[与和全との및]|weryfikacja|końcowa|validaci[oó]n|validação",
  ).source,
  "gi",
);
/** "Email verification" and "Push notifications" are features, so the title may name nothing but the checking. */
const namesOnlyChecking = (title: string): boolean =>
  CHECKING.test(title) &&
  /^[\W\d]*$/.test(
    title
      .replace(/\([^()]*\)/g, "")
      .replace(CHECK_WORDS, "")
      .replace(/[\u3040-\ud7ff]/g, "x"),
  );

/** After these a title may go on to say what is checked. A feature can open so too, but has no step that runs tests. */
const OPENS_A_CHECK = startsWith(
  "(?:final )?checkpoint(?= ?[:–—-])|(?:final|full) (?:\\w+ ){0,2}(?:verification|regression)|(?:re-?)?run (?:the |all )?(?:(?:full|whole|\\w+ed) )?(?:tests|(?:test )?suite|verification)(?= and |$)",
  "(?:最終)?チェックポイント|(?:最终)?检查点|(?:최종 )?체크포인트",
);
const runsTests = (step: Statement): boolean =>
  (isCheck(step) && NAMES_TESTS.test(step.text)) || step.code.some(({ text }) => /test/.test(text));

const isAboutTheWork = (title: string, statements: readonly Statement[]): boolean =>
  namesOnlyChecking(title) || (OPENS_A_CHECK.test(title) && statements.some(runsTests));

/** Under such a title, these steps may well be what the product is to do. */
const AMBIGUOUS = exactly("validation|验证");
export const MAY_BE_BEHAVIOUR =
  /^(?:validate|ensure|check|make sure|验证)(?!.*\b(?:tests?|build|lint\w*|pass\w*|still|works?)\b)/i;

const mayBeBehaviour = (title: string, steps: readonly Statement[]): boolean =>
  AMBIGUOUS.test(title) && (steps.length === 0 || steps.some(({ text }) => MAY_BE_BEHAVIOUR.test(text)));

/** Nothing shows that an agent has anything to change, and both title and steps show that the unit only checks. */
export function onlyChecks(facts: Facts): boolean {
  const { title, steps } = facts;
  if (facts.paths.length > 0 || facts.work.length > 0 || facts.writesTests || facts.hasCode) return false;
  if (mayBeBehaviour(title, steps)) return false;
  return isAboutTheWork(title, facts.statements) && steps.every((step) => isCheck(step) || step.code.length > 0);
}

const CHECKS_THE_SUITE = /^(?:(?:re-?)?run|verif\w+) .*\b(?:regress\S+|tests|suite)\b/i;

const CHANGES_NO_FILE = /^(?:(?:modify|files): none|verif\w+ only|no (?:code |file )?changes)\b/i;

/** An entry in a list of files that does not say what is to change, or says it only with an "if". */
function saysNoChange({ listed, action, statement: { value } }: Claim): boolean {
  const remark = withoutCode(value);
  return listed && (action === "change" || action === "test") && (/^[\s,.]*$/.test(remark) || OPTIONAL.test(remark));
}

/**
 * A final check that names files need not change them. It owes those of a step that changes something, and those
 * of its list only if it has such a step.
 */
export function withoutUnchangedFiles(
  title: string,
  statements: Statement[],
  claims: Claim[],
): { statements: Statement[]; claims: Claim[] } {
  const mayOnlyCheck =
    isAboutTheWork(title, statements) ||
    (CHECKS_THE_SUITE.test(title) && statements.some(runsTests)) ||
    (CHECKING.test(title) && statements.some(({ text }) => CHANGES_NO_FILE.test(text)));
  if (!mayOnlyCheck) return { statements, claims };
  const entries = new Set(claims.filter(saysNoChange).map(({ statement }) => statement));
  const others = statements.filter((statement) => !entries.has(statement));
  const changes = (step: Statement): boolean =>
    (WORK_VERB.test(step.text) && !CHANGES_NO_FILE.test(step.text)) || pastesCode(step);
  const kept = new Set(
    others.some(isCheck) && !others.some(changes) && !mayBeBehaviour(title, others) ? others : statements,
  );
  return {
    statements: [...kept],
    claims: claims.filter(({ listed, statement }) => kept.has(statement) && (listed || WORK_VERB.test(statement.text))),
  };
}
