import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "../../github/client/api.js";
import { readIssue, type Issue } from "../../github/client/queries.js";

export interface Pace {
  pollMs: number;
  /** With no run under way for this long, nothing more will happen. */
  quietMs: number;
  /** The longest wait for one part of the trial. */
  limitMs: number;
}

export const USUAL_PACE: Pace = { pollMs: 10_000, quietMs: 60_000, limitMs: 45 * 60_000 };

interface Run {
  status: string | null;
  conclusion: string | null;
  html_url: string;
}

/** Follows the runs of Slicegate's workflows that begin after it is made. */
export class Watcher {
  private constructor(
    private readonly api: Api,
    private readonly workflows: readonly string[],
    private readonly pace: Pace,
    private earlier = new Set<string>(),
  ) {}

  static async start(api: Api, workflows: readonly string[], pace: Pace): Promise<Watcher> {
    const watcher = new Watcher(api, workflows, pace);
    watcher.earlier = new Set((await watcher.runs()).map(({ html_url }) => html_url));
    return watcher;
  }

  async runs(): Promise<Run[]> {
    const { octokit, repo } = this.api;
    const lists = await Promise.all(
      this.workflows.map((workflow_id) =>
        octokit.rest.actions.listWorkflowRuns({ ...repo, workflow_id, per_page: 50 }),
      ),
    );
    return lists.flatMap(({ data }) => data.workflow_runs).filter(({ html_url }) => !this.earlier.has(html_url));
  }

  /** Waits until the issue is as wanted, or the workflows have gone quiet. Returns the issue as it then is. */
  async until(number: number, isOver: (issue: Issue) => boolean, signal?: AbortSignal): Promise<Issue> {
    const { pollMs, quietMs, limitMs } = this.pace;
    const began = Date.now();
    for (let busyAt = began; ; await sleep(pollMs, undefined, { signal })) {
      const { issue } = await readIssue(this.api, number);
      if (isOver(issue)) return issue;
      if (await this.isBusy()) busyAt = Date.now();
      if (Date.now() - busyAt > quietMs || Date.now() - began > limitMs) return issue;
    }
  }

  /** A run that waits for a person's approval does not count. */
  async isBusy(): Promise<boolean> {
    return (await this.runs()).some(({ status }) => status !== "completed" && status !== "action_required");
  }

  /** Waits a little while for the runs that are under way. */
  async drain(): Promise<void> {
    const end = Date.now() + 3 * this.pace.quietMs;
    do await sleep(this.pace.pollMs);
    while (Date.now() < end && (await this.isBusy()));
  }
}
