import { posix } from "node:path";
import type { LoadFailure, RawRun } from "../types.js";
import { Places } from "./places.js";

const MOST_PER_FILE = 200;

/** Gathers a compiler's errors into one failure for each file, with one error a line. */
export class CompileErrors {
  private readonly files = new Map<string, { blocks: string; errors: Set<string> }>();

  add(path: string, blocks: string, error: string): void {
    const file = this.files.get(path) ?? { blocks, errors: new Set() };
    if (file.errors.size < MOST_PER_FILE) file.errors.add(error.replace(/\s+/g, " ").trim().slice(0, 500));
    this.files.set(path, file);
  }

  get failures(): LoadFailure[] {
    return [...this.files].map(([path, { blocks, errors }]) => ({ path, blocks, message: [...errors].join("\n") }));
  }
}

/** `pattern` has the groups `file` and `error`. */
function errorsIn(log: string, pattern: RegExp, run: RawRun, blocks: (path: string) => string): LoadFailure[] {
  const places = new Places(run);
  const errors = new CompileErrors();
  for (const { groups: { file = "", error = "" } = {} } of log.matchAll(pattern)) {
    const path = places.ofPath(file);
    errors.add(path, blocks(path), error);
  }
  return errors.failures;
}

const GO = /^(?:vet: )?(?<file>\S+\.go):\d+(?::\d+)?: (?<error>.*(?:\n\s+have .*)?)/gm;
const JAVAC = /^(?<file>\/.+?\.java):\[\d+,\d+\] (?:error: )?(?<error>.*(?:\n +(?:symbol|location):.*)*)/gm;
const RUSTC = /^error\[?(?<error>.*)\n *--> (?<file>\S+\.rs):/gm;

export const goErrors = (log: string, run: RawRun): LoadFailure[] =>
  errorsIn(log, GO, run, (path) => posix.dirname(path));

export const javacErrors = (log: string, run: RawRun): LoadFailure[] =>
  errorsIn(log.replaceAll("[ERROR] ", ""), JAVAC, run, () => run.suite.dir);

export const rustcErrors = (log: string, run: RawRun): LoadFailure[] => errorsIn(log, RUSTC, run, () => run.suite.dir);

const GRADLE =
  /^(?:e: (?:file:\/\/)?)?(?<file>\/.+?\.(?:java|kt)):(?:\d+: error:|\d+:\d+| \(\d+, \d+\):) (?<error>.*(?:\n +(?:symbol|location):.*)*)/gm;

/** javac puts the line of source and a caret between an error and the symbol that it is about. */
export const gradleErrors = (log: string, run: RawRun): LoadFailure[] =>
  errorsIn(log.replace(/^.*\n *\^\n/gm, ""), GRADLE, run, () => run.suite.dir);
