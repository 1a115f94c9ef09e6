import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import binaryExtensions from "binary-extensions";
import { remember } from "../cache.js";
import { temporaryFolder } from "../process/temporary-folder.js";
import { generatedPatterns } from "../runners/generated.js";
import type { CommitTree, FileChange } from "../tree.js";
import { diffTree, type RawChange } from "./diff-tree.js";
import { fieldsOf, Git, NO_SETTINGS } from "./git.js";
import { ObjectReader } from "./object-reader.js";

/** The object folder of a user's repository, which a store then shares. */
export interface SharedObjects {
  objects: string;
  shallowFile: string;
  format: string;
}

// These outrank any .gitattributes: bytes are stored as they are, and no file can hide from a diff.
const ATTRIBUTES = [
  "* -text -filter -ident -working-tree-encoding !eol !merge diff",
  ...binaryExtensions.map((extension) => `*.${extension} !diff`),
];

/** git ends the whole batch when it meets a relative path. */
const isPlain = (path: string): boolean => !/^\.\.?(\/|$)/.test(path);

/** Slicegate's own bare repository. Nothing that a user or an agent configured applies in it. */
export class Store {
  readonly git: Git;
  private readonly reader: ObjectReader;
  private readonly paths = new Map<string, Promise<readonly string[]>>();
  private readonly diffs = new Map<string, Promise<RawChange[]>>();
  private indexes = 0;

  private constructor(
    readonly dir: string,
    readonly objects: string,
    readonly format: string,
    private readonly remove: () => Promise<void>,
  ) {
    this.git = new Git(dir, { ...NO_SETTINGS, XDG_CONFIG_HOME: dir, GIT_DIR: dir, GIT_OBJECT_DIRECTORY: objects });
    this.reader = new ObjectReader(this.git);
  }

  static async create(shared?: SharedObjects): Promise<Store> {
    const { path: dir, remove } = await temporaryFolder("store");
    const store = new Store(dir, shared?.objects ?? join(dir, "objects"), shared?.format ?? "sha1", remove);
    await store.layOut(dir, "ref: refs/heads/main", "bare = true\n[gc]\nauto = 0\n[maintenance]\nauto = false");
    await writeFile(join(dir, "info/attributes"), `${ATTRIBUTES.join("\n")}\n`);
    if (shared) await copyFile(shared.shallowFile, join(dir, "shallow")).catch(() => undefined);
    return store;
  }

  /** What `git init` would write, without the process. */
  async layOut(gitDir: string, head: string, core: string): Promise<void> {
    const version = this.format === "sha1" ? "0" : `1\n[extensions]\nobjectFormat = ${this.format}`;
    for (const folder of ["refs", "info", "objects/info", "objects/pack"])
      await mkdir(join(gitDir, folder), { recursive: true });
    await writeFile(join(gitDir, "HEAD"), `${head}\n`);
    await writeFile(join(gitDir, "config"), `[core]\nrepositoryFormatVersion = ${version}\n[core]\n${core}\n`);
    await writeFile(join(gitDir, "info/exclude"), `${generatedPatterns.join("\n")}\n`);
  }

  async close(): Promise<void> {
    this.reader.close();
    await this.remove();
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

  tree(commit: string): CommitTree {
    return {
      commit,
      filesWithWord: (word) => this.filesWithWord(commit, word),
      changesFrom: (older) => this.changes(older.commit, commit),
      paths: () => remember(this.paths, commit, () => this.listPaths(commit)),
      has: async (path) => isPlain(path) && (await this.reader.read(`${commit}:${path}`)) !== undefined,
      read: async (path) => {
        const bytes = isPlain(path) ? await this.blob(`${commit}:${path}`) : undefined;
        return bytes && new TextDecoder().decode(bytes);
      },
    };
  }

  /** A round's commit differs little from its parent, whose paths are known as a rule. */
  private async listPaths(commit: string): Promise<readonly string[]> {
    const [parent = ""] = (await this.commit(commit))?.parents ?? [];
    const known = this.paths.get(parent);
    if (!known) return fieldsOf(await this.git.text(["ls-tree", "-r", "-z", "--name-only", commit]));
    const changes = await this.changes(parent, commit);
    const pathsWith = (wanted: FileChange["change"]): string[] =>
      changes.filter(({ change }) => change === wanted).map(({ path }) => path);
    const removed = new Set(pathsWith("removed"));
    return [...(await known).filter((path) => !removed.has(path)), ...pathsWith("added")].sort();
  }

  private async rawChanges(from: string, to: string): Promise<RawChange[]> {
    return from === to ? [] : remember(this.diffs, `${from} ${to}`, () => diffTree(this.git, from, to));
  }

  async changes(from: string, to: string): Promise<FileChange[]> {
    return (await this.rawChanges(from, to)).map(({ path, change, kind }) => ({ path, change, kind }));
  }

  patch(from: string, to: string): Promise<string> {
    return this.git.text(["-c", "core.quotePath=false", "diff-tree", "-p", "-M", "--unified=5", from, to]);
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
  async withTexts(onto: string, texts: Readonly<Record<string, string>>): Promise<string> {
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
    if (entries.length === 0) return (await this.commit(onto))?.tree ?? onto;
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

  private async filesWithWord(commit: string, word: string): Promise<string[]> {
    const { stdout } = await this.git.attempt(["grep", "-lzwF", "-e", word, commit]);
    return fieldsOf(stdout.toString()).map((name) => name.slice(commit.length + 1));
  }
}
