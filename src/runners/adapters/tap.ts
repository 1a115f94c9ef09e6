import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, optionsIn, rangeOf, without } from "./npm.js";

const VALUED =
  /^(-[jt]|--(jobs|timeout|node-arg|test-arg|test-env|before|after|rcfile|coverage-map|coverage-report|lines|branches|functions|statements))$/;

export const tap = npmAdapter({
  name: "tap",
  called: /(^|[\s/])(?<!(-R|reporter) )tap( |$)/,
  plain: "tap",
  implied: (folder) => dependsOn(folder, "tap"),
  wrapped: { named: /\btap\b/, program: /\/(tap|@tapjs\/run)\/(bin\/run\.js|dist\/esm\/(run\.mjs|index\.js))$/ },
  read: async (run) => (await import("../formats/tap.js")).readTapRun(run),
  async rewrite(words, { folder, only, probe }, report) {
    const isPart = Boolean(only ?? probe);
    const flags = isPart
      ? /^(-w|--watch|-b|--bail|--snapshot|--100|--(check-)?cov(erage)?)$/
      : /^(-w|--watch|-b|--bail|--snapshot)$/;
    const [program = "", ...rest] = without(words, flags, /^(-o|--output-file|-R|--reporter)$/);
    const isOlder = parseInt(String(await rangeOf(folder, "tap")).replace(/^\D+/, "")) < 18;
    const noCoverage = isOlder ? "--no-coverage --no-check-coverage" : "--disable-coverage --allow-empty-coverage";
    return [
      program,
      ...(only ? [...optionsIn(rest, VALUED), asPaths(only)] : rest),
      quoted("--reporter=tap", "--no-bail", `--${isOlder ? "output" : "reporter"}-file=${report}`),
      isPart ? noCoverage : "",
    ];
  },
});
