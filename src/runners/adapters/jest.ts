import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, without } from "./npm.js";

export const jest = npmAdapter({
  name: "jest",
  called: /(^|[\s/])(jest(\.js)?|(react-scripts|craco) test)( |$)/,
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
