import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, optionsIn, without } from "./npm.js";

const VALUED =
  /^(-[ctXiP]|--(concurrency|timeout|coverage-exclude|ignore|post-compile|lines|branches|functions|statements))$/;

/** It compiles TypeScript, and then hands the files to node:test. */
export const borp = npmAdapter({
  name: "borp",
  called: /(^|[\s/])borp( |$)/,
  plain: "borp",
  implied: (folder) => dependsOn(folder, "borp"),
  wrapped: { named: /\bborp\b/, program: /\/borp\/borp\.js$/ },
  rewrite(words, { only, probe, reporter }, report) {
    const flags = only || probe ? /^(-w|--watch|-C|--(check-)?coverage)$/ : /^(-w|--watch)$/;
    const [program = "", ...rest] = without(words, flags, /^(-r|--reporter)$/);
    return [
      program,
      quoted("--reporter=spec", `--reporter=${reporter("node-test.mjs")}:${report}`),
      ...(only ? [...optionsIn(rest, VALUED), asPaths(only)] : rest),
    ];
  },
});
