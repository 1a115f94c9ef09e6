import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parseExpression } from "@babel/parser";
import type { Tree } from "../../tree.js";
import { Folder, folderOf } from "../folder.js";
import { jsonOf, objectOf } from "../package-scripts.js";
import { keyOf, walk } from "./javascript-syntax.js";

/** A file of the project, where one would be, a package that the project has, or one that it lacks. */
type Resolved = { file: string } | { absent: string } | "package" | "unknown";

const EXTENSIONS = ["", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".json", ".vue"];
const DEPENDENCIES = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
// These come with a runner, without being named in package.json.
const BUNDLED = /^(@jest\/|@vitest\/|bun:|virtual:)/;

export async function fileAt(tree: Tree, path: string): Promise<string | undefined> {
  if (path.startsWith("..")) return undefined;
  const typed = [path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), path.replace(/\.js$/, ".tsx")];
  const candidates = [
    ...EXTENSIONS.map((end) => path + end),
    ...typed,
    ...EXTENSIONS.slice(1).map((end) => posix.join(path, `index${end}`)),
  ];
  for (const candidate of candidates) if ((await tree.read(candidate)) !== undefined) return candidate;
  return undefined;
}

export async function resolveModule(specifier: string, from: string, tree: Tree): Promise<Resolved> {
  const name = specifier.replace(/\?.*/s, "");
  const here = folderOf(tree, from);
  const first = async (paths: string[]): Promise<Resolved> => {
    for (const path of paths) {
      const file = await fileAt(tree, path);
      if (file) return { file };
    }
    return { absent: paths[0] ?? name };
  };
  if (/^\.\.?(\/|$)/.test(name)) return first([here.path(name)]);
  if (isBuiltin(name) || BUNDLED.test(name)) return "package";

  const packageName = /^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? name;
  const aliased: string[] = [];
  for (const folder of here.upwards()) {
    const manifest = jsonOf(await folder.read("package.json")) ?? {};
    if (DEPENDENCIES.some((group) => packageName in objectOf(manifest[group]))) return "package";
    if (manifest.name === packageName) {
      const subpath = `.${name.slice(packageName.length)}`;
      const entry =
        objectOf(manifest.exports)[subpath] ?? (subpath === "." ? (manifest.exports ?? manifest.main) : subpath);
      const target = objectOf(entry).import ?? objectOf(entry).default ?? entry;
      return typeof target === "string" ? first([folder.path(target)]) : "package";
    }
    const aliases = [...(await pathAliases(folder)), ...Object.entries(objectOf(manifest.imports))];
    for (const [pattern, target] of aliases) {
      const [start = "", end] = pattern.split("*");
      const fits = end === undefined ? name === start : start !== "" && name.startsWith(start) && name.endsWith(end);
      const middle = name.slice(start.length, name.length - (end?.length ?? 0));
      if (fits && typeof target === "string") aliased.push(folder.path(target.replace("*", () => middle)));
    }
  }
  if (aliased.length > 0) return first(aliased);

  // Aliases in a bundler's settings are code. These are the usual ones, and none is a valid name of a package.
  const project = (await here.nearest("package.json")) ?? new Folder(tree, ".");
  const bare = name.replace(/^([@~#]\/|[~#$/])/, "");
  const homes = [project.path(`src/${bare}`), project.path(bare)];
  const inFolder =
    bare.includes("/") &&
    (await Promise.all([`src/${packageName}`, packageName].map((dir) => project.has(dir)))).includes(true);
  return bare !== name || inFolder ? first(homes) : "unknown";
}

/** `compilerOptions.paths`. These files may hold comments, so they are read as JavaScript. */
async function pathAliases(folder: Folder): Promise<[string, string][]> {
  const aliases: [string, string][] = [];
  for (const name of ["tsconfig.json", "tsconfig.base.json", "tsconfig.app.json", "jsconfig.json"]) {
    const text = await folder.read(name);
    const base = /"baseUrl"\s*:\s*"([^"]*)"/.exec(text)?.[1] ?? ".";
    try {
      walk(parseExpression(text), "", (node, parent) => {
        if (node.type !== "ObjectProperty") return parent;
        const key = keyOf(node.key) ?? "";
        if (parent === "paths" && node.value.type === "ArrayExpression")
          for (const target of node.value.elements)
            if (target?.type === "StringLiteral") aliases.push([key, posix.join(base, target.value)]);
        return key;
      });
    } catch {
      // Absent or broken, so it declares no alias.
    }
  }
  return aliases;
}
