import { namesIn } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";
import { piecesOf } from "../template.js";
import { dependsOn, npmAdapter, optionsIn, without } from "./npm.js";

const VALUED = /^(-[cmT]|--(config|concurrency|match|timeout|node-arguments))$/;

export const ava = npmAdapter({
  name: "ava",
  called: /(^|[\s/])ava( |$)/,
  plain: "ava",
  implied: (folder) => dependsOn(folder, "ava"),
  wrapped: { named: /\bava\b/, program: /\/ava\/(entrypoints\/)?cli\.m?js$/ },
  preloads: () => ["ava.cjs"],
  rewrite(words, { only, probe }) {
    const [program = "", ...rest] = without(words, /^(-w|--watch|-u|--update-snapshots|--fail-fast)$/);
    return [
      program,
      ...(only ? [asPaths(only), ...optionsIn(rest, VALUED)] : rest),
      probe?.untilFailure ? "--fail-fast" : "--no-fail-fast",
      quoted(...namesIn(probe, ({ name }) => piecesOf(name).join("*")).map((title) => `--match=*${title}*`)),
    ];
  },
});
