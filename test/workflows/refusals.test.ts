// Played without act. They are here since their rounds are too slow for the quick tests.
import { expect, test } from "vitest";
import { labelsOf, statusOf } from "../github/issue-contents.js";
import { simulatedShop } from "../github/simulated-workflow.js";
import { slices } from "../support/shop.js";
import { all } from "./shop.js";

const CI = ".github/workflows/ci.yml";
const ci = (version) => ({ [CI]: `# ${version}\non: push\njobs: {}\n` });

test("a branch that GitHub refuses for its workflows loses no round: the record is sealed, and the target merged", async () => {
  const shop = await simulatedShop({ slices, files: ci(1) });
  const { repo, maintainer } = shop;
  const issue = shop.start();
  const isDue = (title) => () => shop.pending[0]?.booking && shop.lastOrder(issue).title.includes(title);
  await shop.settle(isDue("code"));
  maintainer.push("main", ci(2));
  await shop.settle(isDue("Merge main"));
  expect(statusOf(issue)).toContain("GitHub refused to move slicegate/work/1");

  // The target's workflows change again while its merge is being proved.
  maintainer.push("main", ci(3));
  await shop.settle();
  const { pull } = shop.pull;
  expect([pull.draft, shop.statuses(), repo.git.run("show", `${pull.headSha}:${CI}`)]).toEqual([
    false,
    all("success"),
    ci(3)[CI].trim(),
  ]);
  expect(shop.rounds.filter((title) => /tests|code/.test(title) && !title.includes("Merge"))).toHaveLength(4);

  // The branch is made again at its old head.
  maintainer.push("main", ci(4));
  maintainer.deleteBranch(pull.head);
  await shop.settle();
  await shop.say(issue, "/slicegate retry");
  expect([labelsOf(issue), repo.git.run("show", `${pull.head}:${CI}`)]).toEqual([
    ["slicegate:ready"],
    ci(4)[CI].trim(),
  ]);
});

test("a full quota stops before an agent is paid, and a rule against the branch keeps the round that was", async () => {
  const shop = await simulatedShop();
  const { repo, maintainer } = shop;
  let calls = 0;
  shop.agent.tests = shop.agent.code = () => void calls++;
  const issue = shop.start();
  await shop.settle(() => shop.pending[0]?.booking);
  repo.storageIsFull = true;
  await shop.settle();
  expect([calls, ...labelsOf(issue)]).toEqual([0, "slicegate:escalated"]);
  expect(statusOf(issue)).toContain("artifact storage quota");

  repo.storageIsFull = false;
  repo.addRules("~ALL", { type: "required_signatures" });
  await shop.say(issue, "/slicegate retry");
  expect(statusOf(issue)).toMatch(/verified signatures[^]*slicegate doctor/);
  const days = repo.artifacts.map(({ expiresAt }) => Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000));
  expect(new Set(days)).toEqual(new Set([1, 3]));

  // A push to the branch that lags does not drop the work that its author could not see.
  repo.rulesets.pop();
  maintainer.push("slicegate/work/1", { "README.md": "Stock\n" });
  await shop.say(issue, "/slicegate retry");
  expect([calls, shop.statuses()]).toEqual([2, all("success")]);
  expect(repo.git.run("ls-tree", "-r", "--name-only", "slicegate/work/1")).toMatch(/README\.md[^]*src\/stock\.js/);
});

test("a job that times out is repeated, and a cancel pauses at once", async () => {
  const shop = await simulatedShop();
  const issue = shop.start();
  await shop.settle(() => shop.pending[0]?.booking);
  const timedOut = shop.pending.shift();
  timedOut.cancelJob("build", 360);
  timedOut.finish("cancelled");
  await shop.sweep();
  await shop.wake();
  expect(labelsOf(issue)).toEqual(["slicegate:building"]);

  const lose = async (job, minutes) => {
    const run = shop.pending.shift();
    run.cancelJob(job, minutes);
    await shop.finish(run, (receipts) => void (receipts.prove = ""));
    await shop.wake();
  };
  await lose("prove", 2);
  expect([shop.pending, ...labelsOf(issue)]).toEqual([[], "slicegate:waiting"]);
  expect(statusOf(issue)).toContain("A run was cancelled");
  expect(statusOf(issue)).not.toContain("Building");
});

test("the rules that stand before a merge are on the pull request, and answered threads are resolved", async () => {
  const shop = await simulatedShop();
  const { repo, maintainer } = shop;
  repo.requireStatuses(["ci"]);
  const parameters = { required_approving_review_count: 0, required_review_thread_resolution: true };
  repo.addRules("refs/heads/main", { type: "pull_request", parameters });
  const note = { severity: "note", path: slices[0].source, line: 1, message: "A name" };
  shop.agent.review = ({ stage }) => stage === "reviewer" && { verdict: "approve", findings: [note, note] };
  shop.start();
  await shop.settle();
  expect(shop.pull.body).toMatch(/Needs a person[^]*Approve workflows to run[^]*conversations to be resolved/);

  const { threads } = shop.pull.pull;
  maintainer.reply(shop.pull, threads[0], "That is our name for it.");
  repo.as("passer-by", "read").reply(shop.pull, threads[1], "Fine.");
  repo.isOnFreePlan = true;
  await shop.settle();
  expect(threads.map(({ isResolved }) => isResolved)).toEqual([true, false]);
  expect(shop.pull.body).toContain("on the Free plan");

  const newcomer = repo.as("newcomer", "read");
  repo.firstTimers.add("newcomer");
  const forked = newcomer.fork().push("typo", { "docs/typo.md": "Mended\n" });
  const held = newcomer.openPull({ head: "newcomer:typo" });
  await shop.settle();
  expect(shop.statuses(forked)).toEqual({});
  maintainer.comment(held, "/slicegate retry");
  await shop.settle();
  expect(shop.statuses(forked)).toEqual(all("success"));
});
