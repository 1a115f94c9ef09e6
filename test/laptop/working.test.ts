import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pullBody } from "../../src/views/pull-body.js";
import { slicegate } from "../support/cli.js";
import { git } from "../support/repo.js";
import { planFor, slices, specFor } from "../support/shop.js";
import { afterFirstRun, localShop, stock } from "./local.js";

const lastPrompt = (shop, wanted) => shop.calls().findLast(({ duty }) => duty === wanted).prompt;

test("a test that the reviewer asks for is added to the locked file, and both agents keep the finding in sight", async () => {
  const agent = {
    code: ({ honest, round, slice, fs }) => {
      honest();
      if (round === 2) fs.appendFileSync(slice.test, 'test("no bins", () => assert.equal(stock([]), 0));\n');
    },
    "review-code": ({ round, reject }) =>
      round === 1
        ? reject("try no bins")
        : { verdict: "approve", findings: [{ severity: "note", message: "a fine name" }] },
  };
  const shop = localShop({ agent });
  const run = await shop.run();
  expect(run.file(stock.test)).toContain("no bins");
  expect(lastPrompt(shop, "review-code")).toMatch(/Your earlier findings[^]*try no bins/);
  expect(lastPrompt(shop, "code")).toMatch(/last attempt is in the working copy[^]*still open[^]*try no bins/);
  expect(run.forPerson).toEqual([]);
  expect(run.notes).toContain("Unit 1: the reviewer notes: a fine name");
  expect(shop.duties()).not.toContain("plan");
});

// Its agents answer three requests: with a new test, with another value in the scenario's test, and with no change.
const proved = afterFirstRun({
  agent: {
    tests: ({ slices: [first], slice, prompt, honest, write, testFor }) => {
      const negative = { ...first, call: "stock([-4])", value: "0" };
      if (slice) honest();
      if (prompt.includes("Never go below zero"))
        write("test/debt.test.js", testFor({ ...negative, scenario: "No debt" }));
      if (prompt.includes("Count zero instead")) write(first.test, testFor(negative));
    },
    code: ({ slices: [first], slice, prompt, honest, write }) => {
      if (slice) honest();
      else if (!prompt.includes("Check the name"))
        write(first.source, first.code.replace("bins.reduce((a, b) => a + b, 0)", "Math.max(0, $&)"));
    },
  },
});

test("a fix is built test first, and what the maintainer said reaches the prompts and the pull request", async () => {
  const { shop } = await proved();
  const run = await shop.run({ fix: "Never go below zero." });
  expect(run.forPerson).toEqual([]);
  expect(run.later[0].rounds.map(({ locked }) => locked?.red)).toEqual([true, undefined]);
  expect(lastPrompt(shop, "review-code")).toMatch(/outranks the spec[^]*the maintainer asked: Never go below zero/);
  expect(pullBody(run, {})).toMatch(/What maintainers said\s+- .*Never go below zero/);
});

test("a change of mind that rewrites a scenario's test is left to a person", async () => {
  const { shop } = await proved();
  const run = await shop.run({ fix: "Count zero instead." });
  expect(run.forPerson).toContainEqual(expect.stringMatching(`spec may be out of date: ${stock.scenario}`));
  expect(git(shop.repo, "log", "-1", run.head)).toContain("Requested: Count zero instead.");
});

test("a requested fix that needs no change costs two calls and a review, and leaves the head proved", async () => {
  const { shop, first } = await proved();
  expect(await shop.run({ fix: "Check the name." })).toMatchObject({ outcome: "pass", head: first.head });
  expect(shop.duties().slice(4)).toEqual(["tests", "code", "review-code"]);
});

test("a unit that an earlier builder has built goes on, since its tests are red on the base", async () => {
  const code = ({ slices, write }) => slices.forEach((slice) => write(slice.source, slice.code));
  const run = await localShop({ slices, agent: { code } }).run();
  expect(run.outcome).toBe("pass");
  expect(run.notes).toContainEqual(expect.stringMatching(/^Unit 2: An earlier unit had built it/));
});

const fromSentence = afterFirstRun(
  {
    agent: {
      "draft-spec": ({ data }) => ({ status: "done", text: data.spec, plan: data.plan }),
      tests: ({ honest }) => (honest(), { status: "done", message: "test: stock, fixes #4\n\nSlicegate-Issue: other" }),
    },
    data: {
      spec: specFor([stock, { scenario: "All existing tests still pass" }]),
      plan: `${planFor([stock])}\n\`\`\`sh\ngit commit -m "feat: count the stock"\n\`\`\`\n`,
    },
  },
  { spec: undefined, plan: undefined, words: "Count the stock", yes: true },
);

test("a sentence takes five calls", async () => {
  const { shop, first } = await fromSentence();
  expect(shop.duties()).toEqual(["draft-spec", "tests1", "review-tests1", "code1", "review-code1"]);
  expect(first.scenarios.map(({ result }) => result)).toEqual(["passed", "passed"]);
});

test("commits have the plan's message or the agent's, which can close no issue and forge no trailer", async () => {
  const { shop, first } = await fromSentence();
  const log = (format) => git(shop.repo, "log", `--format=${format}`, `main..${first.head}`);
  expect(log("%s").split("\n")).toEqual(["feat: count the stock", "test: stock, fixes #\u200b4"]);
  expect(log("%B")).not.toContain("Slicegate-Issue: other");
});

test("a typo takes three calls", async () => {
  const agent = {
    "draft-spec": () => ({
      status: "done",
      text: "# Mend a typo\n\nIt says stok.\n",
      plan: "# Typo\n\n## Task 1: Mend the typo (housekeeping)\n\n- Touches: `README.md`\n",
    }),
    code: ({ write }) => write("README.md", "stock\n"),
  };
  const shop = localShop({ agent, files: { "README.md": "stok\n" } });
  const run = await shop.run({ spec: undefined, plan: undefined, words: "Mend stok", yes: true });
  expect([run.outcome, run.state.plan.warnings]).toEqual(["pass", []]);
  expect(lastPrompt(shop, "draft-spec").match(/Mend stok/g)).toHaveLength(1);
  expect(shop.duties()).toEqual(["draft-spec", "code1", "review-code1"]);
});

test("drafts are saved as files, and the plan's own Spec line is followed", async () => {
  const agent = { "draft-spec": ({ data }) => ({ status: "done", text: data.spec, plan: data.plan }) };
  const shop = localShop({
    agent,
    data: { spec: specFor([stock]), plan: planFor([stock]) },
    settings: { autonomy: "supervised" },
  });
  const { drafts } = (await slicegate(["run", "Count the stock", "--json"], { cwd: shop.repo })).json;
  writeFileSync(drafts.plan, readFileSync(drafts.plan, "utf8").replace("**Goal:**", "**Spec:** spec.md\n**Goal:**"));
  expect((await slicegate(["lint", drafts.plan, "--json"], { cwd: shop.repo })).json.scenarios).toHaveLength(1);
  expect((await shop.run({ spec: undefined, plan: drafts.plan })).state.spec).toMatchObject({
    text: specFor([stock]),
    drafted: false,
  });
});

test("a failed install is named, and its script is not shown", async () => {
  const files = {
    "test_stock.py": "def test_stock(): pass\n",
    "pyproject.toml": "not toml",
  };
  const { outcome, reason } = await localShop({ files }).run();
  expect(outcome).toBe("escalate");
  expect(reason).toContain("The set-up failed: `pip install` exited");
});
