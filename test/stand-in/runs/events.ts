import { repoJson, userJson } from "../model/json.js";

const DISPATCHES = ["workflow_dispatch", "repository_dispatch"];

export class Events {
  /** Every event, with `silent` set where GitHub starts no run for it. */
  raised = [];
  /** Those that reached the workflows, in order: none that is silent, dropped or still held, and a doubled one twice. */
  delivered = [];
  #held = [];
  #mishaps = [];
  #start;

  constructor(start) {
    this.#start = start;
  }

  /** `where` is the ref and commit whose workflows run: the default branch unless given, and none without a commit. */
  raise(repo, by, name, details, where = undefined) {
    const { ref, sha } = where ?? { ref: `refs/heads/${repo.defaultBranch}`, sha: repo.git.tip(repo.defaultBranch) };
    const payload = { ...details, repository: repoJson(repo), sender: userJson(by.actor) };
    // GitHub holds a first-time contributor's run for approval, and does not say that it then raises `workflow_run`.
    const isHeld = name === "pull_request" && repo.firstTimers.has(by.actor.login);
    const silent = !sha || isHeld || (by.kind === "job" && !DISPATCHES.includes(name));
    const event = { repo, by, name, payload, ref, sha, silent, runId: where?.runId };
    this.raised.push(event);
    if (silent) return;
    const mishap = this.#mishaps.find(({ left, matches }) => left > 0 && matches(event));
    if (!mishap) return this.#deliver(event);
    mishap.left -= 1;
    mishap.handle(event);
  }

  #deliver(event) {
    this.delivered.push(event);
    this.#start(event);
  }

  /** `match` is "issues", "issues.labeled" or a function of the event. */
  #plan(match, left, handle) {
    const named = ({ name, payload }) => match === name || match === `${name}.${payload.action}`;
    this.#mishaps.push({ matches: typeof match === "string" ? named : match, left, handle });
  }

  drop(match, times = 1) {
    this.#plan(match, times, () => undefined);
  }

  double(match, times = 1) {
    this.#plan(match, times, (event) => [event, event].forEach((copy) => this.#deliver(copy)));
  }

  hold(match, times = 1) {
    this.#plan(match, times, (event) => this.#held.push(event));
  }

  release() {
    for (const event of this.#held.splice(0)) this.#deliver(event);
  }
}
