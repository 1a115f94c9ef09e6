import { isTestPath } from "../../paths/test-paths.js";
import type { Tree } from "../../tree.js";
import type { DeclaredTest, LoadCause, LoadFailure } from "../types.js";
import { folded } from "./language.js";
import { itemsOf, masked, MAX_NESTING, type Piece } from "./outline.js";

const LEXEMES =
  /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))|"""(?:\\[^]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TEST = /@(?:\w+\.)*(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b/;
const SKIP = /@(?:\w+\.)*(Disabled|Ignore)\b/;
const FORGOTTEN_IMPORT =
  /^(assert[A-Z]\w*|Assert(ions)?|Test|(Before|After)(Each|All)|(Array)?List|(Hash)?(Map|Set)|Arrays|Optional)$/;

export function testsIn(file: string, text: string): DeclaredTest[] {
  const visit = (piece: Piece, suite: string[], skipping: boolean): DeclaredTest[] =>
    (itemsOf(piece, ";") ?? []).flatMap(({ head, body, text: source }) => {
      const skipped = skipping || SKIP.test(head);
      const type = /(?<![.\w])(?:class|record|enum)\s+([\p{L}\p{N}_$]+)/u.exec(head)?.[1];
      // The tests of an abstract class are reported under its subclasses.
      if (type)
        return body && !/\babstract\b/.test(head) && suite.length < MAX_NESTING
          ? visit(body, [...suite, type], skipped)
          : [];
      const kind = TEST.exec(head)?.[1];
      const name =
        kind &&
        /(?<![@.\p{L}\p{N}_$])([\p{L}_$][\p{L}\p{N}_$]*)\s*\(/u.exec(
          head.replace(/@[\w.]+\s*\((?:[^()]|\([^()]*\))*\)/g, ""),
        )?.[1];
      return name && suite.length > 0
        ? [{ file, suite, name, dynamic: kind !== "Test", skipped, source: folded(source) }]
        : [];
    });
  return visit(masked(text, LEXEMES), [], false);
}

/** `message` holds the compiler's errors, one a line. */
export async function whyUnloaded({ path, message }: LoadFailure, tree: Tree): Promise<LoadCause> {
  if (!isTestPath(path)) return { other: `it is not a test, and does not compile: ${message}` };
  const own = /^\s*package\s+(\w+(?:\.\w+)?)/m.exec((await tree.read(path)) ?? "")?.[1] ?? "";
  const ours = (name: string): boolean => `${name}.`.startsWith(`${own}.`) || /^[A-Z]/.test(name);
  const missing: string[] = [];
  for (const error of message.split("\n").filter((line) => !line.startsWith("static import only"))) {
    const name =
      /cannot find symbol.*?symbol:\s+\w+ ([\w$]+)|^(?:method|constructor) (\w+) .*cannot be applied|^no suitable \w+ found for (\w+)/
        .exec(error)
        ?.slice(1)
        .find(Boolean);
    const absentPackage = /^package (\S+) does not exist/.exec(error)?.[1];
    const foreign = /location: (?:package|class|variable \w+ of type) (javax?|org\.junit)\./.test(error);
    if (name && !foreign && !FORGOTTEN_IMPORT.test(name)) missing.push(name);
    else if (absentPackage && ours(absentPackage)) missing.push(absentPackage);
    else return { other: `it does not compile: ${error}` };
  }
  return { missing };
}
