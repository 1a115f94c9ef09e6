// A new title is an edit like any other. It must not pass for one where a test went and another came.
import { placeOf } from "../../runners/identity.js";
import type { DeclaredTest } from "../../source/types.js";
import { termsOf } from "../older-tests/successors.js";
import type { Diff } from "../types.js";

const MOST_OF_BODY = 0.9;

const bodyOf = ({ unformatted, name }: DeclaredTest): string => unformatted.replace(name, "");

function isRenamed(older: DeclaredTest, newer: DeclaredTest): boolean {
  if (older.file !== newer.file) return false;
  if (bodyOf(older) === bodyOf(newer)) return true;
  if (!newer.name.includes(older.name)) return false;
  const [was, is] = [[...termsOf(bodyOf(older))], termsOf(bodyOf(newer))];
  return was.filter((term) => is.has(term)).length >= MOST_OF_BODY * was.length;
}

/** For each of `gone`, the test that it became: one with the same body, or with a longer title and nearly all of it. */
export function renamesAmong(
  gone: readonly DeclaredTest[],
  { testsBefore, testsAfter }: Diff,
): Map<DeclaredTest, DeclaredTest> {
  const older = new Set(testsBefore.map(placeOf));
  const free = testsAfter.filter((test) => !test.skipped && !older.has(placeOf(test)));
  const renames = new Map<DeclaredTest, DeclaredTest>();
  for (const test of gone) {
    const at = free.findIndex((each) => isRenamed(test, each));
    if (at >= 0) renames.set(test, free.splice(at, 1)[0]!);
  }
  return renames;
}
