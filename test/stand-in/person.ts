import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { NO_COMMIT } from "./git/bare.js";
import { demand } from "./model/access.js";
import * as issues from "./model/issues.js";
import { enqueuePull, mergePull } from "./model/merge.js";
import { changeState, openPull, setDraft } from "./model/pulls.js";
import { moveBranch } from "./model/refs.js";
import { addReview } from "./model/reviews.js";
import { dispatch } from "./runs/dispatch.js";

/** A commit of `{ path: text }` on top of `start`; null deletes. */
export function commitFiles(repo, start, files, { message, author }) {
  return repo.git.build(start, (git, folder) => {
    for (const [name, text] of Object.entries(files)) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      if (text === null) rmSync(path);
      else writeFileSync(path, text);
    }
    git("add", "--all", "--force");
    git("commit", "--allow-empty", "--author", `${author} <${author}@example.com>`, "-m", message);
  });
}

/** What someone does on the website or with their own git. Each act checks their role, and throws if it is refused. */
export class Person {
  #by;

  constructor(repo, actor) {
    this.repo = repo;
    this.login = actor.login;
    this.#by = { kind: "user", actor };
  }

  #act(role) {
    demand(this.#by, this.repo, "metadata:read", role);
    this.repo.github.clock.tick();
    return this.#by;
  }

  /** Authors may change their own issues and comments. */
  #actOn({ author }, role) {
    return this.#act(author === this.#by.actor ? "read" : role);
  }

  token() {
    return this.repo.github.mint("ghp", this.#by);
  }

  /** Labels stick whatever the author's role, as an issue template's do. */
  openIssue({ title = "An issue", ...rest } = {}) {
    return issues.openIssue(this.repo, this.#act("read"), { title, ...rest });
  }

  edit(issue, text) {
    issues.editIssue(issue, this.#actOn(issue, "write"), text);
  }

  label(issue, ...names) {
    issues.addLabels(issue, this.#act("triage"), names);
  }

  unlabel(issue, name) {
    issues.removeLabel(issue, this.#act("triage"), name);
  }

  comment(issue, body) {
    return issues.addComment(issue, this.#act("read"), body);
  }

  editComment(comment, body) {
    issues.editComment(comment, this.#actOn(comment, "write"), body);
  }

  deleteComment(comment) {
    issues.deleteComment(comment, this.#actOn(comment, "write"));
  }

  close(issue, reason = undefined) {
    changeState(issue, this.#actOn(issue, "triage"), "closed", reason);
  }

  reopen(issue) {
    changeState(issue, this.#actOn(issue, "triage"), "open");
  }

  /** Commits files to a branch, past any ruleset. With `from`, the branch starts there, by force if need be. */
  push(branch, files, { from = undefined, message = "Change" } = {}) {
    const { repo } = this;
    const by = this.#act("write");
    const start = from ?? repo.git.tip(branch) ?? repo.git.tip(repo.defaultBranch);
    const sha = commitFiles(repo, start && repo.git.run("rev-parse", start), files, { message, author: this.login });
    moveBranch(repo, by, branch, sha);
    return sha;
  }

  deleteBranch(branch) {
    moveBranch(this.repo, this.#act("write"), branch, NO_COMMIT);
  }

  /** The same person, on their own fork. */
  fork() {
    const { repo } = this;
    this.#act("read");
    const options = { parent: repo, private: repo.private, defaultBranch: repo.defaultBranch };
    const fork = repo.github.createRepo(`${this.login}/${repo.name}`, options);
    fork.git.run("fetch", repo.git.path, "+refs/heads/*:refs/heads/*");
    return fork.as(this.login, "admin");
  }

  /** The head of a fork is `LOGIN:BRANCH`. */
  openPull({ title = "A change", base = this.repo.defaultBranch, ...rest }) {
    return openPull(this.repo, this.#act("read"), { title, base, ...rest });
  }

  setDraft(pull, draft) {
    setDraft(pull, this.#actOn(pull, "write"), draft);
  }

  review(pull, event, details = {}) {
    return addReview(pull, this.#act("read"), { event, ...details });
  }

  /** A reply in a review thread is a review of its own. */
  reply(pull, thread, body) {
    thread.reviews.push(this.review(pull, "COMMENT", { body }));
  }

  /** The "Update branch" button. */
  updateBranch({ pull }) {
    const { git } = this.repo;
    const sha = git.merged(pull.headSha, git.tip(pull.base), `Merge branch '${pull.base}' into ${pull.head}`);
    if (!sha) throw new Error(`${pull.head} conflicts with ${pull.base}.`);
    moveBranch(this.repo, this.#act("write"), pull.head, sha);
    return sha;
  }

  merge(pull, method = "merge") {
    return mergePull(pull, this.#act("write"), { merge_method: method });
  }

  enqueue(pull, method = "merge") {
    return enqueuePull(pull, this.#act("write"), { merge_method: method });
  }

  dispatch(file, inputs = {}, ref = this.repo.defaultBranch) {
    dispatch(this.repo, this.#act("write"), file, { ref, inputs });
  }

  cancel(run) {
    this.#act("write");
    run.cancel();
  }

  /** "Re-run all jobs". */
  rerun(run) {
    this.#act("write");
    run.restart();
    this.repo.github.queue?.add(run);
  }
}
