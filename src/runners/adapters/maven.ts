import { join, posix } from "node:path";
import type { Adapter } from "../adapter.js";
import { javacErrors } from "../formats/compile-errors.js";
import { mavenProgram } from "../package-managers.js";
import { functionName, namesIn } from "../probe.js";
import { quoted } from "../shell-words.js";

const NOT_IN_A_PROBE = ["jacoco", "checkstyle", "pmd", "spotbugs", "spotless.check", "enforcer"];

export const maven: Adapter = {
  name: "maven",
  marks: ["pom.xml"],
  called: /(^|[\s/])mvnw?( |$)/,
  typed: async (folder) => ((await folder.has("mvnw")) ? "./mvnw test" : "mvn test"),
  report: "**/target/surefire-reports/TEST-*.xml",
  read: async (run) => (await import("../formats/surefire.js")).readSurefire(run),
  loadErrors: javacErrors,
  detect: async (folder) =>
    (await folder.has("pom.xml")) && (folder.dir === "." || folder.expects(/(^|\/)src\/test\//)),
  reaches: async (outer, inner) => {
    const modules = [...(await outer.read("pom.xml")).matchAll(/<module>\s*([^<\s]+)/g)];
    return modules.some(([, dir]) => `${inner.dir}/`.startsWith(outer.path(`${dir}/`)));
  },
  async script({ folder, only, probe, out }) {
    // An older Surefire finds no method of a nested class by its name.
    const methods = namesIn(probe, (test) => (test.suite.length > 1 ? "" : functionName(test))).join("+");
    const classes = only?.map((file) => `${posix.parse(file).name}*${methods && `#${methods}`}`).join(",");
    const quick = [
      ...(probe ? NOT_IN_A_PROBE.map((step) => `-D${step}.skip`) : []),
      ...(probe?.untilFailure ? ["-Dsurefire.skipAfterFailureCount=1"] : []),
    ];
    const narrowed = classes
      ? quoted(`-Dtest=${classes}`, "-DfailIfNoTests=false", "-Dsurefire.failIfNoSpecifiedTests=false")
      : "";
    const [log, status] = ["log", "status"].map((name) => quoted(join(out, name)));
    // Failures are ignored so that the modules after a failing one run too. The log then gives the exit status.
    return `{ ${await mavenProgram(folder)} -B -Dmaven.test.failure.ignore=true ${narrowed} ${quick.join(" ")} test; echo $? >${status}; } | tee ${log}
      if grep -Eq '^.ERROR. (Tests run:|There (are|were) test failures|.*forked VM terminated)' ${log}; then exit 1; fi
      exit "$(cat ${status})"`;
  },
};
