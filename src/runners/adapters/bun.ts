import { option, titlePattern } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";
import { npmAdapter, optionsIn, testsImport, without } from "./npm.js";

const VALUED = /^(-[rt]|--(preload|timeout|test-name-pattern|env-file|conditions|rerun-each))$/;

export const bun = npmAdapter({
  name: "bun",
  called: /(^|[\s/])bun test( |$)/,
  plain: "bun test",
  implied: (folder) => testsImport(folder, "bun:test"),
  read: async (run) => (await import("../formats/own-command.js")).readOwnReports(run, []),
  rewrite(words, { only, probe }, report) {
    const flags =
      only || probe
        ? /^(--watch|-u|--update-snapshots|--bail|--coverage)$/
        : /^(--watch|-u|--update-snapshots|--bail)$/;
    const [program = "", , ...rest] = without(words, flags, /^--reporter(-outfile)?$/);
    return [
      program,
      "test",
      ...(only ? [...optionsIn(rest, VALUED), asPaths(only)] : rest),
      option("--test-name-pattern", titlePattern(probe)),
      probe?.untilFailure ? "--bail=1" : "",
      quoted("--reporter=junit", `--reporter-outfile=${report}`),
    ];
  },
});
