import { importsIn } from "../../source/declarations.js";
import { syntaxOf } from "../../source/read.js";
import { textsOf } from "../../source/syntax.js";
import type { Tree } from "../../tree.js";
import { folderOf } from "../folder.js";
import type { LoadCause, LoadFailure } from "../types.js";
import { OTHER_SHAPE, reshapesCode } from "./reshaped.js";

const ABSENT =
  /^undefined: (\S+)|^(.+?) undefined \(type |^unknown field (\w+)|^(?:too many|not enough) arguments in call to (\S+)|^assignment mismatch: .* but (.+) returns|\(missing (?:method )?(\w+)(?: method)?\)/;
// The compiler passes over the rest of an expression that names something absent, and so misses the names in it.
const UNUSED =
  /^declared and not used: (\w+)|^(\w+) declared (?:and|but) not used|^"(?:.*\/)?([^"/]+)" imported (?:as (\w+) )?and not used/;
// A value that comes from absent code has no type, so `time.Unix(absent().Parts())` seems to lack an argument.
const FOLLOWS_FROM_ANOTHER = /\b(have \(.*unknown|of type \S*invalid) type\b/;
const MISMATCH =
  /^cannot (use|convert|range over|index) |^invalid operation: |^assignment mismatch: |\(no value\) used as value|^multiple-value |^too (few|many) values in /;
const NO_PACKAGE =
  /(?:no required module provides package|cannot find module providing package|package|no non-test Go files in) ([^\s:;]+)/;
const FORGOTTEN_IMPORT =
  /^(fmt|testing|strings|errors|os|io|time|bytes|context|reflect|json|http|httptest|assert|require|slices|math|sort|strconv)$/;

export const moduleOf = (goMod: string): string => /^module\s+"?([^\s"]+)/m.exec(goMod)?.[1] ?? "";

/** `message` holds the compiler's errors, one a line. */
export async function whyUnloaded(
  { path, message }: LoadFailure,
  tree: Tree,
  planned: readonly string[],
): Promise<LoadCause> {
  if (!path.endsWith("_test.go")) return { other: `it is not a test, and does not compile: ${message}` };
  const module = moduleOf((await (await folderOf(tree, path).nearest("go.mod"))?.read("go.mod")) ?? "");
  const ours = (name: string): boolean => name === module || name.startsWith(`${module}/`);
  const text = (await tree.read(path)) ?? "";
  const imports = await importsIn(path, text);
  const words = textsOf((await syntaxOf(path, text))?.find("identifier", "package_identifier") ?? []);
  const isUsedAfterAll = (error: string): boolean => {
    const name = UNUSED.exec(error)?.findLast(Boolean);
    const isImport = error.startsWith('"') && !error.includes(" imported as ");
    return words.filter((word) => word === name).length > (isImport ? 0 : 1);
  };
  const foreign = imports.map((one) => one.module).filter((name) => !ours(name));
  const missing: string[] = [];
  for (const error of message.split("\n").filter((line) => line !== "too many errors")) {
    const name = ABSENT.exec(error)?.slice(1).find(Boolean);
    const absentPackage = NO_PACKAGE.exec(error)?.[1];
    const qualifier = name?.split(".")[0] ?? "";
    if (
      name &&
      !FORGOTTEN_IMPORT.test(name) &&
      !foreign.some((one) => name.includes(".") && `/${one}`.endsWith(`/${qualifier}`))
    )
      missing.push(name);
    else if (absentPackage && ours(absentPackage)) missing.push(absentPackage);
    else if (MISMATCH.test(error) && (await reshapesCode(tree, planned, /\.go$/))) missing.push(OTHER_SHAPE);
    else if (!isUsedAfterAll(error) && !FOLLOWS_FROM_ANOTHER.test(error))
      return { other: `it does not compile: ${error}` };
  }
  return { missing };
}
