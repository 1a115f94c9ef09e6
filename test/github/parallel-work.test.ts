import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { manySlices, planFor, shopFiles, slices, specFor } from "../support/shop.js";
import { all, REFERENCES, statusesOn } from "../workflows/shop.js";
import { commandIn, labelsOf, repliesOn, statusOf } from "./issue-contents.js";
import { simulatedShop } from "./simulated-workflow.js";

test("independent units run side by side within the budget of requests, and an issue that claims their files waits until they are paused", async () => {
  const shop = await simulatedShop({ slices: manySlices(2), independent: true });
  const { github, repo, maintainer } = shop;
  const first = shop.start();
  await shop.settle(() => shop.rounds.length === 2);
  expect(shop.pending).toHaveLength(2);

  const requestsOfSweep = async () => {
    const before = github.requests.length;
    expect(await shop.sweep()).toEqual([]);
    return github.requests.length - before;
  };
  const forOne = await requestsOfSweep();
  const copies = Array.from({ length: 99 }, () => maintainer.openIssue());
  for (const copy of copies) Object.assign(copy, { labels: first.labels, timeline: first.timeline });
  const seal = repo.git.commit("refs/slicegate/1");
  const folder = join(repo.git.path, "refs/slicegate");
  for (const { number } of copies) writeFileSync(join(folder, String(number)), `${seal}\n`);
  expect(await requestsOfSweep()).toBeLessThanOrEqual(2 * forOne);
  for (const { number } of copies) rmSync(join(folder, String(number)));
  repo.issues.length = 1;

  const before = github.requests.length;
  await shop.settle();
  const asked = github.requests.slice(before).filter(({ kind }) => kind === "rest" || kind === "graphql");
  expect(asked.length).toBeLessThanOrEqual(2 * 25);
  expect(shop.statuses()).toEqual(all("success"));

  const second = shop.start();
  await shop.settle();
  expect(labelsOf(second)).toEqual(["slicegate:queued"]);
  expect(statusOf(second)).toMatch(/Issue 1 changes src\/item0x\.js/);
  expect(await shop.sweep()).toEqual([]);
  maintainer.unlabel(first, "ai-planned");
  await shop.wake();
  expect([first, second].flatMap(labelsOf)).toEqual(["slicegate:waiting", "slicegate:building"]);

  // A plan that keeps nothing empties the pull request, and GitHub closes it. That is no wish to stop.
  maintainer.push("main", { "docs/plan.md": planFor(slices), "docs/spec.md": specFor(slices) });
  maintainer.label(first, "ai-planned");
  await shop.wake();
  maintainer.comment(first, commandIn(repliesOn(first).at(-1)));
  await shop.wake();
  maintainer.dispatch("slicegate.yml", { issue: "1" });
  await shop.wake();
  expect([shop.pull.state, ...labelsOf(first)]).toEqual(["closed", "slicegate:planning"]);
});

test("a campaign makes each sub-issue once, says which needs a person, and sets pieces up from its own base", async () => {
  const files = { ".github/actions/slicegate-setup/action.yml": "runs: { using: composite, steps: [] }\n" };
  const shop = await simulatedShop({ slices, files });
  const { github, repo } = shop;
  const base = repo.git.tip("main");
  github.fault(/POST .*\/issues$/, "after");
  shop.agent.tests = ({ slice }) => slice === slices[1] && { status: "blocked", question: "Which bin?" };
  const issue = shop.start(REFERENCES, "ai-campaign");
  await shop.settle();

  const [first, second] = issue.subIssues;
  expect(repo.issues.filter(({ pull }) => !pull)).toEqual([issue, first, second]);
  expect([first.state, second.state]).toEqual(["closed", "open"]);
  expect(statusOf(issue)).toContain(`A person is needed in these sub-issues: ${second.number}.`);
  expect(github.runs.findLast(({ ticket }) => ticket).ticket).toMatchObject({ issue: second.number, setup: base });
  expect(await shop.sweep()).toEqual([]);
  shop.agent.tests = () => ({ status: "blocked", question: "Which bin, again?" });
  expect(await shop.say(second, "/slicegate replan")).toContain("all work is kept");

  const smuggled = shop.maintainer.push("early", {}, { from: shop.pull.pull.base });
  shop.maintainer.openPull({ head: "early" });
  shop.maintainer.comment(second, "/slicegate answer The first.");
  await shop.wake();
  expect(shop.statuses(smuggled)).toEqual(all("failure"));
  expect(statusOf(issue)).not.toContain("A person is needed");
});

test("an issue is built in another repository, if that is allowed and the App reaches it", async () => {
  const one = slices.slice(0, 1);
  const shop = await simulatedShop({
    settings: { repositories: ["acme/api"] },
    files: { "docs/plan.md": "# Not this\n" },
  });
  const { github, repo, maintainer } = shop;
  const files = { ...shopFiles({ slices: one }) };
  delete files["docs/spec.md"];
  const target = github.createRepo("acme/api", { files });

  const stray = shop.start(`${REFERENCES}\nSlicegate-Repository: acme/other`);
  const issue = shop.start(`${REFERENCES}\n**Slicegate-Repository:** ${github.serverUrl}/Acme/API`);
  await shop.settle();
  expect(statusOf(stray)).toContain("acme/other is not among the `repositories`");
  expect(statusOf(issue)).toContain("needs a GitHub App");

  const permissions = { contents: "write", "pull-requests": "write", statuses: "write" };
  shop.app = github.createApp("builder", { repos: [repo, target], permissions });
  maintainer.unlabel(issue, "ai-planned");
  maintainer.label(issue, "ai-planned");
  await shop.settle();
  const [pull] = target.pulls;
  expect(statusesOn(target, pull.pull.headSha)).toEqual(all("success"));
  expect(pull.body).toContain(`acme/shop#${issue.number}`);

  target.as("owner", "admin").merge(pull, "merge");
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.settle();
  expect([issue.state, ...labelsOf(issue), repo.pulls.length]).toEqual(["closed", "slicegate:delivered", 0]);
});
