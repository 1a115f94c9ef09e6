import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { testGitHub } from "../stand-in/index.js";
import { scratch } from "../support/repo.js";

const fixture = (path) => fileURLToPath(new URL(`fixtures/toy/${path}`, import.meta.url));
const LIBRARIES = fileURLToPath(new URL("../../node_modules", import.meta.url));
const caller = readFileSync(fixture("caller.yml"), "utf8");

async function setUp(workflows, { repo: options, ...githubOptions } = {}) {
  const github = await testGitHub({ act: true, runnerEnv: { LIBRARIES }, ...githubOptions });
  const product = scratch();
  cpSync(fixture("product"), product, { recursive: true });
  cpSync(fixture("call.mjs"), join(product, "dist/call.mjs"));
  github.publish("tools/toy@v1", product);
  const files = Object.fromEntries(
    Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}`, text]),
  );
  const repo = github.createRepo("acme/shop", { files, ...options });
  return { github, repo, admin: repo.as("admin", "admin") };
}

const workflow = (on, script, head = "") => `on: ${on}
${head}
jobs:
  only:
    runs-on: ubuntu-latest
    steps:
      - run: |
          ${script}
`;

test("a label starts a called workflow, whose jobs have their own permissions, share an artifact and dispatch", async () => {
  const { github, repo, admin } = await setUp({ "caller.yml": caller });
  const issue = admin.openIssue({ labels: ["go"] });
  await github.idle();

  expect(github.runs.map(({ event, conclusion, jobs }) => [event.name, conclusion, jobs])).toEqual([
    ["issues", "success", { read: "success", write: "success" }],
    ["workflow_dispatch", "success", { read: "skipped", write: "success" }],
  ]);
  expect(issue.comments.map(({ body }) => body)).toEqual([
    "Node 24, set up, commenting got 403",
    "Round 2, artifact []",
  ]);
  expect(issue.labels.map(({ name }) => name)).toEqual(["go", "seen"]);
  expect(repo.git.commit("refs/toy/1")).toBe(repo.git.tip("main"));
  expect(github.requests.filter(({ status }) => status === 403)).toMatchObject([
    { run: github.runs[0].id, job: "read" },
  ]);
  expect(github.runs[0].summaries).toEqual({ read: "Read\n" });
  expect(github.unknown).toEqual([]);
});

test("an App's token reaches a second repository, and starts runs there", async () => {
  const { github, repo, admin } = await setUp({ "caller.yml": caller });
  const other = github.createRepo("acme/other", { files: { ".github/workflows/a.yml": workflow("issues", "true") } });
  const app = github.createApp("toy", { repos: [other], permissions: { issues: "write" } });
  repo.secrets.APP_KEY = app.privateKey;
  repo.variables.APP_ID = app.clientId;
  admin.openIssue();
  admin.dispatch("caller.yml", { round: "2" });
  await github.idle();

  expect(other.issue(1).author.login).toBe("toy[bot]");
  expect(github.runs.at(-1)).toMatchObject({ repo: { name: "other" }, conclusion: "success" });
});

test.each([
  ["asks for more than its caller has", caller.replace("issues: write", "issues: read"), "only allowed 'issues: read'"],
  ["is not published", caller.replace("@v1", "@v2"), "nothing is downloaded"],
])("a called workflow that %s fails the run", async (_, text, reason) => {
  const { github, admin } = await setUp({ "caller.yml": text });
  admin.openIssue({ labels: ["go"] });
  await github.idle();

  expect(github.runs).toMatchObject([{ conclusion: "startup_failure", log: expect.stringContaining(reason) }]);
});

test("a fork's pull request has no secrets and cannot write, and the workflow_run after it can", async () => {
  const post = `curl -s -H "Authorization: token \${{ github.token }}" -d '{"body":"[\${{ secrets.KEY }}]"}' \
    "$GITHUB_API_URL/repos/acme/shop/issues/1/comments"; echo "key \${{ secrets.KEY != '' }}"`;
  const writing = "permissions: { pull-requests: write }";
  const { github, repo } = await setUp(
    {
      "relay.yml": workflow("pull_request", post, `name: Relay\n${writing}`),
      "after.yml": workflow("{ workflow_run: { workflows: [Relay], types: [completed] } }", post, writing),
    },
    { repo: { private: false, secrets: { KEY: "dummy" } } },
  );
  repo.as("outsider").fork().push("work", { "a.txt": "a" });
  const pull = repo.as("outsider").openPull({ head: "outsider:work" });
  await github.idle();

  expect(github.runs[0].log).toMatch(/not accessible.*key false/);
  expect(pull.comments.map(({ body }) => body)).toEqual(["[dummy]"]);
});

test("pushes, reviews, the merge queue and the schedule start the workflows that listen, and no others", async () => {
  const on = `{ push: { branches: [main] }, pull_request: { types: [closed] }, pull_request_review: {},
    issue_comment: { types: [edited] }, merge_group: {}, schedule: [{ cron: "0 * * * *" }] }`;
  const { github, repo, admin } = await setUp(
    { "all.yml": workflow(on, 'echo "at $GITHUB_SHA $GITHUB_REF"; test "$GITHUB_EVENT_NAME" != schedule') },
    { parallel: 3 },
  );
  admin.push("work", { "a.txt": "a" });
  const pull = admin.openPull({ head: "work" });
  admin.comment(pull, "Hello");
  repo.as("reviewer", "write").review(pull, "APPROVE");
  admin.enqueue(pull).land();
  repo.fireSchedule();
  await github.idle();

  expect(github.runs.map(({ event, conclusion }) => `${event.name} ${conclusion}`)).toEqual([
    "pull_request_review success",
    "merge_group success",
    "pull_request success",
    "push success",
    "schedule failure",
  ]);
  for (const { log, event } of github.runs) expect(log).toContain(`at ${event.sha} ${event.ref}`);
});

test("a cancel ends the run's processes, and the run can be run again", async () => {
  const pidFile = join(scratch(), "pid");
  const script = `[ "$GITHUB_RUN_ATTEMPT" = 2 ] || { sleep 300 & echo $! > ${pidFile}; echo sleeping; wait; }`;
  const { github, admin } = await setUp({ "slow.yml": workflow("issues", script) });
  admin.openIssue();
  const [run] = github.runs;
  await github.until(() => run.log.includes("] sleeping") && existsSync(pidFile));
  admin.cancel(run);
  await github.idle();

  expect(run).toMatchObject({ conclusion: "cancelled", jobs: { only: "cancelled" } });
  const signal = () => process.kill(Number(readFileSync(pidFile, "utf8")), 0);
  await vi.waitFor(() => expect(signal).toThrow("ESRCH"), { timeout: 10_000 });
  admin.rerun(run);
  await github.idle();
  expect(run).toMatchObject({ conclusion: "success", attempt: 2 });
});

test("workflows that loop are stopped at the cap", async () => {
  const again = `curl -sf -H "Authorization: token \${{ secrets.GITHUB_TOKEN }}" -d '{"ref":"main"}' \
    "$GITHUB_API_URL/repos/acme/shop/actions/workflows/loop.yml/dispatches"`;
  const loop = workflow("workflow_dispatch", again, "permissions: { actions: write }");
  const { github, admin } = await setUp({ "loop.yml": loop }, { maxRuns: 2 });
  admin.dispatch("loop.yml");

  await expect(github.idle()).rejects.toThrow("More than 2 runs");
});

test("the log keeps the last lines of a step that fails at once", async () => {
  const { github, admin } = await setUp({ "fails.yml": workflow("issues", "seq 1 3000; exit 1") });
  admin.openIssue();
  await github.idle();

  expect(github.runs).toMatchObject([{ conclusion: "failure", log: expect.stringContaining("] 3000\n") }]);
});
