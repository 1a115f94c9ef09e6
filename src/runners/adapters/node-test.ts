import { asPaths, quoted } from "../shell-words.js";
import { npmAdapter, without } from "./npm.js";

const VALUED =
  /^(-r|-C|--(require|import|loader|experimental-loader|conditions|env-file|test-(name-pattern|skip-pattern|concurrency|timeout|shard)))$/;

export const nodeTest = npmAdapter({
  name: "node:test",
  called: /(^|[\s/])(node|tsx) (\S+ )*?--test( |$)/,
  plain: "node --test",
  async implied(folder) {
    for (const file of (await folder.files(/^((test|src|lib)\/.*|[^/]*)\.test\.[cm]?js$/)).slice(0, 20))
      if (/["']node:test["']/.test(await folder.read(file))) return true;
    return false;
  },
  rewrite(words, { only, reporter }, report) {
    const kept = without(words, /^--(watch|test-update-snapshots)$/, /^--test-reporter(-destination)?$/);
    const end = kept.indexOf("--test") + 1;
    const rest = kept.slice(end);
    const options = rest.filter((word, at) => word.startsWith("-") || VALUED.test(rest[at - 1] ?? ""));
    const ours = [reporter("node-test.mjs"), report];
    const reporters = [["spec", "stdout"], ours].map(([name, to]) =>
      quoted(`--test-reporter=${name}`, `--test-reporter-destination=${to}`),
    );
    return [...kept.slice(0, end), ...reporters, ...(only ? [...options, asPaths(only)] : rest)];
  },
});
