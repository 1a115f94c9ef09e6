import { SetupError } from "../outcome.js";
import { oneLine } from "../text/plain.js";
import { linesOf, type Git } from "./git.js";
import type { UserRepository } from "./origin.js";

const FETCH = ["--no-tags", "--no-write-fetch-head", "--recurse-submodules=no", "--filter=blob:none", "--stdin"];

/** The remote that holds what a blobless or treeless clone left out. */
export const promisorOf = ({ settings }: UserRepository): string | undefined =>
  settings.get("extensions.partialclone") ??
  [...settings].flatMap(([key, value]) => (value === "true" && /^remote\.(.+)\.promisor$/.exec(key)?.[1]) || [])[0];

/** Fetches what a tree lacks into the user's repository, as git does for a checkout. */
export async function fetchMissing(git: Git, user: UserRepository, remote: string, tree: string): Promise<void> {
  // A treeless clone needs two passes: trees, then their files.
  for (let last = ""; ;) {
    const listing = await git.text(["rev-list", "--objects", "--no-walk", "--quiet", "--missing=print", tree]);
    if (!listing) return;
    const input = linesOf(listing).map((line) => `${line.slice(1)}\n`);
    const quick = ["-c", "fetch.negotiationAlgorithm=noop", "-c", "gc.auto=0", "-c", "maintenance.auto=false"];
    const { exitCode, stderr } = await user.git.attempt([...quick, "fetch", ...FETCH, "--", remote], {
      input: input.join(""),
    });
    if (exitCode !== 0 || listing === last)
      throw new SetupError(
        `This is a partial clone, and git could not fetch the files that it lacks from ${remote} (${oneLine(stderr)}). ` +
          "Make that remote reachable, and run again.",
      );
    last = listing;
  }
}
