import { readFile } from "node:fs/promises";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { LocalRepository } from "../git/local-repository.js";
import type { Tree } from "../tree.js";

/** The checkout as it lies on disk, since a new project may have no commit yet. */
export async function workingTree({ git, root }: LocalRepository): Promise<Tree> {
  const listing = await git.text(["ls-files", "--cached", "--others", "--exclude-standard", "-z"]);
  const paths = listing.split("\0").filter(Boolean);
  return {
    paths: () => Promise.resolve(paths),
    has: (path) => Promise.resolve(existsSync(join(root, path))),
    read: (path) =>
      readFile(join(root, path)).then(
        (bytes) => new TextDecoder().decode(bytes),
        () => undefined,
      ),
  };
}
