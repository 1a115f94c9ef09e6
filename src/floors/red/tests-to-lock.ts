// Which tests a tests round answers for. `frozen.ts` finds them again in later reports.
import { posix } from "node:path";
import { covers } from "../../paths/globs.js";
import type { FrozenTest } from "../../pipeline/record/results.js";
import { placeOf, resultsOf } from "../../runners/identity.js";
import type { DeclaredTest, LoadFailure, SuiteResult, TestResult } from "../../runners/types.js";
import { freshTests, reallyRan } from "../lock/retired.js";
import type { Diff, Proof, Terms } from "../types.js";
import { testFilesIn } from "../writes-tests.js";
import { frozenFromSource } from "./from-source.js";
import { reformattedFailures } from "./reformatted.js";

const holds = (path: string, file: string): boolean => ["", "."].includes(path) || covers(path, file);

/** One file that does not compile stops the others of its build. */
const stops = ({ path, blocks }: LoadFailure, file: string): boolean =>
  holds(path, file) || (blocks !== undefined && holds(blocks, file) && posix.extname(path) === posix.extname(file));

/** The tests without a result, in a folder whose run was cut short. */
function unreachedAmong(fresh: readonly DeclaredTest[], { cutShort = [], tests }: SuiteResult): Set<DeclaredTest> {
  if (cutShort.length === 0) return new Set();
  const folders = new Set(cutShort.map((file) => posix.dirname(file)));
  const results = resultsOf(fresh, tests);
  return new Set(fresh.filter(({ file }, at) => results[at]?.length === 0 && folders.has(posix.dirname(file))));
}

/** The results that the round is answerable for: new ids, and those of the tests whose source changed. */
function ownResults({ expected }: Terms, diff: Diff, proof: Proof, loaded: DeclaredTest[]): TestResult[] {
  const ran = reallyRan(diff.declared, proof.suite);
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

interface Freeze {
  frozen: FrozenTest[];
  /** Those of them that could not run, and were frozen from their source. */
  waiting: FrozenTest[];
  /** The load failures that stop one of the round's test files. */
  unloaded: Proof["causes"];
  isRed: boolean;
}

export function freeze(terms: Terms, diff: Diff, proof: Proof): Freeze {
  const files = testFilesIn(diff);
  const unloaded = proof.causes.filter((failure) => files.some((file) => stops(failure, file)));
  const touched = freshTests(diff);
  const reformatted = reformattedFailures(terms, diff, touched);
  const fresh = touched.filter((test) => !reformatted.has(test));
  const unreached = unreachedAmong(fresh, proof.suite);
  const didNotLoad = (test: DeclaredTest): boolean =>
    unreached.has(test) || unloaded.some((failure) => stops(failure, test.file));
  const loaded = fresh.filter((test) => !didNotLoad(test));
  const own = ownResults(terms, diff, proof, loaded);
  const waiting = frozenFromSource(terms, diff, fresh.filter(didNotLoad));
  const frozen = [...frozenFromReport(own, fresh, proof), ...waiting];
  // Someone else's broken file may hold the unit's tests up, but it does not make them red.
  const waitsForCode =
    waiting.length > 0 && unloaded.some(({ path }) => diff.locks.some((lock) => holds(path, lock.path)));
  const isRed = waitsForCode || own.some(({ status }) => status === "failed");
  return { frozen, waiting, unloaded, isRed };
}
