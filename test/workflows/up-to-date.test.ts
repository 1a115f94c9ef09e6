// Played without act. It is here since its twelve rounds are too slow for the quick tests.
import { expect, test } from "vitest";
import { simulatedShop } from "../github/simulated-workflow.js";
import { labelsOf } from "../github/issue-contents.js";
import { addRuleset } from "../stand-in/model/rules.js";
import { CONTEXTS } from "./shop.js";

test("a branch that must be up to date is updated past the usual three times, once no review is missing", async () => {
  const shop = await simulatedShop({ settings: { autonomy: "autonomous" } });
  const { repo, maintainer } = shop;
  repo.requireStatuses(CONTEXTS, { strict: true });
  const rules = [{ type: "pull_request", parameters: { required_approving_review_count: 1 } }];
  addRuleset(repo, { ...repo.rulesets[0], id: 99, name: "Reviews", rules });
  const issue = shop.start();
  await shop.settle();

  const updates = [];
  for (let move = 0; move < 4; move++) {
    maintainer.push("main", { "docs/apart.md": `${move}\n` });
    expect(await shop.sweep()).toEqual([issue.number]);
    await shop.settle();
    updates.push(shop.rounds.filter((title) => title.startsWith("Merge main")).length);
  }
  expect(updates).toEqual([1, 2, 3, 3]);

  shop.github.events.drop("pull_request_review.submitted");
  maintainer.review(shop.pull, "APPROVE");
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.settle();
  expect(labelsOf(issue)).toEqual(["slicegate:delivered"]);
});
