import * as core from "@actions/core";
import { Git } from "../git/git.js";
import { isShallow } from "../git/history.js";
import { branchRef, parseRefs } from "../git/refs.js";
import { escalate, messageOf, SetupError } from "../outcome.js";
import { branchesNamed, verifyDelivery, type Branch } from "../stages/prove/delivery.js";
import { inline } from "../text/markdown.js";
import { oneLine } from "../text/plain.js";
import type { ActionAnswer } from "./report.js";

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--refmap="];

/** Fetches the branch as origin has it now, with its history and the commit. It moves no ref. */
async function fetchBranch(git: Git, name: string, commit: string): Promise<Branch> {
  const targetName = name.replace(/^(?:refs\/heads|(?:refs\/remotes\/)?origin)\//, "");
  const ref = branchRef(targetName);
  const target = parseRefs(await git.text(["ls-remote", "origin", ref])).get(ref);
  if (!target) throw new SetupError(`origin has no branch "${oneLine(name)}". Correct the input \`target\`.`);
  await git.text([...FETCH, ...((await isShallow(git)) ? ["--unshallow"] : []), "origin", ref]);
  // A commit that origin will not give is reported as unknown later.
  if (/^[0-9a-f]{40,64}$/i.test(commit) && !(await git.commitOf(commit)))
    await git.attempt([...FETCH, "origin", commit]);
  return { target, targetName };
}

async function verify(git: Git, commit: string, branches: [Branch, ...Branch[]]): Promise<ActionAnswer> {
  const result = await verifyDelivery(git, commit, branches);
  return { ...result, summary: `### Delivery\n\n${inline(result.proof ?? result.reason ?? "")}\n` };
}

export async function run(): Promise<ActionAnswer> {
  const [commit, target] = [core.getInput("commit"), core.getInput("target")];
  if (!commit || !target) return escalate("The inputs `commit` and `target` are both needed. Set them under `with`.");
  const git = new Git(process.env.GITHUB_WORKSPACE ?? process.cwd());
  if ((await git.attempt(["remote", "get-url", "origin"])).exitCode !== 0)
    return verify(git, commit, await branchesNamed(git, target));

  let branch: Branch;
  try {
    branch = await fetchBranch(git, target, commit);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    // A checkout that kept no credentials cannot fetch, but may already hold all that is needed.
    const branches = await branchesNamed(git, target).catch(() => undefined);
    const answer = branches && (await git.commitOf(commit)) ? await verify(git, commit, branches) : undefined;
    if (answer && answer.outcome !== "escalate") return answer;
    return escalate(
      `The history could not be fetched from origin (${oneLine(messageOf(error))}). Check out with \`fetch-depth: 0\`.`,
    );
  }
  return verify(git, commit, [branch]);
}
