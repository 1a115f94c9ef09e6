import { randomBytes } from "node:crypto";
import { basename } from "node:path";
import { branchOf, GitRepository } from "../../driver/git-repository.js";
import { branchRef, recordRef } from "../../git/refs.js";
import { ifFound, type Api } from "../../github/client/api.js";
import { readPulls, type Issue } from "../../github/client/queries.js";
import { Remote } from "../../github/client/remote.js";
import { STATUS_CONTEXTS } from "../../github/outbound/commit-statuses.js";
import { mergePull } from "../../github/outbound/pull-request.js";
import { statusCommentOf } from "../../github/outbound/status-comment.js";
import { stepLabel } from "../../github/outbound/step-label.js";
import { TRIAL_BRANCHES, trialLine } from "../../github/trial-branch.js";
import { defaultTree, type Hosted } from "../../init/hosted.js";
import { callerAmong, relayOf, workflowsIn } from "../../init/workflows.js";
import { messageOf } from "../../outcome.js";
import { isProved } from "../../pipeline/judge/assembled.js";
import { replay } from "../../pipeline/replay/replay.js";
import { clip } from "../../text/plain.js";
import { failed, ok, type Check } from "../check.js";
import { withTrialProject } from "./project.js";
import { USUAL_PACE, Watcher, type Pace } from "./watch.js";

interface TrialOptions {
  say: (line: string) => void;
  /** Ends the trial early. It still cleans up. */
  signal?: AbortSignal;
  pace?: Pace;
}

const LABEL = "ai-planned";
const AT_REST = (["ready", "waiting", "refused", "escalated"] as const).map(stepLabel);

const bodyFor = (branch: string): string =>
  `${trialLine(branch)}\nSuperpowers-Spec: docs/spec.md\nSuperpowers-Plan: docs/plan.md\n\n` +
  "`slicegate doctor --trial` opened this issue, and closes it again. Scripted agents build a small demo on a throwaway branch.";

class Trial {
  readonly checks: Check[] = [];
  private readonly branch = `${TRIAL_BRANCHES}${randomBytes(4).toString("hex")}`;
  private issue?: number;

  constructor(
    private readonly api: Api,
    private readonly repository: Pick<GitRepository, "store" | "refs">,
    private readonly watcher: Watcher,
    private readonly options: TrialOptions,
  ) {}

  /** `work` says what it saw, or throws why the step was refused. Returns whether it passed. */
  private async step(name: string, work: () => Promise<string>): Promise<boolean> {
    const diagnosis = await work().then(ok, (error: unknown) => failed(messageOf(error)));
    this.checks.push({ name: `trial ${name}`, ...diagnosis });
    if (diagnosis.state === "ok") this.options.say(diagnosis.detail);
    return diagnosis.state === "ok";
  }

  /** An error that quotes what the issue says, and links the last run that went wrong. */
  private async refusal(what: string, issue: Issue): Promise<Error> {
    const comment = statusCommentOf(issue)?.body.replace(/<!--.*?-->|\u200b|\\(?=\W|_)/g, "");
    // The comment's tables and graph follow its words.
    const words = comment
      ?.split(/^(?:```|<details|\|)/m)[0]!
      .replace(/\n+/g, "\n")
      .trim();
    const run = (await this.watcher.runs()).find(
      ({ conclusion }) => conclusion && !["success", "skipped"].includes(conclusion),
    );
    const lines = [
      what,
      words && `Issue ${issue.number} says:\n${clip(words, 1500)}`,
      run && `A run ended as ${run.conclusion}: ${run.html_url}`,
    ];
    return new Error(lines.filter(Boolean).join("\n"));
  }

  private async start(commit: string): Promise<string> {
    const { octokit, repo } = this.api;
    await this.repository.refs.swap([{ ref: branchRef(this.branch), from: undefined, to: commit }]);
    const { data } = await octokit.rest.issues.create({
      ...repo,
      title: "Slicegate trial",
      body: bodyFor(this.branch),
    });
    this.issue = data.number;
    await octokit.rest.issues.addLabels({ ...repo, issue_number: data.number, labels: [LABEL] });
    return `Pushed ${this.branch}, and labelled ${data.html_url}`;
  }

  /** Looks at each thing that the workflow should have done, so that one refusal does not hide another. */
  private async build(number: number): Promise<void> {
    const { api, watcher, options } = this;
    const { store, refs } = this.repository;
    const issue = await watcher.until(
      number,
      ({ labels }) => labels.some((name) => AT_REST.includes(name)),
      options.signal,
    );
    const { record, branchHead } = await new GitRepository(store, refs, String(number)).load();
    const state = replay(record);
    const demand = (name: string, holds: unknown, done: string, refused: string): Promise<boolean> =>
      this.step(name, async () => (holds ? done : Promise.reject(await this.refusal(refused, issue))));

    await demand(
      "record",
      state,
      "The label started the workflow, and it pushed the record.",
      "The workflow did not start, or could not push the record.",
    );
    if (!state) return;
    const isBuilt = isProved(state) && branchHead === state.head;
    await demand(
      "rounds",
      isBuilt,
      "Every round was built, proved, reviewed and pushed.",
      "The rounds did not reach a proved branch.",
    );
    if (!isBuilt) return;

    const statuses = await api.octokit.rest.repos.getCombinedStatusForRef({ ...api.repo, ref: state.head });
    const passed = statuses.data.statuses.filter((each) => each.state === "success").map(({ context }) => context);
    await demand(
      "statuses",
      STATUS_CONTEXTS.every((context) => passed.includes(context)),
      "The four statuses passed.",
      "The statuses were not posted.",
    );
    await demand(
      "comment",
      statusCommentOf(issue) && issue.labels.includes(stepLabel("ready")),
      "The issue has its comment and its step label.",
      "The issue lacks its comment or its step label.",
    );
    const [pull] = await readPulls(api, state.approved.branch);
    await demand(
      "pull",
      pull && !pull.isDraft,
      "The pull request was opened, and marked ready.",
      "No pull request is ready.",
    );
    if (!pull || pull.isDraft) return;

    await this.step("delivery", async () => {
      const refused = await mergePull(api, pull, state.head);
      if (refused) throw new Error(refused);
      const after = await watcher.until(number, (now) => now.state === "CLOSED", options.signal);
      if (after.state === "CLOSED") return "The merge woke Slicegate, and it closed the issue.";
      throw await this.refusal("The merge did not close the issue. Check that the relay workflow ran.", after);
    });
  }

  /** Closing the issue wakes the driver, which may push again, so the refs go last. */
  private async cleanUp(): Promise<string> {
    const { octokit, repo } = this.api;
    const { refs } = this.repository;
    const names = [branchRef(this.branch)];
    if (this.issue !== undefined) {
      const [issue, key] = [{ ...repo, issue_number: this.issue }, String(this.issue)];
      names.push(branchRef(branchOf(key)), recordRef(key));
      await ifFound(octokit.rest.issues.removeLabel({ ...issue, name: LABEL }));
      await octokit.rest.issues.update({ ...issue, state: "closed" });
      for (const { number, state } of await readPulls(this.api, branchOf(key)))
        if (state === "OPEN") await octokit.rest.pulls.update({ ...repo, pull_number: number, state: "closed" });
      await this.watcher.drain();
    }
    const deletions = [...(await refs.list(names))].map(([ref, from]) => ({ ref, from, to: "" }));
    if (deletions.length > 0 && !(await refs.swap(deletions)))
      throw new Error(`A run was still pushing. Delete these yourself: git push origin --delete ${names.join(" ")}`);
    return "Closed what the trial opened, and deleted its branches and its record.";
  }

  async run(commit: string): Promise<void> {
    try {
      if (await this.step("start", () => this.start(commit))) await this.build(this.issue!);
    } catch (error) {
      this.checks.push({ name: "trial", ...failed(`It did not finish (${messageOf(error)}).`, "Run it again.") });
    }
    await this.step("clean-up", () => this.cleanUp());
  }
}

/** Takes the demo's scripted agents through the repository's own workflows, and reports each step. It needs no model key. */
export async function runTrial({ api }: Hosted, options: TrialOptions): Promise<Check[]> {
  const tree = defaultTree(api);
  const workflows = await workflowsIn(tree);
  const caller = callerAmong(workflows);
  const relay = caller && relayOf(caller, workflows);
  if (!caller || !relay)
    return [
      {
        name: "trial",
        ...failed(
          "The workflow or its relay is not on the default branch.",
          "Run `slicegate init`, and push what it writes.",
        ),
      },
    ];

  const watcher = await Watcher.start(
    api,
    [caller.workflow, relay].map(({ path }) => basename(path)),
    options.pace ?? USUAL_PACE,
  );
  // A pull request runs the workflows of its own branches, so the relay must be on the throwaway one.
  return withTrialProject({ [relay.path]: (await tree.read(relay.path)) ?? "" }, async (store, commit) => {
    const trial = new Trial(api, { store, refs: new Remote(store, api.url, api.token) }, watcher, options);
    await trial.run(commit);
    return trial.checks;
  });
}
