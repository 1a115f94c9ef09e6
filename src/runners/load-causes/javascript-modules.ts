import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { memoised } from "../../cache.js";
import { isTestPath } from "../../paths/test-paths.js";
import { keyOf, valueOf } from "../../source/languages/javascript.js";
import { syntaxOf } from "../../source/read.js";
import type { Syntax } from "../../source/syntax.js";
import { jsonOf, objectOf } from "../../text/json.js";
import type { Tree } from "../../tree.js";
import { Folder, folderOf } from "../folder.js";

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
    const listed = DEPENDENCIES.some((group) => packageName in objectOf(manifest[group]));
    if (listed || manifest.name === packageName) {
      const home = listed ? (await workspacesOf(tree)).get(packageName) : folder;
      const entry = home && (await entryOf(home, `.${name.slice(packageName.length)}`));
      if (!entry) return "package";
      // What another workspace has yet to build is not code that is missing.
      const isUnbuilt = listed && entry.includes("/") && !(await home.has(entry.replace(/\/.*/, "")));
      return isUnbuilt ? "package" : first([home.path(entry)]);
    }
    const aliases = [...(await pathAliases(folder)), ...Object.entries(objectOf(manifest.imports))];
    aliased.push(...targetsOf(name, aliases).map((target) => folder.path(target)));
  }
  if (aliased.length > 0) return first(aliased);

  // Aliases in a bundler's settings are code. These are the usual ones, and none is a valid name of a package.
  const project = (await here.nearest("package.json")) ?? new Folder(tree, ".");
  const bare = name.replace(/^([@~#]\/|[~#$/])/, "");
  const homes = [project.path(`src/${bare}`), project.path(bare)];
  const found = await first(homes);
  if (bare !== name || (typeof found === "object" && "file" in found)) return found;
  // `lib/cart` is the project's if it has such a folder, and so is `@lib/cart` if settings speak of `@lib`.
  const [top = "", ...rest] = name.split("/");
  if (rest.length === 0 || (top.startsWith("@") && !(await declaresAlias(project, top)))) return "unknown";
  for (const dir of ["src", "."].map((parent) => posix.join(parent, top.replace(/^@/, ""))))
    if (await project.has(dir)) return first([project.path(posix.join(dir, ...rest))]);
  return "unknown";
}

async function declaresAlias(project: Folder, alias: string): Promise<boolean> {
  for (const file of await project.files(/^(config\/)?[^/]*(config|babelrc)[^/]*$|^package\.json$/)) {
    const [, ...uses] = (await project.read(file)).split(alias);
    if (uses.some((after) => /^(\/[*(]|\/?["'(])/.test(after))) return true;
  }
  return false;
}

/** Where `exports`, `imports` or `paths` send a name. */
function targetsOf(name: string, entries: [string, unknown][]): string[] {
  return entries.flatMap(([pattern, entry]) => {
    const [start = "", end] = pattern.split("*");
    const fits = end === undefined ? name === start : start !== "" && name.startsWith(start) && name.endsWith(end);
    const target = objectOf(entry).import ?? objectOf(entry).default ?? entry;
    const middle = name.slice(start.length, name.length - (end?.length ?? 0));
    return fits && typeof target === "string" ? target.replace("*", () => middle) : [];
  });
}

/** The file behind a package's subpath, from its folder. Undefined where that cannot be told. */
async function entryOf(home: Folder, subpath: string): Promise<string | undefined> {
  const { exports, main } = jsonOf(await home.read("package.json")) ?? {};
  const entries = Object.entries(objectOf(exports));
  const [target] = targetsOf(subpath, [...entries, [".", exports ?? main]]);
  const entry = target ?? (subpath === "." || subpath in objectOf(exports) ? undefined : subpath);
  return entry && posix.normalize(entry);
}

/** The repository's own packages, by name. */
const workspacesOf = memoised(async (tree: Tree): Promise<Map<string, Folder>> => {
  const found = new Map<string, Folder>();
  for (const path of await tree.paths())
    if (path.endsWith("/package.json") && !isTestPath(path) && !path.includes("node_modules/"))
      found.set(String(jsonOf((await tree.read(path)) ?? "")?.name), folderOf(tree, path));
  return found;
});

/** `compilerOptions.paths`. These files may hold comments, so they are read as JavaScript. */
async function pathAliases(folder: Folder): Promise<[string, string][]> {
  const aliases: [string, string][] = [];
  for (const name of ["tsconfig.json", "tsconfig.base.json", "tsconfig.app.json", "jsconfig.json"]) {
    const text = await folder.read(name);
    if (!text) continue;
    const options = (await syntaxOf(`${name}.js`, `(${text}\n)`))?.find("pair") ?? [];
    const option = (key: string): Syntax | undefined => options.find((pair) => keyOf(pair) === key)?.child("value");
    const base = option("baseUrl") ? valueOf(option("baseUrl")) : ".";
    for (const alias of option("paths")?.children ?? [])
      for (const target of alias.child("value")?.find("string") ?? [])
        aliases.push([keyOf(alias), posix.join(base, valueOf(target))]);
  }
  return aliases;
}
