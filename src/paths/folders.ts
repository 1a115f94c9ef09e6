import { posix } from "node:path";

/** Every folder that holds one of `paths`, at any depth. The root is ".". */
export function foldersAbove(paths: Iterable<string>): Set<string> {
  const folders = new Set(["."]);
  for (const path of paths)
    for (let up = posix.dirname(path); !folders.has(up); up = posix.dirname(up)) folders.add(up);
  return folders;
}

/** Where projects keep their product's source, by the customs of any language. */
export const SOURCE_FOLDERS = ["src", "lib", "app", "cmd", "pkg", "internal"];

/** Empty for a file in the root. */
export const topFolderOf = (path: string): string => (path.includes("/") ? path.slice(0, path.indexOf("/")) : "");
