import { randomUUID } from "node:crypto";
import { runJson } from "../model/json.js";
import { expand } from "./permissions.js";

const base64url = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

export class Run {
  status = "queued";
  conclusion = null;
  attempt = 1;
  earlierAttempts = [];
  /** Job id to "in_progress", "success", "failure", "cancelled" or "skipped". */
  jobs = {};
  /** Job id to what its steps wrote to their summaries. */
  summaries = {};
  /** Job id to how long it ran, where that matters. */
  minutes = {};
  log = "";
  /** Set while act runs it. */
  kill = undefined;

  constructor(workflow, event) {
    const { repo } = event;
    const { github } = repo;
    const isFirst = event.runId && !github.runs.some(({ id }) => id === event.runId);
    Object.assign(this, { workflow, event, repo, id: isFirst ? event.runId : github.nextId() });
    this.number = github.runs.filter((run) => run.repo === repo && run.workflow.path === workflow.path).length + 1;
    this.createdAt = this.updatedAt = github.clock.now();
    github.runs.push(this);
  }

  get artifacts() {
    return this.repo.artifacts.filter(({ run }) => run === this);
  }

  /** Tokens die with the attempt that they were made for. */
  #caller(kind, job) {
    const { attempt, repo } = this;
    const expired = () => this.status === "completed" || this.attempt !== attempt;
    return { kind, actor: repo.github.actor("github-actions[bot]"), repos: [repo], run: this, job, expired };
  }

  /** A job's GITHUB_TOKEN. */
  token(job, permissions) {
    return this.repo.github.mint("ghs", { ...this.#caller("job", job), permissions: expand(permissions) });
  }

  /** What the runner tells an action about the run, without GITHUB_TOKEN and the paths of files. */
  env(job = undefined) {
    const { repo, event, workflow } = this;
    const { github } = repo;
    const claims = { scp: `Actions.Results:${this.id}:${randomUUID()}` };
    const runtimeToken = `${base64url({ alg: "none" })}.${base64url(claims)}.unsigned`;
    github.tokens.set(runtimeToken, { ...this.#caller("runtime", job), permissions: {} });
    return {
      ...github.env,
      ...(job && { GITHUB_JOB: job }),
      GITHUB_ACTIONS: "true",
      GITHUB_ACTOR: event.by.actor.login,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_REF: event.ref,
      GITHUB_SHA: event.sha,
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_REPOSITORY_ID: String(repo.id),
      GITHUB_REPOSITORY_OWNER: repo.owner,
      GITHUB_RUN_ID: String(this.id),
      GITHUB_RUN_NUMBER: String(this.number),
      GITHUB_RUN_ATTEMPT: String(this.attempt),
      GITHUB_WORKFLOW_REF: `${repo.fullName}/${workflow.path}@${event.ref}`,
      GITHUB_WORKFLOW_SHA: event.sha,
      GITHUB_RETENTION_DAYS: "90",
      ACTIONS_RESULTS_URL: `${github.apiUrl}/`,
      ACTIONS_RUNTIME_TOKEN: runtimeToken,
    };
  }

  finish(conclusion = "success") {
    if (this.status === "completed") return;
    const { repo, event, workflow } = this;
    Object.assign(this, { status: "completed", conclusion, updatedAt: repo.github.clock.now() });
    for (const [job, state] of Object.entries(this.jobs)) if (state === "in_progress") this.jobs[job] = conclusion;
    const { id, name, path } = workflow;
    const payload = { action: "completed", workflow_run: runJson(this), workflow: { id, name, path } };
    // In the name of whoever began the run, so the end of one that GITHUB_TOKEN dispatched starts nothing.
    repo.github.events.raise(repo, event.by, "workflow_run", payload);
  }

  cancel() {
    if (this.status === "completed") throw new Error(`Run ${this.id} is over, and cannot be cancelled.`);
    this.kill?.();
    this.finish("cancelled");
  }

  /** A job runs for that long, and GitHub ends it as `cancelled`: by a person's wish, or at its time-out. */
  cancelJob(job, minutes) {
    this.jobs[job] = "cancelled";
    this.minutes[job] = minutes;
  }

  restart() {
    if (this.status !== "completed") throw new Error(`Run ${this.id} is still going, and cannot be run again.`);
    this.earlierAttempts.push(runJson(this));
    this.repo.artifacts = this.repo.artifacts.filter(({ run }) => run !== this);
    Object.assign(this, {
      attempt: this.attempt + 1,
      status: "queued",
      conclusion: null,
      jobs: {},
      summaries: {},
      minutes: {},
    });
  }

  toString() {
    const { name, payload } = this.event;
    const cause = [name, payload.action].filter(Boolean).join(".");
    const jobs = Object.entries(this.jobs).map(([job, state]) => `${job} ${state}`);
    return `Run ${this.id} of ${this.workflow.file} on ${cause}: ${this.conclusion ?? this.status} (${jobs.join(", ")})`;
  }
}
