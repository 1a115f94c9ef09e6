import { join } from "node:path";
import { Bare } from "../git/bare.js";
import { found } from "../http/errors.js";
import { Person } from "../person.js";
import { Run } from "../runs/run.js";
import { raiseSchedule } from "../runs/triggers.js";
import { workflowsAt } from "../runs/workflow-files.js";
import { addRuleset } from "./rules.js";

export class Repo {
  /** Issues and pull requests, which share their numbers. A pull request is an issue with a `pull`. */
  issues = [];
  labels = [];
  statuses = [];
  rulesets = [];
  artifacts = [];
  /** Git LFS content, by its id. */
  lfs = new Map();
  roles = new Map();
  /** The logins whose pull requests' runs wait for approval. */
  firstTimers = new Set();
  disabledWorkflows = new Set();
  /** Those among them that GitHub itself disabled. */
  inactiveWorkflows = new Set();

  constructor(github, fullName, options) {
    this.github = github;
    this.id = github.nextId();
    this.fullName = fullName;
    [this.owner, this.name] = fullName.split("/");
    this.private = options.private ?? true;
    this.defaultBranch = options.defaultBranch ?? "main";
    this.secrets = options.secrets ?? {};
    this.variables = options.variables ?? {};
    this.actionsMayCreatePulls = options.actionsMayCreatePulls ?? false;
    this.defaultPermissions = options.defaultPermissions ?? "read";
    this.parent = options.parent;
    this.url = `${github.serverUrl}/${fullName}`;
    this.git = new Bare(join(github.folder, "git", `${fullName}.git`), this.defaultBranch);
  }

  /** Someone who acts on this repository, given a role if one is named. A login that ends in `[bot]` is a bot. */
  as(login, role = undefined) {
    if (role) this.roles.set(login, role);
    return new Person(this, this.github.actor(login));
  }

  roleOf(actor) {
    return this.roles.get(actor.login) ?? (this.private ? "none" : "read");
  }

  get pulls() {
    return this.issues.filter((issue) => issue.pull);
  }

  issue(number) {
    return found(this.issues[number - 1]);
  }

  pull(number) {
    return found(this.issue(number).pull && this.issue(number));
  }

  /** The newest status of each context on a commit. */
  statusesOn(sha) {
    const statuses = this.statuses.filter((status) => status.sha === sha);
    return [...new Map(statuses.map((status) => [status.context.toLowerCase(), status])).values()];
  }

  requireStatuses(contexts, { branch = this.defaultBranch, strict = false } = {}) {
    const parameters = {
      strict_required_status_checks_policy: strict,
      required_status_checks: contexts.map((context) => ({ context })),
    };
    this.addRules(`refs/heads/${branch}`, { type: "required_status_checks", parameters });
  }

  /** One active ruleset, for branches such as `~ALL` or `refs/heads/main`. */
  addRules(branches, ...rules) {
    const conditions = { ref_name: { include: [branches], exclude: [] } };
    return addRuleset(this, {
      name: `Rules ${this.rulesets.length + 1}`,
      target: "branch",
      enforcement: "active",
      conditions,
      rules,
    });
  }

  /** After 60 days without activity, GitHub disables each workflow that has a schedule, with all its triggers. */
  fallQuiet() {
    for (const { file } of workflowsAt(this, "HEAD").filter(({ on }) => on.schedule))
      for (const files of [this.disabledWorkflows, this.inactiveWorkflows]) files.add(file);
  }

  fireSchedule() {
    raiseSchedule(this);
  }

  /** A run in progress that no workflow stands behind, for tests that play its jobs themselves. */
  startRun({ file = "slicegate.yml", event = "workflow_dispatch", payload = {}, actor = "github-actions[bot]" } = {}) {
    const by = { kind: "user", actor: this.github.actor(actor) };
    const where = { ref: `refs/heads/${this.defaultBranch}`, sha: this.git.tip(this.defaultBranch) };
    const workflow = { file, path: `.github/workflows/${file}`, name: file };
    const run = new Run(workflow, { repo: this, name: event, payload, by, ...where });
    run.status = "in_progress";
    return run;
  }
}
