import type { Language } from "./language.js";
import { languages } from "./languages/index.js";
import type { StrengthTable } from "./strength-table.js";
import type { Syntax } from "./syntax.js";

/** A file's syntax tree, and the table of its language. */
export interface Source {
  root: Syntax;
  language: Language;
}

const rowOf = (path: string): (typeof languages)[number] | undefined => languages.find(([files]) => files.test(path));

/** Undefined for an unknown language, and for a file past the limits in parse.ts. Offsets count in `text` as given. */
export async function readSource(path: string, text: string, depth?: number): Promise<Source | undefined> {
  const [, grammar, tables] = rowOf(path) ?? [];
  if (!grammar || !tables) return undefined;
  const root = await (await import("./parse.js")).parse(grammar, text, depth);
  return root && { root, language: (await tables.syntax()).language };
}

export const strengthTableOf = async (path: string): Promise<StrengthTable | undefined> =>
  (await rowOf(path)?.[2].strength())?.strength;

export const syntaxOf = async (path: string, text: string): Promise<Syntax | undefined> =>
  (await readSource(path, text))?.root;
