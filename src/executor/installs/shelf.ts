// Pristine installs on disk, and likewise the results of runs. Nothing runs in them: checkouts get copies.
import { execFile } from "node:child_process";
import { readlinkSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { z } from "zod";
import { runProcess } from "../../process/run.js";
import { readsSchema, type Reads } from "./inputs.js";
import { isLink, sealOf, settledStamps, stampsOf, type Stamps } from "./stamps.js";

export const LIMITS = { bytes: 5 * 2 ** 30, entries: 40, ageMs: 7 * 24 * 3600_000 };
const BLOCK_BYTES = 4096;
const SEARCH_MS = 300_000;

const labelSchema = z.object({
  reads: readsSchema,
  /** Of the tree that it was made from, for those reads. */
  digest: z.string(),
  /** The checkout that it was made in, and the files and links in which that path stands. */
  root: z.string(),
  withRoot: z.array(z.string()),
  /** Its outermost files and folders. */
  paths: z.array(z.string()),
  bytes: z.number(),
  seal: z.string(),
});

export type Pristine = z.infer<typeof labelSchema> & { key: string; dir: string };

export const filesOf = ({ dir }: Pick<Pristine, "dir">): string => join(dir, "files");
const labelOf = (dir: string): string => join(dir, "label.json");

/** `cp` keeps times and links, shares blocks where the disk can, and is several times as fast as Node's own. */
export async function copy(from: string, to: string, path: string): Promise<void> {
  await mkdir(dirname(join(to, path)), { recursive: true });
  await promisify(execFile)("cp", ["-a", join(from, path), join(to, path)]);
}

export const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

export const isIntact = (pristine: Pristine): boolean =>
  sealOf(stampsOf(filesOf(pristine), pristine.paths)) === pristine.seal;

/** The files and links that hold the path `root`. Read in Node, half a gigabyte keeps the garbage collector busy. */
async function filesMentioning(root: string, files: string, stamps: Stamps): Promise<string[]> {
  const argv = ["grep", "-rlF", "-D", "skip", "--null", "-e", root, "."];
  const env = { PATH: process.env.PATH, LC_ALL: "C" };
  const { exitCode, stdout, stderr } = await runProcess({ argv, cwd: files, env, timeoutMs: SEARCH_MS });
  if (exitCode !== 0 && exitCode !== 1) throw new Error(`grep failed: ${stderr}`);
  const found = new Set(stdout.split("\0"));
  const names = [...stamps].filter(([path, stamp]) =>
    isLink(stamp) ? readlinkSync(join(files, path)).includes(root) : found.has(`./${path}`),
  );
  return names.map(([path]) => path);
}

export class Shelf {
  /** The labels are read once, before any agent or test has run, so that none can be forged meanwhile. */
  private readonly held: Promise<Set<Pristine>>;

  constructor(
    private readonly dir: string,
    private readonly limits = LIMITS,
  ) {
    this.held = this.list().then((found) => new Set(found.flatMap(({ pristine }) => pristine ?? [])));
  }

  /** Those used last come first. One that is unfinished or too old has no `pristine`. */
  private async list(): Promise<{ dir: string; used: number; pristine?: Pristine }[]> {
    const found = (await readdir(this.dir).catch(() => [])).map(async (name) => {
      const dir = join(this.dir, name);
      const used = (await stat(dir).catch(() => undefined))?.mtimeMs ?? 0;
      try {
        if ((await stat(labelOf(dir))).mtimeMs < Date.now() - this.limits.ageMs) return { dir, used };
        const label = labelSchema.parse(JSON.parse(await readFile(labelOf(dir), "utf8")));
        return { dir, used, pristine: { ...label, dir, key: name.split("-")[0]! } };
      } catch {
        return { dir, used };
      }
    });
    return (await Promise.all(found)).sort((a, b) => b.used - a.used);
  }

  async find(key: string, digest: (reads: Reads) => string): Promise<Pristine | undefined> {
    const found = [...(await this.held)].find((each) => each.key === key && each.digest === digest(each.reads));
    if (found) await utimes(found.dir, new Date(), new Date()).catch(() => undefined);
    return found;
  }

  async drop(pristine: Pristine): Promise<void> {
    (await this.held).delete(pristine);
    await remove(pristine.dir).catch(() => undefined);
  }

  /** `stamps` are those of the install in `made.root`. */
  async add(
    key: string,
    made: Pick<Pristine, "reads" | "digest" | "root" | "paths">,
    stamps: Stamps,
  ): Promise<Pristine> {
    const bytes = [...stamps.values()].reduce((sum, { size }) => sum + Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES, 0);
    if (bytes > this.limits.bytes) throw new Error("The install is larger than the cache.");
    await this.makeRoom(bytes);
    await mkdir(this.dir, { recursive: true, mode: 0o700 });
    const dir = await mkdtemp(join(this.dir, `${key}-`));
    const files = filesOf({ dir });
    try {
      for (const path of made.paths) await copy(made.root, files, path);
      const kept = await settledStamps(files, made.paths);
      const label = { ...made, bytes, withRoot: await filesMentioning(made.root, files, kept), seal: sealOf(kept) };
      await writeFile(labelOf(dir), JSON.stringify(label));
      const pristine = { ...label, key, dir };
      (await this.held).add(pristine);
      return pristine;
    } catch (error) {
      await remove(dir);
      throw error;
    }
  }

  /** All that it holds, as a gzipped tar file. Throws if it holds nothing, or past `maxBytes`. */
  async pack(maxBytes: number): Promise<Buffer> {
    const names = [...(await this.held)].map(({ dir }) => basename(dir));
    if (names.length === 0) throw new Error("The install left nothing that can be kept.");
    const options = { cwd: this.dir, encoding: "buffer", maxBuffer: maxBytes } as const;
    return (await promisify(execFile)("tar", ["-cz", "--format=posix", ...names], options)).stdout;
  }

  /** Takes in what another machine packed. Its files are new here, so each entry is sealed again. */
  async unpack(archive: Buffer): Promise<void> {
    const held = await this.held;
    await mkdir(this.dir, { recursive: true, mode: 0o700 });
    const extracting = promisify(execFile)("tar", ["-xzp", "--no-same-owner"], { cwd: this.dir });
    extracting.child.stdin?.on("error", () => undefined).end(archive);
    await extracting;
    for (const pristine of (await this.list()).flatMap((each) => each.pristine ?? []))
      held.add({ ...pristine, seal: sealOf(await settledStamps(filesOf(pristine), pristine.paths)) });
  }

  private async makeRoom(needed: number): Promise<void> {
    let [bytes, entries] = [needed, 1];
    for (const { dir, used, pristine } of await this.list()) {
      bytes += pristine?.bytes ?? 0;
      // Another run may still be writing one that has no label.
      const isStale = !pristine && used < Date.now() - 3600_000;
      if (isStale || (pristine && (bytes > this.limits.bytes || ++entries > this.limits.entries))) await remove(dir);
    }
  }
}
