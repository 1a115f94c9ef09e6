// Without a plan, nobody has said which older tests may change. So each is run both ways:
//
//   its old form on the head   its new form on the hollow tree             it was
//   passes                                                                 tidied, moved or renamed
//   fails                      fails                                       made to expect something new
//   fails                      passes, is skipped, is gone or cannot run   weakened, or retired with its feature
import { posix } from "node:path";
import { covers } from "../../paths/globs.js";
import { hasRun, placeOf, resultsOf, testOf, titleOf } from "../../runners/identity.js";
import type { LockChange, TestResult } from "../../runners/types.js";
import type { DeclaredTest, TestRef } from "../../source/types.js";
import { some } from "../../text/plain.js";
import { runFaults, suiteRun } from "../green/head-run.js";
import { lockOf } from "../lock/changes.js";
import { reallyRan } from "../red/retired.js";
import { runHollow } from "../strength/hollow.js";
import { byName, isAsGreen, outcomesIn, type Inquiry, type Outcome } from "../strength/probes.js";
import { isNewSince, type Change, type Floor, type Run, type RunRequest } from "../types.js";
import { isSameButForCalls, withoutMoves } from "./adapted.js";
import { floorAfterHead, ownOnHollow, ownTests, type TestFinding } from "./new-forms.js";
import type { OldForm } from "./old-form.js";
import { onOlderCode } from "./on-older-code.js";
import { formOf, wordsOf } from "./outline.js";
import { declarationsOf, Successors } from "./successors.js";

export const [EXPECTS_NEW, WEAKENED, GONE] = ["expects-new", "weakened", "test-gone"];

/** An older test that the change bears on. */
interface Older extends TestRef {
  id: string;
  oldForm: "passes" | "fails" | "does not load";
  source?: DeclaredTest;
  /** Its new form, or what stands in its place. */
  now?: TestResult;
  newSource?: DeclaredTest;
  /** It used to check the product, and what is left plainly does not. */
  isEmptied: boolean;
}

function oldFormRun({ before }: Change, head: Run, { tree, files }: OldForm, name: string): RunRequest {
  const tests = head.suite.tests.some(({ file }) => file === "") ? "all" : files;
  return { name, title: "running the older tests as they were", tree, tests, probe: {}, timeoutMs: before.deadlineMs };
}

/** By id, the older tests whose old form does not pass on the head. */
function brokenIn(run: Run, { tests }: RunRequest, older: readonly string[]): Map<string, Older["oldForm"]> {
  const statuses = new Map(run.suite.tests.map(({ id, status }) => [id, status]));
  const blocked = run.suite.unloaded.flatMap(({ blocks }) => blocks ?? []);
  const wasAsked = ({ file }: TestRef): boolean =>
    tests === "all" || tests!.includes(file) || blocked.some((dir) => dir === "." || covers(dir, file));
  const broken = new Map<string, Older["oldForm"]>();
  for (const id of older) {
    const status = statuses.get(id);
    if (status === "failed" || status === "skipped") broken.set(id, "fails");
    else if (!status && wasAsked(testOf(id))) broken.set(id, "does not load");
  }
  return broken;
}

/** The tests whose old form does not pass, that no longer run or that were emptied, each with its new form. */
function olderTestsOf(
  change: Change,
  head: Run,
  form: OldForm,
  broken: ReadonlyMap<string, Older["oldForm"]>,
): Older[] {
  const { before } = change;
  const running = new Map(reallyRan(change.testsAfter, head.suite).map((test) => [test.id, test]));
  const emptied = new Set(
    resultsOf(
      form.after.flatMap(({ tests }) => tests.filter((test) => form.empty.after.has(placeOf(test)))),
      [...running.values()],
    ).flat(),
  );
  const isTouched = (id: string, now?: TestResult): boolean =>
    !now || (now.status === "passed" && (broken.has(id) || emptied.has(now)));
  const touched = [...before.passed, ...before.failing]
    .filter((id) => isTouched(id, running.get(id)))
    .map((id) => ({ ...testOf(id), id }));
  if (touched.length === 0) return [];

  const own = ownTests(change, head).tests;
  const [sources, newSources] = [
    declarationsOf(touched, form.before),
    declarationsOf([...running.values()], form.after),
  ];
  const successors = new Successors(own, (test) => isNewSince(before, test), form);
  const skipped = new Set(head.suite.tests.filter((test) => !hasRun(test)).map(({ id }) => id));
  const taken = new Set<TestResult>();
  return touched.map((test): Older => {
    const oldForm = broken.get(test.id) ?? (before.failing.has(test.id) ? "fails" : "passes");
    const source = sources.get(test.id);
    const candidates = running.has(test.id) || skipped.has(test.id) ? [] : successors.of(test, source);
    // Sound tests may be merged into one. Each that broke needs a new test to itself.
    const successor = candidates.find((each) => oldForm === "passes" || (isNewSince(before, each) && !taken.has(each)));
    if (successor && oldForm !== "passes") taken.add(successor);
    const now = running.get(test.id) ?? successor;
    const isEmptied = !!now && !!source && emptied.has(now) && !form.empty.before.has(placeOf(source));
    return { ...test, oldForm, source, now, newSource: now && newSources.get(now.id), isEmptied };
  });
}

/** See adapted.ts. If the old form failed and the source is the same, a fixture changed, and that is no adaptation. */
function isOnlyAdapted(change: Change, form: OldForm, { oldForm, source, newSource }: Older): boolean {
  if (!source !== !newSource) return false;
  const [then, now] = [formOf(source, form.before), formOf(newSource, form.after)];
  const isRead = (path: string): boolean => form.before.some((outline) => outline.path === path);
  const fixtures = change.locks.filter(
    ({ path, change }) => change !== "added" && lockOf(path) === "test" && !isRead(path),
  );
  const words = new Set(then.flat());
  const mayUse = ({ path }: LockChange): boolean =>
    !source ||
    [posix.parse(path).name, posix.basename(posix.dirname(path))].some(
      (name) => name !== "test" && wordsOf(name).every((word) => words.has(word)),
    );
  if (fixtures.some(mayUse)) return false;

  // A test that is a function is often renamed with the one that it tests.
  const masked = (lines: string[][], test?: DeclaredTest): string[][] =>
    lines.map((line) =>
      withoutMoves(
        line.map((word) => (word === test?.name ? "" : word)),
        form,
      ),
    );
  return (
    isSameButForCalls(masked(then, source), masked(now, newSource), form.reshaped) &&
    (oldForm === "does not load" || then.join() !== now.join())
  );
}

function findingFor(test: Older, onHollow: Outcome | undefined): TestFinding {
  const { now, oldForm, source, newSource } = test;
  const title = titleOf(test);
  const place = { test: title, path: (now ?? test).file || source?.file, line: newSource?.line };
  const says = (code: string, severity: TestFinding["severity"], what: string): TestFinding => ({
    code,
    severity,
    ...place,
    message: `"${title}" ${what}.`,
  });
  if (oldForm === "passes" && now) return says(WEAKENED, "wait", "no longer asserts anything about the code");
  if (oldForm === "passes") return says(GONE, "wait", "is gone or skipped, with nothing in its place");
  const asItWas = `As it was, it ${oldForm} with this change`;
  if (!now) return says(GONE, "wait", `is gone or skipped. ${asItWas}`);
  if (onHollow === "failed")
    return says(EXPECTS_NEW, "warning", "now expects something else, which only the new code gives");
  const asItIs =
    onHollow === "passed" ? "passes with and without the change" : "is not seen to need any change of the code";
  return says(WEAKENED, "wait", `may have been weakened. ${asItWas}. As it is now, it ${asItIs}`);
}

/** Whether all that passes on the head also does under the older settings. An old form then fails to load for another reason. */
function* needsNoNewSettings(change: Change, head: Run, { settings }: OldForm): Inquiry<boolean> {
  const title = "running the suite under the older settings";
  const [run] = yield [{ ...suiteRun(change, "older-settings", title, settings.tree), probe: {} }];
  const passing = head.suite.tests.filter(({ status }) => status === "passed");
  return isAsGreen(head, run!) && outcomesIn(run!, passing).every((outcome) => outcome === "passed");
}

function* judgeBroken(
  change: Change,
  head: Run,
  form: OldForm,
  tests: readonly Older[],
): Inquiry<Map<Older, TestFinding>> {
  const forms = tests.flatMap(({ oldForm, now }) => (oldForm !== "passes" && now) || []);
  const hollow = forms.length > 0 ? yield* ownOnHollow(change, head) : new Map<TestResult, Outcome>();
  // A test whose fixture or helper was edited is not among the change's own.
  const others = byName([...new Set(forms.filter((test) => !hollow.has(test)))], []);
  for (const each of yield* runHollow(change.strength?.hollow ?? [], head, others, "older-hollow")) hollow.set(...each);
  const edited = tests.flatMap(({ oldForm, now, source, newSource }) =>
    oldForm !== "passes" && now ? { now, source, newSource, onHollow: hollow.get(now) } : [],
  );
  for (const each of yield* onOlderCode(head, form, edited)) hollow.set(...each);

  // Where nothing of a table ran in its old form, the table is judged as one test.
  const failing = [...hollow].flatMap(([test, outcome]) => (outcome === "failed" ? test : []));
  const noticing = new Set(declarationsOf(failing, form.after).values());
  const outcomeOf = ({ oldForm, now, newSource }: Older): Outcome | undefined =>
    oldForm === "does not load" && newSource && noticing.has(newSource) ? "failed" : now && hollow.get(now);
  return new Map(tests.map((test) => [test, findingFor(test, outcomeOf(test))]));
}

function* judgeOlder(change: Change, head: Run, form: OldForm): Inquiry<TestFinding[]> {
  const older = [...change.before.passed, ...change.before.failing];
  const request = oldFormRun(change, head, form, "old-form");
  const [run] = form.files.length > 0 && older.length > 0 ? yield [request] : [];
  if (run?.timedOut) {
    const message = "As they were, the older tests run past the time limit with this change.";
    return [{ code: "old-form-timed-out", severity: "wait", message }];
  }
  const broken = run ? brokenIn(run, request, older) : new Map<string, Older["oldForm"]>();
  const settings = form.settings.paths;
  const isUnloaded = [...broken.values()].includes("does not load");
  const hasFaults = !!run && runFaults(run).length > 0;
  if (settings.length > 0 ? isUnloaded && (hasFaults || !(yield* needsNoNewSettings(change, head, form))) : hasFaults) {
    const edited = [...new Set(settings.length > 0 ? settings : change.locks.map(({ path }) => path))];
    const message = `With ${some(edited)} put back, some older tests do not run, so the edit changes what is judged.`;
    return [{ code: "runner-settings", severity: "wait", path: edited[0], message }];
  }

  const inDoubt = olderTestsOf(change, head, form, broken).filter(
    (test) => !test.now || (test.oldForm === "passes" ? test.isEmptied : !isOnlyAdapted(change, form, test)),
  );
  const findings = yield* judgeBroken(change, head, form, inDoubt);
  // Before a test is called weakened, its old form gets a second run, as any older test that fails does.
  const mayBeFlaky = ([{ oldForm, isEmptied }, { code }]: [Older, TestFinding]): boolean =>
    code === WEAKENED && oldForm === "fails" && !isEmptied;
  const doubted = run ? [...findings].filter(mayBeFlaky).map(([test]) => test) : [];
  const [again] = doubted.length > 0 ? yield [{ ...request, name: "old-form-again" }] : [];
  const stillBroken = again && brokenIn(again, request, older);
  for (const test of doubted.filter(({ id }) => !stillBroken!.has(id))) {
    const message = `"${titleOf(test)}" may be flaky. As it was, it failed once with this change, and then passed.`;
    findings.set(test, { code: "flaky", severity: "warning", path: test.file || undefined, message });
  }
  return [...findings.values()];
}

export const olderTests = (form: OldForm): Floor =>
  floorAfterHead("older-tests", (change, head) => judgeOlder(change, head, form));
