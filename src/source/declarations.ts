import type { ByType, Language } from "./language.js";
import { readSource, type Source } from "./read.js";
import { walk, type Syntax } from "./syntax.js";
import type { DeclaredFunction, Import } from "./types.js";

/** Every function with a name, and as `(anonymous)` each callback that lies in no other function. */
export async function functionsIn(path: string, text: string): Promise<DeclaredFunction[]> {
  const source = await readSource(path, text);
  return source ? functionsOf(source) : [];
}

export function functionsOf(source: Source): DeclaredFunction[] {
  const { functions, owners } = source.language;
  const found: DeclaredFunction[] = [];
  walk(source.root, { outer: [] as string[], isLocal: false }, (node, scope) => {
    const parts = functions[node.type]?.(node);
    if (!parts) {
      const owner = owners?.[node.type]?.(node);
      return owner ? { ...scope, outer: [...scope.outer, owner] } : scope;
    }
    if (!parts.name && scope.isLocal) return scope;
    const outer = [...scope.outer, parts.name ?? "(anonymous)"];
    found.push({
      name: outer.join("."),
      line: node.line,
      endLine: node.endLine,
      isExpression: Boolean(node.child("body") && parts.isExpression),
      returns: parts.returns?.text ?? "",
      isAsync: parts.isAsync ?? false,
      isGenerator: parts.isGenerator ?? false,
      isConstructor: parts.isConstructor ?? false,
      isAbstract: parts.isAbstract ?? false,
      node,
    });
    return { outer, isLocal: true };
  });
  return found;
}

/** Whether a node imports something, or names the file's package. */
export const isImport = (node: Syntax, { imports }: Language): boolean =>
  /^(import|use|package)_/.test(node.type) || Boolean(imports[node.type]?.(node)?.length);

export const importsOf = ({ root, language }: Source): Import[] =>
  root
    .find()
    .flatMap((node) => (language.imports[node.type]?.(node) ?? []).map((one) => ({ ...one, line: node.line })));

/** Those whose module is written out, wherever in the file they stand. */
export async function importsIn(path: string, text: string): Promise<Import[]> {
  const source = await readSource(path, text);
  return source ? importsOf(source) : [];
}

/** Nothing declares an environment variable, so a use counts. In a sentence, only one such as `$DATABASE_URL` does. */
const variablesIn = ({ root }: Source): string[] =>
  root
    .tokens()
    .flatMap(({ text }) => text.match(/\s/.test(text) ? /(?<=\$\{?)\w+|\b\w+(?==)/g : /\w+/g) ?? [])
    .filter((word) => /^[A-Z\d]+(_[A-Z\d]+)+$/.test(word));

/**
 * The functions, classes, types, constants, methods and fields that a file declares or exports, each by its own name.
 * Undefined where it cannot be read, as in an unknown language.
 */
export async function namesDeclaredIn(path: string, text: string): Promise<Set<string> | undefined> {
  const source = await readSource(path, text);
  return source && new Set([...namesOf(source, source.language.passesOn), ...variablesIn(source)]);
}

export function namesOf(source: Source, leftOut: ByType<boolean> = {}): Set<string> {
  const { names, functions } = source.language;
  const found = new Set<string>();
  walk(source.root, false, (node, isLocal) => {
    if (leftOut[node.type]?.(node)) return undefined;
    for (const name of names[node.type]?.(node, { isLocal }) ?? []) found.add(name);
    return isLocal || node.type in functions;
  });
  return found;
}
