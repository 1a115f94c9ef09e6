import { rubyLocks } from "../../floors/lock/rules/ruby.js";
import { settings } from "../../floors/lock/rules/rule.js";
import type { Adapter } from "../adapter.js";
import { readLines } from "../formats/lines.js";
import { rspecErrors } from "../formats/load-errors.js";
import { asPaths, quoted } from "../shell-words.js";
import { bundled, bundleInstall } from "./bundler.js";

const required = (text: string): string[] =>
  [...text.matchAll(/(?:^|\s)(?:--require|-r)[ =](\S+)/g)].flatMap(([, name = ""]) => [name, `spec/${name}`]);

export const rspec: Adapter = {
  name: "rspec",
  marks: [".rspec", "Gemfile"],
  called: /(^|[\s/])rspec( |$)/,
  locks: [settings(/(^|\/)\.rspec(-local|_parallel)?$/, required), ...rubyLocks],
  read: readLines,
  loadErrors: rspecErrors,
  detect: (folder) => folder.expects(/^spec\/.*_spec\.rb$/),
  setup: bundleInstall,
  script({ folder, only, reporter }) {
    const ours = `--require ${quoted(reporter("rspec_formatter.rb"))} --format SlicegateFormatter --out "$SLICEGATE_REPORT"`;
    return bundled(folder, `rspec --no-fail-fast --format progress ${ours} ${asPaths(only ?? [])}`);
  },
};
