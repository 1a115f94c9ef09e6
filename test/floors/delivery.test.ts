import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { run } from "../../src/actions/verify-delivery.js";
import { delivery } from "../../src/floors/delivery.js";
import { Git } from "../../src/git/git.js";
import { deliveryFacts } from "../../src/stages/prove/delivery.js";
import { slicegate } from "../support/cli.js";
import { commit, git, makeRepo, scratch, write } from "../support/repo.js";

/** Thirty lines, with `edits` after the lines that they name. */
const text = (edits = {}) => Array.from({ length: 30 }, (_, n) => `line ${n}\n${edits[n] ?? ""}`).join("");
const work = { 5: "one\n", 15: "two\n" };
const other = { 25: "other\n" };

function project() {
  const repo = makeRepo({ a: text() });
  git(repo, "switch", "-qc", "work");
  const first = commit(repo, { a: text({ 5: work[5] }) });
  const head = commit(repo, { a: text(work), "b é.bin": "\0one" });
  git(repo, "switch", "-q", "main");
  const squash = (files = {}) => (git(repo, "merge", "--squash", "work"), commit(repo, files, "Squash"));
  return { repo, first, head, squash, in: (...args) => git(repo, ...args), add: (files) => commit(repo, files) };
}

const outcome = async (repo, head, pullRequest) =>
  delivery(await deliveryFacts(new Git(repo), { commit: head, target: "main", targetName: "main", pullRequest }))
    .outcome;

const delivered = {
  "a merge": (p) => (p.add({ c: "c" }), p.in("merge", "work")),
  "a squash between other edits of the same file": (p) => {
    p.add({ a: text({ 7: "near\n" }) });
    p.squash();
    p.add({ a: "rewritten" });
  },
  "a rebase": (p) => (p.add({ a: text(other) }), p.in("cherry-pick", p.first, p.head)),
  "picks with other work between them": (p) => {
    p.in("cherry-pick", "-x", p.first);
    p.add({ a: text({ 5: work[5], ...other }) });
    p.in("cherry-pick", p.head);
  },
  "a squash onto a target that had made one of the edits": (p) => {
    p.add({ a: text({ 5: work[5], ...other }) });
    p.squash();
  },
  "a squash after the file was renamed": (p) => (p.add({ a: null, moved: text() }), p.squash()),
  "a squash on a branch that was merged with more": (p) => {
    p.in("switch", "-qc", "develop");
    p.squash();
    p.add({ a: text({ ...work, ...other }) });
    p.in("switch", "-q", "main");
    p.in("merge", "--no-ff", "develop");
  },
  "a squash that was reverted later": (p) => p.in("revert", p.squash()),
  "a squash and then a merge": (p) => (p.squash(), p.add({ c: "c" }), p.in("merge", "work")),
  "a change applied again after it was dropped": (p) => {
    p.in("merge", "--no-ff", "-s", "ours", "work");
    p.add({ a: text(work), "b é.bin": "\0one" });
  },
};
const undelivered = {
  "a merge into another branch": (p) => (p.in("switch", "-qc", "develop"), p.in("merge", "--no-ff", "work")),
  "a part": (p) => p.in("cherry-pick", "-x", p.first),
  "parts that were never there together": (p) => {
    p.in("cherry-pick", "-x", p.first);
    p.in("revert", "HEAD");
    p.in("cherry-pick", p.head);
  },
  "other white space": (p) => p.squash({ a: text({ ...work, 5: "one \n" }) }),
  "other binary content": (p) => p.squash({ "b é.bin": "\0two" }),
  "another mode": (p) => (chmodSync(join(p.repo, "a"), 0o755), p.add({ a: text(work), "b é.bin": "\0one" })),
  "the same lines in another place": (p) => p.squash({ a: text({ 6: work[5], 15: work[15] }) }),
  "a squash with one more file": (p) => p.squash({ extra: "extra" }),
  "a merge that took nothing": (p) => (p.add({ c: "c" }), p.in("merge", "-s", "ours", "work"), p.add({ d: "d" })),
};

test.each([
  ...Object.entries(delivered).map(([name, land]) => [name, "pass", land]),
  ...Object.entries(undelivered).map(([name, land]) => [name, "refuse", land]),
])("%s: %s", async (_, expected, land) => {
  const p = project();
  land(p);
  expect(await outcome(p.repo, p.head)).toBe(expected);
});

test("an empty change is not delivered by being empty", async () => {
  const p = project();
  p.in("switch", "-qc", "empty");
  expect(await outcome(p.repo, p.add({}))).toBe("refuse");
});

test("a pull request counts only with the reviewed head and its merge on the target", async () => {
  const p = project();
  const mergeCommit = p.squash();
  const gone = "1".repeat(40);
  expect(await outcome(p.repo, p.head, { head: p.head, mergeCommit })).toBe("pass");
  expect(await outcome(p.repo, gone, { head: gone, mergeCommit })).toBe("pass");
  expect(await outcome(p.repo, p.first, { head: p.head, mergeCommit })).toBe("refuse");
  expect(await outcome(p.repo, p.head, { head: p.head, mergeCommit: p.first })).toBe("refuse");
  expect(await outcome(p.repo, p.head, { head: p.head })).toBe("refuse");
});

test("a bare repository is only read, and its drivers do not run", async () => {
  const p = project();
  p.add({ a: text(other) });
  p.squash();
  const [bare, mark] = [scratch(), join(scratch(), "ran")];
  p.in("clone", "-q", "--bare", ".", bare);
  write(bare, { "info/attributes": "* diff=own merge=own\n" });
  for (const key of ["diff.own.command", "diff.own.textconv", "merge.own.driver"])
    git(bare, "config", key, `touch ${mark}`);
  const before = readdirSync(bare, { recursive: true });
  expect(await outcome(bare, p.head)).toBe("pass");
  expect(readdirSync(bare, { recursive: true })).toEqual(before);
  expect(existsSync(mark)).toBe(false);
});

test("in a shallow clone the command says what to fetch, and the action fetches it", async () => {
  const p = project();
  p.squash();
  p.add({ c: "c" });
  p.in("tag", "release", "work");
  const cwd = scratch();
  p.in("clone", "-q", "--depth=1", "--branch=work", `file://${p.repo}`, cwd);
  const verify = (target) => slicegate(["verify", "--json", "--commit", p.head, "--target", target], { cwd });
  git(cwd, "fetch", "-q", "--depth=1", "origin", "main:refs/remotes/origin/main");
  const [shallow, tag] = await Promise.all([verify("main"), verify("release")]);
  expect(shallow).toMatchObject({ code: 2, json: { reason: expect.stringContaining("--unshallow") } });
  expect(tag).toMatchObject({ code: 2, json: { reason: expect.stringContaining('no branch "release"') } });

  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("GITHUB_WORKSPACE", cwd).stubEnv("INPUT_COMMIT", p.head).stubEnv("INPUT_TARGET", "main");
  expect((await run()).outcome).toBe("pass");
  expect(await verify("main")).toMatchObject({ code: 0, json: { targetName: "origin/main" } });
  p.in("switch", "-q", "work");
  vi.stubEnv("INPUT_COMMIT", p.add({ later: "later" }));
  expect((await run()).outcome).toBe("refuse");
  vi.stubEnv("INPUT_COMMIT", "1".repeat(40));
  await expect(run()).rejects.toThrow("no commit");
});
