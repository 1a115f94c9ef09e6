import { option, outermost, titlePattern } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";
import { npmAdapter, optionsIn, testsImport, without } from "./npm.js";

const VALUED =
  /^(-r|-C|--(require|import|loader|experimental-loader|conditions|env-file|test-(name-pattern|skip-pattern|concurrency|timeout|shard)))$/;
const COVERAGE = /^--(experimental-test-coverage|test-coverage-(lines|branches|functions))$/;

export const nodeTest = npmAdapter({
  name: "node:test",
  called: /(^|[\s/])(node|tsx) (\S+ )*?--test( |$)/,
  plain: "node --test",
  implied: (folder) => testsImport(folder, "node:test"),
  wrapped: { named: /[\s"']--test[\s"']|["']node:test["']/, program: /^node:test$/ },
  rewrite(words, { only, probe, reporter }, report) {
    const all = without(words, /^--(watch|test-update-snapshots)$/, /^--test-reporter(-destination)?$/);
    const kept = only || probe ? without(all, COVERAGE) : all;
    const end = kept.indexOf("--test") + 1;
    const rest = kept.slice(end);
    const ours = [reporter("node-test.mjs"), report];
    const reporters = [["spec", "stdout"], ours].map(([name, to]) =>
      quoted(`--test-reporter=${name}`, `--test-reporter-destination=${to}`),
    );
    return [
      ...kept.slice(0, end),
      ...reporters,
      option("--test-name-pattern", titlePattern(probe, outermost)),
      ...(only ? [...optionsIn(rest, VALUED), asPaths(only)] : rest),
    ];
  },
});
