// How the tests that a probe names are spelled for a runner. A filter may take in more tests, and never fewer.
import type { TestRef } from "../source/types.js";
import type { Start } from "./adapter.js";
import { quoted } from "./shell-words.js";
import { piecesOf } from "./template.js";
import type { Probe } from "./types.js";

// A longer filter might not fit on a command line.
const MAX_NAMES = 100;

/** Empty where the run is not to be narrowed by name. */
export function namesIn(probe: Probe | undefined, nameOf: (test: TestRef) => string): string[] {
  const tests = probe?.only ?? [];
  const names = [...new Set(tests.map(nameOf))];
  return names.length > MAX_NAMES || names.includes("") || tests.some(({ file }) => !file) ? [] : names;
}

/** `test_total` of `test_total[1]`. */
export const functionName = ({ name }: Pick<TestRef, "name">): string => /^[\p{L}\p{N}_]*/u.exec(name)?.[0] ?? "";

/** A test's subtests run only if the test does. */
export const outermost = ({ suite, name }: TestRef): string => suite[0] ?? name;

/** A regular expression that finds the tests' titles, computed ones too. Empty where all tests are to run. */
export function titlePattern(probe: Probe | undefined, titleOf = ({ name }: TestRef): string => name): string {
  const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
  return namesIn(probe, (test) => piecesOf(titleOf(test)).filter(Boolean).map(literal).join(".*")).join("|");
}

/** `--option=value`, or nothing without a value. */
export const option = (name: string, value: string): string => (value ? quoted(`${name}=${value}`) : "");

/** The variable that tells a script in `reporters/` which tests to run, where the runner has no such options. */
export const selection = ({ only, probe }: Start, pattern: string): string =>
  `SLICEGATE_SELECT=${quoted(JSON.stringify({ files: only, pattern, isProbe: Boolean(probe), untilFailure: probe?.untilFailure }))}`;
