import { expect, test } from "vitest";
import { labelsOf, repliesOn, statusOf } from "../github/issue-contents.js";
import { testGitHub } from "../stand-in/index.js";
import { slices } from "../support/shop.js";
import { all, REFERENCES, shopOn, statusesOn } from "./shop.js";

const one = slices.slice(0, 1);

test("a plan gate, a cancel and resume, a person's push, a fork's pull request and a squash merge", async () => {
  const github = await testGitHub({ act: true });
  const { repo, maintainer } = shopOn(github, { slices: one, settings: { autonomy: "supervised" } });
  const issue = maintainer.openIssue({ body: REFERENCES });
  maintainer.label(issue, "bug");
  maintainer.comment(issue, "The settings are in .github/slicegate.yml.");
  await github.idle();
  expect(github.jobs).toEqual([]);

  maintainer.label(issue, "ai-planned");
  await github.idle();
  expect(labelsOf(issue)).toEqual(["slicegate:waiting"]);
  expect(statusOf(issue)).toContain("/slicegate approve");

  const builds = () => github.jobs.filter(({ job }) => job === "build");
  maintainer.comment(issue, "/slicegate approve");
  const { run } = await github.until(() => builds()[1]);
  maintainer.cancel(github.runs.find(({ id }) => id === run));
  repo.fireSchedule();
  await github.idle();
  expect(statusOf(issue)).toContain("A run was cancelled");

  maintainer.comment(issue, "/slicegate retry");
  await github.idle();
  const [pull] = repo.pulls;
  expect(statusesOn(repo, pull.pull.headSha)).toEqual(all("success"));
  // The tests, and the code twice.
  expect(builds()).toHaveLength(3);
  expect(repliesOn(issue)).toHaveLength(2);

  const pushed = maintainer.push(pull.pull.head, { "README.md": "Stock\n" });
  await github.until(() => statusesOn(repo, pushed)["slicegate/scenarios"] === "pending");
  await github.idle();
  expect(statusesOn(repo, pushed)).toEqual(all("success"));
  expect(github.runs.filter(({ jobs }) => jobs.review === "success" && jobs.build === "skipped")).toHaveLength(1);

  const outsider = repo.as("outsider", "read");
  const forked = outsider.fork().push("typo", { "docs/typo.md": "Mended\n" });
  outsider.openPull({ head: "outsider:typo" });
  await github.idle();
  expect(statusesOn(repo, forked)).toEqual(all("success"));
  expect(repo.statusesOn(forked)[0].description).toContain("Not applicable");

  maintainer.merge(pull, "squash");
  await github.idle();
  expect([issue.state, ...labelsOf(issue)]).toEqual(["closed", "slicegate:delivered"]);
  expect(github.unknown).toEqual([]);
});

test("two issues that claim the same file take turns", async () => {
  const github = await testGitHub({ act: true });
  // The second issue only changes the file, so that it needs no tests round.
  const plan = "# Tidy\n\n### Task 1: Refactor the stock module\n\n**Files:**\n- Modify: `src/stock.js`\n";
  const agent = {
    plan: ({ prompt, honest }) => (prompt.includes("Refactor the stock") ? { scenarios: [] } : honest()),
    code: ({ prompt, slice, write }) =>
      write(slice.source, slice.code + (prompt.includes("Refactor") ? "// Tidy\n" : "")),
  };
  const files = { "docs/tidy.md": plan, "docs/why.md": "# Tidy\n\nNothing changes for a clerk.\n" };
  const { repo, maintainer } = shopOn(github, { slices: one, agent, files });
  const first = maintainer.openIssue({ body: REFERENCES, labels: ["ai-planned"] });
  const body = "Superpowers-Spec: docs/why.md\nSuperpowers-Plan: docs/tidy.md";
  const second = maintainer.openIssue({ body, labels: ["ai-planned"] });
  await github.idle();
  // A plan without a scenario waits for a person.
  maintainer.comment(second, "/slicegate approve");
  await github.idle();
  expect([first, second].flatMap(labelsOf)).toEqual(["slicegate:ready", "slicegate:queued"]);
  expect(statusOf(second)).toMatch(/Issue 1 changes src\/stock\.js/);

  maintainer.merge(repo.pulls[0], "rebase");
  await github.idle();
  maintainer.merge(repo.pulls[1], "merge");
  await github.idle();
  expect([first, second].flatMap(labelsOf)).toEqual(["slicegate:delivered", "slicegate:delivered"]);
  expect(repo.git.run("show", "main:src/stock.js")).toContain("// Tidy");
  expect(github.unknown).toEqual([]);
});
