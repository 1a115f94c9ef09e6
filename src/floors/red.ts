import { posix } from "node:path";
import type { Failure, FrozenTest } from "../pipeline/results.js";
import { covers } from "../pipeline/work.js";
import { resultsOf, testOf, titleOf } from "../runners/identity.js";
import type { DeclaredTest, LoadFailure, TestResult } from "../runners/types.js";
import { some } from "../text/plain.js";
import { failing, proofFaults, type Diff, type DiffFloor, type Proof, type Terms } from "./evidence.js";
import { absentFrom, frozenResults } from "./frozen.js";
import { freshTests, retiredTests } from "./retired.js";
import { placeOf } from "./twins.js";
import { frozenFromSource } from "./waiting.js";

export const SOURCE = /(?<!\.(md|txt|json|toml|xml|ya?ml|lock|mod|sum)|ignore|Gemfile)$/;

const testFilesIn = ({ locks }: Diff): string[] =>
  locks.filter(({ role, change }) => role === "test" && change !== "removed").map(({ path }) => path);

const holds = (path: string, file: string): boolean => ["", "."].includes(path) || covers(path, file);

/** One file that does not compile stops the others of its build. */
const stops = ({ path, blocks }: LoadFailure, file: string): boolean =>
  holds(path, file) || (blocks !== undefined && holds(blocks, file) && posix.extname(path) === posix.extname(file));

export const writesTests: DiffFloor = ({ order, work, units }, diff) => {
  if (order.duty !== "tests") return [];
  if (work.tests === "red" && testFilesIn(diff).length === 0)
    return failing("red", ["No test file was added or changed."]);
  const before = new Set(diff.declaredBefore.map(placeOf));
  const added = diff.declared.filter((test) => !before.has(placeOf(test)));
  const onlySkips = !work.code && added.length > 0 && added.every(({ skipped }) => skipped);
  const isAsked = units.some(({ text }) => /\b(skip|pending|todo|xfail|ignore|disabled)/i.test(text));
  return failing("red", onlySkips && !isAsked ? ["Every test that was added is skipped."] : []);
};

/** The results that the round is answerable for: new ids, and those of the tests whose source changed. */
function ownResults({ expected }: Terms, diff: Diff, proof: Proof, loaded: DeclaredTest[]): TestResult[] {
  // Some reports show a test that is expected to fail as a pass.
  const resultsWith = (skipped: boolean): Set<TestResult> =>
    new Set(
      resultsOf(
        diff.declared.filter((test) => test.skipped === skipped),
        proof.suite.tests,
      ).flat(),
    );
  const [disowned, meant] = [resultsWith(true), resultsWith(false)];
  const ran = proof.suite.tests.filter((test) => test.status !== "skipped" && (meant.has(test) || !disowned.has(test)));
  const stoodBefore = new Set(diff.declaredBefore.map(placeOf));
  const changed = new Set(
    resultsOf(
      loaded.filter((test) => stoodBefore.has(placeOf(test))),
      ran,
    ).flat(),
  );
  const locked = new Set(diff.locks.map(({ path }) => path));
  // With no code touched, only a changed fixture or snapshot can have turned an older test red.
  const onlyTests =
    diff.changes.every(({ path }) => locked.has(path)) && diff.locks.some((lock) => lock.change === "changed");
  return ran.filter((test) => {
    if (changed.has(test)) return true;
    if (expected.passed.has(test.id)) return test.status === "failed" && onlyTests && loaded.length === 0;
    return !expected.failing.has(test.id);
  });
}

/** Where the report names no file, the source does. */
function frozenFromReport(own: readonly TestResult[], fresh: readonly DeclaredTest[], proof: Proof): FrozenTest[] {
  const declared = fresh.filter(({ file }) => !proof.suite.silent?.includes(file));
  const homes = new Map(
    resultsOf(declared, own).flatMap((results, at) => results.map(({ id }) => [id, declared[at]?.file] as const)),
  );
  return own.map(({ file, suite, name, id, status }) => ({
    file: file || (homes.get(id) ?? ""),
    suite,
    name,
    id,
    guard: status === "passed",
  }));
}

/** Older code that a tests round changed. Red has to hold without that too, or breaking the code would do for red. */
export function editedCode({ order, work }: Terms, { changes, locks }: Diff): string[] {
  const locked = new Set(locks.map(({ path }) => path));
  const edited = changes.filter(({ path, change }) => change !== "added" && !locked.has(path) && SOURCE.test(path));
  return order.duty === "tests" && work.tests === "red" ? edited.map(({ path }) => path) : [];
}

function passOnOlderCode(terms: Terms, frozen: readonly FrozenTest[], { onOlderCode }: Proof): boolean {
  return !onOlderCode || frozenResults({ ...terms, frozen }, onOlderCode).faults.length === 0;
}

export interface Red {
  failures: Failure[];
  frozen: FrozenTest[];
  retired: string[];
  red: boolean;
}

/** Freezes the unit's tests. Where the plan asks for no red, it only freezes them. */
export function red(terms: Terms, diff: Diff, proof: Proof): Red {
  const { expected, work } = terms;
  const files = testFilesIn(diff);
  const isNewProject = expected.bare && files.length === 0 && work.tests !== "red";
  const faults = isNewProject ? [] : proofFaults(proof, diff.commit);
  if (faults.length > 0) return { failures: failing("red", faults), frozen: [], retired: [], red: false };

  const unloaded = proof.causes.filter((failure) => files.some((file) => stops(failure, file)));
  const fresh = freshTests(diff);
  const { cutShort = [] } = proof.suite;
  const results = resultsOf(cutShort.length > 0 ? fresh : [], proof.suite.tests);
  const unreached = new Set(
    fresh.filter(
      ({ file }, at) =>
        results[at]?.length === 0 && cutShort.some((other) => posix.dirname(other) === posix.dirname(file)),
    ),
  );
  const didNotLoad = (test: DeclaredTest): boolean =>
    unreached.has(test) || unloaded.some((failure) => stops(failure, test.file));
  const own = ownResults(
    terms,
    diff,
    proof,
    fresh.filter((test) => !didNotLoad(test)),
  );
  const waiting = frozenFromSource(terms, diff, fresh.filter(didNotLoad));
  const frozen = [...frozenFromReport(own, fresh, proof), ...waiting];
  // Someone else's broken file may hold the unit's tests up, but it does not make them red.
  const waitsForCode =
    waiting.length > 0 && unloaded.some(({ path }) => diff.locks.some((lock) => holds(path, lock.path)));
  const isRed = waitsForCode || own.some(({ status }) => status === "failed");

  const { retired, unasked } = retiredTests(terms, diff, proof.suite, waiting);
  const ran = proof.suite.tests.filter(({ status }) => status !== "skipped");
  const excused = new Set(retired);
  const mayBeUnloaded = cutShort.length > 0 || proof.suite.unloaded.some(({ path }) => !expected.unloaded.has(path));
  const vanished = mayBeUnloaded ? [] : absentFrom(ran, expected.passed).filter((id) => !excused.has(id));
  const gone = unasked.length > 0 ? unasked : vanished.map((id) => titleOf(testOf(id)));

  const messages = unloaded.flatMap(({ path, cause }) =>
    "other" in cause
      ? [`${path || "The suite"} does not load, and not for want of the unit's code: ${cause.other}`]
      : [],
  );
  if (gone.length > 0) {
    messages.push(
      `Older tests were removed, renamed or skipped: ${some(gone)}. Put them back. ` +
        'One may go only if the plan or a maintainer says "remove", with its title or its file.',
    );
  }
  if (messages.length === 0 && work.tests === "red" && !isRed) messages.push(whyNotRed(frozen, unloaded.length > 0));
  if (work.tests === "red") messages.push(...proof.suite.disagreements);
  if (messages.length === 0 && editedCode(terms, diff).length > 0 && passOnOlderCode(terms, frozen, proof)) {
    messages.push(
      `The tests fail only because this round changed ${some(editedCode(terms, diff))}. Leave working code alone.`,
    );
  }
  return { failures: failing("red", messages), frozen, retired, red: isRed };
}

function whyNotRed(frozen: readonly FrozenTest[], someUnloaded: boolean): string {
  if (someUnloaded)
    return "The tests do not load, and no test name can be read from them. Add stubs so that they run and fail.";
  if (frozen.length === 0)
    return "No new or changed test ran. Put the tests where the runner finds them, and skip none.";
  return (
    `Every new test passes before any code is written, so none proves the unit: ${some(frozen.map(titleOf))}. ` +
    'If the behaviour is there already, reply "blocked" and say so: the plan must then make this a unit that only adds tests.'
  );
}
