import type { Adapter } from "../adapter.js";
import { readLines } from "../formats/lines.js";
import { bundled, bundleInstall } from "../installs/bundler.js";
import { bundleExec } from "../package-managers.js";
import { selection, titlePattern } from "../probe.js";
import { rakeRuns, rakeTestsIn } from "../rakefile.js";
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
  detect: async (folder) =>
    (await folder.expects(/^test\/(.*\/)?([^/]*_test|test_(?!helper\.)[^/]*)\.rb$/)) || rakeRuns(folder, /\.rb$/),
  setup: bundleInstall,
  reaches: () => false,
  async script(start) {
    const { folder, only = [], probe, reporter } = start;
    // Rails writes the spaces of a title as underscores.
    const wanted = selection(start, titlePattern(probe).replaceAll("\\s+", "[\\s_]+"));
    const { libs, requires, globs } = await rakeTestsIn(await folder.read("Rakefile"));
    const loadPath = [...new Set(["lib", "test", ...libs])].map((dir) => `-I${dir}`);
    const ruby = quoted("ruby", ...loadPath, reporter("run_minitest.rb"));
    const rake = `SLICEGATE_RAKE=${quoted(JSON.stringify({ requires, globs }))}`;
    return `${wanted} ${rake} ${await bundled(folder, `${ruby} ${asPaths(only)}`)}`;
  },
};
