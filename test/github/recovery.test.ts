import { expect, test } from "vitest";
import { Store } from "../../src/git/store.js";
import { upload } from "../../src/github/client/artifacts.js";
import { all } from "../workflows/shop.js";
import { labelsOf, repliesOn, statusOf } from "./issue-contents.js";
import { simulatedShop } from "./simulated-workflow.js";

test("lost events, dead, racing and repeated runs, bad artifacts and moved labels cost at most the round in flight", async () => {
  const shop = await simulatedShop();
  const { github, repo, maintainer } = shop;
  github.events.hold("issues.labeled");
  const issue = shop.start();
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.wake();
  github.events.release();
  await shop.wake();
  expect(await shop.sweep()).toEqual([]);

  const linkTo = ({ id }) => `(${repo.url}/actions/runs/${id}/attempts/1)`;
  const dead = shop.pending.shift();
  dead.finish("failure");
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.wake();
  expect(statusOf(issue)).toContain(linkTo(dead));
  const cancelled = shop.pending.shift();
  maintainer.cancel(cancelled);
  maintainer.rerun(cancelled);
  await shop.open(cancelled);
  github.events.drop("workflow_dispatch");
  await shop.settle();
  expect(shop.rounds).toEqual(["The suite on the base"]);
  expect(await shop.sweep()).toEqual([issue.number]);

  const rival = await Store.create();
  await Promise.all([shop.wake(), shop.open(repo.startRun({ payload: { inputs: { issue: "1" } } }), rival)]);
  await rival.close();
  expect(shop.pending).toHaveLength(1);
  const [crashed] = shop.pending;
  await shop.finish(shop.pending.shift(), () => void (repo.artifacts = []));
  expect(statusOf(issue)).toContain(linkTo(crashed));
  await shop.settle(() => shop.rounds.length === 3);
  expect(statusOf(issue)).not.toContain("/actions/runs/");
  // The reviewer rejects the code, and another job of the run puts an approval in the verdict's place.
  shop.agent.review = () => ({ verdict: "reject", findings: [] });
  await shop.finish(shop.pending.shift(), async (receipts) => {
    const planted = await upload(shop.store, "planted", { output: { verdicts: [], calls: [] } });
    receipts.reviews = [`${planted.split(":")[0]}:${receipts.reviews[0].split(":")[1]}`];
  });
  expect(shop.lastDriven.log).toContain("is not what its job uploaded");
  expect(repo.pulls).toEqual([]);
  delete shop.agent.review;
  await shop.settle();
  expect(shop.rounds.map((title) => /base|scenarios|tests|code/.exec(title)[0]).join()).toBe(
    "base,tests,tests,code,code",
  );
  expect(shop.statuses()).toEqual(all("success"));

  const seal = repo.git.commit("refs/slicegate/1");
  repo.as("helper", "triage").label(issue, "slicegate:delivered");
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.settle();
  expect([issue.state, ...labelsOf(issue), repo.git.commit("refs/slicegate/1")]).toEqual([
    "open",
    "slicegate:ready",
    seal,
  ]);

  for (let times = 0; times < 2; times++) {
    github.events.drop("pull_request.closed");
    const { pull } = shop;
    maintainer.close(pull);
    expect(await shop.sweep()).toEqual([issue.number]);
    await shop.settle();
    expect(statusOf(issue)).toContain(`Pull request ${pull.number} was closed`);
    maintainer.reopen(pull);
    await shop.say(issue, "/slicegate retry");
  }

  github.events.drop(({ payload }) => payload.action === "closed", 2);
  maintainer.merge(shop.pull, "rebase");
  maintainer.close(issue);
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.settle();
  expect(labelsOf(issue)).toEqual(["slicegate:delivered"]);
  maintainer.reopen(issue);
  expect(await shop.say(issue, "/slicegate fix More.")).toContain("This work is delivered");
  expect(issue.state).toBe("open");
  expect(await shop.sweep()).toEqual([]);
  expect(repo.pulls).toHaveLength(1);
});

test("server errors and rate limits make no second comment or pull request, and what needs a person is on the issue", async () => {
  const shop = await simulatedShop({
    settings: { autonomy: "autonomous" },
    repository: { actionsMayCreatePulls: false },
  });
  const { github, repo, maintainer } = shop;
  const faults = [
    github.fault(/POST \/graphql/, "rate-limit"),
    github.fault(/POST .*\/comments$/, "after"),
    github.fault(/POST .*\/statuses\//, "secondary-rate-limit"),
    github.fault(/DELETE .*\/labels\//, "after"),
    github.fault(/POST .*\/git-receive-pack/, "forbidden", 3),
    github.fault(/POST .*\/git-receive-pack/, "after"),
  ];
  const issue = shop.start();
  await shop.settle();
  expect(shop.errors.splice(0)).toHaveLength(1);
  expect(statusOf(issue)).toContain("GitHub refused the push");

  repo.disabledWorkflows.add("slicegate.yml");
  await shop.say(issue, "/slicegate retry");
  expect(statusOf(issue)).toContain("The next run did not start");
  repo.disabledWorkflows.clear();
  await shop.sweep();
  await shop.settle();
  expect(statusOf(issue)).toContain("Allow GitHub Actions to create and approve pull requests");

  repo.actionsMayCreatePulls = true;
  faults.push(github.fault(/POST .*\/pulls$/, "before"), github.fault(/POST .*\/pulls$/, "after"));
  repo.requireStatuses(["ci"]);
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.settle();
  expect(statusOf(issue)).toMatch(/did not let Slicegate merge.*"ci" is expected/);

  repo.rulesets.pop();
  faults.push(github.fault(/PUT .*\/merge$/, "after"));
  maintainer.review(shop.pull, "APPROVE");
  await shop.settle();
  expect([issue.state, ...labelsOf(issue)]).toEqual(["closed", "slicegate:delivered"]);
  expect([issue.comments.length, repliesOn(issue).length, repo.pulls.length, shop.rounds.length]).toEqual([3, 1, 1, 3]);
  expect(faults.filter(({ left }) => left > 0)).toEqual([]);
});
