import type { Places } from "./places.js";
import { excerpt, MESSAGE_KEPT, type Entry, type Report } from "./report.js";

export interface Group {
  name: string;
  file: string;
}

export interface Case extends Group {
  classname: string;
  status: Entry["status"];
  message: string;
  todo?: boolean;
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const GO_BUILD = /^\[(build|setup) failed\]$/;

/** Adds a `<testcase>` to the report: as a test, as a file that did not load, or not at all. */
export function addCase(report: Report, item: Case, groups: readonly Group[], places: Places): void {
  const { status } = item;
  const message = status === "failed" ? excerpt(item.message) : undefined;
  const whole = wholeFile(item, groups, places);
  if (whole === undefined) {
    const { file, suite, name } = nameOf(item, groups, places);
    report.tests.push(message === undefined ? { file, suite, name, status } : { file, suite, name, status, message });
  } else if (message !== undefined) report.unloaded.push({ path: whole, message: ends(item.message) });
  else (report.silent ??= []).push(whole);
}

/** Some runners give the cause first, and pytest gives it last. */
const ends = (text: string): string =>
  text.length > MESSAGE_KEPT ? `${excerpt(text.slice(0, 900))}\n…\n${excerpt(text.slice(-1000))}` : excerpt(text);

/** The path, where the entry stands for a whole file or package. */
function wholeFile(
  { name, classname, file, message }: Case,
  groups: readonly Group[],
  places: Places,
): string | undefined {
  if (SCRIPT.test(name)) {
    // node:test names the file by its absolute path, or from Node 22 on by its relative one.
    const byNode = classname === "test" && groups.length === 0 && places.isFile(name);
    if (byNode || name === classname) return places.ofPath(name);
  }
  if (classname === "" && /^collection (failure|skipped)/.test(message))
    return file ? places.ofPath(file) : places.ofModule(name.split("."));
  if (classname === "Test suite failed to run") return places.ofPath(file || name);
  return GO_BUILD.test(name) || (name === "TestMain" && /\[(build|setup) failed\]/.test(message)) ? "" : undefined;
}

function nameOf(
  { name, classname, file: named }: Case,
  groups: readonly Group[],
  places: Places,
): Omit<Entry, "status"> {
  const file = places.ofPath(named);
  if (classname === "test") {
    // node:test escapes quotes twice.
    const unescaped = (text: string): string => text.replaceAll("&quot;", '"');
    return { file, suite: groups.map((group) => unescaped(group.name)), name: unescaped(name) };
  }
  if (SCRIPT.test(classname) && places.isFile(classname)) {
    const suite = name.split(/ [>›] /);
    return { file: places.ofPath(classname), suite: suite.slice(0, -1), name: suite.at(-1) ?? "" };
  }
  // jest-junit and mocha repeat the title as the class.
  if (classname === name || (SCRIPT.test(file) && name.endsWith(classname)))
    return { file, suite: [], name: name.trim() };
  if (classname === "") return { file, suite: groups.map((group) => group.name).filter(Boolean), name };
  // minitest numbers each `it`, so that adding one would rename the rest.
  return { ...classOf(classname, file, places), name: name.replace(/^test_\d{4}_/, "") };
}

/** Splits a class name into the file that it starts with, if any, and the classes in that file. */
function classOf(classname: string, file: string, places: Places): Pick<Entry, "file" | "suite"> {
  const segments = classname.split(/[.$]/);
  const stem = /([^/.]+)\.\w+$/.exec(file)?.[1];
  for (let end = segments.length; end > 0; end--) {
    const home = file ? (segments[end - 1] === stem ? file : "") : places.ofModule(segments.slice(0, end));
    if (home) return { file: home, suite: segments.slice(/\.(py|rb)$/.test(home) ? end : end - 1) };
  }
  return { file, suite: [classname] };
}
