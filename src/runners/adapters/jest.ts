import { option, titlePattern } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, without } from "./npm.js";

export const jest = npmAdapter({
  name: "jest",
  called: /(^|[\s/])(jest(\.js)?|(react-scripts|craco) test)( |$)/,
  plain: "jest",
  implied: (folder) => dependsOn(folder, "jest"),
  forToolkits: "jest",
  wrapped: { named: /\bjest\b/, program: /\/jest(-cli)?\/bin\/jest\.js$/ },
  preloads: ({ probe }) => (probe ? ["ts-jest-untyped.cjs"] : []),
  rewrite: (words, { only, probe, reporter }) => [
    ...without(
      // The count after `--bail` is optional, and left behind it would be taken for a path.
      words.filter((word, at) => !(/^\d+$/.test(word) && /^(-b|--bail)$/.test(words[at - 1] ?? ""))),
      /^(--watch|--watchAll|--ci|-u|--updateSnapshot|-b|--bail|--passWithNoTests|--coverage)$/,
      /^--reporters$/,
    ),
    // jest.cjs hides all from here on from the tests.
    quoted("--reporters=default", `--reporters=${reporter("jest.cjs")}`, "--ci", "--passWithNoTests"),
    `--bail=${probe?.untilFailure ? 1 : 0}`,
    option("--testNamePattern", titlePattern(probe)),
    // What was compiled without a type check must not be found by a run with one.
    probe ? '--cacheDirectory="${TMPDIR:-/tmp}/jest-untyped-$(id -u)"' : "",
    only || probe ? "--coverage=false" : words.filter((word) => word === "--coverage").join(" "),
    only ? `--runTestsByPath ${asPaths(only)}` : "",
  ],
});
