import { readFile } from "node:fs/promises";
import { join } from "node:path";
import pRetry, { AbortError } from "p-retry";
import { RejectedPush } from "../../driver/repository.js";
import { linesOf, type GitAnswer } from "../../git/git.js";
import { pushLfs } from "../../git/lfs.js";
import { serverOrigin, type Origin } from "../../git/origin.js";
import { branchRef, hasMoved, parseRefs, type Refs, type RefUpdate } from "../../git/refs.js";
import type { Store } from "../../git/store.js";
import { SetupError } from "../../outcome.js";
import { oneLine } from "../../text/plain.js";

const FULL_DEPTH = 2 ** 31 - 1;
const DEPTHS = [50, 1000, FULL_DEPTH];
const FETCH = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
const RETRIES = { retries: 2, minTimeout: 500 };

/** A repository on GitHub, reached by git. The token goes in a header for one process, and never to disk. */
export class Remote implements Refs {
  private readonly origin: Origin;

  constructor(
    private readonly store: Store,
    private readonly url: string,
    token: string,
  ) {
    this.origin = serverOrigin(url, token);
  }

  private git(args: readonly string[], input?: string): Promise<GitAnswer> {
    return this.store.git.attempt(args, { env: this.origin.env, input });
  }

  private read(args: readonly string[], input?: string): Promise<string> {
    return pRetry(async () => {
      const { exitCode, stdout, stderr } = await this.git(args, input);
      if (exitCode === 0) return stdout.toString();
      throw new SetupError(
        `git could not read ${this.url} (${oneLine(stderr)}). Check that the token may read its contents.`,
      );
    }, RETRIES);
  }

  async list(names: readonly string[]): Promise<Map<string, string>> {
    const patterns = names.map((name) => (name.endsWith("/") ? `${name}*` : name));
    // Without this the server sends every ref, those of all pull requests too.
    const only = names.every((name) => name.startsWith(branchRef(""))) ? ["--heads"] : [];
    const found = parseRefs(await this.read(["ls-remote", ...only, this.url, ...patterns]));
    // A pattern also matches the end of a longer name.
    return new Map(
      [...found].filter(([ref]) => names.some((name) => (name.endsWith("/") ? ref.startsWith(name) : ref === name))),
    );
  }

  private async download(commits: readonly string[], depth: number): Promise<void> {
    // A ref for each tells the server what we have, so that later fetches bring only the difference.
    await this.read(
      ["fetch", ...FETCH, `--depth=${depth}`, "--stdin", this.url],
      commits.map((commit) => `+${commit}:refs/have/${commit}\n`).join(""),
    );
  }

  /** Fetches without `--depth`. In a store that shares a user's objects, a shallow fetch would hide parents. */
  async fetchOnto(commit: string, known: string): Promise<void> {
    if (await this.store.commit(commit)) return;
    await this.store.git.text(["update-ref", `refs/have/${known}`, known]);
    await this.read(["fetch", ...FETCH, this.url, commit]);
  }

  /** True once the history from each commit down to their merge base has been fetched. */
  private async hasSharedHistory(commits: readonly string[]): Promise<boolean> {
    const { git, dir } = this.store;
    const shallowCommits = new Set(linesOf(await readFile(join(dir, "shallow"), "utf8").catch(() => "")));
    const bases = linesOf((await git.attempt(["merge-base", "--octopus", ...commits])).stdout.toString());
    return !linesOf(await git.text(["rev-list", ...commits, "--not", ...bases])).some((commit) =>
      shallowCommits.has(commit),
    );
  }

  async fetch(commits: readonly string[], history?: "shared" | "all"): Promise<void> {
    const wanted = [...new Set(commits)];
    const present = await Promise.all(wanted.map((commit) => this.store.commit(commit)));
    const missing = wanted.filter((_, index) => !present[index]);
    if (missing.length > 0) await this.download(missing, history ? DEPTHS[0]! : 1);
    for (const depth of history === "all" ? [FULL_DEPTH] : history ? DEPTHS : []) {
      if (history === "shared" && (await this.hasSharedHistory(wanted))) return;
      await this.download(await this.fetchedAmong(wanted), depth);
    }
  }

  /** A commit that was made here is unknown to the server, so its fetched ancestors are deepened instead. */
  private async fetchedAmong(commits: readonly string[]): Promise<string[]> {
    const { git } = this.store;
    const fetched = new Set(
      parseRefs(await git.text(["for-each-ref", "--format=%(objectname) %(refname)", "refs/have"])).values(),
    );
    const reached = linesOf(await git.text(["rev-list", ...commits]));
    return reached.filter((commit) => fetched.has(commit));
  }

  async swap(updates: readonly RefUpdate[]): Promise<boolean> {
    // On a laptop the caller has uploaded the LFS content already.
    const known = updates.flatMap(({ from }) => from ?? []);
    if (!this.store.origin.user) for (const { to } of updates) await pushLfs(this.store, this.origin, to, known);
    const leases = updates.map(({ ref, from }) => `--force-with-lease=${ref}:${from ?? ""}`);
    const push = [
      "push",
      "--quiet",
      "--atomic",
      "--no-verify",
      ...leases,
      this.url,
      ...updates.map(({ ref, to }) => `${to}:${ref}`),
    ];
    const arrived = updates.map(({ ref, to }) => ({ ref, from: to, to }));
    return pRetry(async () => {
      const { exitCode, stderr } = await this.git(push);
      // A push can arrive although its answer was lost.
      if (exitCode === 0 || !(await hasMoved(this, arrived))) return true;
      if (await hasMoved(this, updates)) return false;
      const refused = `GitHub refused the push (${oneLine(stderr)}).`;
      if (!stderr.includes("[remote rejected]"))
        throw new SetupError(`${refused} Check that the token may write contents.`);
      const isAboutWorkflows = /\bworkflows?\b/i.test(stderr.replaceAll(this.url, ""));
      const remedy = isAboutWorkflows
        ? "The token may not push workflow files that no other branch has."
        : "Exempt the branches under `slicegate/` from that rule: `slicegate doctor` names it.";
      const rejected = new RejectedPush(`${refused} ${remedy}`, isAboutWorkflows);
      // Only "Unable to determine if workflow can be created or updated due to timeout" passes with time.
      throw /timeout/.test(stderr) ? rejected : new AbortError(rejected);
    }, RETRIES);
  }
}
