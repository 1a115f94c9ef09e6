import { option, titlePattern } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, without } from "./npm.js";

export const vitest = npmAdapter({
  name: "vitest",
  called: /(^|[\s/])vitest(\.mjs)?( |$)/,
  plain: "vitest",
  implied: (folder) => dependsOn(folder, "vitest"),
  servesToolkits: true,
  wrapped: { named: /\bvitest\b/, program: /\/vitest\/vitest\.mjs$/ },
  rewrite: (words, { only, probe, reporter }) => [
    ...without(
      without(words, only || probe ? /^--coverage\.enabled$/ : /(?!)/).filter(
        (word) => !(probe && word.startsWith("--typecheck")),
      ),
      /^(watch|dev|-w|--watch|--ui|--run|-u|--update|--coverage)$/,
      /^--(reporter|outputFile(\.\w+)?|bail)$/,
    ),
    asPaths(only ?? []),
    // A few files cannot reach a threshold that is set for all.
    only || probe ? "--coverage.enabled=false" : words.filter((word) => word === "--coverage").join(" "),
    probe ? "--typecheck.enabled=false" : "",
    option("--testNamePattern", titlePattern(probe)),
    `--bail=${probe?.untilFailure ? 1 : 0}`,
    quoted("--run", "--reporter=default", `--reporter=${reporter("vitest.mjs")}`),
  ],
});
