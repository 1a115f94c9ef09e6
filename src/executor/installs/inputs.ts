// What of a tree decides an install. Manifests and settings always do. The rest is learned from the install itself,
// by the access times that it leaves: a patch, a `file:` package, the sources that a `prepare` script compiles.
import { randomInt } from "node:crypto";
import { lstatSync, lutimesSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { z } from "zod";
import { fieldsOf } from "../../git/git.js";
import type { Store } from "../../git/store.js";
import { foldersAbove } from "../../paths/folders.js";
import { isTestPath } from "../../paths/test-paths.js";
import { decidesInstall } from "../../runners/installs/install.js";
import { digestOf } from "../../text/digest.js";
import { isFolder, stampsOf } from "./stamps.js";

/** The files that a command read and the folders that it listed, manifests aside. `all` where that is unknown. */
export const readsSchema = z.union([z.literal("all"), z.array(z.string())]);
export type Reads = z.infer<typeof readsSchema>;

export const together = (a: Reads, b: Reads): Reads =>
  a === "all" || b === "all" ? "all" : [...new Set([...a, ...b])];

// git reads the first to list the tracked files, and the second to open any commit or file.
const [GIT_INDEX, GIT_OBJECTS] = [".git/index", ".git/objects/info/alternates"];
const CANARY = ".git/HEAD";
// Yarn 1 reads these to fill in a package's description and licence. By themselves they decide nothing.
const DESCRIBES_PACKAGE = /(^|\/)(readme|licen[cs]e|notice|authors)(\.(md|markdown|txt))?$/i;

/** The user's own files that each checkout is given, such as `.env`, with a digest of each. */
export const localFilesOf = ({ localFiles, origin }: Store): [string, string][] =>
  localFiles.map((path) => [path, digestOf(readFileSync(join(origin.user!.root, path), "latin1"))]);

/** The files of a clean checkout. */
export class Inputs {
  /** Mode and hash, by path. */
  private readonly files = new Map<string, string>();
  private readonly inSubmodules: string[] = [];
  private readonly manifests = new Set<string>();

  /** `root` holds `tree`, and nothing has run there. */
  static async of(store: Store, tree: string, root: string): Promise<Inputs> {
    const inputs = new Inputs();
    for (const line of fieldsOf(await store.git.text(["ls-tree", "-r", "-z", tree]))) {
      const tab = line.indexOf("\t");
      const path = line.slice(tab + 1);
      inputs.files.set(path, line.slice(0, tab));
      if (decidesInstall(path)) inputs.manifests.add(path);
      for (const [inner, stamp] of line.startsWith("160000") ? stampsOf(root, [path]) : []) {
        if (isFolder(stamp)) inputs.inSubmodules.push(inner);
        else inputs.files.set(inner, line.slice(0, tab));
      }
    }
    for (const [path, digest] of localFilesOf(store).filter(([path]) => !inputs.files.has(path))) {
      inputs.files.set(path, digest);
      inputs.manifests.add(path);
    }
    return inputs;
  }

  private get folders(): Set<string> {
    return new Set([...foldersAbove(this.files.keys()), ...this.inSubmodules]);
  }

  /** Equal for two trees on which a command with these reads does the same. */
  digest(reads: Reads): string {
    const read = new Set(reads === "all" ? this.files.keys() : reads);
    const listed = (path: string): boolean => path !== "." && (read.has(path) || listed(posix.dirname(path)));
    const parts: string[] = [];
    for (const [path, content] of this.files) {
      if (this.manifests.has(path) || read.has(path)) parts.push(path, content);
      // Asking whether a file exists leaves no trace, so for a command that looks at the source all names count.
      else if (read.size > 0 && (!isTestPath(path) || listed(path))) parts.push(path, "");
    }
    return digestOf(parts);
  }

  /** The outermost paths in a checkout that it did not hold when it was clean. */
  untracked(root: string): string[] {
    const { folders } = this;
    return [...folders]
      .flatMap((folder) => readdirSync(join(root, folder)).map((name) => posix.join(folder, name)))
      .filter((path) => path !== ".git" && !folders.has(path) && !this.files.has(path));
  }

  /** Call it before a command runs in a checkout of the tree, and what it returns afterwards. */
  watch(root: string): () => Reads {
    const ofManifests = foldersAbove(this.manifests);
    const folders = [...this.folders].filter((folder) => !ofManifests.has(folder));
    const paths = [...new Set([...this.files.keys(), ...folders])].filter((path) => !this.manifests.has(path));
    const times = new Map<string, number>();
    const wasRead = (path: string): boolean =>
      lstatSync(join(root, path), { throwIfNoEntry: false })?.atimeMs !== times.get(path);
    // Each time is random, so that a script cannot hide that it was run by setting its own time back.
    const mark = (path: string): void => {
      const seconds = randomInt(2 ** 29, 2 ** 30);
      lutimesSync(join(root, path), seconds, lstatSync(join(root, path)).mtimeMs / 1000);
      times.set(path, seconds * 1000);
    };
    try {
      [CANARY, GIT_INDEX, GIT_OBJECTS, ...paths].forEach(mark);
      readFileSync(join(root, CANARY));
    } catch {
      // An earlier command removed a tracked file.
      return () => "all";
    }
    // A disk that is mounted with `noatime` keeps no access times.
    if (!wasRead(CANARY)) return () => "all";
    return () => {
      if (wasRead(GIT_OBJECTS)) return "all";
      const reads = [...paths.filter(wasRead), ...(wasRead(GIT_INDEX) ? folders : [])];
      return reads.every((path) => DESCRIBES_PACKAGE.test(path)) ? [] : reads;
    };
  }
}
