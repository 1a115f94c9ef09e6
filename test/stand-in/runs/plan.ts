import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { defaultsOf, jobsOf, readOnly, StartupFailure } from "./permissions.js";
import { wholeCopyOf } from "./published.js";

const STAND_IN_ACTIONS = {
  "actions/create-github-app-token": fileURLToPath(new URL("app-token", import.meta.url)),
};

/** A run's jobs with their permissions, its secrets, and the folder of each `OWNER/REPO@REF` that it uses. */
export function planRun({ repo, workflow, event }, workspace) {
  const folders = new Map();

  function locate(uses) {
    const [, name, path, ref] = /^([^/]+\/[^/@]+)([^@]*)@(.+)$/.exec(uses) ?? [];
    const folder = repo.github.published.get(`${name}@${ref}`) ?? STAND_IN_ACTIONS[name];
    if (!folder) throw new StartupFailure(`${uses} is not published on the stand-in, and nothing is downloaded.`);
    folders.set(`${name}@${ref}`, folder);
    return join(folder, path);
  }

  function read(uses, ...candidates) {
    const file = [...candidates.map(wholeCopyOf), ...candidates].find((path) => existsSync(path));
    if (!file) throw new StartupFailure(`${uses} does not exist.`);
    return parse(readFileSync(file, "utf8"));
  }

  function followSteps(steps = []) {
    for (const { uses } of steps.filter((step) => step.uses && !step.uses.startsWith("./"))) {
      const folder = locate(uses);
      followSteps(read(uses, join(folder, "action.yml"), join(folder, "action.yaml")).runs.steps);
    }
  }

  const load = (uses) => read(uses, uses.startsWith("./") ? join(workspace, uses) : locate(uses));
  const jobs = jobsOf(load(`./${workflow.path}`), defaultsOf(repo), load);
  for (const { id, steps } of jobs) {
    if (jobs.filter((job) => job.id === id).length > 1) {
      throw new Error(
        `Two jobs of ${workflow.path} are called ${id}, and the stand-in tells tokens apart by that name.`,
      );
    }
    followSteps(steps);
  }

  const fromFork = event.payload.pull_request && event.payload.pull_request.head.repo.id !== repo.id;
  if (!fromFork) return { jobs, folders, secrets: repo.secrets };
  return { jobs: jobs.map((job) => ({ ...job, permissions: readOnly(job.permissions) })), folders, secrets: {} };
}
