import { option, titlePattern } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, optionsIn, without } from "./npm.js";

const CALLED = /(^|[\s/])vitest(\.mjs)?( |$)/;
const VALUED = /^(-c|--(config|project|mode|environment|pool|reporter))$/;

/** Whether the call names no files of its own, to which ours would be added. */
function namesNoFiles(words: string[]): boolean {
  const rest = words.slice(words.findIndex((word) => CALLED.test(word)) + 1).filter((word) => word !== "run");
  return optionsIn(rest, VALUED).length === rest.length;
}

export const vitest = npmAdapter({
  name: "vitest",
  called: CALLED,
  plain: "vitest",
  implied: (folder) => dependsOn(folder, "vitest"),
  servesToolkits: true,
  wrapped: { named: /\bvitest\b/, program: /\/vitest\/vitest\.mjs$/ },
  isNarrowedByFiles: namesNoFiles,
  rewrite: (words, { only, probe, reporter }) => [
    ...without(
      without(words, only || probe ? /^--(coverage\.enabled|passWithNoTests)$/ : /(?!)/).filter(
        (word) => !(probe && word.startsWith("--typecheck")),
      ),
      /^(watch|dev|-w|--watch|--ui|--run|-u|--update|--coverage)$/,
      /^--(reporter|outputFile(\.\w+)?|bail)$/,
    ),
    asPaths(only ?? []),
    only || probe ? "--passWithNoTests" : "",
    // A few files cannot reach a threshold that is set for all.
    only || probe ? "--coverage.enabled=false" : words.filter((word) => word === "--coverage").join(" "),
    probe ? "--typecheck.enabled=false" : "",
    option("--testNamePattern", titlePattern(probe)),
    `--bail=${probe?.untilFailure ? 1 : 0}`,
    quoted("--run", "--reporter=default", `--reporter=${reporter("vitest.mjs")}`),
  ],
});
