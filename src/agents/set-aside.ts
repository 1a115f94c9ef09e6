import { cp, readdir, rename } from "node:fs/promises";
import { join } from "node:path";

const NOT_SEARCHED = [".git", "node_modules"];

async function find(root: string, names: ReadonlySet<string>, folder = ""): Promise<string[]> {
  const entries = await readdir(join(root, folder), { withFileTypes: true });
  const found = entries.map(async (entry) => {
    const path = `${folder}/${entry.name}`;
    if (names.has(entry.name.toLowerCase()) || names.has(path.toLowerCase())) return [path];
    return entry.isDirectory() && !NOT_SEARCHED.includes(entry.name) ? find(root, names, path) : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * Moves files out of the working copy into the folder `aside`, and returns the function that puts them back.
 * A file that was written in the meantime stays.
 */
export async function setAside(cwd: string, names: readonly string[], aside: string): Promise<() => Promise<void>> {
  const paths = names.length > 0 ? await find(cwd, new Set(names.map((name) => name.toLowerCase()))) : [];
  const moves = paths.map((path, index) => ({ home: join(cwd, path), away: join(aside, String(index)) }));
  for (const { home, away } of moves) await rename(home, away);
  return async () => {
    for (const { home, away } of moves) {
      // This fails only where the agent put something else in the way, and the diff then shows that.
      await cp(away, home, { recursive: true, force: false, verbatimSymlinks: true }).catch(() => undefined);
    }
  };
}
