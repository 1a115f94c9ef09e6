import type { Failure, FrozenTest } from "../../pipeline/record/results.js";
import { hasRun, testOf, titleOf } from "../../runners/identity.js";
import type { SuiteResult } from "../../runners/types.js";
import { some } from "../../text/plain.js";
import { absentFrom, frozenResults } from "../green/locked-tests.js";
import { retiredTests } from "../lock/retired.js";
import { failing, proofFaults, type Diff, type Proof, type Terms } from "../types.js";
import { testFilesIn } from "../writes-tests.js";
import { freeze } from "./tests-to-lock.js";

/** Any path but that of a document, a data file or a list of dependencies. */
export const SOURCE = /(?<!\.(md|txt|json|toml|xml|ya?ml|lock|mod|sum)|ignore|Gemfile)$/;

/** Older code that a tests round changed. Red has to hold without that too, or breaking the code would do for red. */
export function editedCode({ order, work }: Terms, { changes, locks }: Diff): string[] {
  const locked = new Set(locks.map(({ path }) => path));
  const edited = changes.filter(({ path, change }) => change !== "added" && !locked.has(path) && SOURCE.test(path));
  return order.duty === "tests" && work.tests === "red" ? edited.map(({ path }) => path) : [];
}

function passOnOlderCode(terms: Terms, frozen: readonly FrozenTest[], { onOlderCode }: Proof): boolean {
  return !onOlderCode || frozenResults({ ...terms, frozen }, onOlderCode).faults.length === 0;
}

/** The titles of older tests that no longer run. Where part of the suite did not run, the report cannot tell. */
function vanishedTests({ expected }: Terms, suite: SuiteResult, retired: readonly string[]): string[] {
  const { cutShort = [], unloaded, tests } = suite;
  if (cutShort.length > 0 || unloaded.some(({ path }) => !expected.unloaded.has(path))) return [];
  const excused = new Set(retired);
  return absentFrom(tests.filter(hasRun), expected.passed)
    .filter((id) => !excused.has(id))
    .map((id) => titleOf(testOf(id)));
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
  const isNewProject = expected.bare && testFilesIn(diff).length === 0 && work.tests !== "red";
  const faults = isNewProject ? [] : proofFaults(proof, diff.commit);
  if (faults.length > 0) return { failures: failing("red", faults), frozen: [], retired: [], red: false };

  const { frozen, waiting, unloaded, isRed } = freeze(terms, diff, proof);
  const { retired, unasked } = retiredTests(terms, diff, proof.suite, waiting);
  const gone = unasked.length > 0 ? unasked : vanishedTests(terms, proof.suite, retired);
  const edited = editedCode(terms, diff);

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
  if (messages.length === 0 && edited.length > 0 && passOnOlderCode(terms, frozen, proof)) {
    messages.push(`The tests fail only because this round changed ${some(edited)}. Leave working code alone.`);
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
