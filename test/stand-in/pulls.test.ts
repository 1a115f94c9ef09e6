import { expect, test } from "vitest";
import { at, shop, statusOf } from "./shop.js";

const pull = { ...at, pull_number: 1 };

test("a pull request needs the switch, new commits and no twin", async () => {
  const { repo, api, admin } = await shop({ actionsMayCreatePulls: false });
  admin.push("work", { "b.txt": "b" });
  const open = (head, base) => statusOf(api.pulls.create({ ...at, title: "Work", head, base }));

  expect(await open("work", "main")).toBe(403);
  repo.actionsMayCreatePulls = true;
  expect([await open("main", "work"), await open("work", "main"), await open("work", "main")]).toEqual([422, 201, 422]);
  expect((await api.pulls.list({ ...at, head: "acme:work" })).data).toHaveLength(1);
  expect((await api.pulls.list({ ...at, head: "acme:other" })).data).toHaveLength(0);
});

test("a merge needs a ready pull request, the expected head and the required statuses on it", async () => {
  const { repo, api, admin } = await shop();
  repo.requireStatuses(["proof"]);
  const old = admin.push("work", { "b.txt": "b" });
  const issue = admin.openPull({ head: "work", draft: true });
  const pass = (sha) => api.repos.createCommitStatus({ ...at, sha, context: "proof", state: "success" });
  await pass(old);

  await expect(api.pulls.merge(pull)).rejects.toThrow("draft");
  admin.setDraft(issue, false);
  const sha = admin.push("work", { "b.txt": "c" });
  await expect(api.pulls.merge(pull)).rejects.toThrow('"proof" is expected');
  await pass(sha);
  expect(await statusOf(api.pulls.merge({ ...pull, sha: old }))).toBe(409);

  const queued = admin.enqueue(issue);
  expect(() => queued.land()).toThrow('"proof" is expected');
  await pass(queued.sha);
  expect(queued.land()).toBe(repo.git.tip("main"));
});

test.each([
  ["merge", 5],
  ["squash", 3],
  ["rebase", 4],
])("%s lands the change with real git", async (merge_method, commits) => {
  const { repo, api, admin } = await shop();
  admin.push("work", { "b.txt": "b" });
  const head = admin.push("work", { "c.txt": "c" });
  admin.push("main", { "d.txt": "d" });
  admin.openPull({ head: "work" });
  await api.pulls.merge({ ...pull, merge_method });

  expect((await api.pulls.get(pull)).data).toMatchObject({ merged: true, merge_commit_sha: repo.git.tip("main") });
  expect(repo.git.run("ls-tree", "--name-only", "main")).toContain("b.txt\nc.txt\nd.txt");
  expect(Number(repo.git.run("rev-list", "--count", "main"))).toBe(commits);
  expect(repo.git.contains("main", head)).toBe(merge_method === "merge");
});

test("a fork's pull request follows its branch, and a conflict stops the merge", async () => {
  const { repo, admin } = await shop({ private: false });
  const fork = repo.as("outsider").fork();
  fork.push("work", { "a.txt": "theirs" });
  const issue = repo.as("outsider").openPull({ head: "outsider:work" });
  const sha = fork.push("work", { "b.txt": "b" });
  admin.push("main", { "a.txt": "ours" });

  expect(repo.git.commit("refs/pull/1/head")).toBe(sha);
  expect(() => admin.merge(issue)).toThrow("not mergeable");
});

test("a review comments only on lines in the diff, and an author cannot approve", async () => {
  const { api, admin } = await shop();
  admin.push("work", { "a.txt": "one\n2\n3\n4\n5\n6\n7\n8\n9\n" });
  await api.pulls.create({ ...at, title: "Work", head: "work", base: "main" });
  const comment = (line) =>
    statusOf(api.pulls.createReview({ ...pull, event: "COMMENT", comments: [{ path: "a.txt", line, body: "Hm" }] }));

  expect([await comment(4), await comment(5)]).toEqual([200, 422]);
  expect(await statusOf(api.pulls.createReview({ ...pull, event: "APPROVE" }))).toBe(422);
  expect((await api.pulls.listReviews(pull)).data).toMatchObject([{ state: "COMMENTED" }]);
});
