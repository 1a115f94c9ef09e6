import type { Tree } from "../../tree.js";
import { folderOf } from "../folder.js";
import type { DeclaredTest, LoadCause, LoadFailure } from "../types.js";
import { folded } from "./language.js";
import { itemsOf, masked, type Item } from "./outline.js";

const LEXEMES = /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))|`[^`]*`?|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const ABSENT =
  /^undefined: (\S+)|^(\S+) undefined \(type |^unknown field (\w+)|^(?:too many|not enough) arguments in call to (\S+)|^assignment mismatch: .* but (\S+) returns/;
const NO_PACKAGE =
  /(?:no required module provides package|cannot find module providing package|package|no non-test Go files in) ([^\s:;]+)/;
const FORGOTTEN_IMPORT =
  /^(fmt|testing|strings|errors|os|io|time|bytes|context|reflect|json|http|httptest|assert|require|slices|math|sort|strconv)$/;

export const outline = (text: string): Item[] | undefined => itemsOf(masked(text, LEXEMES), "\n");

export function testsIn(file: string, text: string): DeclaredTest[] {
  if (!file.endsWith("_test.go")) return [];
  return (outline(text) ?? []).flatMap(({ head, body, text: source }) => {
    const name = /^func\s+((?:Test|Fuzz|Example)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\(/u.exec(head)?.[1];
    if (!name || name === "TestMain" || (name.startsWith("Example") && !/\/\/\s*(unordered )?output:/i.test(source)))
      return [];
    return [
      {
        file,
        suite: [],
        name,
        dynamic: false,
        skipped: /^\s*\w+\.Skip(f|Now)?\(/.test(body?.code ?? ""),
        source: folded(source),
      },
    ];
  });
}

export const moduleOf = (goMod: string): string => /^module\s+"?([^\s"]+)/m.exec(goMod)?.[1] ?? "";

/** `message` holds the compiler's errors, one a line. */
export async function whyUnloaded({ path, message }: LoadFailure, tree: Tree): Promise<LoadCause> {
  if (!path.endsWith("_test.go")) return { other: `it is not a test, and does not compile: ${message}` };
  const module = moduleOf((await (await folderOf(tree, path).nearest("go.mod"))?.read("go.mod")) ?? "");
  const ours = (name: string): boolean => name === module || name.startsWith(`${module}/`);
  const imports = (outline((await tree.read(path)) ?? "") ?? []).filter(({ head }) => head.startsWith("import"));
  const foreign = imports
    .flatMap(({ text }) => [...text.matchAll(/"([^"\n]+)"/g)].map((found) => found[1] ?? ""))
    .filter((name) => !ours(name));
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
    else return { other: `it does not compile: ${error}` };
  }
  return { missing };
}
