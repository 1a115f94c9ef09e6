import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Store } from "../../git/store.js";

const client = async (): Promise<import("@actions/artifact").ArtifactClient> =>
  (await import("@actions/artifact")).default;

const sha256 = (bytes: Buffer | string): string => createHash("sha256").update(bytes).digest("hex");

const MAIN = "output.json";

/**
 * Returns a receipt to pass on as the job's output. Any job can replace the run's artifacts, but not another job's
 * outputs, so the receipt holds the digest of `value`. A bundle among `files` needs none: `value` has its commit's hash.
 */
export async function upload(
  store: Store,
  name: string,
  value: unknown,
  files: Record<string, string | Buffer> = {},
): Promise<string> {
  const folder = await mkdtemp(join(store.dir, "upload-"));
  const all = Object.entries({ ...files, [MAIN]: JSON.stringify(value) });
  for (const [path, content] of all) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  const unique = `slicegate-${name}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}`;
  const { id } = await (
    await client()
  ).uploadArtifact(
    unique,
    all.map(([path]) => join(folder, path)),
    folder,
  );
  return `${id}:${sha256(JSON.stringify(value))}`;
}

/** Rejects unless the artifact is the one that the receipt is for. */
export async function download(store: Store, receipt: string): Promise<{ value: unknown; folder: string }> {
  const [id, digest] = receipt.split(":");
  const folder = await mkdtemp(join(store.dir, "download-"));
  await (await client()).downloadArtifact(Number(id), { path: folder });
  const bytes = await readFile(join(folder, MAIN));
  if (sha256(bytes) !== digest) throw new Error(`Artifact ${id} is not what its job uploaded.`);
  return { value: JSON.parse(bytes.toString()), folder };
}
