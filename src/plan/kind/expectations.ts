import type { Statement } from "../markdown/statements.js";
import { TEST } from "../vocabulary.js";
import { anyOf, startsWith } from "../words.js";
import { RED_STEP } from "./steps.js";

/** What a unit says that a run of its tests will show. */
export interface Expectations {
  /** Whether it says to see a test fail. */
  seesRed: boolean;
  /** Whether that is the last it says of its tests. */
  endsRed: boolean;
  /** Its first run, where every run is to pass. */
  firstPass?: Statement;
}

const EXPECTATION = startsWith(
  "expect(?:ed)?|(?:then )?run|verify|verificar|confirm(?:ar)?|watch|executar|ejecutar|期待|预期|期望|예상|esperado|oczekiwan\\w+",
);
const FAILING = anyOf(
  "failing|fails?|failure|[1-9]\\d* fail\\w+|red|(?:compile|build|to|expect) error|cannot find module|(?:import|modulenotfound|name)error|失败|失敗|실패|fall[ae]n?|falh\\w+",
);
const PASSING = anyOf("pass(?:es|ing)?|green|通过|成功|통과");
const NO_FAILURE =
  /\b(?:no|0|zero|if|any|without|sem|sin) (?:\w+ )?fa(?:il|l[hl])|^expected:? (?:all )?(?:tests )?pass/i;
// "Tests for failing payments" may well pass.
const WRITE_FAILING =
  /(?<!\b(?:for|of|on|when) (?:an? |the )?)\bfailing\b(?!-)|watch it fail|\bRED\b|que fal[lh]a|失败的?测试|失敗(?:する)?テスト|실패/;
const MUST_FAIL =
  /\b(?:must|should|ensure (?:they|it)) fails?(?: before| first| initially|\W{0,3}$)|\bwritten and failing\b/i;
const FAILS_UNTIL =
  /^(?:they|it|th(?:ese|is)|(?:the )?tests?)\b.{0,20}\b(?:n[o']t pass|won.t pass|fails?|red) until\b/i;

/** For each run that the statement speaks of, whether it fails. */
function runsIn({ text }: Statement): boolean[] {
  if (FAILS_UNTIL.test(text)) return [true];
  if (!EXPECTATION.test(text) || !(FAILING.test(text) || PASSING.test(text))) return [];
  const opening = text
    .slice(0, 400)
    .replace(/`[^`]{20,}`/g, "")
    .slice(0, 80);
  return [MUST_FAIL.test(text) || (FAILING.test(opening) && !NO_FAILURE.test(text))];
}

const saysFailing = (text: string): boolean =>
  RED_STEP.test(text) || (WRITE_FAILING.test(text.replace("Failing", "failing")) && !/^(?:fix|make)/i.test(text));

export function expectationsOf(
  title: string,
  statements: readonly Statement[],
  testSteps: readonly Statement[],
): Expectations {
  const writesFailing =
    testSteps.some(({ text }) => saysFailing(text)) ||
    (TEST.test(title) && saysFailing(title)) ||
    statements.some(({ text }) => MUST_FAIL.test(text) && /\btests\b/i.test(text));
  const runs = statements.flatMap((statement) => runsIn(statement).map((fails) => ({ statement, fails })));
  const someFail = runs.some(({ fails }) => fails);
  return {
    seesRed: writesFailing || someFail,
    endsRed: runs.at(-1)?.fails ?? writesFailing,
    firstPass: someFail ? undefined : runs[0]?.statement,
  };
}
