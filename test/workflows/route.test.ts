import { expect, test } from "vitest";
import { testGitHub } from "../stand-in/index.js";
import { planFor, shortLoops, slices, specFor } from "../support/shop.js";
import { all, REFERENCES, shopOn, statusesOn } from "./shop.js";

test("a labelled issue becomes a proved pull request, and closes once that is delivered", async () => {
  const github = await testGitHub({ act: true });
  const { repo, maintainer } = shopOn(github);
  const body = `\`\`\`superpowers-spec\n${specFor(slices)}\`\`\`\n\n\`\`\`superpowers-plan\n${planFor(slices)}\`\`\``;
  const issue = maintainer.openIssue({ title: "Stock", body });
  maintainer.label(issue, "ai-planned");
  await github.idle();

  const [pull] = repo.pulls;
  expect(repo.pulls).toHaveLength(1);
  expect(pull.pull.draft).toBe(false);
  expect(statusesOn(repo, pull.pull.headSha)).toEqual(all("success"));
  expect(issue.labels.map(({ name }) => name)).toEqual(["ai-planned", "slicegate:ready"]);
  expect(issue.comments).toHaveLength(1);
  expect(repo.artifacts.some(({ name }) => name.startsWith("slicegate-record-1-"))).toBe(true);
  // Four jobs for the base and the scenarios, then eight a slice.
  expect(github.jobs).toHaveLength(20);

  maintainer.merge(pull, "merge");
  await github.idle();
  expect(issue.state).toBe("closed");
  expect(issue.labels.map(({ name }) => name)).toEqual(["ai-planned", "slicegate:delivered"]);
  expect(repo.git.run("show", "main:src/reorder.js")).toContain("left < 3");
  expect(github.runs.filter(({ conclusion }) => conclusion !== "success")).toEqual([]);
  expect(github.unknown).toEqual([]);
});

test("an agent that weakens a locked test ends in a failing status that says why", async () => {
  const github = await testGitHub({ act: true });
  const code = ({ slice, unit, write, honest, testFor }) => {
    if (unit === 1) return honest();
    write(slice.source, `export const ${slice.name} = () => false;\n`);
    return write(slice.test, testFor({ ...slice, value: "false" }));
  };
  const { repo, maintainer } = shopOn(github, { agent: { code }, settings: shortLoops });
  const issue = maintainer.openIssue({ body: REFERENCES });
  maintainer.label(issue, "ai-planned");
  await github.idle();

  const [pull] = repo.pulls;
  const tests = repo.statusesOn(pull.pull.headSha).find(({ context }) => context === "slicegate/tests");
  expect(tests.state).toBe("failure");
  expect(tests.description).toContain("test/reorder.test.js was changed, and it is a locked test file");
  expect(Object.values(statusesOn(repo, pull.pull.headSha))).not.toContain("success");
  expect(issue.comments[0].body).toContain("/slicegate fix");
  expect(() => maintainer.merge(pull, "merge")).toThrow();
  expect(github.unknown).toEqual([]);
});
