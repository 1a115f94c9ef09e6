import { access, constants, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";

/** The folders on PATH. A relative one would lie in the working copy, so it is left out. */
export const foldersOnPath = (): string[] => (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);

export async function findOnPath(name: string): Promise<string | undefined> {
  for (const folder of foldersOnPath()) {
    const path = join(folder, name);
    try {
      await access(path, constants.X_OK);
      if ((await stat(path)).isFile()) return path;
    } catch {
      // Not in this folder.
    }
  }
  return undefined;
}
