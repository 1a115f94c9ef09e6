import type { Adapter } from "../adapter.js";
import { readLines } from "../formats/lines.js";
import { bundled, bundleInstall } from "../installs/bundler.js";
import { bundleExec } from "../package-managers.js";
import { selection, titlePattern } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";

/** Also Rails, whose own tests are minitest's, and test-unit, whose files are named alike. */
export const minitest: Adapter = {
  name: "minitest",
  marks: ["Gemfile", "Rakefile"],
  called: /(^|[\s/])(rails|rake) test\b/,
  async typed(folder) {
    if (await folder.has("bin/rails")) return "bin/rails test";
    return `${await bundleExec(folder)}${(await folder.has("Rakefile")) ? "rake test" : "ruby -Ilib -Itest FILE"}`;
  },
  read: readLines,
  detect: (folder) => folder.expects(/^test\/(.*\/)?([^/]*_test|test_(?!helper\.)[^/]*)\.rb$/),
  setup: bundleInstall,
  reaches: () => false,
  async script(start) {
    const { folder, only = [], probe, reporter } = start;
    // Rails writes the spaces of a title as underscores.
    const wanted = selection(start, titlePattern(probe).replaceAll("\\s+", "[\\s_]+"));
    return `${wanted} ${await bundled(folder, `ruby -Ilib -Itest ${quoted(reporter("run_minitest.rb"))} ${asPaths(only)}`)}`;
  },
};
