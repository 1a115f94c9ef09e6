import { readFileSync } from "node:fs";
import { z } from "zod";
import { BRANCHES } from "../driver/git-repository.js";
import { SetupError } from "../outcome.js";
import { replay } from "../pipeline/replay.js";
import { tipOf } from "./ingest-issue.js";
import { repositoryOf } from "./locate.js";
import { judgeOtherCommit } from "./other-pulls.js";
import { readRecords } from "./records.js";
import { dispatch, isIssueKey, type Host } from "./site.js";
import { sweep } from "./sweep.js";

const named = z.object({ full_name: z.string() }).nullish();

const eventSchema = z.object({
  action: z.string().optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  sender: z.object({ login: z.string() }).optional(),
  label: z.object({ name: z.string() }).optional(),
  inputs: z.object({ issue: z.coerce.string().optional() }).nullish(),
  issue: z
    .object({
      number: z.int(),
      title: z.string(),
      body: z.string().nullable(),
      updated_at: z.string(),
      pull_request: z.unknown().optional(),
    })
    .optional(),
  workflow_run: z
    .object({ head_sha: z.string(), head_branch: z.string().nullable(), head_repository: named })
    .optional(),
  merge_group: z.object({ head_sha: z.string(), base_sha: z.string(), head_ref: z.string() }).optional(),
});
export type Event = z.infer<typeof eventSchema>;

export const readEvent = (): Event =>
  eventSchema.parse(JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH ?? "", "utf8")));

export function issueIn({ issue, label, sender, action }: Event): Host["event"] {
  const added = action === "labeled" ? label?.name : undefined;
  return (
    issue && {
      number: issue.number,
      title: issue.title,
      body: issue.body ?? "",
      label: added,
      sender: sender?.login ?? "",
      updatedAt: issue.updated_at,
    }
  );
}

/** The issue that a branch of this repository is the work of. After delivery, the branch is anyone's. */
async function issueOfBranch(
  host: Host,
  branch: string | null,
  repository: z.infer<typeof named>,
): Promise<{ number: number; isOver: boolean } | undefined> {
  const key = branch?.startsWith(BRANCHES) ? branch.slice(BRANCHES.length) : "";
  if (!isIssueKey(key) || repository?.full_name !== host.tracker.name) return undefined;
  const sealed = (await readRecords(host.store, repositoryOf(host, host.tracker, key).refs, [key])).get(key);
  return sealed && { number: Number(key), isOver: replay(sealed.record)?.delivered !== undefined };
}

async function issueOfPull(host: Host, number: number): ReturnType<typeof issueOfBranch> {
  const { octokit, at } = host.tracker;
  const { head } = (await octokit.rest.pulls.get({ ...at, pull_number: number })).data;
  return issueOfBranch(host, head.ref, head.repo);
}

/**
 * Returns the issue that this run is to drive. An event about a pull request is passed on by a dispatch, since only a
 * run that names the issue is in the concurrency group that keeps two drivers from posting the same comment.
 */
export async function route(
  host: Host,
  { issue, inputs, workflow_run: relayed, merge_group: group }: Event,
): Promise<number | undefined> {
  const asked = inputs?.issue?.trim().replace(/^#/, "");
  if (asked && !/^[1-9]\d{0,8}$/.test(asked))
    throw new SetupError("The input `issue` is not a number. Give an issue's number, or nothing to sweep.");
  if (asked) return Number(asked);
  if (issue && !issue.pull_request) return issue.number;

  if (issue) {
    const own = await issueOfPull(host, issue.number);
    if (own) await dispatch(host, own.number);
  } else if (group) {
    const pull = /\/pr-(\d+)-\w+$/.exec(group.head_ref)?.[1];
    const own = pull ? await issueOfPull(host, Number(pull)) : undefined;
    if (own && !own.isOver) await dispatch(host, own.number);
    else await judgeOtherCommit(host, group.head_sha, group.base_sha);
  } else if (relayed) {
    const own = await issueOfBranch(host, relayed.head_branch, relayed.head_repository);
    if (own && !own.isOver) await dispatch(host, own.number);
    else await judgeOtherCommit(host, relayed.head_sha, (await tipOf(host, host.tracker)).commit);
  } else await sweep(host);
  return undefined;
}
