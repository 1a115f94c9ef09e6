// Programs that a test script puts before its runner, and what each needs when the runner's call is changed.
import { posix } from "node:path";

interface Wrapper {
  /** Its options for a run of a few tests, which cannot reach a threshold that is set for all. */
  withoutCoverage?: string[];
  /** It takes every option for its own, up to `--`. */
  takesAllOptions?: true;
}

const WRAPPERS = new Map<string, Wrapper>([
  ["c8", { withoutCoverage: ["--check-coverage=false", "--reporter=none"] }],
  // It has to stay, since it may also load a compiler.
  ["nyc", { withoutCoverage: ["--check-coverage=false", "--instrument=false"] }],
  ["istanbul", { takesAllOptions: true }],
]);

const wrapperNamed = (word: string): Wrapper => WRAPPERS.get(posix.basename(word)) ?? {};

export const withoutCoverage = (words: readonly string[]): string[] =>
  words
    .filter((word) => !/^--(100|check-coverage)(=|$)/.test(word))
    .flatMap((word) => [word, ...(wrapperNamed(word).withoutCoverage ?? [])]);

/** What must come between a call and the options that are added for its runner. */
export const separatorAfter = (words: readonly string[]): string[] =>
  words.some((word) => wrapperNamed(word).takesAllOptions) && !words.includes("--") ? ["--"] : [];
