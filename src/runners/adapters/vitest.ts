import { scriptLoads } from "../../floors/lock/rules/npm.js";
import { mixed, settings } from "../../floors/lock/rules/rule.js";
import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, without } from "./npm.js";

export const vitest = npmAdapter({
  name: "vitest",
  called: /(^|[\s/])vitest(\.mjs)?( |$)/,
  locks: [
    settings(/(^|\/)vitest\.([\w-]+\.)*(config|workspace|projects|shared)\.([\w-]+\.)*([cm]?[jt]s|json)$/, scriptLoads),
    mixed(
      /(^|\/)vite\.config\.[cm]?[jt]s$/,
      async (text, { path }) => (await import("../../floors/lock/rules/script-config.js")).viteParts(path, text),
      scriptLoads,
    ),
  ],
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
