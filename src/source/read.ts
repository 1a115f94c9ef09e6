import type { Language } from "./language.js";
import { languages } from "./languages/index.js";
import type { Syntax } from "./syntax.js";

/** A file's syntax tree, and the table of its language. */
export interface Source {
  root: Syntax;
  language: Language;
}

/** Undefined for an unknown language, and for a file past the limits in parse.ts. Offsets count in `text` as given. */
export async function readSource(path: string, text: string): Promise<Source | undefined> {
  const [, grammar, table] = languages.find(([files]) => files.test(path)) ?? [];
  if (!grammar || !table) return undefined;
  const root = await (await import("./parse.js")).parse(grammar, text);
  return root && { root, language: (await table()).language };
}

export const syntaxOf = async (path: string, text: string): Promise<Syntax | undefined> =>
  (await readSource(path, text))?.root;
