import { expect, test } from "vitest";
import { labelsOf } from "../github/issue-contents.js";
import { testGitHub } from "../stand-in/index.js";
import { manySlices } from "../support/shop.js";
import { all, REFERENCES, shopOn, statusesOn } from "./shop.js";

test("a campaign of three issues lands piece by piece, is proved as a whole, and is delivered", async () => {
  const github = await testGitHub({ act: true });
  const slices = manySlices(3);
  const { repo, maintainer } = shopOn(github, { slices });
  const issue = maintainer.openIssue({ title: "Look-ups", body: REFERENCES, labels: ["ai-campaign"] });
  await github.idle();

  const whole = repo.pulls.at(-1);
  expect(issue.subIssues.map((piece) => [piece.state, ...labelsOf(piece)])).toEqual(
    slices.map(() => ["closed", "slicegate:piece", "slicegate:delivered"]),
  );
  expect(repo.pulls.map(({ pull }) => [pull.base, Boolean(pull.mergedAt)])).toEqual([
    ...slices.map(() => [whole.pull.head, true]),
    ["main", false],
  ]);
  expect(statusesOn(repo, whole.pull.headSha)).toEqual(all("success"));
  expect(repo.statusesOn(whole.pull.headSha).at(-1).description).toBe("3 of 3 scenarios proved");

  maintainer.merge(whole, "merge");
  await github.idle();
  expect([issue.state, ...labelsOf(issue)]).toEqual(["closed", "slicegate:delivered"]);
  for (const { source, code } of slices) expect(repo.git.run("show", `main:${source}`)).toBe(code.trim());
  expect(github.unknown).toEqual([]);
});
