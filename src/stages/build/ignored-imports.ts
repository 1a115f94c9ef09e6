import { posix } from "node:path";
import type { ChangedFile } from "../../floors/types.js";
import { foldersAbove } from "../../paths/folders.js";
import { importsIn } from "../../source/declarations.js";
import type { Import } from "../../source/types.js";

export interface IgnoredImport {
  importer: string;
  line: number;
  path: string;
}

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, "");
/** `lib/index.js` and `lib/__init__.py` are imported as `lib`. */
const moduleOf = (path: string): string => withoutExtension(path).replace(/\/(index|__init__|mod)$/, "");
const partsOf = (name: string): string =>
  `/${name
    .split(/[./:]+/)
    .filter(Boolean)
    .join("/")}`;
const languageOf = (path: string): string => posix.extname(path).replace(/^\.[cm]?[jt]sx?$/, ".js");

/** `folders` are those of the commit. Any of them may be where the language or an alias looks for modules. */
function refersTo(
  { module, names: taken }: Import,
  importer: string,
  path: string,
  folders: ReadonlySet<string>,
): boolean {
  if (/^\.\.?\//.test(module)) {
    const target = posix.join(posix.dirname(importer), module);
    const isSameLanguage = languageOf(path) === languageOf(importer);
    const spellings = [path, withoutExtension(path), moduleOf(path)];
    // TypeScript writes `./a.js` for a.ts.
    return spellings.includes(target) || (isSameLanguage && withoutExtension(target) === withoutExtension(path));
  }
  if (languageOf(path) !== languageOf(importer)) return false;
  let root = posix.dirname(path);
  while (!folders.has(root)) root = posix.dirname(root);
  const below = posix.relative(root, path);
  // Go imports a folder, and so does Java's `*`.
  const spellings = [moduleOf(below), posix.dirname(below)].filter((each) => each !== ".").map(partsOf);
  const written = [module, ...taken.map((name) => `${module}/${name}`)].map(partsOf);
  return written.some((each) => spellings.some((spelling) => each.endsWith(spelling)));
}

/** The ignored files that changed files import. `tracked` are the commit's paths. */
export async function ignoredImports(
  changed: readonly ChangedFile[],
  ignored: readonly string[],
  tracked: readonly string[],
): Promise<IgnoredImport[]> {
  // Beside a.ts, an ignored a.js is only its build.
  const sourceOf = (path: string): string => `${withoutExtension(path)}${languageOf(path)}`;
  const committed = new Set(tracked.map(sourceOf));
  const candidates = ignored.filter((path) => !committed.has(sourceOf(path)));
  const folders = foldersAbove(tracked);
  const found: IgnoredImport[] = [];
  for (const { path: importer, after } of candidates.length > 0 ? changed : [])
    for (const one of await importsIn(importer, after))
      for (const path of candidates.filter((each) => refersTo(one, importer, each, folders)))
        found.push({ importer, line: one.line, path });
  return found;
}
