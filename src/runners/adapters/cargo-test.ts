import type { Adapter } from "../adapter.js";
import { printedByCargo, readCargoOutput } from "../formats/cargo-output.js";
import { rustcErrors } from "../formats/compile-errors.js";
import { functionName, namesIn } from "../probe.js";
import { quoted } from "../shell-words.js";

const WORKSPACE = /^\[workspace[\].]/m;

export const cargoTest: Adapter = {
  name: "cargo",
  marks: ["Cargo.toml"],
  called: /(^|[\s/])cargo (test|nextest)( |$)/,
  typed: () => "cargo test --workspace",
  printed: printedByCargo,
  read: readCargoOutput,
  loadErrors: rustcErrors,
  async detect(folder) {
    if (!(await folder.has("Cargo.toml"))) return false;
    if (folder.dir === "." || folder.plans(/\.rs$/)) return true;
    for (const file of await folder.files(/\.rs$/)) if (/#\[(\w+::)*test\b/.test(await folder.read(file))) return true;
    return false;
  },
  // A crate belongs to the workspace above it, unless it is left out or has a workspace of its own.
  async reaches(outer, inner) {
    const [above, own] = [await outer.read("Cargo.toml"), await inner.read("Cargo.toml")];
    const excluded =
      /^exclude\s*=\s*\[([^\]]*)/m.exec(above.slice(above.search(WORKSPACE)))?.[1]?.match(/[^"'\s,]+/g) ?? [];
    const isExcluded = excluded.some((dir) => `${inner.dir}/`.startsWith(outer.path(`${dir}/`)));
    return WORKSPACE.test(above) && !WORKSPACE.test(own) && !isExcluded;
  },
  script({ only = [], probe }) {
    const names = only.flatMap(
      (file) => /(?:^|\/)tests\/([\w-]+)\.rs$/.exec(file.includes("src/") ? "" : file)?.[1] ?? [],
    );
    const narrowed = names.length === only.length ? quoted(...names.flatMap((name) => ["--test", name])) : "";
    const plain = "RUST_TEST_NOCAPTURE=0 CARGO_TERM_QUIET=false CARGO_TERM_VERBOSE=false";
    const rest = `${probe?.untilFailure ? "" : "--no-fail-fast"} ${narrowed} -- ${quoted(...namesIn(probe, functionName))}`;
    return Promise.resolve(`${plain} cargo test --workspace --color=never --message-format=json ${rest} 2>&1`);
  },
  async homes(folder) {
    const files = (await folder.files(/\.rs$/)).map((file) => folder.path(file));
    return Object.fromEntries(files.map((file) => [file.replace(/(\/mod)?\.rs$/, ""), file]));
  },
};
