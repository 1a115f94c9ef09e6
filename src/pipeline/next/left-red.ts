import type { Unit } from "../../plan/types.js";
import { NAMES_TESTS, TEST } from "../../plan/units/vocabulary.js";

const MARKERS = /^[\s>*+#`$-]*(?:\[[ xX]\] )?\W{0,4}(?:(?:step )?\d+[.:)]\W{0,4})?/i;
const ONLY_PATHS = /^tests?\W{1,4}(?:`[^`]+`[ ,.]{0,3})+$/i;
const WRITES_NONE =
  /^(?:(?:re-?)?run|expect(?:ed)?:|verify|confirm|commit|git|cd|npm|npx|pnpm|yarn|bun|node|pytest|python3?|uv|go|cargo|mvn|bundle|make)(?!\w)|^implement\b.{0,200}\bpass\b/i;

/** Whether all that a unit says of tests is to list and run some of `files`. In doubt, it has tests of its own. */
export function onlyRuns(unit: Unit, files: readonly string[]): boolean {
  const { test } = unit.files;
  if (unit.mustBeSlice || test.length === 0 || !test.every((path) => files.includes(path))) return false;
  return unit.text
    .split("\n")
    .filter((line) => NAMES_TESTS.test(line) || TEST.test(line))
    .map((line) => line.replace(MARKERS, "").trim())
    .every((line) => ONLY_PATHS.test(line) || WRITES_NONE.test(line));
}
