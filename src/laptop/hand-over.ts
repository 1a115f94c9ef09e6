import { branchRef, recordRef } from "../git/refs.js";
import { connect } from "../github/api.js";
import { showPull, showStatuses } from "../github/pull-request.js";
import { Remote } from "../github/remote.js";
import { readPulls } from "../github/snapshot.js";
import { messageOf, SetupError } from "../outcome.js";
import { commitsIn } from "../pipeline/record.js";
import { pictureOf } from "../views/picture.js";
import type { LocalRun } from "./run.js";

interface HandOver {
  /** Pushes the branch and its record, and shows them as the workflow would. */
  finish: LocalRun["finish"];
  url: () => string | undefined;
}

/** Checks the token at once, so that a bad one costs no agent call. */
export async function handOverTo(repo: string): Promise<HandOver> {
  const token = process.env.GH_TOKEN || process.env.GITHUB_TOKEN;
  if (!/^[\w.-]+\/[\w.-]+$/.test(repo)) throw new SetupError("Give --repo as OWNER/REPO.");
  if (!token) throw new SetupError('--repo needs a token. Set GH_TOKEN, for example with GH_TOKEN="$(gh auth token)".');
  const api = connect(repo, token);
  const { data } = await api.octokit.rest.repos.get(api.at).catch((error: unknown) => {
    throw new SetupError(`The token cannot read ${repo} (${messageOf(error)}). Check the name and the token.`);
  });
  if (data.permissions?.push === false)
    throw new SetupError(`The token cannot push to ${repo}. Use one with write access.`);

  let url: string | undefined;
  const finish: HandOver["finish"] = async ({ store, issue }, { sealed: { record, seal } }) => {
    const picture = pictureOf(record);
    const { approved, head, base } = picture.state;
    if (head === base || !seal) return;
    const remote = new Remote(store, api.url, token);
    const [ledger, branch, target] = [recordRef(issue), branchRef(approved.branch), branchRef(approved.target)];
    const there = await remote.list([ledger, branch, target]);
    const tip = there.get(target);
    if (tip) await remote.fetchOnto(tip, base);
    // Otherwise the pull request would hold commits that no verdict covers.
    if (!tip || !(await store.git.isAncestor(base, tip))) {
      throw new SetupError(`${repo} lacks commits of your ${approved.target}. Push it, and run again.`);
    }

    const pushed = there.get(branch);
    if (pushed && !record.entries.flatMap(commitsIn).includes(pushed)) {
      throw new SetupError(
        `Someone has pushed to ${approved.branch} on GitHub. Fetch it into your branch of that name, and run again.`,
      );
    }
    const updates = [
      { ref: ledger, from: there.get(ledger), to: seal },
      { ref: branch, from: pushed, to: head },
    ];
    const pulls = await readPulls(api, approved.branch);
    url = pulls.find((pull) => pull.state === "MERGED" && pull.headRefOid === head)?.url;
    if (url) return;
    if (!(await remote.swap(updates)))
      throw new SetupError(`${approved.branch} changed on GitHub just now. Run again.`);
    await showStatuses(api, picture);
    url = (
      await showPull(
        api,
        picture,
        pulls.find((pull) => pull.state === "OPEN"),
      )
    ).url;
  };
  return { finish, url: () => url };
}
