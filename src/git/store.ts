import { copyFile, mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import binaryExtensions from "binary-extensions";
import { remember } from "../cache.js";
import { findOnPath } from "../process/path.js";
import { temporaryFolder } from "../process/temporary-folder.js";
import { generatedPatterns } from "../runners/generated.js";
import { printable } from "../text/plain.js";
import type { CommitTree, FileChange } from "../tree.js";
import { fetchContent, type Submodule } from "./content.js";
import { diffTree, type RawChange } from "./diff-tree.js";
import { fieldsOf, Git, NO_SETTINGS } from "./git.js";
import { mergeBase } from "./history.js";
import { readLayout, type Layout } from "./layout.js";
import { lfsPath, lfsSettings, lfsStorage, oidIn } from "./lfs.js";
import { ObjectReader, type GitObject } from "./object-reader.js";
import { privateIgnores, userOrigin, type Origin } from "./origin.js";
import { fetchMissing, promisorOf } from "./partial-clone.js";
import { patchOf } from "./patch.js";
import { openSubmodule } from "./submodules.js";

/** A user's repository, whose object folder a store then shares. */
export interface SharedObjects {
  objects: string;
  shallowFile: string;
  format: string;
  root: string;
  commonDir: string;
}

type Objects = Partial<Pick<SharedObjects, "objects" | "shallowFile" | "format">>;

// These outrank any .gitattributes: no merge driver is asked for, and no file can hide from a diff.
const ATTRIBUTES = ["* !merge diff", ...binaryExtensions.map((extension) => `*.${extension} !diff`)];
// A filter that a branch names is defined nowhere, so it does not run.
const UNCONFIGURED = { ...NO_SETTINGS, GIT_CONFIG_COUNT: "0", GIT_CONFIG_PARAMETERS: "", GIT_LFS_SKIP_SMUDGE: "0" };
const MAX_LFS_TEXT_BYTES = 10 * 2 ** 20;

export const hasBinaryName = (path: string): boolean => binaryExtensions.includes(extname(path).slice(1));

/** `git cat-file --batch` exits at a path that starts with `./` or `../`. */
const isPlain = (path: string): boolean => !/^\.\.?(\/|$)/.test(path);

/** Slicegate's own bare repository. Nothing that a user or an agent configured applies in it. */
export class Store {
  readonly git: Git;
  private readonly reader: ObjectReader;
  private readonly paths = new Map<string, Promise<readonly string[]>>();
  private readonly diffs = new Map<string, Promise<RawChange[]>>();
  private readonly layouts = new Map<string, Promise<Layout>>();
  private readonly contents = new Map<string, Promise<Map<string, Submodule>>>();
  private readonly completed = new Map<string, Promise<void>>();
  private readonly submodules = new Map<string, Promise<Store | string>>();
  private readonly children: Store[] = [];
  private indexes = 0;
  private ignores = "";
  /** The LFS store. */
  readonly lfs: string;
  /** Holds submodules' objects. On a runner it lies in `objects`, which commands may read. */
  modules: string;
  /** Whether git-lfs is installed. */
  hasLfs = false;
  /** Untracked files of the user's checkout that each checkout gets too. */
  localFiles: readonly string[] = [];
  /** What checkouts need and cannot have, a sentence each. `onLack` is called once for each. */
  readonly lacks = new Set<string>();
  onLack = (line: string): void => console.error(printable(line));

  private constructor(
    readonly dir: string,
    readonly objects: string,
    readonly format: string,
    public origin: Origin,
    private readonly remove: () => Promise<void>,
  ) {
    this.git = new Git(dir, { ...UNCONFIGURED, XDG_CONFIG_HOME: dir, GIT_DIR: dir, GIT_OBJECT_DIRECTORY: objects });
    this.reader = new ObjectReader(this.git);
    this.lfs = lfsStorage(dir, origin);
    this.modules = join(dir, "objects/modules");
  }

  static async create(shared?: SharedObjects): Promise<Store> {
    return Store.over(shared ?? {}, shared ? await userOrigin(shared.root, shared.commonDir) : { env: NO_SETTINGS });
  }

  private static async over({ objects, shallowFile, format = "sha1" }: Objects, origin: Origin): Promise<Store> {
    const { path: dir, remove } = await temporaryFolder("store");
    const store = new Store(dir, objects ?? join(dir, "objects"), format, origin, remove);
    store.hasLfs = (await findOnPath("git-lfs")) !== undefined;
    if (origin.user) store.ignores = await privateIgnores(origin.user);
    const settings = `bare = true\n[gc]\nauto = 0\n[maintenance]\nauto = false\n${store.hasLfs ? lfsSettings(store.lfs) : ""}`;
    await store.layOut(dir, "ref: refs/heads/main", settings);
    await writeFile(join(dir, "info/attributes"), `${ATTRIBUTES.join("\n")}\n`);
    if (shallowFile) await copyFile(shallowFile, join(dir, "shallow")).catch(() => undefined);
    return store;
  }

  /** A store for the submodule at `path`. It closes with this one. */
  async child(path: string, objects: Objects, origin: Origin): Promise<Store> {
    const child = await Store.over({ ...objects, format: this.format }, origin);
    child.modules = this.modules;
    child.onLack = (line) => this.lack(`In ${path}: ${line}`);
    this.children.push(child);
    return child;
  }

  lack(line: string): void {
    if (!this.lacks.has(line)) this.onLack(line);
    this.lacks.add(line);
  }

  /** In a partial clone, a file that was not fetched must not read as one that does not exist. */
  private async complete(...trees: string[]): Promise<void> {
    const { user } = this.origin;
    const remote = user && promisorOf(user);
    for (const tree of remote ? trees : [])
      await remember(this.completed, tree, () => fetchMissing(this.git, user!, remote!, tree));
  }

  layout(tree: string): Promise<Layout> {
    return remember(this.layouts, tree, () => this.complete(tree).then(() => readLayout(this, tree)));
  }

  /** Fetches what a checkout of `tree` needs, and gives its submodules. */
  content(tree: string): Promise<Map<string, Submodule>> {
    return remember(this.contents, tree, () => fetchContent(this, tree));
  }

  submodule(tree: string, path: string, commit: string): Promise<Store | string> {
    const key = `${commit} ${path}`;
    if (!this.submodules.has(key)) this.submodules.set(key, openSubmodule(this, tree, path, commit));
    return this.submodules.get(key)!;
  }

  /** What `git init` would write, without the process. */
  async layOut(gitDir: string, head: string, core: string): Promise<void> {
    const version = this.format === "sha1" ? "0" : `1\n[extensions]\nobjectFormat = ${this.format}`;
    for (const folder of ["refs", "info", "objects/info", "objects/pack"])
      await mkdir(join(gitDir, folder), { recursive: true });
    await writeFile(join(gitDir, "HEAD"), `${head}\n`);
    await writeFile(join(gitDir, "config"), `[core]\nrepositoryFormatVersion = ${version}\n[core]\n${core}\n`);
    await writeFile(join(gitDir, "info/exclude"), `${this.ignores}\n${generatedPatterns.join("\n")}\n`);
  }

  async close(): Promise<void> {
    this.reader.close();
    await Promise.all([this.remove(), ...this.children.map((child) => child.close())]);
  }

  newIndex(): string {
    return join(this.dir, `index-${++this.indexes}`);
  }

  async blob(name: string): Promise<Buffer | undefined> {
    const object = await this.reader.read(name);
    return object?.type === "blob" ? object.content : undefined;
  }

  /** Undefined if the store lacks it. */
  async commit(hash: string): Promise<{ tree: string; parents: string[]; message: string } | undefined> {
    const object = await this.reader.read(hash);
    if (object?.type !== "commit") return undefined;
    const text = object.content.toString();
    const header = text.slice(0, text.indexOf("\n\n"));
    const values = (key: string): string[] => header.match(new RegExp(`(?<=^${key} )\\w+$`, "gm")) ?? [];
    return { tree: values("tree")[0] ?? "", parents: values("parent"), message: text.slice(header.length + 1) };
  }

  /** The hash of a commit's tree. A tree's own hash stays as it is. */
  async treeHash(name: string): Promise<string> {
    return (await this.commit(name))?.tree ?? name;
  }

  tree(commit: string): CommitTree {
    return {
      commit,
      filesWithWord: (word) => this.filesWithWord(commit, word),
      changesFrom: (older) => this.changes(older.commit, commit),
      paths: () => remember(this.paths, commit, () => this.listPaths(commit)),
      has: async (path) => (await this.entry(commit, path)) !== undefined,
      read: async (path) => {
        const entry = await this.entry(commit, path);
        return entry?.type === "blob" ? new TextDecoder().decode(await this.pointedTo(path, entry.content)) : undefined;
      },
    };
  }

  private async entry(commit: string, path: string): Promise<GitObject | undefined> {
    await this.complete(commit);
    return isPlain(path) ? this.reader.read(`${commit}:${path}`) : undefined;
  }

  /** The floors read the text behind an LFS pointer, so that a secret cannot pass there. */
  private async pointedTo(path: string, blob: Buffer): Promise<Buffer> {
    const oid = oidIn(blob);
    const found = oid && !hasBinaryName(path) ? await stat(lfsPath(this, oid)).catch(() => undefined) : undefined;
    return oid && found && found.size <= MAX_LFS_TEXT_BYTES ? readFile(lfsPath(this, oid)) : blob;
  }

  /** A round's commit differs little from its parent, whose paths are known as a rule. */
  private async listPaths(commit: string): Promise<readonly string[]> {
    await this.complete(commit);
    const [parent = ""] = (await this.commit(commit))?.parents ?? [];
    const known = this.paths.get(parent);
    if (!known) return fieldsOf(await this.git.text(["ls-tree", "-r", "-z", "--name-only", commit]));
    const changes = await this.changes(parent, commit);
    const pathsWith = (wanted: FileChange["change"]): string[] =>
      changes.filter(({ change }) => change === wanted).map(({ path }) => path);
    const removed = new Set(pathsWith("removed"));
    return [...(await known).filter((path) => !removed.has(path)), ...pathsWith("added")].sort();
  }

  async rawChanges(from: string, to: string): Promise<RawChange[]> {
    await this.complete(from, to);
    return from === to ? [] : remember(this.diffs, `${from} ${to}`, () => diffTree(this.git, from, to));
  }

  async changes(from: string, to: string): Promise<FileChange[]> {
    return (await this.rawChanges(from, to)).map(({ path, change, kind }) => ({ path, change, kind }));
  }

  patch(from: string, to: string): Promise<string> {
    return patchOf(this, from, to);
  }

  /** The tree of `onto` with the change from one tree to another laid over it, file by file. */
  async overlay(onto: string, { from, to }: { from: string; to: string }, only?: readonly string[]): Promise<string> {
    const wanted = only && new Set(only);
    const changes = (await this.rawChanges(from, to)).filter(({ path }) => wanted?.has(path) ?? true);
    return this.edit(
      onto,
      changes.map(({ entry }) => entry),
    );
  }

  without(onto: string, paths: readonly string[]): Promise<string> {
    const none = "0".repeat(this.format === "sha1" ? 40 : 64);
    return this.edit(
      onto,
      paths.map((path) => `0 ${none}\t${path}\0`),
    );
  }

  /** The tree of `onto` with these texts in its files. Each keeps its mode. */
  async withTexts(onto: string, texts: Readonly<Record<string, string | Buffer>>): Promise<string> {
    const entries = Object.entries(texts).map(async ([path, input]) => {
      const [listed, hash] = await Promise.all([
        this.git.text(["ls-tree", "-z", onto, "--", path]),
        this.git.text(["hash-object", "-w", "--stdin"], { input }),
      ]);
      return `${listed.startsWith("100755") ? "100755" : "100644"} ${hash}\t${path}\0`;
    });
    return this.edit(onto, await Promise.all(entries));
  }

  private async edit(onto: string, entries: readonly string[]): Promise<string> {
    if (entries.length === 0) return this.treeHash(onto);
    await this.complete(onto);
    const env = { GIT_INDEX_FILE: this.newIndex() };
    await this.git.text(["read-tree", onto], { env });
    await this.git.text(["update-index", "-z", "--replace", "--index-info"], { env, input: entries.join("") });
    const tree = await this.git.text(["write-tree"], { env });
    await rm(env.GIT_INDEX_FILE);
    return tree;
  }

  commitTree(tree: string, parents: readonly string[], message: string): Promise<string> {
    return this.git.text(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], { input: message });
  }

  /** Conflicted files are committed with their markers. */
  async merge(onto: string, other: string, message: string): Promise<{ commit: string; conflicts: string[] }> {
    if (this.origin.user) await this.complete(onto, other, (await mergeBase(this.git, onto, other)) ?? onto);
    const { exitCode, stdout, stderr } = await this.git.attempt([
      "merge-tree",
      "--write-tree",
      "--name-only",
      "--no-messages",
      "-z",
      onto,
      other,
    ]);
    const [tree, ...conflicts] = fieldsOf(stdout.toString());
    if (!tree || exitCode > 1)
      throw new Error(`git merge-tree, which needs git 2.38 or newer, failed: ${stderr.trim()}`);
    if (exitCode === 1 && conflicts.length === 0) conflicts.push(".");
    return { commit: await this.commitTree(tree, [onto, other], message), conflicts };
  }

  /** Whether a file of any of the commits holds `text`, which is one line. It may be a password, so it is no argument. */
  async holdsText(commits: readonly string[], text: string): Promise<boolean> {
    await this.complete(...commits);
    return (await this.git.attempt(["grep", "-qF", "-f", "-", ...commits], { input: text })).exitCode === 0;
  }

  private async filesWithWord(commit: string, word: string): Promise<string[]> {
    await this.complete(commit);
    const { stdout } = await this.git.attempt(["grep", "-lzwF", "-e", word, commit]);
    return fieldsOf(stdout.toString()).map((name) => name.slice(commit.length + 1));
  }
}
