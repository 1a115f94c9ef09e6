// What a compiler built from one commit. Only that commit's probes see it again, so it can mislead no other proof.
import { posix } from "node:path";
import type { Sandbox } from "../sandbox/sandbox.js";
import { movePaths } from "./installs/copy.js";
import { remove } from "./installs/shelf.js";
import { isFolder, stampsOf } from "./installs/stamps.js";

/** The build folders beside each kind of manifest. These tools compile again any file that was edited since. */
const BUILT: Record<string, string[]> = {
  "Cargo.toml": ["target"],
  "pom.xml": ["target"],
  "build.gradle": ["build", ".gradle"],
  "build.gradle.kts": ["build", ".gradle"],
};

export class Builds {
  /** From the repository's root. None holds a tracked file. */
  readonly folders: readonly string[];
  private aside?: string;

  constructor(
    private readonly sandbox: Sandbox,
    tracked: readonly string[],
  ) {
    const beside = (path: string): string[] =>
      Object.hasOwn(BUILT, posix.basename(path))
        ? BUILT[posix.basename(path)]!.map((name) => posix.join(path, "..", name))
        : [];
    this.folders = [...new Set(tracked.flatMap(beside))].filter(
      (folder) => !tracked.some((path) => path === folder || path.startsWith(`${folder}/`)),
    );
  }

  private foundIn(root: string): string[] {
    const found = stampsOf(root, this.folders, () => false);
    return [...found].filter(([, stamp]) => isFolder(stamp)).map(([path]) => path);
  }

  async setAside(root: string): Promise<void> {
    if (this.folders.length === 0) return;
    await this.discard();
    this.aside = await this.sandbox.folder("built");
    await movePaths(root, this.aside, this.foundIn(root));
  }

  /** Leaves alone those that the set-up has made anew. */
  async putBack(root: string): Promise<void> {
    if (!this.aside) return;
    const taken = stampsOf(root, this.folders, () => false);
    const wanted = this.foundIn(this.aside).filter((path) => !taken.has(path));
    await movePaths(this.aside, root, wanted);
    await this.discard();
  }

  async discard(): Promise<void> {
    if (this.aside) await remove(this.aside);
    this.aside = undefined;
  }
}
