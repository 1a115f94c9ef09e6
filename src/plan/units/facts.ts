import { isTestPath } from "../../paths/test-paths.js";
import { fieldValues, type Statement } from "../markdown/statements.js";
import type { UnitFiles } from "../types.js";
import { unique } from "../words.js";
import { changesSomething, pastesCode } from "./changes.js";
import { expectationsOf, type Expectations } from "./expectations.js";
import type { Claim } from "./files.js";
import { journeyOf } from "./journey.js";
import { onlyOffLimits } from "./only-off-limits.js";
import { isOffLimits, isSourceFile, isSourcePath, isTestSupport, stemOf } from "./paths.js";
import { addsCase, addsNewCase, describesTests, isTestStep, namesNewTest } from "./test-steps.js";
import { CHECKING, KIND_FIELD, MARK, MARK_VALUE, NAMES_TESTS, TEST_FIELD } from "./vocabulary.js";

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
  journey: string;
  /** Whether it pastes code, or commands that write files. */
  hasCode: boolean;
}

/** Kiro's references, and a unit's own criteria. */
const NO_STEP = /^_\w[\w ]{0,20}:|^\W{0,2}(?:done when|exit criteria)\W{0,2}:/i;
const ONLY_CODE_SPANS = /^(?:`[^`]+`[ ,.]{0,3})+$/;
const OPENING_FILES = /^`\S{1,200}`(?: [+&] `\S{1,200}`)?(?=(?: \(.{0,20}\))?[:：])/;

/** Beside an end-to-end test, a "Housekeeping:" line is only one more thing to do. */
const isMark = ({ label, value, text }: Statement, journey: string): boolean =>
  (KIND_FIELD.test(label) && MARK_VALUE.test(value)) ||
  /^(?:this is )?not a slice/i.test(text) ||
  (journey === "" && /^(?:housekeeping|groundwork)(?:[:.]|$)/i.test(text));

/** A checkbox that opens with its files, a test among them. */
const ticksOffTest = ({ path, statement: { line, text } }: Claim): boolean =>
  line.checkbox === true && isTestPath(path) && !isTestSupport(path) && !!OPENING_FILES.exec(text)?.[0].includes(path);

/** A sentence such as "Add the rule to `src/a.ts`", as against a remark that mentions the file further on. */
const editsInPassing = ({ listed, path, statement }: Claim): boolean =>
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
  const journey = journeyOf(statements);
  const boxes = statements.filter(({ line }) => line.checkbox);
  const isStep = ({ line, parent }: Statement): boolean =>
    (line.role === "item" && !parent && !NO_STEP.test(line.text)) || /^\W*step \d/i.test(line.text);
  const steps = boxes.length > 0 ? boxes : statements.filter(isStep);

  return {
    title,
    isSlice,
    marked: MARK.test(title) || statements.some((statement) => isMark(statement, journey)),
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
    writesTests:
      [...testSteps].some(addsCase) || createsTest || claims.some(ticksOffTest) || describesTests(statements),
    writesNewTest: [...testSteps].some(addsNewCase) || testsNewFile,
    onlyRunsTests:
      files.test.length > 0 &&
      !isSlice &&
      testSteps.size === 0 &&
      journey === "" &&
      fieldValues(statements, TEST_FIELD).every((value) => ONLY_CODE_SPANS.test(value)),
    editsUnlisted: claims.some((claim) => work.has(claim.statement) && editsInPassing(claim)),
    ...expectationsOf(title, statements, [...testSteps]),
    journey,
    hasCode: statements.some(pastesCode),
  };
}
