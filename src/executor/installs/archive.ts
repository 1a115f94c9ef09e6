// What a runner has installed, as files that another runner can start from.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { shell } from "../../process/run.js";
import type { Sandbox } from "../../sandbox/sandbox.js";
import { oneLine } from "../../text/plain.js";
import type { Shelf } from "./shelf.js";

const TAR_MS = 300_000;
// Package managers keep their downloads here, and nothing that is installed needs them.
const DOWNLOADS = [
  ...[".npm", ".cache/yarn", ".cache/pnpm", ".local/share/pnpm/store", ".bun/install/cache", ".cache/node-gyp"],
  ...[".cache/pip", ".cache/uv", ".cache/pypoetry", ".bundle/cache"],
];

/** Gzipped tar files. An install may need what it put in the home folder: a browser, a Python, Yarn's packages. */
export type InstallArchive = Record<"shelf" | "home", Buffer>;

/** Only the sandbox's user can read and write its home. */
async function tarInSandbox(sandbox: Sandbox, cwd: string, script: string): Promise<void> {
  const { exitCode, stderr } = await sandbox.run({ who: "project", argv: shell(script), cwd, timeoutMs: TAR_MS });
  if (exitCode !== 0) throw new Error(`tar failed on the home folder: ${oneLine(stderr)}`);
}

/** Throws if the archive would be larger than `maxBytes`. */
export async function pack(shelf: Shelf, sandbox: Sandbox, maxBytes: number): Promise<InstallArchive> {
  const folder = await sandbox.folder("home");
  const leftOut = DOWNLOADS.map((path) => `--exclude=./${path}`).join(" ");
  await tarInSandbox(
    sandbox,
    folder,
    `ulimit -f ${Math.floor(maxBytes / 512)} && tar -czf home.tgz -C "$HOME" ${leftOut} .`,
  );
  const home = await readFile(join(folder, "home.tgz"));
  return { home, shelf: await shelf.pack(maxBytes - home.length) };
}

/** The caller must know that `pack` made it, before any agent or any code of a branch had run. */
export async function unpack(shelf: Shelf, sandbox: Sandbox, archive: InstallArchive): Promise<void> {
  const folder = await sandbox.folder("home");
  await writeFile(join(folder, "home.tgz"), archive.home);
  await tarInSandbox(sandbox, folder, 'tar -xzf home.tgz -C "$HOME" && rm home.tgz');
  await shelf.unpack(archive.shelf);
}
