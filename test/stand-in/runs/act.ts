import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { workflowTools } from "../tools.js";
import { StartupFailure } from "./permissions.js";
import { planRun } from "./plan.js";
import { writeForAct } from "./published.js";
import { workflowsAt } from "./workflow-files.js";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
// The runner's sandbox hides /tmp and the homes, where this checkout may lie, but shows a path that a variable names.
const PRELOADS = { STAND_IN_RESOLVER: beside("../http/resolve-localhost.cjs"), STAND_IN_LINGER: beside("linger.cjs") };
const STEP_ENV = {
  ...PRELOADS,
  NODE_OPTIONS: Object.values(PRELOADS)
    .map((path) => `--require ${JSON.stringify(path)}`)
    .join(" "),
  BASH_ENV: beside("linger.sh"),
};
const NOISE = /^(LocalRepositoryCache |Couldn't get a valid docker|Cleaning up container| *☁ +git clone)/;
const RUNNERS = ["ubuntu-latest", "ubuntu-slim", "ubuntu-24.04", "ubuntu-22.04", "ubuntu-26.04"];

export async function runUnderAct(run) {
  const { repo, event, attempt } = run;
  const folder = join(repo.github.folder, "runs", `${run.id}-${attempt}`);
  run.status = "in_progress";
  for (const name of ["home", "tmp", "repo/.github/workflows"]) mkdirSync(join(folder, name), { recursive: true });
  for (const { path, text } of workflowsAt(repo, event.sha)) {
    writeForAct(join(folder, "repo", path), text, `${repo.fullName}@${event.sha}`);
  }
  writeFileSync(join(folder, "event.json"), JSON.stringify(event.payload));

  let conclusion;
  try {
    conclusion = await act(run, planRun(run, join(folder, "repo")), folder);
  } catch (error) {
    if (!(error instanceof StartupFailure)) throw error;
    run.log += `${error.message}\n`;
    conclusion = "startup_failure";
  }
  if (run.attempt === attempt) run.finish(conclusion);
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

function argumentsOf(run, { jobs, folders, secrets }, folder) {
  const { repo, event } = run;
  const tokens = Object.fromEntries(jobs.map(({ id, permissions }) => [id, run.token(id, permissions)]));
  const env = { ...run.env(), SHA_REF: event.sha, ...STEP_ENV };
  // Not on the command line, where a job's other user could read them.
  const inFile = (kind, values) => {
    const file = join(folder, `${kind}.yml`);
    writeFileSync(file, JSON.stringify(values), { mode: 0o600 });
    return [`--${kind}-file`, file];
  };
  return [
    [event.name, "--json", "--no-cache-server", "--container-daemon-socket", "-"],
    // Side by side, jobs that inherit secrets crash act now and then, with "concurrent map writes".
    ["--concurrent-jobs", "1"],
    ["--workflows", run.workflow.path, "--eventpath", join(folder, "event.json"), "--actor", event.by.actor.login],
    ["--action-cache-path", join(folder, "work")],
    // Whatever act might still want to download, it asks of loopback.
    ["--github-instance", new URL(repo.github.apiUrl).host],
    RUNNERS.flatMap((label) => ["--platform", `${label}=-self-hosted`]),
    [...folders].flatMap(([address, path]) => ["--local-repository", `${address}=${path}`]),
    inFile("env", { ...env, ...repo.github.runnerEnv }),
    inFile("var", repo.variables),
    inFile("secret", { ...secrets, GITHUB_TOKEN: JSON.stringify(tokens) }),
  ].flat();
}

async function act(run, plan, folder) {
  const tools = workflowTools();
  const child = spawn(join(tools, "act"), argumentsOf(run, plan, folder), {
    cwd: join(folder, "repo"),
    stdio: ["ignore", "pipe", "pipe"],
    env: {
      // act runs every JavaScript action with the first `node` that it finds.
      PATH: [tools, process.env.PATH].join(delimiter),
      HOME: join(folder, "home"),
      TMPDIR: join(folder, "tmp"),
      LANG: "C.UTF-8",
      ACT_DISABLE_VERSION_CHECK: "1",
    },
  });
  const { jobs } = run;
  let killed = false;
  for (const { id } of plan.jobs) jobs[id] = "skipped";
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => killed || record(run, line));
  }
  run.kill = () => {
    killed = true;
    killTree(child.pid);
  };
  child.on("exit", () => (run.kill = undefined));
  const [exitCode] = await once(child, "close");
  if (exitCode !== 0) return "failure";
  return Object.values(jobs).every((state) => state === "skipped") ? "skipped" : "success";
}

function record(run, line) {
  const { jobID, jobResult, msg, command, content, level } = line.startsWith("{") ? JSON.parse(line) : { msg: line };
  if (Object.hasOwn(run.jobs, jobID)) {
    if (jobResult) run.jobs[jobID] = jobResult;
    else if (run.jobs[jobID] === "skipped") run.jobs[jobID] = "in_progress";
  }
  if (command === "summary") run.summaries[jobID] = (run.summaries[jobID] ?? "") + content;
  if (level !== "debug" && !NOISE.test(msg)) run.log += `[${jobID ?? "act"}] ${msg.trimEnd()}\n`;
}

/** act gives each step a process group of its own, so its descendants are ended one by one. */
function killTree(root) {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
  const processes = table.map((line) => line.trim().split(/\s+/).map(Number));
  const family = (pid) => [pid, ...processes.filter(([, parent]) => parent === pid).flatMap(([id]) => family(id))];
  for (const pid of family(root)) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It ended by itself meanwhile.
    }
  }
}
