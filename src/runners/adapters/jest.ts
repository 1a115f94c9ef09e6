import { scriptLoads } from "../../floors/lock/rules/npm.js";
import { settings } from "../../floors/lock/rules/rule.js";
import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, without } from "./npm.js";

export const jest = npmAdapter({
  name: "jest",
  called: /(^|[\s/])(jest(\.js)?|(react-scripts|craco) test)( |$)/,
  locks: [
    settings(/(^|\/)jest[.-]([\w-]+\.)*(config|preset)\.([\w-]+\.)*([cm]?[jt]s|json)$/, scriptLoads),
    // Jest passes every test through Babel.
    settings(/(^|\/)(\.babelrc(\.\w+)?|babel\.config\.\w+)$/),
  ],
  plain: "jest",
  implied: (folder) => dependsOn(folder, "jest"),
  rewrite: (words, { only, reporter }) => [
    ...without(
      // The count after `--bail` is optional, and left behind it would be taken for a path.
      words.filter((word, at) => !(/^\d+$/.test(word) && /^(-b|--bail)$/.test(words[at - 1] ?? ""))),
      /^(--watch|--watchAll|--ci|-u|--updateSnapshot|-b|--bail|--passWithNoTests|--coverage)$/,
      /^--reporters$/,
    ),
    quoted("--reporters=default", `--reporters=${reporter("jest.cjs")}`, "--ci", "--bail=0", "--passWithNoTests"),
    only
      ? `--coverage=false --runTestsByPath ${asPaths(only)}`
      : words.filter((word) => word === "--coverage").join(" "),
  ],
});
