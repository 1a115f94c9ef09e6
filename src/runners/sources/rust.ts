import type { Tree } from "../../tree.js";
import type { DeclaredTest, LoadCause, LoadFailure } from "../types.js";
import { folded, STUB_ADVICE } from "./language.js";
import { itemsOf, masked, MAX_NESTING, type Item, type Piece } from "./outline.js";

const LEXEMES =
  /(?<comment>\/\/.*|\/\*(?:[^*/]|\*(?!\/)|\/(?!\*)|\/\*[^]*?(?:\*\/|$))*(?:\*\/|$))|\b[bc]?r(?<fence>#{0,16})"[^]*?(?:"\k<fence>|$)|"(?:\\[^]|[^"\\])*"?|'(?:\\[^'\n]{1,10}|\\'|[^'\\\n])'/gu;
const TEST = /#\[\s*(?:\w+::)*(?:test|rstest|test_case|quickcheck)\b/;
const TEST_ONLY = /#\[\s*cfg\s*\(\s*(?:all\s*\(\s*)?test\b/;
// Unresolved names, imports, methods, fields and modules, and a changed number of arguments.
const ABSENT = /^E0(026|061|405|407|412|422|425|432|433|531|532|560|583|599|609)$/;
// Type inference gives up after an unresolved name.
const KNOCK_ON = /^E028[23]$/;

export interface RustItem extends Item {
  /** The inline modules around it. */
  suite: string[];
  name: string;
  role: "test" | "helper" | "product";
}

/** The items of a file, with those of its inline modules. A module itself is listed without its body. */
export function outline(text: string): RustItem[] | undefined {
  const visit = (piece: Piece, suite: string[], inTests: boolean): RustItem[] | undefined =>
    itemsOf(piece, ";")?.flatMap((item) => {
      const signature = item.head.replace(/#!?\[(?:[^[\]]|\[[^[\]]*\])*\]/g, "");
      const [, keyword, named] =
        /\b(fn|mod|struct|enum|trait|type|static|const(?!\s+(?:fn|unsafe))|macro_rules!)\s+(?:mut\s+|r#)?([\p{L}\p{N}_]+)/u.exec(
          signature,
        ) ?? [];
      const name = named ?? folded(/\buse\b/.test(signature) ? item.code : signature);
      const role =
        keyword === "fn" && TEST.test(item.head) ? "test" : inTests || TEST_ONLY.test(item.head) ? "helper" : "product";
      if (keyword !== "mod" || !item.body || suite.length > MAX_NESTING) return [{ ...item, suite, name, role }];
      const head = { head: item.head, code: item.head, text: item.text.slice(0, item.head.length) };
      return [{ ...head, suite, name, role }, ...(visit(item.body, [...suite, name], role === "helper") ?? [])];
    });
  return visit(masked(text, LEXEMES), [], false);
}

export const testsIn = (file: string, text: string): DeclaredTest[] =>
  (outline(text) ?? [])
    .filter(({ role }) => role === "test")
    .map(({ suite, name, head, text: source }) => ({
      file,
      suite,
      name,
      dynamic: /rstest|test_case/.test(head),
      skipped: /#\[\s*ignore\b/.test(head),
      source: folded(source),
    }));

/** `message` holds the compiler's errors, one a line, each after its code. */
export function whyUnloaded({ message }: LoadFailure, _: Tree, planned: readonly string[]): Promise<LoadCause> {
  const missing: string[] = [];
  for (const error of message.split("\n")) {
    const code = /^E\d+/.exec(error)?.[0] ?? "";
    const name = /`([^`]+)`/.exec(error)?.[1] ?? error;
    const crate = /(?:crate or module|unlinked crate|missing crate|external crate) `(\w+)`/.exec(error)?.[1];
    if (crate && !planned.some((path) => `/${path}`.endsWith(`/${crate}.rs`) || path.includes(`/${crate}/`)))
      return Promise.resolve({
        other: `it uses ${crate}, which is neither a dependency nor a module in scope. ${STUB_ADVICE}`,
      });
    if (KNOCK_ON.test(code)) continue;
    if (!ABSENT.test(code) || /^(std|core)::/.test(name))
      return Promise.resolve({ other: `it does not compile: ${error}` });
    missing.push(name);
  }
  return Promise.resolve({ missing });
}
