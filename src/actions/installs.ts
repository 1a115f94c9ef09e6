// One job installs the base's dependencies, and the others start from its copy. A failure costs only an install.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as core from "@actions/core";
import { z } from "zod";
import { Commands } from "../executor/commands.js";
import { pack, unpack } from "../executor/installs/archive.js";
import { projectAt } from "../executor/project.js";
import type { Refs } from "../git/refs.js";
import { download, sha256, upload } from "../github/client/artifacts.js";
import { readEvent } from "../github/inbound/event.js";
import { savedInstall } from "../github/saved-install.js";
import { messageOf } from "../outcome.js";
import { inheritedEnvironment } from "../sandbox/environment.js";
import { knownSecrets } from "../secrets/known.js";
import type { Job } from "../stages/round.js";

// A free account has 500 MB for the artifacts of private repositories, and the rounds' results need room too.
const MAX_MEGABYTES = { private: 100, public: 500 };
const RETENTION_DAYS = 7;

const digestsSchema = z.object({ shelf: z.string(), home: z.string() });

/** A set-up command of the user's own may do more than write files, so it runs in every job. */
async function canBeKept({ round }: Job, commit: string): Promise<boolean> {
  const { setup } = await projectAt(round.store, round.project, commit);
  return setup.length > 0 && setup.every(({ context }) => context !== undefined);
}

/** Anyone can download a public repository's artifacts, and a token in the environment may fetch private packages. */
async function mayBePrivate({ round }: Job, commit: string): Promise<boolean> {
  for (const secret of knownSecrets(inheritedEnvironment({ modelKeys: false })))
    if (!(await round.store.holdsText([commit], secret))) return true;
  return false;
}

/** Installs on the base before any test has run, and uploads that. Returns the receipt. */
export async function saveInstall(job: Job, commit: string): Promise<string | undefined> {
  const { round, workshop, say } = job;
  const isPublic = readEvent().repository?.private === false;
  const megabytes = MAX_MEGABYTES[isPublic ? "public" : "private"];
  try {
    if (!(await canBeKept(job, commit)) || (isPublic && (await mayBePrivate(job, commit)))) return undefined;
    const commands = new Commands(workshop, round.project, say);
    const { results } = await workshop.withCheckout("prove", (checkout) => commands.prepare(checkout, commit, commit));
    if (!results.every(({ passed }) => passed)) return undefined;
    const archive = await pack(workshop.installs.shelf, workshop.sandbox, megabytes * 2 ** 20);
    const digests = { shelf: sha256(archive.shelf), home: sha256(archive.home) };
    return await upload(round.store, "install", digests, archive, {
      retentionDays: RETENTION_DAYS,
      compressionLevel: 0,
    });
  } catch (error) {
    say(`This install was not saved for later jobs (${messageOf(error)}). One may pack to ${megabytes} MB at most.`);
    return undefined;
  }
}

/** Call it before anything runs in the sandbox. A checkout uses the copy only if its lockfile and tools are the same. */
export async function restoreInstall(job: Job, refs: Refs): Promise<void> {
  const { round, workshop, say } = job;
  try {
    const saved = (await canBeKept(job, round.commits[0]!)) && (await savedInstall(round, refs)).saved;
    if (!saved) return;
    const [repositoryOwner = "", repositoryName = ""] = (process.env.GITHUB_REPOSITORY ?? "").split("/");
    const from = { repositoryOwner, repositoryName, workflowRunId: saved.run, token: core.getInput("token") };
    const { value, folder } = await download(round.store, saved.receipt, from);
    const digests = digestsSchema.parse(value);
    const read = async (name: keyof typeof digests): Promise<Buffer> => {
      const bytes = await readFile(join(folder, name));
      if (sha256(bytes) !== digests[name]) throw new Error("it is not what the base's job uploaded");
      return bytes;
    };
    await unpack(workshop.installs.shelf, workshop.sandbox, { shelf: await read("shelf"), home: await read("home") });
  } catch (error) {
    say(`The base's install could not be restored, so this job installs anew (${messageOf(error)})`);
  }
}
