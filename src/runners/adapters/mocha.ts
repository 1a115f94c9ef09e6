import { selection, titlePattern } from "../probe.js";
import { quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, without } from "./npm.js";

export const mocha = npmAdapter({
  name: "mocha",
  called: /(^|[\s/])(_|ts-)?mocha(\.js)?( |$)/,
  plain: "mocha",
  implied: (folder) => dependsOn(folder, "mocha"),
  wrapped: { named: /\b_?mocha\b/, program: /\/mocha\/bin\/_?mocha(\.js)?$/ },
  // An older mocha refuses an option that it does not know, and passes over this variable.
  variables: (start) => [selection(start, titlePattern(start.probe)), 'MOCHA_OPTIONS="--no-parallel $MOCHA_OPTIONS"'],
  rewrite: (words, { reporter }) => [
    ...without(words, /^(-w|--watch|--parallel)$/),
    quoted("--require", reporter("mocha.cjs")),
  ],
});
