// Simulates the workflow in this process: the real driver against the stand-in, with the jobs of jobs.ts between.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import { driverContextOf } from "../../src/actions/driver-context.js";
import { Store } from "../../src/git/store.js";
import { Remote } from "../../src/github/client/remote.js";
import { drive } from "../../src/github/drive.js";
import { collectResults, planningRoundOf } from "../../src/github/inbound/job-results.js";
import { route } from "../../src/github/inbound/route.js";
import { fetchRecord, receiveSource, roundOf } from "../../src/github/round-inputs.js";
import { parseBooking, parseTicket, ticketFor } from "../../src/github/ticket.js";
import { testGitHub } from "../stand-in/index.js";
import { shopFiles, slices as allSlices } from "../support/shop.js";
import { CONTEXTS, REFERENCES, statusesOn } from "../workflows/shop.js";
import { repliesOn } from "./issue-contents.js";
import { playJobs } from "./jobs.js";

const CALLER = readFileSync(new URL("../../src/init/templates/slicegate.yml", import.meta.url), "utf8");
const WRITE = { actions: "write", contents: "write", issues: "write", "pull-requests": "write", statuses: "write" };
const DIRECT = /^(issues\.(labeled|unlabeled|closed)|issue_comment\.created|merge_group|schedule|workflow_dispatch)/;
const RELAYED = /^pull_request(\.(opened|reopened|synchronize|closed)|_review)/;

/** What the driver gets of an event, if it gets it at all. */
function payloadOf({ name, payload }) {
  const kind = `${name}.${payload.action}`;
  if (name === "issue_comment" && !payload.comment.body.startsWith("/slicegate")) return undefined;
  if (!RELAYED.test(kind)) return DIRECT.test(kind) ? payload : undefined;
  const { sha, ref, repo } = payload.pull_request.head;
  return { repository: payload.repository, workflow_run: { head_sha: sha, head_branch: ref, head_repository: repo } };
}

class Shop {
  /** Replaces the agent's duties: see jobs.ts. */
  agent = {};
  /** The titles of the rounds whose jobs ran. */
  rounds = [];
  /** The jobs that started. */
  jobs = [];
  /** The runs that hold a round, and have yet to do it. */
  pending = [];
  /** What the driver threw. */
  errors = [];
  /** The run whose driver worked last. */
  lastDriven = undefined;
  app = undefined;
  #eventsHandled = 0;

  constructor(github, repo, store, slices) {
    Object.assign(this, { github, repo, store, slices, maintainer: repo.as("maintainer", "maintain") });
  }

  get pull() {
    return this.repo.pulls.findLast(({ author }) => author.type === "Bot");
  }

  statuses(commit = this.pull.pull.headSha) {
    return statusesOn(this.repo, commit);
  }

  /** The order of the round that was leased last. */
  lastOrder({ number }) {
    const ref = `refs/slicegate/${number}`;
    const last = this.repo.git.run("grep", "-l", '"type": "leased"', ref).split("\n").at(-1);
    return JSON.parse(this.repo.git.run("show", last)).order;
  }

  start(body = REFERENCES, label = "ai-planned") {
    const issue = this.maintainer.openIssue({ title: "Stock", body });
    this.maintainer.label(issue, label);
    return issue;
  }

  async #asDriver(run, job, store, work) {
    this.lastDriven = run;
    const inputs = { INPUT_TOKEN: run.token(job, WRITE), "INPUT_APP-TOKEN": this.app?.token() ?? "" };
    for (const [name, value] of Object.entries({ ...run.env(job), ...inputs })) vi.stubEnv(name, value);
    return work(driverContextOf(store, run.event.payload)).catch((error) => void this.errors.push(error));
  }

  /** The open job, unless the run was started with a ticket. */
  async open(run, store = this.store) {
    run.status = "in_progress";
    const booking = run.event.payload.inputs?.ticket;
    if (booking && run.attempt === 1)
      return void this.pending.push(Object.assign(run, { booking: parseBooking(booking) }));
    this.jobs.push("open");
    const outputs = await this.#asDriver(run, "open", store, async (host) => {
      const issue = await route(host, run.event.payload);
      return issue && (await drive(host, issue, { name: "open" })).outputs;
    });
    if (outputs?.ticket)
      this.pending.push(Object.assign(run, { ticket: parseTicket(outputs.ticket), booking: undefined }));
    else run.finish();
  }

  /** The other jobs. `beforeClose` runs before the close job. */
  async finish(run, beforeClose = undefined) {
    const { store } = this;
    for (const [name, value] of Object.entries(run.env("build"))) vi.stubEnv(name, value);
    const remote = new Remote(store, this.repo.url, run.token("build", { contents: "read" }));
    const ticket = run.booking ? await ticketFor(store, remote, run.booking, run.id, [0]) : run.ticket;
    const { issue, jobs } = ticket ?? run.booking;
    this.jobs.push(...Object.keys(jobs).filter((job) => jobs[job]), "close");
    const receipts = ticket && (await this.#play(ticket, remote));
    await beforeClose?.(receipts);
    await this.#asDriver(run, "close", store, (host) =>
      drive(host, issue, { name: "close", collectResults: ticket && collectResults(ticket, receipts) }),
    );
    run.finish();
  }

  async #play(ticket, remote) {
    const { store } = this;
    const { round, source } = ticket.source
      ? await receiveSource(store, ticket, ticket.source)
      : { round: roundOf(store, ticket, await fetchRecord(store, remote, ticket)), source: remote };
    await source.fetch(round.commits);
    const play = (each) => this.rounds.push(each.order.title) && playJobs(each, this.agent, this.slices);
    const receipts = await play(round);
    const planning = ticket.jobs.base && (await planningRoundOf(round, ticket.holder, () => undefined));
    return planning ? { ...receipts, build: (await play(planning)).build } : receipts;
  }

  /** Runs the open job for each event so far. */
  async wake() {
    for (const { delivered } = this.github.events; this.#eventsHandled < delivered.length;) {
      const event = delivered[this.#eventsHandled++];
      const payload = event.repo === this.repo && payloadOf(event);
      const queued = this.github.runs.find((run) => run.event === event && run.status === "queued");
      if (payload) await this.open(queued ?? this.repo.startRun({ event: event.name, payload }));
    }
  }

  /** Runs until nothing is left to do, or until `stop()` is true between two rounds. */
  async settle(stop = () => false) {
    for (await this.wake(); this.pending.length > 0 && !stop(); await this.wake())
      await this.finish(this.pending.shift());
  }

  /** A person's comment, and all that follows. Returns the reply. */
  async say(issue, text, person = this.maintainer) {
    const before = repliesOn(issue).length;
    person.comment(issue, text);
    await this.settle();
    expect(repliesOn(issue)).toHaveLength(before + 1);
    return repliesOn(issue).at(-1);
  }

  /** Returns the numbers of the issues that it woke. Their runs have not started yet. */
  async sweep() {
    const { delivered } = this.github.events;
    const before = delivered.length;
    await this.open(this.repo.startRun({ event: "schedule", payload: { repository: { default_branch: "main" } } }));
    return delivered.slice(before).flatMap(({ payload }) => (payload.inputs ? Number(payload.inputs.issue) : []));
  }
}

/** A repository with the caller workflow, required statuses and a plan of one slice, unless told otherwise. */
export async function simulatedShop({ slices = allSlices.slice(0, 1), repository = {}, ...options } = {}) {
  const github = await testGitHub();
  const files = { ".github/workflows/slicegate.yml": CALLER, ...shopFiles({ slices, ...options }) };
  const repo = github.createRepo("acme/shop", { files, actionsMayCreatePulls: true, ...repository });
  repo.requireStatuses(CONTEXTS);
  // All jobs share it, which spares fetches. In the workflow tests each has its own.
  const store = await Store.create();
  const shop = new Shop(github, repo, store, slices);
  const output = vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    if (String(text).startsWith("slicegate: ")) shop.lastDriven.log += text;
    return true;
  });
  onTestFinished(async () => {
    output.mockRestore();
    vi.unstubAllEnvs();
    await store.close();
    expect([...github.unknown, ...shop.errors]).toEqual([]);
  });
  return shop;
}
