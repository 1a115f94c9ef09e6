import { posix } from "node:path";
import type { Adapter } from "../adapter.js";
import { gradleErrors } from "../formats/compile-errors.js";
import { gradleProgram } from "../package-managers.js";
import { functionName, namesIn, selection } from "../probe.js";
import { quoted } from "../shell-words.js";

const MARKS = ["settings.gradle", "settings.gradle.kts", "build.gradle", "build.gradle.kts"];

export const gradle: Adapter = {
  name: "gradle",
  marks: MARKS,
  called: /(^|[\s/])gradlew?( |$)/,
  typed: async (folder) => `${await gradleProgram(folder)} test`,
  read: async (run) => (await import("../formats/gradle.js")).readGradle(run),
  loadErrors: gradleErrors,
  // Beside a pom.xml, Maven runs the same tests.
  detect: async (folder) =>
    (await folder.nearest(...MARKS))?.dir === folder.dir &&
    !(await folder.has("pom.xml")) &&
    (folder.dir === "." || folder.expects(/(^|\/)src\/test\//)),
  // A folder with settings of its own is another build.
  reaches: async (_, inner) => !(await inner.hasAny("settings.gradle", "settings.gradle.kts")),
  async script(start) {
    const { folder, only, probe, reporter } = start;
    const classes = only?.map((file) => `*${posix.parse(file).name}*`);
    const methods = namesIn(probe, (test) =>
      functionName(test) ? `*${posix.parse(test.file).name}*.${functionName(test)}*` : "",
    );
    const filters = selection({ ...start, only: methods.length > 0 ? methods : classes }, "");
    // With either cache, Gradle could give an earlier run's result.
    const fresh = "--no-daemon --no-build-cache -Dorg.gradle.configuration-cache=false";
    return `${filters} ${await gradleProgram(folder)} ${fresh} --console=plain --init-script ${quoted(reporter("init.gradle"))} --continue test`;
  },
};
