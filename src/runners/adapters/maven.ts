import { join, posix } from "node:path";
import type { Adapter } from "../adapter.js";
import { javacErrors } from "../formats/compile-errors.js";
import { quoted } from "../shell-words.js";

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
  async script({ folder, only, out }) {
    const classes = only?.map((file) => `${posix.parse(file).name}*`).join(",");
    const narrowed = classes
      ? quoted(`-Dtest=${classes}`, "-DfailIfNoTests=false", "-Dsurefire.failIfNoSpecifiedTests=false")
      : "";
    const [log, status] = ["log", "status"].map((name) => quoted(join(out, name)));
    // Failures are ignored so that the modules after a failing one run too. The log then gives the exit status.
    return `{ ${(await folder.has("mvnw")) ? "sh mvnw" : "mvn"} -B -Dmaven.test.failure.ignore=true ${narrowed} test; echo $? >${status}; } | tee ${log}
      if grep -Eq '^.ERROR. (Tests run:|There (are|were) test failures|.*forked VM terminated)' ${log}; then exit 1; fi
      exit "$(cat ${status})"`;
  },
};
