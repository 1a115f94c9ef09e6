import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Store } from "../../git/store.js";
import { escalate, messageOf } from "../../outcome.js";

const client = async (): Promise<import("@actions/artifact").ArtifactClient> =>
  (await import("@actions/artifact")).default;

export const sha256 = (bytes: Buffer | string): string => createHash("sha256").update(bytes).digest("hex");

/** Where an artifact of another run is. The token needs `actions: read`. */
type OtherRun = import("@actions/artifact").FindOptions["findBy"];

const MAIN = "output.json";
// The next job reads a result within hours, but a person may want its transcripts after a weekend.
const RETENTION_DAYS = 3;

/** The receipt of a job that could upload nothing, since the account's storage is full. */
const NO_ROOM = "no-room";
export const STORAGE_FULL = escalate(
  "GitHub says that the artifact storage quota has been hit, so a job cannot hand on its work. Delete old artifacts, " +
    "or raise the budget for Actions storage. GitHub counts the usage again every 6 to 12 hours.",
);

const fullNameOf = (name: string): string => `slicegate-${name}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}`;

/**
 * Returns a receipt to pass on as the job's output. Any job can replace the run's artifacts, but not another job's
 * outputs, so the receipt holds the digest of `value`. A bundle among `files` needs none: `value` has its commit's hash.
 */
export async function upload(
  store: Store,
  name: string,
  value: unknown,
  files: Record<string, string | Buffer> = {},
  options: { retentionDays?: number; compressionLevel?: number } = { retentionDays: RETENTION_DAYS },
): Promise<string> {
  const folder = await mkdtemp(join(store.dir, "upload-"));
  const all = Object.entries({ ...files, [MAIN]: JSON.stringify(value) });
  for (const [path, content] of all) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  const { id } = await (
    await client()
  ).uploadArtifact(
    fullNameOf(name),
    all.map(([path]) => join(folder, path)),
    folder,
    options,
  );
  return `${id}:${sha256(JSON.stringify(value))}`;
}

/**
 * Tries a small upload first, so that no agent is paid for work that cannot be handed on. `work` returns what to upload.
 * With the storage full, the receipt itself tells the close job so.
 */
export async function handOn(
  store: Store,
  name: string,
  work: () => Promise<{ value: unknown; files?: Record<string, string | Buffer> }>,
): Promise<{ receipt: string; isFull: boolean }> {
  const unlessFull = (uploading: Promise<string>): Promise<string | undefined> =>
    uploading.catch((error: unknown) => {
      // The client throws a plain error for this, so it is known only by its message.
      if (!/storage quota/i.test(messageOf(error))) throw error;
      return undefined;
    });
  const made = (await unlessFull(upload(store, `${name}-probe`, {}, {}, { retentionDays: 1 }))) && (await work());
  const receipt = made && (await unlessFull(upload(store, name, made.value, made.files)));
  return { receipt: receipt || NO_ROOM, isFull: !receipt };
}

async function fetchArtifact(store: Store, id: number, from?: OtherRun): Promise<{ bytes: Buffer; folder: string }> {
  const folder = await mkdtemp(join(store.dir, "download-"));
  await (await client()).downloadArtifact(id, { path: folder, findBy: from });
  return { bytes: await readFile(join(folder, MAIN)), folder };
}

/** A receipt for whatever this run has under that name, or an empty one. Any job could have put it there. */
export async function receiptOf(store: Store, name: string): Promise<string> {
  const { artifacts } = await (await client()).listArtifacts();
  const id = artifacts.find((artifact) => artifact.name === fullNameOf(name))?.id;
  return id ? `${id}:${sha256((await fetchArtifact(store, id)).bytes)}` : "";
}

/** Rejects unless the artifact is the one that the receipt is for. */
export async function download(
  store: Store,
  receipt: string,
  from?: OtherRun,
): Promise<{ value: unknown; folder: string }> {
  if (receipt === NO_ROOM) return { value: { stop: STORAGE_FULL }, folder: store.dir };
  const [id, digest] = receipt.split(":");
  const { bytes, folder } = await fetchArtifact(store, Number(id), from);
  if (sha256(bytes) !== digest) throw new Error(`Artifact ${id} is not what its job uploaded.`);
  return { value: JSON.parse(bytes.toString()), folder };
}
