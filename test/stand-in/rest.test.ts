import { expect, test } from "vitest";
import { octokitFor } from "./index.js";
import { at, shop, statusOf } from "./shop.js";

test("a token has its job's permissions, in its own repository, while its run lasts", async () => {
  const { github, run, job, api, admin } = await shop();
  github.createRepo("acme/other");
  const comment = { ...at, issue_number: admin.openIssue().number, body: "Hello" };

  expect(await statusOf(job({ issues: "read" }).rest.issues.createComment(comment))).toBe(403);
  expect(await statusOf(job({ "pull-requests": "write" }).rest.issues.createComment(comment))).toBe(403);
  expect(await statusOf(api.issues.createComment(comment))).toBe(201);
  expect(github.requests.at(-1)).toMatchObject({ kind: "rest", run: run.id, job: "job", status: 201 });
  expect(await statusOf(api.repos.get({ ...at, repo: "other" }))).toBe(404);
  expect(await statusOf(api.users.getAuthenticated())).toBe(403);
  expect(await statusOf(api.actions.listRepoSecrets(at))).toBe(403);
  run.finish();
  expect(await statusOf(api.repos.get(at))).toBe(401);
});

test("people have roles, and each of their acts a second of its own", async () => {
  const { repo, api } = await shop();
  const issue = repo.as("reader", "read").openIssue();
  expect(() => repo.as("reader").label(issue, "go")).toThrow("not accessible");
  repo.as("triager", "triage").label(issue, "go");
  repo.as("reader").edit(issue, { body: "Changed" });

  expect(issue.lastEditedAt > issue.timeline[0].createdAt).toBe(true);
  const { data } = await api.repos.getCollaboratorPermissionLevel({ ...at, username: "triager" });
  expect(data).toMatchObject({ permission: "read", role_name: "triage" });
});

test("an admin can read and change the settings", async () => {
  const { github, repo, admin } = await shop({ secrets: { KEY: "dummy" }, actionsMayCreatePulls: false });
  const { actions, repos } = octokitFor(github, admin.token()).rest;
  await actions.setGithubActionsDefaultWorkflowPermissionsRepository({ ...at, can_approve_pull_request_reviews: true });
  const conditions = { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } };
  await repos.createRepoRuleset({ ...at, name: "R", enforcement: "active", conditions, rules: [{ type: "deletion" }] });

  expect(repo.actionsMayCreatePulls).toBe(true);
  expect((await repos.getBranchRules({ ...at, branch: "main" })).data).toMatchObject([{ type: "deletion" }]);
  expect((await repos.getBranchRules({ ...at, branch: "a/b" })).data).toEqual([]);
  expect((await repos.getBranch({ ...at, branch: "main" })).data.protected).toBe(true);
  expect((await actions.listRepoSecrets(at)).data.secrets).toEqual([{ name: "KEY" }]);
  expect((await actions.listRepoWorkflows(at)).data.workflows).toMatchObject([{ state: "active" }]);
  const { data } = await repos.getContent({ ...at, path: ".github/workflows/wake.yml" });
  expect(Buffer.from(data.content, "base64").toString()).toContain("workflow_dispatch");
});

test("lists come in pages, and sub-issues are added by id", async () => {
  const { octokit, api } = await shop();
  const ids = [];
  for (const title of "abc") ids.push((await api.issues.create({ ...at, title, labels: ["x"] })).data.id);
  const listing = { ...at, labels: "x", per_page: 2 };

  expect((await api.issues.listForRepo(listing)).data).toHaveLength(2);
  expect(await octokit.paginate(api.issues.listForRepo, listing)).toMatchObject(
    [3, 2, 1].map((number) => ({ number })),
  );
  expect(await statusOf(api.issues.addSubIssue({ ...at, issue_number: 1, sub_issue_id: 2 }))).toBe(404);
  await api.issues.addSubIssue({ ...at, issue_number: 1, sub_issue_id: ids[1] });
  expect((await api.issues.listSubIssues({ ...at, issue_number: 1 })).data).toMatchObject([{ number: 2 }]);
});

test("GitHub's limits on text hold", async () => {
  const { repo, api, admin } = await shop();
  const issue = { ...at, issue_number: admin.openIssue().number };
  const sha = repo.git.tip("main");
  const post = (description) => statusOf(api.repos.createCommitStatus({ ...at, sha, state: "success", description }));

  expect(await statusOf(api.issues.createComment({ ...issue, body: "x".repeat(65_536) }))).toBe(201);
  expect(await statusOf(api.issues.createComment({ ...issue, body: "x".repeat(65_537) }))).toBe(422);
  expect(await statusOf(api.issues.addLabels({ ...issue, labels: ["x".repeat(51)] }))).toBe(422);
  expect(await statusOf(api.issues.removeLabel({ ...issue, name: "absent" }))).toBe(404);
  expect([await post("x".repeat(140)), await post("x".repeat(141)), await post("🎉")]).toEqual([201, 422, 422]);
  expect((await api.repos.getCombinedStatusForRef({ ...at, ref: "main" })).data.state).toBe("success");
});

test("an unknown route or parameter is an error, and is recorded", async () => {
  const { github, api } = await shop();
  expect(await statusOf(api.repos.listTags(at))).toBe(400);
  expect(await statusOf(api.issues.listForRepo({ ...at, milestone: "1" }))).toBe(400);
  expect(github.unknown).toEqual([expect.stringContaining("/tags"), expect.stringContaining("milestone")]);
});

test("of a job's acts only a dispatch is delivered, and only with the declared inputs", async () => {
  const { github, api } = await shop();
  const dispatch = (inputs) =>
    statusOf(api.actions.createWorkflowDispatch({ ...at, workflow_id: "wake.yml", ref: "main", inputs }));
  await api.issues.create({ ...at, title: "Silent", labels: ["go"] });

  expect([await dispatch({}), await dispatch({ issue: "1", more: "" }), await dispatch({ issue: "1" })]).toEqual([
    422, 422, 204,
  ]);
  expect(github.events.delivered).toMatchObject([{ name: "workflow_dispatch", payload: { inputs: { issue: "1" } } }]);
});

test("events can be dropped, held and doubled", async () => {
  const { github, admin } = await shop();
  github.events.drop("issues.opened");
  github.events.hold("issues.labeled");
  github.events.double("issue_comment");
  const issue = admin.openIssue({ labels: ["go"] });
  admin.comment(issue, "Hello");
  github.events.release();

  expect(github.events.delivered.map(({ payload }) => payload.action)).toEqual(["created", "created", "labeled"]);
});

test("a fault strikes before or after the effect", async () => {
  const { github, repo, api } = await shop();
  const outcomes = [];
  for (const kind of ["before", "after", "rate-limit"]) {
    github.fault(/^POST .*\/issues$/, kind);
    outcomes.push([await statusOf(api.issues.create({ ...at, title: kind })), repo.issues.length]);
  }
  expect(outcomes).toEqual([
    [500, 0],
    [500, 1],
    [403, 1],
  ]);
});

test("each attempt of a run keeps its own conclusion", async () => {
  const { repo, api, admin } = await shop();
  const run = repo.startRun();
  admin.cancel(run);
  admin.rerun(run);

  const first = await api.actions.getWorkflowRunAttempt({ ...at, run_id: run.id, attempt_number: 1 });
  expect(first.data).toMatchObject({ status: "completed", conclusion: "cancelled" });
  const { data } = await api.actions.getWorkflowRun({ ...at, run_id: run.id });
  expect(data).toMatchObject({ status: "queued", conclusion: null, run_attempt: 2 });
});
