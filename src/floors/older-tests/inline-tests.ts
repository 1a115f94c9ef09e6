// Rust keeps tests in the file of their code, so the old form is put together from both sides.
import { nameOf } from "../../source/language.js";
import { attributesOf } from "../../source/languages/rust.js";
import { strengthTableOf, syntaxOf } from "../../source/read.js";
import { edited, insert, replace } from "../../source/strength-table.js";
import { textsOf, type Syntax } from "../../source/syntax.js";
import type { ChangedFile } from "../types.js";

interface Module {
  /** Where a further item can go. */
  end: number;
  testCode: Syntax[];
}

/** The file and each inline module of its product code, by their path. */
function modulesIn(block: Syntax, isTestCode: (node: Syntax) => boolean, name = ""): [string, Module][] {
  const tests = block.children.filter((item) => item.type !== "attribute_item" && isTestCode(item));
  const inner = block.children.flatMap((item) => {
    const body = item.type === "mod_item" && !tests.includes(item) && item.child("body");
    return body ? modulesIn(body, isTestCode, `${name}::${nameOf(item)}`) : [];
  });
  const end = name ? block.to - 1 : block.fileText.length;
  return [[name, { end, testCode: tests.flatMap((item) => [...attributesOf(item), item]) }], ...inner];
}

/** The newer code with the older tests. Undefined if either cannot be read. */
export async function withOlderInlineTests({ path, before = "", after }: ChangedFile): Promise<string | undefined> {
  const [older, newer, table] = [
    await syntaxOf(path, before),
    await syntaxOf(path, after),
    await strengthTableOf(path),
  ];
  if (!older || !newer) return undefined;
  const isTestCode = (node: Syntax): boolean => table?.isTestCode?.(node) === true;
  const then = new Map(modulesIn(older, isTestCode));
  const edits = modulesIn(newer, isTestCode).flatMap(([name, { end, testCode }]) => [
    ...testCode.map((node) => replace(node, "")),
    insert(end, `\n${textsOf(then.get(name)?.testCode ?? []).join("\n")}\n`),
  ]);
  return edited(after, edits);
}
