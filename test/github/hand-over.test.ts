import { expect, test } from "vitest";
import { testGitHub } from "../stand-in/index.js";
import { slicegate } from "../support/cli.js";
import { commit, git, makeRepo, scratch } from "../support/repo.js";
import { shopFiles, slices } from "../support/shop.js";
import { all, CONTEXTS, statusesOn } from "../workflows/shop.js";

test("run --repo ends in the same pull request and statuses, once its base is on GitHub", async () => {
  const github = await testGitHub();
  const cwd = makeRepo(shopFiles({ slices: slices.slice(0, 1) }));
  const repo = github.createRepo("acme/shop", { from: cwd });
  repo.requireStatuses(CONTEXTS);
  const maintainer = repo.as("maintainer", "maintain");
  const args = ["run", "--spec", "docs/spec.md", "--plan", "docs/plan.md", "--repo", "acme/shop", "--json"];
  const env = { ...github.env, HOME: scratch(), GH_TOKEN: maintainer.token() };
  const run = async () => (await slicegate(args, { cwd, env })).json;

  commit(cwd, { "README.md": "Not pushed\n" });
  expect(await run()).toMatchObject({
    outcome: "escalate",
    reason: expect.stringContaining("lacks commits of your main"),
  });
  expect(repo.pulls).toEqual([]);

  repo.git.run("update-ref", "refs/heads/main", repo.git.take(cwd, "main"));
  github.fault(/POST .*\/pulls$/, "after");
  const { outcome, head, pullRequest } = await run();
  expect([outcome, pullRequest]).toEqual(["pass", `${repo.url}/pull/1`]);
  expect(repo.pulls.map(({ pull }) => [pull.headSha, pull.draft])).toEqual([[head, false]]);
  expect(statusesOn(repo, head)).toEqual(all("success"));
  expect(github.unknown).toEqual([]);
});

test("run --repo publishes no commit with a secret: not when refused, deleted by a later one, or taken back", async () => {
  const github = await testGitHub();
  const cwd = makeRepo(shopFiles({ slices: slices.slice(0, 1) }));
  const repo = github.createRepo("acme/shop", { from: cwd });
  const args = ["run", "--spec", "docs/spec.md", "--plan", "docs/plan.md", "--repo", "acme/shop", "--json"];
  const env = { ...github.env, HOME: scratch(), GH_TOKEN: repo.as("maintainer", "maintain").token() };
  const run = async () => (await slicegate(args, { cwd, env })).json;
  const { branch, head } = await run();
  const push = (files) => {
    git(cwd, "switch", "-q", branch);
    const pushed = commit(cwd, files);
    git(cwd, "switch", "-q", "main");
    return pushed;
  };

  const bad = push({ "config.txt": `token=${"ghp_" + "aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dE3fG5"}\n` });
  const refusal = { outcome: "refuse", reason: expect.stringContaining(`${bad.slice(0, 7)} adds what looks like`) };
  expect(await run()).toMatchObject(refusal);
  push({ "config.txt": "token=\n" });
  expect(await run()).toMatchObject(refusal);
  git(cwd, "branch", "-f", branch, head);
  expect((await run()).outcome).toBe("pass");
  expect(repo.git.run("rev-list", "--all")).not.toContain(bad);
});
