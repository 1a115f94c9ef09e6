import { SaxesParser } from "saxes";
import { messageOf } from "../../outcome.js";
import { addCase, type Case, type Group } from "./junit-names.js";
import type { Places } from "./places.js";
import { BadReport, MESSAGE_KEPT, type Report } from "./report.js";

const MAX_DEPTH = 200;
// Reporters copy a test's output into the XML as it is, with bytes that XML forbids.
const FORBIDDEN = /disallowed character\.$|malformed character entity\.$/;
const FAILURES = new Set(["failure", "error", "rerunFailure", "rerunError"]);
const NOT_RUN = /^(skipped|notrun|disabled|ignored|pending)$/i;

/** Reads one JUnit XML report, in any of the common dialects. */
export function readJunit(xml: string, places: Places): Report {
  const report: Report = { tests: [], unloaded: [] };
  const parser = new SaxesParser({ position: false, xmlns: false });
  const groups: (Group & { failedBefore: number; stated: number })[] = [];
  let current: Case | undefined;
  let depth = 0;
  let failing = false;
  let failed = 0;
  let failedGroups = 0;
  let counted = 0;

  parser.on("error", (error) => {
    if (!FORBIDDEN.test(error.message))
      throw new BadReport(`left a report that is cut off or is not XML (${messageOf(error)})`);
  });
  parser.on("opentag", ({ name: tag, attributes }) => {
    if (++depth > MAX_DEPTH) throw new BadReport(`left a report that is nested more than ${MAX_DEPTH} deep`);
    if (depth === 1 && !/^testsuites?$/.test(tag))
      throw new BadReport(`left a report that is not JUnit XML: it starts with <${tag}>`);
    const { name = "", classname = "", file = attributes.filepath ?? groups.at(-1)?.file ?? "" } = attributes;
    if (tag === "testsuite") {
      const stated = Number(attributes.failures ?? 0) + Number(attributes.errors ?? 0);
      groups.push({ name, file, failedBefore: failed, stated });
    } else if (tag === "testcase") {
      const status = /^fail/i.test(attributes.status ?? "")
        ? "failed"
        : NOT_RUN.test(attributes.status ?? "")
          ? "skipped"
          : "passed";
      current = { name, classname, file, status, message: "" };
    } else if (current && FAILURES.has(tag)) {
      failing = true;
      if (!current.todo) current.status = "failed";
      current.message += `${attributes.message ?? ""}\n`;
    } else if (current && tag === "skipped") {
      // node:test gives a todo test that throws both a skip and a failure.
      current.todo = attributes.type === "todo";
      if (current.todo || current.status === "passed") current.status = "skipped";
    } else if (groups.length > 0 && FAILURES.has(tag)) {
      // A failure of the suite itself, such as that of a hook.
      failed++;
      const { name: suite = "" } = groups.at(-1) ?? {};
      addCase(
        report,
        { name: suite, classname: "", file, status: "failed", message: attributes.message ?? "" },
        [],
        places,
      );
    }
  });
  const onText = (text: string): void => {
    if (failing && current && current.message.length < MESSAGE_KEPT) current.message += text;
  };
  parser.on("text", onText);
  parser.on("cdata", onText);
  // node:test shows the failure of a test that has subtests only in these totals.
  parser.on("comment", (text) => {
    if (depth === 1) counted += Number(/^ (?:fail|cancelled) (\d+) $/.exec(text)?.[1] ?? 0);
  });
  parser.on("closetag", ({ name: tag }) => {
    depth--;
    failing = false;
    if (tag === "testcase" && current) {
      if (current.status === "failed" || (current.todo && current.message)) failed++;
      addCase(report, current, groups, places);
      current = undefined;
    } else if (tag === "testsuite") {
      const group = groups.pop();
      if (group && failed > group.failedBefore) failedGroups++;
      else if (group?.stated) report.unexplained = `counts a failure in "${group.name}" that none of its tests shows`;
    }
  });
  parser.write(xml.trimStart()).close();
  if (counted > failed + failedGroups)
    report.unexplained = "counts a failure that no test shows, such as that of a test with subtests";
  return report;
}
