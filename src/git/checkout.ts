import type { Stats } from "node:fs";
import { constants, copyFile, lstat, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { generatedPatterns } from "../runners/generated.js";
import { oneLine } from "../text/plain.js";
import { fieldsOf, type GitAnswer } from "./git.js";
import { parseValues } from "./layout.js";
import { LFS_NOT_INSTALLED, lfsSettings } from "./lfs.js";
import type { Store } from "./store.js";
import { declaredModules } from "./submodules.js";

/** An ignore file cannot spell a line end, so `?` stands for one. */
const ignoreLineFor = (path: string): string => `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/\n/g, "?")}\n`;
const nulEnded = (paths: readonly string[]): string => paths.map((path) => `${path}\0`).join("");
const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
const statIfThere = (path: string): Promise<Stats | undefined> => lstat(path).catch(() => undefined);

/** A change in the folder that a snapshot could not take. */
interface LeftOut {
  path: string;
  why: string;
}

/**
 * A folder of files for an agent or the tests, as `git clone --recurse-submodules` would leave it. Its index lies in
 * the store. Its own `.git` is there for their use, and is made anew with each reset. No git command is run in that,
 * nor in any repository inside the folder, so nothing that they configure runs outside the sandbox.
 */
export class Checkout {
  private readonly index: string;
  /** The ignore file that lists what `disown` keeps out of snapshots. */
  private readonly disowned: string;
  /** Set while nothing has run in the folder since it was cleaned. It starts empty. */
  private cleaned?: Promise<void> = Promise.resolve();
  /** The tree that was last checked out, and the one that the index holds since a snapshot. */
  private held?: string;
  private taken?: string;
  private readonly submodules = new Map<string, Checkout>();
  private refused: LeftOut[] = [];

  constructor(
    private readonly store: Store,
    public dir: string,
  ) {
    this.index = store.newIndex();
    this.disowned = `${this.index}.exclude`;
  }

  private git(args: readonly string[], input?: string): Promise<string> {
    return this.store.git.text(this.arguments(args), { env: this.env, input });
  }

  private attempt(args: readonly string[], input?: string): Promise<GitAnswer> {
    return this.store.git.attempt(this.arguments(args), { env: this.env, input });
  }

  private arguments(args: readonly string[]): string[] {
    return ["-C", this.dir, "-c", `core.excludesFile=${this.disowned}`, ...args];
  }

  private get env(): Record<string, string> {
    return { GIT_INDEX_FILE: this.index, GIT_WORK_TREE: this.dir };
  }

  /** The folder may have moved since they were made. */
  private children(): [string, Checkout][] {
    for (const [path, child] of this.submodules) child.dir = join(this.dir, path);
    return [...this.submodules];
  }

  private async clean(): Promise<void> {
    await Promise.all([join(this.dir, ".git"), this.disowned].map(remove));
    await this.git(["clean", "-ffdxq"]);
  }

  /** Begins the next reset now, so that it overlaps whatever runs meanwhile. */
  cleanAhead(): void {
    this.cleaned = this.clean();
    this.cleaned.catch(() => undefined);
  }

  /** Leaves exactly the files of `tree` and the local files, with nothing installed. `git log` starts from `head`. */
  async reset(tree: string, head: string): Promise<void> {
    await (this.cleaned ?? this.clean());
    this.cleaned = undefined;
    await this.checkOut(tree, "reset");
    await Promise.all([this.layOutGitDir(tree, head), this.copyLocalFiles()]);
  }

  /** Puts the tracked files back to those of `tree`, and leaves the rest. */
  restore(tree: string): Promise<void> {
    return this.checkOut(tree, "restore");
  }

  private async layOutGitDir(tree: string, head: string): Promise<void> {
    const { store } = this;
    const gitDir = join(this.dir, ".git");
    const usesLfs = store.hasLfs && (await store.layout(tree)).transforms;
    await remove(gitDir);
    await store.layOut(gitDir, head, `bare = false\n${usesLfs ? lfsSettings("lfs") : ""}`);
    await Promise.all([
      writeFile(join(gitDir, "objects/info/alternates"), `${store.objects}\n`),
      copyFile(this.index, join(gitDir, "index")),
      copyFile(join(store.dir, "shallow"), join(gitDir, "shallow")).catch(() => undefined),
    ]);
  }

  private async copyLocalFiles(): Promise<void> {
    const { localFiles, origin } = this.store;
    for (const path of localFiles) {
      const to = join(this.dir, path);
      // The commit's own file of that name stays.
      if (await statIfThere(to)) continue;
      await mkdir(dirname(to), { recursive: true });
      await copyFile(join(origin.user!.root, path), to, constants.COPYFILE_FICLONE);
    }
  }

  /** git leaves a file alone if its blob is the same, although a fresh checkout would now write other bytes. */
  private async markForRewrite(tree: string): Promise<void> {
    const { store, held, taken = held } = this;
    if (!held || !taken) return;
    const [before, after] = await Promise.all([store.layout(held), store.layout(tree)]);
    if (before.attributes !== after.attributes) await this.git(["read-tree", taken]);
    else if (after.attributes && taken !== held) {
      const written = (await store.rawChanges(held, taken)).map(({ entry }) => entry);
      await this.git(["update-index", "-z", "--index-info"], written.join(""));
    }
  }

  private async checkOut(tree: string, how: "reset" | "restore"): Promise<void> {
    const wanted = await this.store.content(tree);
    const isFolder = async (path: string): Promise<boolean> => (await statIfThere(path))?.isDirectory() ?? false;
    const oldSubmodules =
      how === "reset" && this.held ? (await this.store.layout(this.taken ?? this.held)).submodules.keys() : [];
    for (const [path, child] of this.children())
      if (child.store !== wanted.get(path)?.store || !(await isFolder(child.dir))) {
        this.submodules.delete(path);
        await remove(child.dir);
      }
    // `git clean` does not look into a submodule's folder, not even one that was left empty.
    for (const path of oldSubmodules) if (!this.submodules.has(path)) await remove(join(this.dir, path));
    await this.markForRewrite(tree);
    await this.git(["read-tree", "--reset", "-u", tree]);
    [this.held, this.taken] = [tree, undefined];

    for (const [path, { store, commit }] of wanted) {
      const known = this.submodules.get(path);
      const child = known ?? new Checkout(store, join(this.dir, path));
      this.submodules.set(path, child);
      if (known && how === "restore") await child.restore(commit).then(() => child.layOutGitDir(commit, commit));
      else await child.reset(commit, commit);
    }
  }

  /** Keeps what the set-up or the tests just wrote out of later snapshots. */
  async disown(tree: string, except: (path: string) => boolean): Promise<void> {
    await this.restore(tree);
    await this.ignoreUntracked(except);
    for (const [, child] of this.children()) await child.ignoreUntracked(() => false);
  }

  private async ignoreUntracked(except: (path: string) => boolean): Promise<void> {
    const lines = (await this.untracked()).filter((path) => !except(path)).map(ignoreLineFor);
    await writeFile(this.disowned, lines.join(""), { flag: "a" });
  }

  /** A repository inside the folder is listed as one path that ends in `/`. */
  private async untracked(ignoring = ["--exclude-standard"]): Promise<string[]> {
    const local = new Set(this.store.localFiles);
    return fieldsOf(await this.git(["ls-files", "-z", "--others", ...ignoring])).filter((path) => !local.has(path));
  }

  private async removeFromIndex(paths: readonly string[]): Promise<void> {
    if (paths.length > 0) await this.git(["update-index", "-z", "--force-remove", "--stdin"], nulEnded(paths));
  }

  /** The files of a folder where a scaffolder ran `git init` are listed like any others, unless it is a declared submodule. */
  private async newFiles(): Promise<string[]> {
    const placeholders: string[] = [];
    for (;;) {
      const paths = await this.untracked();
      const repositories = paths.filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1));
      const declared =
        repositories.length > 0 && (await declaredModules(this.store.git, ["--file", join(this.dir, ".gitmodules")]));
      const nested = repositories
        .filter((path) => !(declared && declared.has(path)))
        .map((path) => `${path}/.slicegate-placeholder`)
        .filter((path) => !placeholders.includes(path));
      if (nested.length === 0) {
        await this.removeFromIndex(placeholders);
        return paths.map((path) => path.replace(/\/$/, ""));
      }
      // git looks into a folder as soon as the index has a path in it.
      const empty = await this.git(["hash-object", "--stdin"], "");
      await this.git(
        ["update-index", "-z", "--index-info"],
        nulEnded(nested.map((path) => `100644 ${empty}\t${path}`)),
      );
      placeholders.push(...nested);
    }
  }

  /** Without its filter, a file that git-crypt or LFS is meant to take would be stored in the clear. */
  private async needingFilter(paths: readonly string[]): Promise<LeftOut[]> {
    const { hasLfs, origin } = this.store;
    const filters = parseValues(await this.git(["check-attr", "-z", "--stdin", "filter"], nulEnded(paths)));
    const whyNot = (filter: string): string | false =>
      filter === "lfs"
        ? !hasLfs && `it belongs in Git LFS, and ${LFS_NOT_INSTALLED}`
        : origin.user?.settings.get(`filter.${filter}.required`) === "true" &&
          `it needs the git filter ${filter}, which Slicegate does not run`;
    const found: LeftOut[] = [];
    for (const [path, filter] of filters) {
      const why = whyNot(filter);
      if (why && (await statIfThere(join(this.dir, path)))) found.push({ path, why });
    }
    return found;
  }

  /** Not `git add`, which runs `git status` in each submodule, under that folder's own settings. */
  private async add(paths: readonly string[]): Promise<void> {
    const { exitCode, stderr } = await this.attempt(
      ["update-index", "-z", "--add", "--remove", "--replace", "--stdin"],
      nulEnded(paths),
    );
    if (exitCode === 0) return;
    if (paths.length === 1)
      return void this.refused.push({ path: paths[0]!, why: `git cannot add it (${oneLine(stderr)})` });
    await this.add(paths.slice(0, paths.length / 2));
    await this.add(paths.slice(paths.length / 2));
  }

  /** The tree of what is in the folder now, stored as `git add --all` would store it. */
  async snapshot(): Promise<string> {
    // First, so that a file that became a folder, or a folder that became a link, is out of the way.
    const gone = fieldsOf(
      await this.git(["diff-files", "-z", "--name-only", "--diff-filter=D", "--ignore-submodules=dirty"]),
    );
    await this.removeFromIndex(gone);
    const paths = [...(await this.modified()), ...(await this.newFiles())];
    this.refused = paths.length > 0 ? await this.needingFilter(paths) : [];
    const refused = new Set(this.refused.map(({ path }) => path));
    if (paths.length > 0) await this.add(paths.filter((path) => !refused.has(path)));
    return (this.taken = await this.git(["write-tree"]));
  }

  /** What the last snapshot had to leave out, ignored files apart. */
  async leftOut(): Promise<LeftOut[]> {
    const found = [...this.refused];
    const links = this.taken ? (await this.store.layout(this.taken)).submodules : new Map<string, string>();
    for (const [folder, child] of this.children()) {
      if (links.get(folder) !== child.held) continue;
      const why = `it lies in the submodule ${folder}, which is another repository`;
      for (const path of [...(await child.altered()), ...(await child.untracked())])
        found.push({ path: `${folder}/${path}`, why });
    }
    return found;
  }

  /** After a snapshot, the files that an ignore list kept out of it. Installs and what was disowned do not count. */
  async ignored(): Promise<string[]> {
    await writeFile(this.disowned, "", { flag: "a" });
    return this.untracked([`--exclude-from=${this.disowned}`, ...generatedPatterns.map((each) => `--exclude=${each}`)]);
  }

  /** A blob that was stored against its attributes, with CRLF say, looks changed to git even in a fresh clone. */
  private async isAsCheckedOut(path: string): Promise<boolean> {
    const file = join(this.dir, path);
    if (!(await statIfThere(file))?.isFile()) return false;
    const { exitCode, stdout } = await this.attempt(["cat-file", "--filters", `:0:${path}`]);
    return exitCode === 0 && stdout.equals(await readFile(file).catch(() => Buffer.alloc(0)));
  }

  private async modified(): Promise<string[]> {
    await this.attempt(["update-index", "-q", "--ignore-submodules", "--refresh"]);
    const raw = await this.git(["diff-files", "-z", "--no-renames", "--ignore-submodules=dirty"]);
    const converts = this.held && (await this.store.layout(this.held)).attributes;
    const paths: string[] = [];
    for (const [, was, mode, path] of raw.matchAll(/:(\d+) (\d+) [^\0]+\0([^\0]+)\0/g))
      if (!converts || was !== mode || !(await this.isAsCheckedOut(path!))) paths.push(path!);
    return paths;
  }

  /** Tracked files that are no longer as they were checked out, in submodules too. */
  async altered(): Promise<string[]> {
    const paths = await this.modified();
    for (const [folder, child] of this.children())
      if (!paths.includes(folder)) paths.push(...(await child.altered()).map((path) => `${folder}/${path}`));
    return paths;
  }
}
