import type { Start } from "../adapter.js";
import { option, titlePattern } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";
import { dependsOn, npmAdapter, optionsIn, without } from "./npm.js";

const CALLED = /(^|[\s/])vitest(\.mjs)?( |$)/;
const VALUED = /^(-c|--(config|project|mode|environment|pool|reporter))$/;

/** Whether the call names no files of its own, to which ours would be added. */
function namesNoFiles(words: string[]): boolean {
  const rest = words.slice(words.findIndex((word) => CALLED.test(word)) + 1).filter((word) => word !== "run");
  return optionsIn(rest, VALUED).length === rest.length;
}

/** Set for vitest 0.x. A range such as "latest" does not tell, so the installed copy is asked. */
function oldVersionVariable({ folder }: Start): string[] {
  const manifests = folder.upwards().map((_, up) => `${"../".repeat(up)}node_modules/vitest/package.json`);
  return [`SLICEGATE_OLD_VITEST="$(grep -hs '"version":' ${manifests.join(" ")} | head -n 1 | grep '"0\\.')"`];
}

/** vitest 0.x refuses options that it does not know yet. */
const fromVersionOne = (options: string[]): string => `$([ -n "$SLICEGATE_OLD_VITEST" ] || echo ${options.join(" ")})`;

export const vitest = npmAdapter({
  name: "vitest",
  called: CALLED,
  plain: "vitest",
  implied: (folder) => dependsOn(folder, "vitest"),
  servesToolkits: true,
  wrapped: { named: /\bvitest\b/, program: /\/vitest\/vitest\.mjs$/ },
  isNarrowedByFiles: namesNoFiles,
  variables: oldVersionVariable,
  rewrite: (words, { only, probe, reporter }) => [
    ...without(
      without(words, only || probe ? /^--(coverage\.enabled|passWithNoTests)$/ : /(?!)/).filter(
        (word) => !(probe && word.startsWith("--typecheck")),
      ),
      /^(watch|dev|-w|--watch|--ui|--run|-u|--update|--coverage)$/,
      /^--(reporter|outputFile(\.\w+)?|bail)$/,
    ),
    asPaths(only ?? []),
    only || probe ? "--passWithNoTests" : "",
    option("--testNamePattern", titlePattern(probe)),
    only || probe ? "" : words.filter((word) => word === "--coverage").join(" "),
    fromVersionOne([
      // A few files cannot reach a threshold that is set for all.
      only || probe ? "--coverage.enabled=false" : "",
      probe ? "--typecheck.enabled=false" : "",
      `--bail=${probe?.untilFailure ? 1 : 0}`,
    ]),
    // vitest 0.x takes an absolute path for one from the project's root, unless Vite's prefix says otherwise.
    `--run --reporter=default --reporter=\${SLICEGATE_OLD_VITEST:+/@fs}${quoted(reporter("vitest.mjs"))}`,
  ],
});
