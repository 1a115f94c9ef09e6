import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { commit, git, scratch } from "../support/repo.js";
import { GIT_ENV } from "./git/bare.js";
import { shop } from "./shop.js";

async function clone() {
  const setting = await shop();
  const folder = scratch();
  // The server is in this process, so git must not block it.
  const remote = (permissions, ...args) => {
    const secret = permissions && btoa(`x-access-token:${setting.run.token("job", permissions)}`);
    const header = secret ? ["-c", `http.extraHeader=Authorization: Basic ${secret}`] : [];
    const env = { ...GIT_ENV, HOME: folder, GIT_TERMINAL_PROMPT: "0" };
    return promisify(execFile)("git", [...header, ...args], { cwd: folder, env });
  };
  await remote({ contents: "read" }, "clone", setting.repo.url, ".");
  return { ...setting, folder, remote, push: (...args) => remote({ contents: "write" }, "push", "origin", ...args) };
}

test("a private repository is fetched with a token: by hash, shallow and partial", async () => {
  const { github, admin, folder, remote } = await clone();
  const sha = admin.push("main", { "b.txt": "b" });
  admin.push("main", { "b.txt": "c" });

  await expect(remote(undefined, "fetch")).rejects.toThrow("could not read Username");
  await expect(remote({ issues: "write" }, "fetch")).rejects.toThrow("not found");
  await remote({ contents: "read" }, "fetch", "--depth=1", "--filter=blob:none", "origin", sha);
  expect(git(folder, "rev-list", "--objects", "--missing=print", sha)).toMatch(/^\?/m);
  expect((await remote({ contents: "read" }, "show", `${sha}:b.txt`)).stdout).toBe("b");
  expect((await fetch(`${github.serverUrl}/user`)).status).toBe(401);
});

test("a push needs write access, may hold custom refs, and is atomic", async () => {
  const { github, repo, folder, remote, push } = await clone();
  const sha = commit(folder, { "b.txt": "b" });
  await expect(remote({ contents: "read" }, "push", "origin", "HEAD:refs/heads/work")).rejects.toThrow("403");
  await push("--atomic", "HEAD:refs/heads/work", "HEAD:refs/slicegate/7");
  expect(github.events.raised).toMatchObject([{ name: "push", silent: true, payload: { after: sha } }]);

  repo.requireStatuses(["proof"]);
  commit(folder, { "b.txt": "c" });
  await expect(push("--atomic", "HEAD:main", "HEAD:refs/slicegate/7")).rejects.toThrow("rule violations");
  await expect(push("HEAD:refs/pull/1/head")).rejects.toThrow("hidden ref");
  expect(repo.git.commit("refs/slicegate/7")).toBe(sha);
});

test("a job cannot push a changed workflow, nor a stale one that no other branch has", async () => {
  const { admin, folder, push } = await clone();
  await push("HEAD:refs/heads/early", "HEAD:refs/kept/early");
  admin.push("main", { ".github/workflows/wake.yml": "on: push\n" });
  commit(folder, { "b.txt": "b" });

  await expect(push("HEAD:refs/heads/early")).rejects.toThrow("`workflows` permission");
  await push("HEAD:refs/heads/late");
  for (const branch of ["early", "late"]) admin.deleteBranch(branch);
  for (const ref of ["heads/early", "kept/early"])
    await expect(push(`HEAD:refs/${ref}`)).rejects.toThrow("`workflows` permission");
  admin.push("cover", {}, { from: "main~1" });
  commit(folder, { ".github/workflows/new.yml": "on: push\n" });
  await expect(push("HEAD:refs/heads/early")).rejects.toThrow("`workflows` permission");
});
