// A test of types passes under a runner that strips them. It fails in the project's type check instead.
import { isTypeScript } from "../../paths/code-paths.js";
import type { Change, Results, RunRequest } from "../types.js";
import { testFilesIn } from "./tests-to-lock.js";

const TYPE_CHECK = "type-check";
/**
 * How `expectTypeOf`, `Expect<Equal<A, B>>` and a `@ts-expect-error` fail, in both of tsc's styles. Other errors do not
 * count: a test that passes a new option and asserts nothing about it has one too.
 */
const FAILED_ASSERTION = /([^\s:]+)(?:\(\d+,\d+\):|:\d+:\d+ -) error TS(?:2344|2578):/g;

const typedTestFiles = (change: Change): string[] => testFilesIn(change).filter(isTypeScript);

export const typeCheckRun = (change: Change): RunRequest[] =>
  change.checks.length > 0 && typedTestFiles(change).length > 0
    ? [{ name: TYPE_CHECK, title: "running the checks, for tests of types", commands: change.checks }]
    : [];

/** Whether a check that green will require fails at an assertion in one of the round's test files. */
export function failsTypeCheck(change: Change, results: Results): boolean {
  const printed = results.get(TYPE_CHECK)?.commands.flatMap(({ output }) => [...output.matchAll(FAILED_ASSERTION)]);
  // In a workspace, tsc names a file from its package's folder.
  return (printed ?? []).some(([, named]) => typedTestFiles(change).some((path) => `/${path}`.endsWith(`/${named}`)));
}
