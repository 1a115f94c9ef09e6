import { posix } from "node:path";

/** Every folder that holds one of `paths`, at any depth. The root is ".". */
export function foldersAbove(paths: Iterable<string>): Set<string> {
  const folders = new Set(["."]);
  for (const path of paths)
    for (let up = posix.dirname(path); !folders.has(up); up = posix.dirname(up)) folders.add(up);
  return folders;
}
