import { expect, test } from "vitest";
import { slices } from "../support/shop.js";
import { all } from "../workflows/shop.js";
import { labelsOf, statusOf } from "./issue-contents.js";
import { simulatedShop } from "./simulated-workflow.js";

const [{ source, code }] = slices;

test("a draft opens with the first slice; other pull requests pass unless they hold its commits; a queue proves its own", async () => {
  const shop = await simulatedShop({ slices });
  const { repo, maintainer } = shop;
  const note = (line) => ({ severity: "note", path: source, line, message: `About line ${line}` });
  shop.agent.review = ({ stage }) =>
    stage === "reviewer" && { verdict: "approve", findings: [note(shop.pull ? 99 : 1)] };
  const issue = shop.start();
  await shop.settle(() => shop.pull);
  const { pull } = shop.pull;
  expect([pull.draft, shop.statuses()]).toEqual([true, all("pending")]);

  const outsider = repo.as("outsider", "read");
  const fork = outsider.fork();
  const honest = fork.push("typo", { "docs/typo.md": "Mended\n" });
  // The branch has the name of Slicegate's own.
  const smuggling = fork.push(pull.head, { "docs/more.md": "More\n" });
  const early = pull.headSha;
  const others = ["typo", pull.head].map((branch) => outsider.openPull({ head: `outsider:${branch}` }));
  maintainer.push("copy", {}, { from: early });
  repo.git.run("update-ref", "refs/heads/copy", early);
  shop.github.events.drop("pull_request.opened");
  const unheard = maintainer.push("quiet", { "docs/quiet.md": "Quiet\n" });
  maintainer.openPull({ head: "quiet" });
  maintainer.openPull({ head: "copy" });
  await shop.wake();
  expect(await shop.sweep()).toEqual([]);
  expect([honest, unheard, smuggling, early].map((commit) => shop.statuses(commit))).toEqual(
    ["success", "success", "failure", "pending"].map(all),
  );

  await shop.settle();
  expect([pull.draft, shop.statuses()]).toEqual([false, all("success")]);
  expect(pull.reviews.map(({ comments }) => comments.map(({ line }) => line))).toEqual([[1], []]);
  expect(pull.reviews[1].body).toContain("About line 99");

  const ahead = maintainer.enqueue(others[0]);
  await shop.settle();
  ahead.land();
  const queued = maintainer.enqueue(shop.pull, "squash");
  await shop.wake();
  expect(() => queued.land()).toThrow();
  await shop.settle();
  expect(shop.rounds.at(-1)).toContain("Merge queue commit");
  queued.land();
  await shop.settle();
  expect([issue.state, ...labelsOf(issue)]).toEqual(["closed", "slicegate:delivered"]);

  await shop.sweep();
  expect(shop.statuses(smuggling)).toEqual(all("success"));
  const later = maintainer.push(pull.head, { "docs/later.md": "Later\n" });
  maintainer.openPull({ head: pull.head });
  await shop.settle();
  expect(shop.statuses(later)).toEqual(all("success"));
});

test("a conflict and a push are proved again, and only the proved head on the target is delivery", async () => {
  const shop = await simulatedShop();
  const { repo, maintainer } = shop;
  const issue = shop.start();
  await shop.settle();
  const { pull } = shop.pull;

  maintainer.push("main", { "docs/apart.md": "Apart\n" });
  expect(await shop.sweep()).toEqual([]);
  const moved = maintainer.push("main", { [source]: "// Theirs\n" });
  shop.agent.code = () => ({ files: { [source]: `// Theirs\n${code}` } });
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.settle();
  expect(repo.git.contains(pull.headSha, moved)).toBe(true);
  expect(shop.statuses()).toEqual(all("success"));
  const proved = pull.headSha;

  maintainer.push("release", {}, { from: "main" });
  pull.base = "release";
  maintainer.merge(shop.pull, "squash");
  await shop.settle();
  expect(statusOf(issue)).toMatch(/merged into release, and that is not delivery\. Neither/);
  await shop.say(issue, "/slicegate retry");
  expect(shop.pull.pull).toMatchObject({ base: "main", headSha: proved, draft: false });

  maintainer.push(pull.head, { [source]: `${code}// BROKEN\n` });
  await shop.settle();
  expect(shop.statuses()["slicegate/tests"]).toBe("failure");
  expect(labelsOf(issue)).toEqual(["slicegate:refused"]);

  // An administrator merges a push before it is proved.
  maintainer.push(pull.head, { [source]: `// Ours\n${code}` });
  repo.rulesets = [];
  maintainer.merge(shop.pull, "merge");
  await shop.settle();
  expect(statusOf(issue)).toMatch(/not delivery\. That commit was not proved/);
  expect(issue.state).toBe("open");
  await shop.say(issue, "/slicegate retry");
  expect([issue.state, ...labelsOf(issue)]).toEqual(["closed", "slicegate:delivered"]);
  expect(repo.pulls).toHaveLength(2);
});

test("a review's change request gets a fix round, and does not answer another slice's question", async () => {
  const shop = await simulatedShop({ slices });
  shop.agent.code = ({ slice }) => slice === slices[1] && { status: "blocked", question: "How many?" };
  const issue = shop.start();
  await shop.settle();
  shop.agent = {};
  shop.maintainer.review(shop.pull, "REQUEST_CHANGES", { body: "Rename the variable in stock.js" });
  await shop.settle();
  expect(statusOf(issue)).toContain("How many?");
  await shop.say(issue, "/slicegate answer Three");
  expect(shop.rounds.at(-1)).toContain("requested changes");
});

test("a force-push while a round is in flight stays", async () => {
  const shop = await simulatedShop({ slices });
  shop.agent.code = ({ slice }) => slice === slices[0] && { files: { [source]: code, "customers.csv": "Ann\n" } };
  shop.start();
  await shop.settle(() => shop.rounds.some((title) => /reorder.*tests/.test(title)));
  shop.maintainer.push("slicegate/work/1", { [source]: code }, { from: "slicegate/work/1~1" });
  await shop.settle();
  expect(shop.statuses()).toEqual(all("success"));
  expect(shop.repo.git.run("log", "--name-only", "slicegate/work/1")).not.toContain("customers.csv");
});
