import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, without } from "./npm.js";

export const vitest = npmAdapter({
  name: "vitest",
  called: /(^|[\s/])vitest(\.mjs)?( |$)/,
  plain: "vitest",
  implied: (folder) => dependsOn(folder, "vitest"),
  rewrite: (words, { only, reporter }) => [
    ...without(
      words,
      /^(watch|dev|-w|--watch|--ui|--run|-u|--update|--coverage)$/,
      /^--(reporter|outputFile(\.\w+)?|bail)$/,
    ),
    // A few files cannot reach a threshold that is set for all.
    only ? `${asPaths(only)} --coverage.enabled=false` : words.filter((word) => word === "--coverage").join(" "),
    quoted("--run", "--bail=0", "--reporter=default", `--reporter=${reporter("vitest.mjs")}`),
  ],
});
