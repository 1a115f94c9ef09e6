import type { Start } from "../adapter.js";
import { option, titlePattern } from "../probe.js";
import { quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, optionsIn, without } from "./npm.js";

const CALLED = /(^|[\s/])vitest(\.mjs)?( |$)/;
const VALUED = /^(-c|--(config|project|mode|environment|pool|reporter))$/;

/** Whether the call names no files of its own, to which ours would be added. */
function namesNoFiles(words: string[]): boolean {
  const rest = words.slice(words.findIndex((word) => CALLED.test(word)) + 1).filter((word) => word !== "run");
  return optionsIn(rest, VALUED).length === rest.length;
}

const TOO_OLD = "This vitest is older than 0.10, and cannot load a reporter. Upgrade it, or set test.command";

/**
 * A range such as "latest" does not tell the version, so the installed copy is asked. vitest 0.x refuses newer options,
 * seeks a filter in a test's whole path, and takes an absolute path for one from its root unless Vite's prefix is there.
 */
function byVersion({ folder, only, probe }: Start): string {
  const manifests = folder.upwards().map((_, up) => `${"../".repeat(up)}node_modules/vitest/package.json`);
  const newer = [
    // A few files cannot reach a threshold that is set for all.
    only || probe ? "--coverage.enabled=false" : "",
    probe ? "--typecheck.enabled=false" : "",
    `--bail=${probe?.untilFailure ? 1 : 0}`,
  ];
  return `case "$(grep -hs '"version":' ${manifests.join(" ")} | head -n 1)" in
    *'"0.'?.*) echo ${quoted(TOO_OLD)} >&2; exit 1 ;;
    *'"0.'*) vitest_options= vitest_folder="$PWD" vitest_prefix=/@fs ;;
    *) vitest_options=${quoted(newer.join(" "))} vitest_folder=. vitest_prefix= ;;
  esac`;
}

export const vitest = npmAdapter({
  name: "vitest",
  called: CALLED,
  plain: "vitest",
  implied: (folder) => dependsOn(folder, "vitest"),
  // A toolkit may let a file of shared cases hold no test. If it does not, the check of its script fails.
  forToolkits: "vitest --passWithNoTests",
  wrapped: { named: /\bvitest\b/, program: /\/vitest\/vitest\.mjs$/ },
  isNarrowedByFiles: namesNoFiles,
  mayWait: true,
  prelude: byVersion,
  rewrite: (words, { only, probe, reporter }) => [
    ...without(
      without(words, only || probe ? /^--(coverage\.enabled|passWithNoTests)$/ : /(?!)/).filter(
        (word) => !(probe && word.startsWith("--typecheck")),
      ),
      /^(watch|dev|-w|--watch|--ui|--run|-u|--update|--coverage)$/,
      /^--(reporter|outputFile(\.\w+)?|bail)$/,
    ),
    ...(only ?? []).map((file) => `"$vitest_folder"/${quoted(file)}`),
    only || probe ? "--passWithNoTests" : "",
    option("--testNamePattern", titlePattern(probe)),
    only || probe ? "" : words.filter((word) => word === "--coverage").join(" "),
    `$vitest_options --run --reporter=default --reporter=$vitest_prefix${quoted(reporter("vitest.mjs"))}`,
  ],
});
