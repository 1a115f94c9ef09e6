import { SCRIPT } from "../../paths/code-paths.js";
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
  bun?: boolean;
}

const GO_BUILD = /^\[(build|setup) failed\]$/;

/** Adds a `<testcase>` to the report: as a test, as a file that did not load, or not at all. */
export function addCase(report: Report, item: Case, groups: readonly Group[], places: Places): void {
  const { status } = item;
  const message = status === "failed" ? excerpt(item.message) : undefined;
  const whole = wholeFile(item, groups, places);
  if (whole === undefined) {
    const { file, suite, name } = nameOf(item, groups, places);
    report.tests.push(message === undefined ? { file, suite, name, status } : { file, suite, name, status, message });
    if (file.endsWith(".go") && /^panic: /m.test(item.message)) (report.cutShort ??= []).push(file);
  } else if (message === undefined) (report.silent ??= []).push(whole);
  // jest-junit lists such a file twice.
  else if (report.unloaded.at(-1)?.path !== whole) report.unloaded.push({ path: whole, message: ends(item.message) });
}

/** Some runners give the cause first, and pytest gives it last. */
const ends = (text: string): string =>
  text.length > MESSAGE_KEPT ? `${excerpt(text.slice(0, 900))}\n…\n${excerpt(text.slice(-1000))}` : excerpt(text);

/** The path, where the entry stands for a whole file or package. */
function wholeFile(
  { name, classname, file, message, bun }: Case,
  groups: readonly Group[],
  places: Places,
): string | undefined {
  if (bun) return name === "(unhandled error)" ? places.ofPath(file) : undefined;
  if (SCRIPT.test(name)) {
    // node:test names the file by its absolute path, or from Node 22 on by its relative one.
    const byNode = classname === "test" && groups.length === 0 && places.isFile(name);
    if (byNode || name === classname) return places.ofPath(name);
  }
  if (classname === "" && /^collection (failure|skipped)/.test(message))
    return file ? places.ofPath(file) : places.ofModule(name.split("."));
  if (classname === "Test suite failed to run") return places.ofPath(file || name);
  // gotestsum blames TestMain for a package that fails outside its tests.
  return GO_BUILD.test(name) || (name === "TestMain" && /^FAIL\s/m.test(message)) ? "" : undefined;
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
  const home = places.ofGoTest(classname, name);
  if (home) return { file: home, suite: name.split("/").slice(0, -1), name: name.replace(/.*\//, "") };
  // jest-junit repeats the whole title as the class, and mocha-junit-reporter its last part.
  if (classname === name || (SCRIPT.test(file) && name.endsWith(`${groups.at(-1)?.name} ${classname}`)))
    return { file, suite: [], name: name.trim() };
  // mocha's own reporter gives the groups as the class, and calls the outermost suite after itself.
  if (SCRIPT.test(file))
    return { file, suite: classname ? [classname] : groups.slice(1).map((group) => group.name), name };
  if (classname === "") return { file, suite: groups.map((group) => group.name).filter(Boolean), name };
  // minitest numbers each `it`, so that adding one would rename the rest.
  return { ...classOf(classname, file, places), name: name.replace(/^test_\d{4}_/, "") };
}

/** Splits a class name into the file that it starts with, if any, and the classes in that file. */
export function classOf(classname: string, file: string, places: Places): Pick<Entry, "file" | "suite"> {
  const segments = classname.split(/[.$]/);
  const stem = /([^/.]+)\.\w+$/.exec(file)?.[1];
  for (let end = segments.length; end > 0; end--) {
    const home = file ? (segments[end - 1] === stem ? file : "") : places.ofModule(segments.slice(0, end));
    if (home) return { file: home, suite: segments.slice(/\.(py|rb)$/.test(home) ? end : end - 1) };
  }
  return { file, suite: [classname] };
}
