/** The files of one commit. Paths use `/` and start at the repository's root. */
export interface Tree {
  /** Costly in a large repository: prefer `has` and `read`. */
  paths(): Promise<readonly string[]>;
  /** True for a file or a folder. */
  has(path: string): Promise<boolean>;
  /** The file's text, or undefined if there is no such file. */
  read(path: string): Promise<string | undefined>;
}

/** How one path differs between two commits. A rename is a removal and an addition. */
export interface FileChange {
  path: string;
  change: "added" | "changed" | "removed";
  /** What the path is afterwards; for a removal, what it was. */
  kind: "file" | "symlink" | "submodule";
}

/** The tree of a commit, which can also be searched and compared. */
export interface CommitTree extends Tree {
  commit: string;
  filesWithWord(word: string): Promise<string[]>;
  changesFrom(older: CommitTree): Promise<FileChange[]>;
}

/** A change's two trees, and the one from before its tests. */
export type Trees = Record<"start" | "base" | "head", CommitTree>;
