import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { programsOnPath } from "../agents/available.js";
import { branchOf, type GitRepository } from "../driver/git-repository.js";
import type { LocalRepository } from "../git/local-repository.js";
import { SetupError } from "../outcome.js";
import { SETTINGS_PATH } from "../pipeline/config/settings.js";
import type { Approved } from "../pipeline/record/approved.js";
import type { Document } from "../pipeline/record/documents.js";
import type { State } from "../pipeline/replay/state.js";
import { MAX_DOCUMENT_BYTES } from "../plan/limits.js";
import { readPlan } from "../plan/read-plan.js";
import { ingest } from "../stages/ingest/ingest.js";
import { findLinkedSpec } from "../stages/ingest/linked-spec.js";
import { loadSettings } from "../stages/ingest/load-settings.js";
import { digestOf } from "../text/digest.js";
import { clip, normalised, oneLine } from "../text/plain.js";
import { readTextFile } from "../text/read-file.js";

/** What the user asked to have built. */
export interface Asked {
  cwd: string;
  spec?: string;
  plan?: string;
  /** With a plan, a title. Without one, the requirement. */
  words?: string;
  pipeline?: string;
}

interface Supplied {
  /** Begins the name of the record and the branch. The same plan file, or requirement, always gets the same one. */
  issue: string;
  spec?: Document;
  plan?: Document;
}

/** A sparse checkout tracks files that it does not have on disk. */
async function outsideSparseCheckout({ git, root }: LocalRepository, path: string): Promise<string | undefined> {
  if (existsSync(path)) return undefined;
  const { stdout } = await git.attempt(["ls-files", "-t", "--", path]);
  if (!stdout.toString().startsWith("S ")) return undefined;
  const blob = await git.attempt(["cat-file", "blob", `:0:${relative(root, path)}`]);
  if (blob.exitCode === 0) return new TextDecoder().decode(blob.stdout);
  throw new SetupError(`${path} lies outside the sparse checkout. Add its folder with \`git sparse-checkout add\`.`);
}

async function documentAt(local: LocalRepository, path: string, what: string): Promise<Document> {
  const { root } = local;
  const text = (await outsideSparseCheckout(local, path)) ?? (await readTextFile(path, what, MAX_DOCUMENT_BYTES));
  const inRepository = relative(root, await realpath(path).catch(() => path));
  return { text, path: inRepository.startsWith("../") ? undefined : inRepository, drafted: false };
}

function specOf(planPath: string, { text }: Document): string {
  const link = readPlan(text).specPath;
  const found = link && findLinkedSpec(planPath, link);
  if (found) return found;
  const why = link ? `names the spec ${link}, and there is no such file` : "has no `Spec:` line";
  throw new SetupError(`The plan ${why}. Give the spec with --spec.`);
}

export async function suppliedBy({ cwd, spec, plan, words }: Asked, local: LocalRepository): Promise<Supplied> {
  const keyOf = (name: string, identity: string): string => {
    const slug = (name.toLowerCase().match(/[a-z0-9]+/g) ?? ["work"]).join("-").slice(0, 40).replace(/-$/, "");
    return `${slug}-${digestOf(identity).slice(0, 6)}`;
  };
  if (spec === undefined && plan === undefined && words?.trim()) return { issue: keyOf(words, words.trim()) };
  if (!plan) throw new SetupError("Give --plan, or a requirement in quotes. See `slicegate run --help`.");
  const planned = await documentAt(local, resolve(cwd, plan), "plan");
  const specPath = spec ? resolve(cwd, spec) : specOf(resolve(cwd, plan), planned);
  const documents = { spec: await documentAt(local, specPath, "spec"), plan: planned };
  return {
    issue: keyOf(basename(plan).replace(/\.\w+$/, ""), documents.plan.path ?? resolve(cwd, plan)),
    ...documents,
  };
}

/** Settings are read from the target's last commit, which surprises someone who has just edited them. */
async function checkSettingsAreCommitted(
  root: string,
  committed: string | undefined,
  warn: (line: string) => void,
): Promise<void> {
  const onDisk = await readFile(join(root, SETTINGS_PATH), "utf8").catch(() => undefined);
  if (onDisk === undefined) return;
  if (committed === undefined)
    throw new SetupError(
      `${SETTINGS_PATH} is not committed on the target branch, and only what is committed counts. Commit it.`,
    );
  if (normalised(onDisk) !== normalised(committed))
    warn(`${SETTINGS_PATH} has changes that are not committed on the target branch. They do not count.`);
}

/** What would be frozen if the work began now. */
export async function approvedNow(
  local: LocalRepository,
  repository: GitRepository,
  { asked, supplied, state, warn }: { asked: Asked; supplied: Supplied; state?: State; warn: (line: string) => void },
): Promise<Approved> {
  const { store, issue } = repository;
  const target = state?.approved.target ?? (await local.currentBranch());
  const base = await repository.tipOf(target);
  if (!base) throw new SetupError(`The target branch ${target} has no commit. Commit something there first.`);
  await checkSettingsAreCommitted(local.root, await store.tree(base).read(SETTINGS_PATH), warn);
  const words = asked.words?.trim();
  return ingest(store, local, await loadSettings(store.tree(base)), {
    title: words ? clip(oneLine(words), 72) : (state?.approved.title ?? ""),
    requirement: words,
    target,
    base,
    branch: branchOf(issue),
    pipeline: asked.pipeline ?? state?.approved.manifest.name ?? (supplied.plan ? "planned" : "task"),
    spec: supplied.spec,
    plan: supplied.plan,
    available: await programsOnPath(),
    howToSupply: "Give --spec and --plan, or use a pipeline that drafts them.",
  });
}
