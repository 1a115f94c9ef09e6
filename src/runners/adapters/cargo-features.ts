// Tests behind a Cargo feature that is off by default. A plain `cargo test` does not even compile them.
import { posix } from "node:path";
import { nameOf } from "../../source/language.js";
import { attributesOf, isTest } from "../../source/languages/rust.js";
import { syntaxOf } from "../../source/read.js";
import type { Syntax } from "../../source/syntax.js";
import { tomlEntries } from "../../text/toml.js";
import { onceByFile } from "../by-file.js";
import type { Folder } from "../folder.js";

export interface GatedTest {
  name: string;
  features: string[];
}

/** Declared, or implied by an optional dependency, and not reached from `default`. */
async function featuresOff(manifest: string): Promise<Set<string>> {
  const enables = new Map<string, unknown>();
  for (const [key, value] of (await tomlEntries(manifest)) ?? []) {
    const [table, name = "", field] = key.split(".");
    if (table === "features") enables.set(name, value);
    else if (table === "dependencies" && field === "optional" && value && !enables.has(name)) enables.set(name, []);
  }
  const on = new Set(["default"]);
  for (const name of on)
    for (const each of [enables.get(name)].flat()) if (typeof each === "string") on.add(each.split("/")[0]!);
  return new Set([...enables.keys()].filter((name) => !on.has(name)));
}

/** The features that a `cfg` asks for, leaving out those under `not`. */
function featuresIn(node: Syntax): string[] {
  return node.children.flatMap((child, at) => {
    const before = node.children[at - 1]?.text;
    if (child.type === "string_literal") return before === "feature" ? child.text.slice(1, -1) : [];
    return before === "not" || before === "cfg_attr" ? [] : featuresIn(child);
  });
}

/** Those of the item itself, and of the modules and the file around it. */
function featuresAround(node: Syntax | undefined): string[] {
  if (!node) return [];
  const inner = node.children.filter(({ type }) => type === "inner_attribute_item");
  return [...[...attributesOf(node), ...inner].flatMap(featuresIn), ...featuresAround(node.parent)];
}

const withFeatures = (item: Syntax): GatedTest => ({ name: nameOf(item) ?? "", features: featuresAround(item) });

/** A file's tests, and the modules that it declares in other files. */
const itemsIn = onceByFile(async (file, text) => {
  const root = /\bfeature\b|test\b/.test(text) ? await syntaxOf(file, text) : undefined;
  const modules = root?.find("mod_item").filter((item) => !item.child("body")) ?? [];
  const tests = root?.find("function_item").filter(isTest) ?? [];
  return { file, modules: modules.map(withFeatures), tests: tests.map(withFeatures) };
});

/** Of the package in the folder itself, and not of a workspace's other members. */
export async function gatedTestsOf(folder: Folder): Promise<GatedTest[]> {
  const off = await featuresOff(await folder.read("Cargo.toml"));
  const files = [];
  for (const file of off.size > 0 ? await folder.files(/^(src|tests)\/.*\.rs$/) : [])
    files.push(await itemsIn(file, await folder.read(file)));
  // `#[cfg(feature = "json")] mod json;` gates the files of that name.
  const modules = files.flatMap((each) => each.modules);
  return files.flatMap(({ file, tests }) => {
    const path = posix.join(posix.dirname(file), posix.parse(file).name).split("/").slice(1);
    const ofFile = modules.filter(({ name }) => path.includes(name)).flatMap(({ features }) => features);
    return tests
      .map(({ name, features }) => ({ name, features: [...ofFile, ...features].filter((each) => off.has(each)) }))
      .filter(({ features }) => features.length > 0);
  });
}
