import { HOLE, type DeclaredTest, type TestRef } from "../source/types.js";
import { matchesTemplate, piecesOf } from "./template.js";
import type { TestResult } from "./types.js";

const ORDER = ["passed", "skipped", "failed"] as const;
// In these languages a test's name is a sentence. In the others it is a function's name.
const PROSE = /\.([cm]?[jt]sx?|rb)$/;
const INDEXED_START = 16;

/** Tests that share a name are numbered, passes first. So if one more appears and fails, the failure has the new id. */
export function withIds(entries: readonly Omit<TestResult, "id">[]): TestResult[] {
  const tests = entries.map((entry) =>
    Object.assign(entry, { id: JSON.stringify([entry.file, ...entry.suite, entry.name]) }),
  );
  const seen = new Map<string, number>();
  for (const status of ORDER) {
    for (const test of tests) {
      if (test.status !== status) continue;
      const occurrence = (seen.get(test.id) ?? 0) + 1;
      seen.set(test.id, occurrence);
      if (occurrence > 1) test.id += `#${occurrence}`;
    }
  }
  return tests;
}

/** A title may be made from a file's whole path, and each checkout lies somewhere else. */
export function maskFolder(tests: readonly TestRef[], root: string): void {
  // Go starts a subtest at each slash.
  const spellings = [root, root.replaceAll("/", "\0")];
  for (const test of tests) {
    const title = [...test.suite, test.name].join("\0");
    const spelling = spellings.find((each) => title.includes(each));
    if (!spelling) continue;
    const parts = title.split(spelling).join(HOLE).split("\0");
    Object.assign(test, { suite: parts.slice(0, -1), name: parts.at(-1) });
  }
}

/** Whether `withIds` numbered it, as it does all but the first of one name. */
export const isLaterDuplicate = ({ id }: TestResult): boolean => id.includes("]#");

export function testOf(id: string): TestRef {
  const [file = "", ...path] = JSON.parse(id.slice(0, id.lastIndexOf("]") + 1)) as string[];
  return { file, suite: path.slice(0, -1), name: path.at(-1) ?? "" };
}

export const titleOf = ({ file, suite, name }: TestRef): string => [file, ...suite, name].filter(Boolean).join(" > ");

/** A key that a test's source and its result have in common, as do tests of one name. */
export const placeOf = ({ file, suite, name }: TestRef): string => JSON.stringify([file, suite, name]);

/** Differs as soon as the test is moved, edited or skipped. */
export const versionOf = (test: DeclaredTest): string => `${placeOf(test)}${test.skipped}${test.source}`;

export const hasRun = ({ status }: TestResult): boolean => status !== "skipped";

interface Wanted<T> {
  pieces: string[];
  found: T[];
}

/** For each declared test, its results: itself, its parameterised cases and its subtests. */
export function resultsOf<T extends TestRef>(
  declared: readonly (TestRef & Pick<DeclaredTest, "dynamic">)[],
  results: readonly T[],
): T[][] {
  const sentences = new Index<T>();
  const functions = new Index<T>();
  const found = declared.map((test) => {
    const prose = PROSE.test(test.file);
    const path = [...test.suite, test.name].join(" ");
    const key = prose ? sentence(path) : path;
    return (prose ? sentences : functions).add(test.file, test.dynamic && prose ? piecesOf(key) : [key]);
  });
  const files = new Set(declared.map(({ file }) => file));
  for (const result of results) {
    if (result.file && !files.has(result.file) && !files.has("")) continue;
    if (sentences.used) sentences.offer(result, sentenceKeys(result));
    if (functions.used) functions.offer(result, functionKeys(result));
  }
  return found;
}

/** Reporters join a title's parts with a space or a sign, drop line ends, and RSpec puts no space before `#name`. */
const sentence = (text: string): string =>
  text
    .replaceAll("\n", "")
    .replace(/ [>›] |::/g, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[#.])/g, "")
    .trim();

/** A reporter that names no file may put a name of its own before the groups. */
function sentenceKeys({ file, suite, name }: TestRef): string[] {
  const path = [...suite, name];
  const keys = path.map((_, end) => sentence(path.slice(0, end + 1).join(" ")));
  return file || suite.length === 0 ? keys : [...keys, sentence(path.slice(1).join(" "))];
}

/** Without a file, the package or module before the function is not known, so any start is tried. */
function functionKeys({ file, suite, name }: TestRef): string[] {
  const head = /^(?:[\p{L}\p{N}_$]|::)+(?=$|[[(/{]| \(| \[)/u.exec(name)?.[0] ?? name;
  const outer = suite.flatMap((part) => part.split(/::|[.$]/));
  const path = [...outer, ...head.split("::")];
  const keys: string[] = [];
  for (let from = 0; from < (file ? 1 : path.length); from++)
    for (let end = file ? 1 : Math.max(from, outer.length) + 1; end <= path.length; end++)
      keys.push(path.slice(from, end).join(" "));
  return keys;
}

/** Declared tests by their whole name, and templates by how they start. */
class Index<T extends TestRef> {
  used = false;
  private readonly wanted = new Map<string, Wanted<T>[]>();
  private readonly startLengths = new Set<number>();

  add(file: string, pieces: string[]): T[] {
    const [first = ""] = pieces;
    const start = first.slice(0, INDEXED_START);
    if (pieces.length > 1) this.startLengths.add(start.length);
    const wanted = { pieces, found: [] };
    for (const scope of new Set([file, "\0any"])) {
      const key = `${scope}\0${pieces.length > 1 ? `*${start}` : `=${first}`}`;
      const list = this.wanted.get(key);
      if (list) list.push(wanted);
      else this.wanted.set(key, [wanted]);
    }
    this.used = true;
    return wanted.found;
  }

  offer(result: T, keys: string[]): void {
    const matched = new Set<Wanted<T>>();
    for (const scope of result.file ? [result.file, ""] : ["\0any"]) {
      for (const key of keys) {
        for (const wanted of this.wanted.get(`${scope}\0=${key}`) ?? []) matched.add(wanted);
        for (const length of this.startLengths)
          for (const wanted of this.wanted.get(`${scope}\0*${key.slice(0, length)}`) ?? [])
            if (matchesTemplate(wanted.pieces, key)) matched.add(wanted);
      }
    }
    for (const wanted of matched) wanted.found.push(result);
  }
}
