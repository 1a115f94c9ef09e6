import { posix } from "node:path";
import type { Tree } from "../tree.js";

type Pattern = Pick<RegExp, "test">;

/** One folder of a tree. Paths given to it and by it start at the folder. */
export class Folder {
  constructor(
    readonly tree: Tree,
    readonly dir: string,
    private readonly planned: readonly string[] = [],
  ) {}

  /** The path from the repository's root. */
  path(name: string): string {
    return posix.join(this.dir, name);
  }

  async has(name: string): Promise<boolean> {
    return !this.path(name).startsWith("..") && this.tree.has(this.path(name));
  }

  async hasAny(...names: readonly string[]): Promise<boolean> {
    for (const name of names) if (await this.has(name)) return true;
    return false;
  }

  /** Empty if there is no such file. */
  async read(name: string): Promise<string> {
    const text = this.path(name).startsWith("..") ? undefined : await this.tree.read(this.path(name));
    return text?.replace(/^\uFEFF/, "") ?? "";
  }

  async files(pattern: Pattern): Promise<string[]> {
    return within(this.dir, await this.tree.paths()).filter((name) => pattern.test(name));
  }

  /** Whether a path that the plan names matches. */
  plans(pattern: Pattern): boolean {
    return within(this.dir, this.planned).some((name) => pattern.test(name));
  }

  /** Whether a file that exists, or that the plan names, matches. */
  async expects(pattern: Pattern): Promise<boolean> {
    return this.plans(pattern) || (await this.files(pattern)).length > 0;
  }

  /** This folder, then each one above it. */
  upwards(): Folder[] {
    return this.dir === "." ? [this] : [this, ...new Folder(this.tree, posix.dirname(this.dir)).upwards()];
  }

  /** The nearest folder, from this one up, that holds one of `names`. */
  async nearest(...names: string[]): Promise<Folder | undefined> {
    for (const folder of this.upwards()) if (await folder.hasAny(...names)) return folder;
    return undefined;
  }
}

export const folderOf = (tree: Tree, path: string): Folder => new Folder(tree, posix.dirname(path));

/** The paths that lie in `dir`, from there. */
export const within = (dir: string, paths: readonly string[]): string[] =>
  dir === "."
    ? [...paths]
    : paths.filter((path) => path.startsWith(`${dir}/`)).map((path) => path.slice(dir.length + 1));
