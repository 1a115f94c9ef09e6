import { expect, test } from "vitest";
import { planFor, slices } from "../support/shop.js";
import { commandIn, repliesOn } from "./issue-contents.js";
import { simulatedShop } from "./simulated-workflow.js";

const BRANCH = "slicegate/work/1";

/** A proved branch with a person's commit on it, and then a plan whose only slice has changed. */
async function withChangedPlan() {
  const shop = await simulatedShop();
  const issue = shop.start();
  await shop.settle();
  shop.maintainer.push(BRANCH, { "NOTES.md": "Mine.\n" }, { message: "Add my notes" });
  await shop.settle();
  await shop.say(issue, "/slicegate pause");
  shop.maintainer.push("main", { "docs/plan.md": `${planFor(slices.slice(0, 1))}- Notes: keep it small.\n` });
  return { shop, issue, head: shop.repo.git.tip(BRANCH) };
}

test("a replan lists the commits that would go, and takes off only those that it listed", async () => {
  const { shop, issue, head } = await withChangedPlan();
  const listed = await shop.say(issue, "/slicegate replan");
  expect(listed).toMatch(/takes 3 commits off[^]*\n- \w+ Add my notes/);
  expect(shop.repo.git.tip(BRANCH)).toBe(head);

  shop.maintainer.push(BRANCH, { "NOTES.md": "More.\n" }, { message: "Add more notes" });
  const later = shop.repo.git.tip(BRANCH);
  const listedAgain = await shop.say(issue, commandIn(listed));
  expect(listedAgain).toContain("Add more notes");
  expect(shop.repo.git.tip(BRANCH)).toBe(later);

  expect(await shop.say(issue, commandIn(listedAgain))).toContain(`The branch was at ${later.slice(0, 7)}`);
  expect(shop.repo.git.run("log", "--format=%s", BRANCH)).not.toContain("notes");
  expect(shop.repo.git.run("rev-list", "refs/slicegate/1")).toContain(later);
});

test("adding a label again rewinds nothing, and the replan that confirms it takes that label's pipeline", async () => {
  const { shop, issue, head } = await withChangedPlan();
  shop.maintainer.label(issue, "ai-task");
  await shop.settle();
  expect(repliesOn(issue).at(-1)).toContain("Add my notes");
  expect(shop.repo.git.tip(BRANCH)).toBe(head);

  shop.maintainer.comment(issue, commandIn(repliesOn(issue).at(-1)));
  await shop.wake();
  expect(shop.repo.git.run("grep", "-h", '"label":', "refs/slicegate/1").split("\n").at(-1)).toContain("ai-task");
});
