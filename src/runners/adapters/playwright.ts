import { option, titlePattern } from "../probe.js";
import { quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, without } from "./npm.js";

export const playwright = npmAdapter({
  name: "playwright",
  called: /(^|[\s/])playwright test( |$)/,
  plain: "playwright test",
  implied: (folder) => dependsOn(folder, "@playwright/test"),
  wrapped: { named: /\bplaywright\W+test\b/, program: /\/(@playwright\/test|playwright)\/cli\.js$/ },
  rewrite(words, { only = [], probe, reporter, out }) {
    const [program = "", , ...rest] = without(
      words,
      /^(--ui|-x|-u|--update-snapshots)$/,
      /^--(reporter|max-failures)$/,
    );
    return [
      program,
      "test",
      // Each is a regular expression. They come first, since `--project` takes all the words after it.
      quoted(...only.map((file) => file.replace(/[^\w/-]/g, "."))),
      ...rest,
      option("--grep", titlePattern(probe)),
      `--max-failures=${probe?.untilFailure ? 1 : 0}`,
      quoted(`--reporter=list,${reporter("playwright.cjs")}`, `--output=${out}-playwright`),
    ];
  },
});
