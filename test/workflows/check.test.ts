import { join } from "node:path";
import { expect, test } from "vitest";
import { template } from "../../src/init/workflows.js";
import { feature, loans, loosened } from "../check/support.js";
import { testGitHub } from "../stand-in/index.js";
import { PRODUCT } from "./shop.js";

const [name, ref] = PRODUCT.split("@");
const workflow = template("slicegate-check.yml").replace("OWNER/REPO", name).replace("REF", ref);
const setup =
  "name: Set up\ndescription: Set up\nruns:\n  using: composite\n  steps:\n    - { shell: bash, run: echo SET UP BY THE BASE }\n";
const SETUP = ".github/actions/slicegate-setup/action.yml";

async function library(more = {}) {
  const github = await testGitHub({ act: true });
  github.publish(PRODUCT, join(import.meta.dirname, "../.."));
  const files = { ...loans, ...more, ".github/workflows/slicegate-check.yml": workflow };
  const repo = github.createRepo("acme/loans", { files, private: false });
  const visitor = repo.as("visitor", "read");
  /** How the run that the last event started has ended. */
  const last = async () => {
    await github.idle();
    const { conclusion, summaries, log } = github.runs.at(-1);
    return { conclusion, summary: Object.values(summaries).join(), log };
  };
  return { github, visitor, fork: visitor.fork(), maintainer: repo.as("maintainer", "maintain"), last };
}

test("a fork's honest pull request is green, with its spec covered, the base's set-up and no token in reach", async () => {
  const { github, visitor, fork, last } = await library({ [SETUP]: setup });
  const title = "due after three weeks <img src=x> @maintainer";
  const looks = `\ntest("has no token", () => assert.doesNotMatch(Object.keys(process.env).join(), /TOKEN/));\n`;
  fork.push("due", {
    ...feature,
    "test/due.test.js": feature["test/due.test.js"].replace("due after three weeks", title) + looks,
    "docs/spec.md": "# Due\n\n## Acceptance Criteria\n\n- Due after three weeks\n",
    [SETUP]: setup.replace("BASE", "FORK"),
  });
  visitor.openPull({ head: "visitor:due", body: "Superpowers-Spec: docs/spec.md" });

  const { conclusion, summary, log } = await last();
  expect(conclusion).toBe("success");
  expect(summary).toMatch(/red to green[^]*three weeks \\<img src=x\\> @\u200bmaintainer[^]*carries 1 of/);
  expect(log.match(/SET UP BY THE \w+/).slice()).toEqual(["SET UP BY THE BASE"]);
  expect(github.unknown).toEqual([]);
});

test("a loosened test is red until a maintainer approves that head, in the merge queue too", async () => {
  const { visitor, fork, maintainer, last } = await library();
  fork.push("uncap", loosened);
  const pull = visitor.openPull({ head: "visitor:uncap" });
  const first = await last();
  expect(first.conclusion).toBe("failure");
  expect(first.summary).toMatch(/Waiting for a person[^]*never over five euros/);
  expect(first.log).toMatch(/::error title=weakened,file=test\/fee.test.js,line=6::/);

  visitor.review(pull, "COMMENT", { body: "/slicegate approve" });
  expect((await last()).conclusion).toBe("failure");
  maintainer.review(pull, "COMMENT", { body: "/slicegate approve" });
  expect(await last()).toMatchObject({
    conclusion: "success",
    summary: expect.stringContaining("maintainer approved"),
  });
  maintainer.enqueue(pull);
  expect((await last()).conclusion).toBe("success");

  fork.push("uncap", { "README.md": "# Loans\n" });
  expect((await last()).conclusion).toBe("failure");
});

test("an approval does not end a refusal, here of a plan that does not lint", async () => {
  const { visitor, fork, maintainer, last } = await library();
  fork.push("plan", {
    "docs/plans/fees.md": "# Fees\n\n## Slice 1: A member pays\n\n- Delivers: a payment.\n- Depends on: 7\n",
  });
  const pull = visitor.openPull({ head: "visitor:plan" });
  maintainer.review(pull, "APPROVE");
  expect(await last()).toMatchObject({
    conclusion: "failure",
    summary: expect.stringMatching(/Refused[^]*docs\/plans\/fees.md/),
  });
});
