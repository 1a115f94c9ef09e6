import { SaxesParser } from "saxes";
import { messageOf } from "../../outcome.js";
import { addCase, type Case, type Group } from "./junit-names.js";
import type { Places } from "./places.js";
import { BadReport, MESSAGE_KEPT, type Entry, type Report } from "./report.js";

const MAX_DEPTH = 200;
// Reporters copy a test's output into the XML as it is, with bytes that XML forbids.
const FORBIDDEN = /disallowed character\.$|malformed character entity\.$/;
const FAILURES = new Set(["failure", "error", "rerunFailure", "rerunError"]);
const FLAKES = new Set(["flakyFailure", "flakyError"]);
const PASSED = /^(|pass(ed)?|ok|success(ful)?|succeeded|run|completed?|flaky|\d+)$/i;
const NOT_RUN =
  /^(skip(ped)?|not[-_ ]?(run|executed)|disabled|ignored?|pending|todo|suppressed|undefined|xfail(ed)?)$/i;

/** By the attributes of a `<testcase>`. A word that is not known is no pass. */
function statusOf({ status = "", result = "" }: Record<string, string>): Case["status"] {
  const words = [status.trim(), result.trim()].filter((word) => !PASSED.test(word));
  return words.length === 0 ? "passed" : words.every((word) => NOT_RUN.test(word)) ? "skipped" : "failed";
}

/** How many failures the attributes of a `<testsuite>` or `<testsuites>` own up to. */
const statedBy = ({ failures, errors, status }: Record<string, string>): number =>
  (Number(failures) || 0) + (Number(errors) || 0) || Number(/^(fail|error)/i.test(status ?? ""));

/** jest-junit lists a todo as a pass that took no time, and leaves it out of the count of tests. */
const markTodos = (instant: readonly Entry[]): void => instant.forEach((test) => (test.maybeTodo = true));

/** Reads one JUnit XML report, in any of the common dialects. */
export function readJunit(xml: string, places: Places): Report {
  const report: Report = { tests: [], unloaded: [] };
  const parser = new SaxesParser({ position: false, xmlns: false });
  const groups: (Group & { failedBefore: number; uncounted: number; instant: Entry[] })[] = [];
  const totals: { name: string; stated: number; shownBefore: number }[] = [];
  let writer = "";
  let isInstant = false;
  // The failures that a total may count. Surefire counts a test that passed at a later try.
  let shown = 0;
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
    if (depth === 1) writer = name;
    if (/^testsuites?$/.test(tag)) totals.push({ name, stated: statedBy(attributes), shownBefore: shown });
    if (tag === "testsuite")
      groups.push({ name, file, failedBefore: failed, uncounted: -Number(attributes.tests), instant: [] });
    else if (tag === "testcase") {
      // Bun's class names hold the groups from the inside out.
      isInstant = attributes.time === "0" && (writer === "jest tests" || classname === name);
      const own = writer === "bun test" ? { classname: "", bun: true } : { classname };
      current = { name, ...own, file, status: statusOf(attributes), message: "" };
      if (current.status === "failed") shown++;
    } else if (current && FLAKES.has(tag)) shown++;
    else if (current && FAILURES.has(tag)) {
      failing = true;
      shown++;
      if (!current.todo) current.status = "failed";
      current.message += `${attributes.message ?? ""}\n`;
    } else if (current && tag === "skipped") {
      // node:test gives a todo test that throws both a skip and a failure.
      current.todo = attributes.type === "todo";
      if (current.todo || current.status === "passed") current.status = "skipped";
    } else if (FAILURES.has(tag)) {
      shown++;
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
      const [group, test] = [groups.at(-1), report.tests.at(-1)];
      if (group) group.uncounted++;
      if (isInstant && current.status === "passed" && test) group?.instant.push(test);
      current = undefined;
    } else if (tag === "testsuite") {
      const group = groups.pop();
      if (group && failed > group.failedBefore) failedGroups++;
      if (group && group.uncounted > 0) markTodos(group.instant);
    }
    const total = /^testsuites?$/.test(tag) ? totals.pop() : undefined;
    if (total?.stated && shown === total.shownBefore)
      report.unexplained = `counts a failure${total.name && ` in "${total.name}"`} that none of its tests shows`;
  });
  parser.write(xml.trimStart()).close();
  if (counted > failed + failedGroups)
    report.unexplained = "counts a failure that no test shows, such as that of a test with subtests";
  return report;
}
