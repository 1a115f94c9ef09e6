import { stripVTControlCharacters } from "node:util";
import { Parser, type FinalResults, type Result } from "tap-parser";
import { SCRIPT } from "../../paths/code-paths.js";
import { objectOf } from "../../text/json.js";
import type { RawRun } from "../types.js";
import { Places } from "./places.js";
import { BadReport, excerpt, merged, type Entry, type Report } from "./report.js";

const MAX_INDENT = 400;

/** One `ok` or `not ok` line. */
interface Point {
  name: string;
  status: Entry["status"];
  message: string;
  /** Whether it was announced as a test, and so is more than an assertion. */
  isTest: boolean;
  isGroup: boolean;
  /** Of a file: what ended its process. */
  endedBy?: string;
  children: Point[];
}

function pointOf({ ok, name, skip, todo, diag }: Result, children: Point[] | undefined, announced: boolean): Point {
  const failures = children?.filter(({ status }) => status === "failed") ?? [];
  const status = todo || (skip && ok) ? "skipped" : ok && failures.length === 0 ? "passed" : "failed";
  const { error, message, diff, stack, type, signal, expired } = objectOf(diag);
  const own = [error, message, diff, stack].filter((part) => typeof part === "string");
  // When its time is up, node-tap may report "timeout!" for a file, below the tests of any that was under way.
  const expiredFile = typeof expired === "string" && SCRIPT.test(expired) ? expired : undefined;
  return {
    name: expiredFile ?? name,
    status,
    message: excerpt([...own, ...failures.map((child) => `${child.name}\n${child.message}`)].join("\n")),
    isTest: announced || children !== undefined || status === "skipped",
    isGroup: type === "suite",
    endedBy: expiredFile ? "the runner's time limit" : typeof signal === "string" ? signal : undefined,
    children: expiredFile ? [] : (children ?? []),
  };
}

/** Gathers the points of one level, and of those below it. tape has no subtests, and titles its tests in comments. */
function listen(parser: Parser, isTape = false): Point[] {
  const points: Point[] = [];
  let children: Point[] | undefined;
  let [announced, isFirst] = [false, true];
  parser.on("child", (child: Parser) => (children = listen(child)));
  parser.on("comment", (comment: string) => {
    // A subtest's own parser is told its title first.
    announced = comment.startsWith("# Subtest") && !(isFirst && parser.parent);
    isFirst = false;
    if (isTape && parser.planEnd < 0)
      points.push({
        name: comment.slice(2).trim(),
        status: "skipped",
        message: "",
        isTest: true,
        isGroup: false,
        children: [],
      });
  });
  parser.on("assert", (result: Result) => {
    const point = pointOf(result, children, announced);
    [children, announced, isFirst] = [undefined, false, false];
    const titled = isTape ? points.at(-1) : undefined;
    if (!titled) points.push(point);
    else if (point.status === "failed")
      Object.assign(titled, { status: "failed", message: `${point.name}\n${point.message}` });
    else if (titled.status === "skipped") titled.status = point.status;
  });
  return points;
}

function addTests(report: Report, points: readonly Point[], file: string, suite: string[]): void {
  for (const { name, status, message, isTest, isGroup, children } of points) {
    if (!isTest && suite.length > 0) continue;
    const isExplained = status !== "failed" || children.some((child) => child.status === "failed");
    if (!isGroup || !isExplained)
      report.tests.push({ file, suite, name, status, ...(status === "failed" && { message }) });
    addTests(report, children, file, [...suite, name]);
  }
}

/** Reads TAP 12 to 14. `log` is what the run printed, which alone says why a file did not load. */
export function readTap(text: string, places: Places, log: string): Report {
  const plain = stripVTControlCharacters(text)
    .replace(/^\uFEFF/, "")
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");
  if (plain.includes(`\n${" ".repeat(MAX_INDENT)}`)) throw new BadReport("left a report that is nested too deep");
  const parser = new Parser();
  const points = listen(parser, /^TAP version 13\n# (?!Subtest)/m.test(plain));
  let [planned, counted] = [-1, 0];
  let results: FinalResults | undefined;
  parser.on("plan", ({ start, end }: { start: number; end: number }) => (planned = end - start + 1));
  parser.on("assert", () => counted++);
  parser.on("complete", (all: FinalResults) => (results = all));
  parser.end(plain);
  if (results?.bailout) throw new BadReport("bailed out before all tests had run");
  // ava leaves out of its plan the lines for files that crashed.
  if (!/^1\.\.\d+/m.test(plain) || counted < planned || !plain.endsWith("\n"))
    throw new BadReport("left a TAP report that is cut off: it lacks its plan, or tests that the plan counts");

  const report: Report = { tests: [], unloaded: [] };
  for (const point of points) {
    const { name, status, message, endedBy, children } = point;
    if (!SCRIPT.test(name) || !places.isFile(name)) {
      addTests(report, [point], "", []);
      continue;
    }
    const path = places.ofPath(name);
    addTests(report, children, path, []);
    const failsAsWhole = status === "failed" && !children.some((child) => child.status === "failed");
    if (failsAsWhole && endedBy) report.unloaded.push({ path, message: `It was ended by ${endedBy}.`, died: true });
    else if (failsAsWhole)
      report.unloaded.push({ path, message: excerpt([message, ...(log.match(/^\w*Error\b.*/gm) ?? [])].join("\n")) });
    else if (children.length === 0) (report.silent ??= []).push(path);
  }
  const shown = report.unloaded.length > 0 || report.tests.some(({ status }) => status === "failed");
  if (!shown && (counted > planned || results?.ok === false))
    report.unexplained = "is not valid TAP, or holds a failure that no test shows";
  return report;
}

/** What node-tap wrote. It writes nothing where it finds no tests. */
export function readTapRun(run: RawRun): Report {
  if (!run.reports.some(Boolean) && /No (valid )?test files found|no tests specified/i.test(run.output))
    return { tests: [], unloaded: [], empty: true };
  if (run.reports.length === 0) throw new BadReport("wrote no report");
  return merged(run.reports.map((text) => readTap(text, new Places(run), run.output)));
}
