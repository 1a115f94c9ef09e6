import { octokitFor, testGitHub } from "./index.js";

const WRITER = {
  contents: "write",
  issues: "write",
  "pull-requests": "write",
  statuses: "write",
  actions: "write",
};
export const at = { owner: "acme", repo: "shop" };

const WORKFLOW = `on:
  workflow_dispatch:
    inputs:
      issue: { required: true }
jobs: {}
`;

/** The setting of the stand-in's own tests: a repository, its admin, and a job that may write. */
export async function shop(options = {}) {
  const github = await testGitHub();
  const files = { "a.txt": "1\n2\n3\n4\n5\n6\n7\n8\n9\n", ".github/workflows/wake.yml": WORKFLOW };
  const repo = github.createRepo("acme/shop", { files, actionsMayCreatePulls: true, ...options });
  const run = repo.startRun();
  const job = (permissions) => octokitFor(github, run.token("job", permissions));
  const octokit = job(WRITER);
  return { github, repo, run, job, octokit, api: octokit.rest, admin: repo.as("admin", "admin") };
}

/** The status that a request is answered with. */
export const statusOf = async (request) => (await request.catch((error) => error)).status;
