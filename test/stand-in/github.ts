import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFault } from "./http/faults.js";
import "./http/resolve-localhost.cjs";
import { handle } from "./http/server.js";
import { Clock } from "./model/clock.js";
import { Repo } from "./model/repo.js";
import { commitFiles } from "./person.js";
import { Events } from "./runs/events.js";
import { copyProduct } from "./runs/published.js";
import { Queue } from "./runs/queue.js";
import { Run } from "./runs/run.js";
import { triggered } from "./runs/triggers.js";

/** Starts a GitHub on loopback. See README.md. */
export async function startGitHub({ act = false, parallel = 1, maxRuns = 40, runnerEnv = {} } = {}) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return new GitHub(server, act ? new Queue({ parallel, maxRuns }) : undefined, runnerEnv);
}

class GitHub {
  clock = new Clock();
  events = new Events((event) => this.#startRuns(event));
  repos = [];
  runs = [];
  apps = [];
  requests = [];
  /** What was asked of the stand-in that it does not implement, or that made it crash. */
  unknown = [];
  faults = [];
  actors = new Map();
  tokens = new Map();
  blobs = new Map();
  published = new Map();
  #ids = new Map();
  // Far from any issue's number, so that the two cannot be mixed up unnoticed.
  #lastId = 100_000;
  #server;

  constructor(server, queue, runnerEnv) {
    const { port } = server.address();
    this.#server = server.on("request", (incoming, outgoing) => handle(this, incoming, outgoing));
    Object.assign(this, { queue, runnerEnv });
    this.apiUrl = `http://127.0.0.1:${port}`;
    this.serverUrl = `http://github.localhost:${port}`;
    this.env = {
      GITHUB_API_URL: this.apiUrl,
      GITHUB_GRAPHQL_URL: `${this.apiUrl}/graphql`,
      GITHUB_SERVER_URL: this.serverUrl,
    };
    this.folder = realpathSync(mkdtempSync(join(tmpdir(), "slicegate-github-")));
    // A job may hand work to another user.
    chmodSync(this.folder, 0o755);
  }

  nextId() {
    return ++this.#lastId;
  }

  idOf(key) {
    if (!this.#ids.has(key)) this.#ids.set(key, this.nextId());
    return this.#ids.get(key);
  }

  actor(login) {
    const type = login.endsWith("[bot]") ? "Bot" : "User";
    if (!this.actors.has(login)) this.actors.set(login, { login, type, id: this.nextId() });
    return this.actors.get(login);
  }

  mint(prefix, caller) {
    const token = `${prefix}_${randomBytes(18).toString("hex")}`;
    this.tokens.set(token, caller);
    return token;
  }

  findRepo(fullName) {
    return this.repos.find((repo) => repo.fullName.toLowerCase() === fullName.toLowerCase());
  }

  /** Its first commit holds `files`, or is the HEAD of the repository in the folder `from`. It raises no event. */
  createRepo(fullName, { files = undefined, from = undefined, ...options } = {}) {
    const repo = new Repo(this, fullName, options);
    this.repos.push(repo);
    let start = from && repo.git.take(from, "HEAD");
    if (files) start = commitFiles(repo, start, files, { message: "Start", author: repo.owner });
    if (start) repo.git.run("update-ref", "HEAD", start);
    return repo;
  }

  /** Installs an App. Give a workflow its `clientId` and `privateKey` as secrets. */
  createApp(slug, { repos, permissions }) {
    const keys = { clientId: `Iv${this.nextId()}`, privateKey: `dummy-${randomBytes(8).toString("hex")}` };
    const app = { slug, actor: this.actor(`${slug}[bot]`), repos, permissions, ...keys };
    this.apps.push(app);
    return { ...keys, token: () => this.mint("ghs", { kind: "app", actor: app.actor, repos, permissions }) };
  }

  /** Lets workflows use the actions and workflows in a folder as `OWNER/REPO@REF`. */
  publish(address, folder) {
    const copy = join(this.folder, "published", String(this.nextId()));
    copyProduct(folder, copy, address);
    this.published.set(address, copy);
  }

  fault(match, kind, times = 1) {
    const fault = makeFault(match, kind, times);
    this.faults.push(fault);
    return fault;
  }

  #startRuns(event) {
    if (this.queue) for (const workflow of triggered(event)) this.queue.add(new Run(workflow, event));
    // Whoever dispatched it may ask for this run, so it waits for a test to play it.
    else if (event.runId) for (const workflow of triggered(event)) new Run(workflow, event);
  }

  /** Every job that was started, in the latest attempt of each run. */
  get jobs() {
    const all = this.runs.flatMap(({ id, jobs }) =>
      Object.entries(jobs).map(([job, result]) => ({ run: id, job, result })),
    );
    return all.filter(({ result }) => result !== "skipped");
  }

  async idle() {
    await this.queue?.idle();
  }

  /** Waits until `look()` finds something, and returns that. It throws if the runs end first. */
  async until(look) {
    let over = false;
    const end = () => (over = true);
    this.idle().then(end, end);
    while (!look() && !over) await sleep(20);
    if (look()) return look();
    await this.idle();
    throw new Error(`Every run ended, and this never came true: ${look}`);
  }

  /** The logs of all runs, then one line for each, and whatever was refused or unknown. */
  report() {
    const refused = this.requests.filter(({ status, kind }) => status >= 400 && !(kind === "git" && status === 401));
    return [
      ...this.runs.map((run) => `=== ${run}\n${run.log}`),
      ...this.runs.map(String),
      ...refused.map(({ status, method, path, run, job }) => [status, method, path, run, job].join(" ").trim()),
      ...this.unknown,
    ].join("\n");
  }

  async close() {
    await this.queue?.close();
    this.#server.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
