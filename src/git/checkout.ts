import { copyFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fieldsOf } from "./git.js";
import type { Store } from "./store.js";

/** An ignore file cannot spell a line end, so `?` stands for one. */
const ignoreLineFor = (path: string): string => `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/\n/g, "?")}\n`;

/**
 * A folder of files for an agent or the tests. Its index lies in the store. Its own `.git` is there for their use,
 * is made anew with each reset, and is never read back, so nothing done to it changes what is committed.
 */
export class Checkout {
  private readonly index: string;
  /** Set while nothing has run in the folder since it was cleaned. It starts empty. */
  private cleaned?: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    public dir: string,
  ) {
    this.index = store.newIndex();
  }

  private git(args: readonly string[]): Promise<string> {
    return this.store.git.text(this.arguments(args), { env: this.env });
  }

  private arguments(args: readonly string[]): string[] {
    return ["-C", this.dir, "-c", `core.excludesFile=${this.index}.exclude`, ...args];
  }

  private get env(): Record<string, string> {
    return { GIT_INDEX_FILE: this.index, GIT_WORK_TREE: this.dir };
  }

  private async clean(): Promise<void> {
    const own = [join(this.dir, ".git"), `${this.index}.exclude`];
    await Promise.all(own.map((path) => rm(path, { recursive: true, force: true })));
    await this.git(["clean", "-ffdxq"]);
  }

  /** Begins the next reset now, so that it overlaps whatever runs meanwhile. */
  cleanAhead(): void {
    this.cleaned = this.clean();
    this.cleaned.catch(() => undefined);
  }

  /** Leaves exactly the files of `tree`, with nothing installed. `head` is the commit that `git log` starts from. */
  async reset(tree: string, head: string): Promise<void> {
    await (this.cleaned ?? this.clean());
    this.cleaned = undefined;
    const gitDir = join(this.dir, ".git");
    await Promise.all([this.restore(tree), this.store.layOut(gitDir, head, "bare = false")]);
    await Promise.all([
      writeFile(join(gitDir, "objects/info/alternates"), `${this.store.objects}\n`),
      copyFile(this.index, join(gitDir, "index")),
      copyFile(join(this.store.dir, "shallow"), join(gitDir, "shallow")).catch(() => undefined),
    ]);
  }

  /** Puts the tracked files back to those of `tree`, and leaves the rest. */
  async restore(tree: string): Promise<void> {
    await this.git(["read-tree", "--reset", "-u", tree]);
  }

  /** Keeps what the set-up or the tests just wrote out of later snapshots. */
  async disown(tree: string, except: (path: string) => boolean): Promise<void> {
    await this.restore(tree);
    const leftovers = fieldsOf(await this.git(["ls-files", "-z", "--others", "--exclude-standard"]));
    const lines = leftovers.filter((path) => !except(path)).map(ignoreLineFor);
    await writeFile(`${this.index}.exclude`, lines.join(""), { flag: "a" });
  }

  /** The tree of what is in the folder now. */
  async snapshot(): Promise<string> {
    // git cannot add a socket or an empty nested repository. The floors judge the tree without them.
    await this.store.git.attempt(this.arguments(["add", "--all", "--ignore-errors"]), { env: this.env });
    return this.git(["write-tree"]);
  }

  /** Tracked files that are no longer as they were checked out. */
  async altered(): Promise<string[]> {
    return fieldsOf(await this.git(["diff", "-z", "--name-only", "--no-renames", "--ignore-submodules"]));
  }
}
