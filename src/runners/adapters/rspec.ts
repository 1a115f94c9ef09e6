import type { Adapter } from "../adapter.js";
import { readLines } from "../formats/lines.js";
import { rspecErrors } from "../formats/load-errors.js";
import { bundled, bundleInstall } from "../installs/bundler.js";
import { bundleExec } from "../package-managers.js";
import { asPaths, quoted } from "../shell-words.js";

export const rspec: Adapter = {
  name: "rspec",
  marks: [".rspec", "Gemfile"],
  called: /(^|[\s/])rspec( |$)/,
  typed: async (folder) => `${await bundleExec(folder)}rspec`,
  read: readLines,
  loadErrors: rspecErrors,
  detect: (folder) => folder.expects(/^spec\/.*_spec\.rb$/),
  setup: bundleInstall,
  script({ folder, only, reporter }) {
    const ours = `--require ${quoted(reporter("rspec_formatter.rb"))} --format SlicegateFormatter --out "$SLICEGATE_REPORT"`;
    return bundled(folder, `rspec --no-fail-fast --format progress ${ours} ${asPaths(only ?? [])}`);
  },
};
