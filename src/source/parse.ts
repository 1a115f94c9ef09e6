import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { remember } from "../cache.js";
import { Syntax } from "./syntax.js";
import { readWasm } from "./wasm.js";

const MAX_LENGTH = 1_000_000;
const MAX_SECONDS = 20;
/** A node this deep keeps its text and loses its parts, so that walkers may recurse. */
const MAX_DEPTH = 400;

let started: Promise<void> | undefined;
const grammars = new Map<string, Promise<Language>>();

/** Undefined past the limits of length and time. Copying the nodes takes most of the time, and `depth` cuts that short. */
export async function parse(grammar: string, text: string, depth = MAX_DEPTH): Promise<Syntax | undefined> {
  if (text.length > MAX_LENGTH) return undefined;
  await (started ??= Parser.init({ wasmBinary: readWasm("web-tree-sitter/web-tree-sitter.wasm") }));
  const language = await remember(grammars, grammar, () => Language.load(readWasm(grammar)));
  const parser = new Parser().setLanguage(language);
  const deadline = performance.now() + MAX_SECONDS * 1000;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  parser.delete();
  if (!tree) return undefined;
  const cursor = tree.walk();
  try {
    const root = copy(cursor, text, undefined, depth);
    root.hasError = tree.rootNode.hasError;
    return root;
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copy(cursor: TreeCursor, text: string, parent: Syntax | undefined, levelsLeft: number): Syntax {
  const { nodeType, currentFieldName, startIndex, endIndex, startPosition } = cursor;
  const field = currentFieldName ?? undefined;
  const node = new Syntax(nodeType, field, parent, text, startIndex, endIndex, startPosition.row + 1);
  node.hasError = nodeType === "ERROR" || (startIndex === endIndex && cursor.nodeIsMissing);
  if (levelsLeft === 0 || !cursor.gotoFirstChild()) return node;
  const parts: Syntax[] = [];
  const children: Syntax[] = [];
  do {
    const part = copy(cursor, text, node, levelsLeft - 1);
    parts.push(part);
    if (cursor.nodeIsNamed && !part.isComment) children.push(part);
    node.hasError ||= part.hasError;
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return Object.assign(node, { parts, children });
}
