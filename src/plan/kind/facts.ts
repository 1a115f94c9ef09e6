import { isTestPath } from "../../paths/test-paths.js";
import { e2eTestOf } from "../fields/e2e-test.js";
import type { Claim } from "../fields/files.js";
import { isOffLimits, isSourceFile, isSourcePath, mayBeInside, stemOf } from "../fields/paths.js";
import { fieldValues, type Statement } from "../markdown/statements.js";
import type { UnitFiles } from "../types.js";
import { CHECKING, KIND_FIELD, MARK, MARK_VALUE, NAMES_TESTS, TEST_FIELD } from "../vocabulary.js";
import { anyOf, unique } from "../words.js";
import { expectationsOf, type Expectations } from "./expectations.js";
import {
  addsCase,
  addsNewCase,
  changesSomething,
  describesTests,
  isTestStep,
  namesNewTest,
  NO_CHANGE,
  pastesCode,
} from "./steps.js";

const ABOUT_THAT_FILE = anyOf(
  "workflows?|jobs?|steps?|actions?|ci|triggers?|the file|it|工作流|ワークフロー|ジョブ|워크플로우?",
);

/** Every path is off limits, and no step changes anything else. */
function onlyOffLimits(claims: readonly Claim[], changes: readonly Statement[], steps: readonly Statement[]): boolean {
  if (claims.length === 0 || !claims.every(({ path }) => isOffLimits(path) && !mayBeInside(path))) return false;
  const claiming = new Set(claims.map(({ statement }) => statement));
  const isCovered = (step?: Statement): boolean => step !== undefined && (claiming.has(step) || isCovered(step.parent));
  const lists = claims.filter(({ listed }) => listed).map(({ statement }) => statement);
  if (lists.length === 0) return [...changes, ...steps].every((step) => isCovered(step) || NO_CHANGE.test(step.text));
  // A list may name more in words: "Touches: the router, .github/workflows/ci.yml".
  const entries = unique(lists.map((entry) => (entry.parent?.value === "" ? entry.parent : entry))).flatMap((list) =>
    claiming.has(list) ? [list] : list.children,
  );
  const namesMore = (entry: Statement): boolean =>
    claiming.has(entry)
      ? entry.value
          .replace(/\([^()]*\)/g, "")
          .split(/[,;+]| and /)
          .some((part) => /\w/.test(part) && !part.includes("/"))
      : changesSomething(entry);
  const listed = new Set(entries);
  const isOtherWork = (step: Statement): boolean =>
    !isCovered(step) && !listed.has(step) && step.code.length === 0 && !ABOUT_THAT_FILE.test(step.text);
  return !entries.some(namesMore) && !changes.some(isOtherWork);
}

/** What a unit's text shows. Its kind and its shape are both judged from this. */
export interface Facts extends Expectations {
  title: string;
  isSlice: boolean;
  /** As housekeeping, groundwork or refactoring. */
  marked: boolean;
  statements: readonly Statement[];
  /** Its checkboxes, or its outermost list items. */
  steps: Statement[];
  /** Statements that change something other than tests. */
  work: Statement[];
  /** Its own paths: those that it lists, if it lists any. */
  paths: string[];
  listsFiles: boolean;
  /** Whether all that it lists stands after "Test:", which may just leave the code unsaid. */
  onlyTestField: boolean;
  sources: string[];
  tests: string[];
  /** Those of the sources that it says are new. */
  created: string[];
  onlyRemoves: boolean;
  onlyOffLimits: boolean;
  writesTests: boolean;
  /** Whether it says outright that a test is new, as against one to run or to keep in step. */
  writesNewTest: boolean;
  /** Whether all that it says of tests is to list their files and run them. */
  onlyRunsTests: boolean;
  /** Whether a step outside its list of files changes product code. */
  editsUnlisted: boolean;
  /** What its end-to-end test or demo is said to do. */
  e2eTest: string;
  /** Whether it pastes code, or commands that write files. */
  hasCode: boolean;
}

/** Kiro's references, and a unit's own criteria. */
const NO_STEP = /^_\w[\w ]{0,20}:|^\W{0,2}(?:done when|exit criteria)\W{0,2}:/i;
const ONLY_CODE_SPANS = /^(?:`[^`]+`[ ,.]{0,3})+$/;

/** Beside an end-to-end test, a "Housekeeping:" line is only one more thing to do. */
const isMark = ({ label, value, text }: Statement, e2eTest: string): boolean =>
  (KIND_FIELD.test(label) && MARK_VALUE.test(value)) ||
  /^(?:this is )?not a slice/i.test(text) ||
  (e2eTest === "" && /^(?:housekeeping|groundwork)(?:[:.]|$)/i.test(text));

/** A sentence such as "Add the rule to `src/a.ts`", as against a remark that mentions the file further on. */
const editsInSentence = ({ listed, path, statement }: Claim): boolean =>
  !listed && isSourceFile(path) && /^(?:\w+ ){1,6}`/.test(statement.text);

export function gatherFacts(
  title: string,
  isSlice: boolean,
  statements: readonly Statement[],
  claims: readonly Claim[],
  files: UnitFiles,
): Facts {
  const listed = claims.filter((claim) => claim.listed);
  const checks = CHECKING.test(title);
  const isWholeList = listed.some(({ path }) => !isTestPath(path) || NAMES_TESTS.test(title));
  const changes = statements.filter((step) => changesSomething(step) || namesNewTest(step));
  const testSteps = new Set(changes.filter(isTestStep));
  const work = new Set(changes.filter((step) => !testSteps.has(step)));
  // A folder or data file in a step about tests is what they test.
  const isOwn = ({ statement, path }: Claim): boolean =>
    testSteps.has(statement) ? isTestPath(path) || isSourceFile(path) : !checks || work.has(statement);
  const own = isWholeList ? listed : claims.filter((claim) => claim.listed || isOwn(claim));
  const paths = unique(own.map(({ path }) => path)).filter((path) => !isOffLimits(path));
  const changed = new Set(own.filter(({ action }) => action !== "test").map(({ path }) => path));
  const sources = paths.filter((path) => isSourcePath(path) && changed.has(path));
  const [testPaths, created] = [new Set(files.test), new Set(files.create)];
  const createsTest = files.create.some((path) => /(?:test|spec)[^/]*$/i.test(path) && isTestPath(path));
  const testStems = new Set(files.test.map((path) => stemOf(path).replace(/^test_|_?(?:test|spec)$/i, "")));
  const testsNewFile = sources.some((path) => created.has(path) && (createsTest || testStems.has(stemOf(path))));
  const e2eTest = e2eTestOf(statements);
  const boxes = statements.filter(({ line }) => line.checkbox);
  const isStep = ({ line, parent }: Statement): boolean =>
    (line.role === "item" && !parent && !NO_STEP.test(line.text)) || /^\W*step \d/i.test(line.text);
  const steps = boxes.length > 0 ? boxes : statements.filter(isStep);

  return {
    title,
    isSlice,
    marked: MARK.test(title) || statements.some((statement) => isMark(statement, e2eTest)),
    statements,
    steps,
    work: [...work],
    paths,
    listsFiles: listed.length > 0,
    onlyTestField: listed.length > 0 && listed.every(({ action }) => action === "test"),
    sources,
    tests: paths.filter((path) => testPaths.has(path) && !path.endsWith("/")),
    created: sources.filter((path) => created.has(path)),
    onlyRemoves: paths.length > 0 && (listed.length > 0 ? listed : own).every(({ action }) => action === "remove"),
    onlyOffLimits: onlyOffLimits(claims, changes, steps),
    writesTests: [...testSteps].some(addsCase) || createsTest || describesTests(statements),
    writesNewTest: [...testSteps].some(addsNewCase) || testsNewFile,
    onlyRunsTests:
      files.test.length > 0 &&
      !isSlice &&
      testSteps.size === 0 &&
      e2eTest === "" &&
      fieldValues(statements, TEST_FIELD).every((value) => ONLY_CODE_SPANS.test(value)),
    editsUnlisted: claims.some((claim) => work.has(claim.statement) && editsInSentence(claim)),
    ...expectationsOf(title, statements, [...testSteps]),
    e2eTest,
    hasCode: statements.some(pastesCode),
  };
}
