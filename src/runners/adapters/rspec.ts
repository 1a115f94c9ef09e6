import type { Adapter } from "../adapter.js";
import { readLines } from "../formats/lines.js";
import { rspecErrors } from "../formats/load-errors.js";
import { bundled, bundleInstall } from "../installs/bundler.js";
import { bundleExec } from "../package-managers.js";
import { namesIn } from "../probe.js";
import { rakeRuns } from "../rakefile.js";
import { asPaths, quoted } from "../shell-words.js";
import { piecesOf } from "../template.js";

const SPEC = /^spec\/.*_spec\.rb$/;

export const rspec: Adapter = {
  name: "rspec",
  marks: [".rspec", "Gemfile"],
  called: /(^|[\s/])rspec( |$)/,
  typed: async (folder) => `${await bundleExec(folder)}rspec`,
  read: readLines,
  loadErrors: rspecErrors,
  // minitest has specs too, and a Rakefile's test task then names them.
  detect: async (folder) => (await folder.expects(SPEC)) && !(await rakeRuns(folder, SPEC)),
  setup: bundleInstall,
  reaches: () => false,
  script({ folder, only, probe, reporter }) {
    // RSpec takes plain text, so of a computed title only the start is given. An example may have no title at all.
    const titles = namesIn(probe, ({ name }) => (name === "(no description)" ? "" : (piecesOf(name)[0] ?? "")));
    const chosen = quoted(
      probe?.untilFailure ? "--fail-fast" : "--no-fail-fast",
      ...titles.map((title) => `--example=${title}`),
    );
    const ours = `--require ${quoted(reporter("rspec_formatter.rb"))} --format SlicegateFormatter --out "$SLICEGATE_REPORT"`;
    return bundled(folder, `rspec ${chosen} --format progress ${ours} ${asPaths(only ?? [])}`);
  },
};
