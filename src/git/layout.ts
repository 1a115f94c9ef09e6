import { rm } from "node:fs/promises";
import { fieldsOf } from "./git.js";
import type { Store } from "./store.js";

/** The entries of a tree that make its checkout more than a copy of its blobs. */
export interface Layout {
  /** Each `.gitattributes` with its hash. Empty if there is none. */
  attributes: string;
  /** Those name a filter or an encoding, so a file's bytes may look nothing like its blob. */
  transforms: boolean;
  /** By path, each submodule's commit. */
  submodules: Map<string, string>;
}

export async function readLayout(store: Store, tree: string): Promise<Layout> {
  const entries = fieldsOf(await store.git.text(["ls-tree", "-r", "-z", tree]));
  const hashOf = (entry: string): string => entry.split(/\s/, 3)[2]!;
  const attributes = entries.filter((entry) => /[\t/]\.gitattributes$/i.test(entry));
  const texts = await Promise.all(attributes.map((entry) => store.blob(hashOf(entry))));
  const links = entries.filter((entry) => entry.startsWith("160000"));
  return {
    attributes: attributes.join("\0"),
    transforms: texts.some((text) => /filter=|working-tree-encoding=/.test(String(text))),
    submodules: new Map(links.map((entry) => [entry.slice(entry.indexOf("\t") + 1), hashOf(entry)])),
  };
}

/** By path, the value that the tree's own `.gitattributes` give `attribute`, where they give one. */
export async function valuesOf(store: Store, tree: string, attribute: string): Promise<Map<string, string>> {
  if (!(await store.layout(tree)).transforms) return new Map();
  const env = { GIT_INDEX_FILE: store.newIndex() };
  await store.git.text(["read-tree", tree], { env });
  const input = await store.git.text(["ls-files", "-z"], { env });
  const listing = await store.git.text(["check-attr", "--cached", "-z", "--stdin", attribute], { env, input });
  await rm(env.GIT_INDEX_FILE);
  return parseValues(listing);
}

/** What `git check-attr -z` printed for one attribute. */
export const parseValues = (listing: string): Map<string, string> =>
  new Map(
    Array.from(listing.matchAll(/([^\0]+)\0[^\0]+\0([^\0]*)\0/g), ([, path, value]) => [path!, value!] as const).filter(
      ([, value]) => !["unspecified", "unset", "set", ""].includes(value),
    ),
  );
