// The hollow tree keeps added data as soon as a change adds any function, even a migration or a default's callback.
// A good test of that data passes there. It fails on this tree, where a test that only asks what exists still passes.
import { isCode, isDocument } from "../../../paths/code-paths.js";
import { isImport } from "../../../source/declarations.js";
import { edited, insert, replace, type Defined, type Edit } from "../../../source/strength-table.js";
import { walk, type Syntax } from "../../../source/syntax.js";
import type { ChangedFile, TreeEdits } from "../../types.js";
import { OPPOSITE } from "../mutants/boolean.js";
import { trimmedLines, type ChangedSource, type Touched } from "./changed-source.js";
import { isHandwrittenProduct, isStub, onlyLogs } from "./functions.js";
import { withEdits } from "./hollow-trees.js";

const DESCRIBES_ITSELF = /\.(__repr__|__str__|toString|String|to_s|inspect|fmt)$/;

/** `() => new Date()` */
const givesDefault = ({ name, isExpression, node }: Defined): boolean =>
  name.endsWith("(anonymous)") && isExpression && node.child("parameters")?.children.length === 0;

/** Whether it only comes with the data, and is not what the tests should be about. */
const isIncidental = ({ fn, older }: Touched, file: ChangedSource): boolean =>
  !older &&
  !isStub(fn) &&
  (fn.isConstructor ||
    DESCRIBES_ITSELF.test(fn.name) ||
    givesDefault(fn) ||
    (fn.name.endsWith("(anonymous)") && onlyLogs(fn, file)));

function spoiledLiteral(node: Syntax): Edit | undefined {
  if (/^(number|integer|float|\w*(int|float)\w*_literal)$/.test(node.type))
    return /^\d/.test(node.text) && !/^0\w/.test(node.text) ? insert(node.from, "1") : undefined;
  if (/^(true|false)$/.test(node.type)) return replace(node, OPPOSITE.get(node.text)!);
  const isText = /string\w*_(content|fragment)$|^simple_symbol$/.test(node.type);
  const letter = isText ? /(?<!\\)[a-z]/i.exec(node.text) : null;
  return letter ? insert(node.from + letter.index + 1, "x") : undefined;
}

function spoiledIn({ now, then, table, values }: ChangedSource): Edit[] {
  const { root, language } = now;
  const lines = root.fileText.split("\n");
  const olderLines = trimmedLines(then);
  const isFunction = ({ type }: Syntax): boolean => type in language.functions;
  const putBack = new Set(values.map(({ value }) => value));
  const edits: Edit[] = [];
  walk(root, true, (node) => {
    if (putBack.has(node)) return undefined;
    // In `route("/total", () => …)` the text only names the function.
    const namesFunction = node.field === "arguments" && node.children.some(isFunction);
    const exports = /^(__all__|(module\.)?exports)$/.test(node.child("left")?.text ?? "");
    if (isFunction(node) || namesFunction || isImport(node, language) || exports || table.isTestCode?.(node))
      return undefined;
    const edit = olderLines.has(lines[node.line - 1]!.trim())
      ? undefined
      : (table.withoutField?.[node.type]?.(node) ?? spoiledLiteral(node));
    if (edit) edits.push(edit);
    return edit ? undefined : true;
  });
  return edits;
}

/** The head with other numbers and texts in its added data, and without its added fields and data files. */
export function spoiledData(sources: readonly ChangedSource[], others: readonly ChangedFile[]): TreeEdits | undefined {
  const isData = (file: ChangedSource): boolean => file.touched.every((each) => isIncidental(each, file));
  if (!sources.filter(isHandwrittenProduct).every(isData)) return undefined;
  const write: Record<string, string> = {};
  for (const file of sources) {
    const edits = spoiledIn(file);
    if (edits.length > 0) write[file.path] = edited(file.now.root.fileText, withEdits(file, edits));
  }
  const remove = others.flatMap(({ path, change }) =>
    change === "added" && !isCode(path) && !isDocument({ path }) ? path : [],
  );
  return Object.keys(write).length + remove.length > 0 ? { write, remove } : undefined;
}
