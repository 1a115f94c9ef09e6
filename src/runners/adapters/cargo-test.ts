import type { Adapter } from "../adapter.js";
import { printedByCargo, readCargoOutput, WITH_FEATURES } from "../formats/cargo-output.js";
import { rustcErrors } from "../formats/compile-errors.js";
import { functionName, namesIn, option } from "../probe.js";
import { quoted } from "../shell-words.js";

const WORKSPACE = /^\[workspace[\].]/m;
const PLAIN = "RUST_TEST_NOCAPTURE=0 CARGO_TERM_QUIET=false CARGO_TERM_VERBOSE=false";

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
    // cargo-fuzz marks its crates so. They hold no tests, and need a nightly compiler.
    if (/^cargo-fuzz\s*=\s*true/m.test(await folder.read("Cargo.toml"))) return false;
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
  async script({ folder, only = [], probe }) {
    const targets = only.flatMap(
      (file) => /(?:^|\/)tests\/([\w-]+)\.rs$/.exec(file.includes("src/") ? "" : file)?.[1] ?? [],
    );
    const narrowed = targets.length === only.length ? quoted(...targets.flatMap((name) => ["--test", name])) : "";
    const test = (options: string, names: readonly string[]): string =>
      `${PLAIN} cargo test --workspace --color=never --message-format=json ${probe?.untilFailure ? "" : "--no-fail-fast"} ${options} -- ${quoted(...names)} 2>&1`;
    const asked = namesIn(probe, functionName);
    const all = await (await import("./cargo-features.js")).gatedTestsOf(folder);
    const gated = all.filter(({ name }) => asked.length === 0 || asked.includes(name));
    if (gated.length === 0) return test(narrowed, asked);

    // The same features in every run, so that a probe does not compile them anew.
    const features = option("--features", [...new Set(all.flatMap((each) => each.features))].sort().join());
    // A feature may need a nightly compiler or a system's library. Its tests then do not run, as with `cargo test`.
    // In a probe the edit may be what does not compile, which must not look like a pass.
    return `${test(narrowed, asked)}; status=$?
      if cargo build --quiet --color=never ${features} >&2; then
        echo; echo ${quoted(WITH_FEATURES)}
        ${test(`${features} ${narrowed || "--tests"}`, [...new Set(gated.map(({ name }) => name))])} || status=$?
      ${probe ? "else status=101; " : ""}fi
      exit $status`;
  },
  async homes(folder) {
    const files = (await folder.files(/\.rs$/)).map((file) => folder.path(file));
    return Object.fromEntries(files.map((file) => [file.replace(/(\/mod)?\.rs$/, ""), file]));
  },
};
