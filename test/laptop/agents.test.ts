import { expect, test } from "vitest";
import { partsOf } from "../../src/stages/review/diff-parts.js";
import { overviewOf } from "../../src/views/overview.js";
import { frozen } from "../views/records.js";
import { commit } from "../support/repo.js";
import { commandAgent, manySlices, planFor, settingsFor, specFor } from "../support/shop.js";
import { choreShop, localShop, notes, quickSettings, stock } from "./local.js";

test("builders get the base's conventions and prompts, and the reviewer's copy holds nothing that could steer it", async () => {
  const review = ({ fs, honest, reject }) => (fs.existsSync("AGENTS.md") ? reject("steered") : honest());
  const files = { "AGENTS.md": "Prefer arrows.", ".github/slicegate/prompts/code.md": "Our own words." };
  const shop = localShop({ agent: { "review-code": review }, files });

  expect(await shop.run()).toMatchObject({ outcome: "pass" });
  const prompts = Object.fromEntries(shop.calls().map(({ duty, prompt }) => [duty, prompt]));
  expect(shop.duties()).toEqual(["tests1", "review-tests1", "code1", "review-code1", "review-conventions1"]);
  expect(Object.keys(prompts).filter((duty) => prompts[duty].includes("Prefer arrows."))).toEqual([
    "tests",
    "code",
    "review-conventions",
  ]);
  expect(prompts.code).toMatch(/^Our own words\.[^]*"status": "done"/);
});

test("the longest prompt grows by at most a quarter when the plan is four times as long", async () => {
  const longest = async (count) => {
    const shop = localShop({ slices: manySlices(count), settings: { budget: { calls: 5 } } });
    expect((await shop.run()).reason).toContain("budget");
    return Math.max(...shop.calls().map(({ prompt }) => prompt.length));
  };
  const [short, long] = await Promise.all([longest(10), longest(40)]);
  expect(long / short).toBeLessThan(1.25);
});

test("a reached budget waits with the work kept, and a raised one goes on from there", async () => {
  const shop = localShop({ settings: { budget: { calls: 3 } } });
  expect(await shop.run()).toMatchObject({ outcome: "wait", reason: expect.stringContaining("budget.calls") });

  commit(shop.repo, { ".github/slicegate.yml": settingsFor({ ...quickSettings, budget: { calls: 9 } }) });
  const result = await shop.run();
  expect(result.outcome).toBe("pass");
  expect(shop.duties().slice(0, 4)).toEqual(["tests1", "review-tests1", "code1", "review-code1"]);
  expect(shop.duties().filter((duty) => duty.startsWith("code"))).toEqual(["code1"]);
  expect(result.spend).toMatchObject({ unknownUsd: result.spend.calls });
});

test("the junior takes a simple unit, and the senior what the junior cannot finish", async () => {
  const code = ({ slice, write, honest }) =>
    process.argv[2] === "junior" ? write(slice.source, "export const stock = () => 0;") : honest();
  const shop = localShop({
    agent: { code },
    settings: { pipelines: {}, agents: { junior: commandAgent("junior", "gamma") } },
  });

  expect(await shop.run()).toMatchObject({ outcome: "pass" });
  const writers = shop.calls().flatMap(({ duty, role }) => (duty === "code" ? role : []));
  expect(writers).toEqual(["junior", "junior", "junior", "builder"]);
});

const sameFamily = commandAgent("reviewer", "Alpha");

test("one family may not review itself", () =>
  expect(choreShop({ settings: { agents: { reviewer: sameFamily } } }).run()).rejects.toThrow("allow-same-family"));

test("where the user lets one family review itself, a person must merge", async () => {
  const result = await choreShop({ settings: { agents: { reviewer: sameFamily, "allow-same-family": true } } }).run();
  expect(result.outcome).toBe("pass");
  expect(result.forPerson.join()).toContain("a person must merge");
});

test("a question waits, and its answer reaches the next prompt", async () => {
  const code = ({ prompt, honest }) =>
    prompt.includes("In crates") ? honest() : { status: "blocked", question: "Which unit?" };
  const shop = choreShop({ agent: { code } });

  expect(await shop.run()).toMatchObject({ outcome: "wait", reason: expect.stringContaining("Which unit?") });
  expect(await shop.run({ answer: "In crates." })).toMatchObject({ outcome: "pass" });
});

test("a call that runs out of time is ended, and what it wrote is kept", async () => {
  const code = ({ round, honest }) =>
    round === 1 ? new Promise((done) => (honest(), setTimeout(done, 60_000))) : undefined;
  const shop = choreShop({ agent: { code }, settings: { agents: { "timeout-minutes": 0.05 } } });

  expect(await shop.run()).toMatchObject({ outcome: "escalate" });
  expect((await shop.run()).file(notes.source)).toBe(notes.code.trim());
});

test("a requirement is drafted, linted and held at the gate, where a person can ask for changes", async () => {
  const agent = {
    "draft-spec": ({ data }) => ({ status: "done", text: data.spec }),
    "draft-plan": ({ data, prompt }) => ({
      status: "done",
      text: prompt.includes("Your last draft")
        ? data.plan + (prompt.includes("Say why") ? "\n- Notes: clerks ask.\n" : "")
        : "Nothing.",
    }),
  };
  const shop = localShop({ agent, data: { spec: specFor([stock]), plan: planFor([stock]) } });
  const run = (says) => shop.run({ spec: undefined, plan: undefined, words: "Show the stock", ...says });

  expect(await run()).toMatchObject({ outcome: "wait" });
  expect(shop.duties()).toEqual(["draft-spec", "draft-plan", "draft-plan"]);
  expect((await run({ fix: "Say why." })).state.plan.text).toContain("clerks ask");
});

const file = (name, lines) => `diff --git a/${name} b/${name}\n${`+${"x".repeat(99)}\n`.repeat(lines)}`;

test("a long diff is reviewed in parts that leave out nothing", () => {
  const parts = partsOf(file("a.js", 1500) + file("yarn.lock", 9000) + file("b.js", 4500));

  expect(parts.length).toBeGreaterThan(2);
  expect(parts.map(({ text }) => text.replace(/^.*\(continued\)\n/gm, "")).join("")).toBe(
    file("a.js", 1500) + file("b.js", 4500),
  );
  expect(parts[0].generated).toBe(file("yarn.lock", 9000));
});

test("a diff that is too long for that is refused", () =>
  expect(() => partsOf(file("c.js", 30_000))).toThrow("Split the unit"));

test("a stage of the repository's that is named like a built-in prompt does not replace that prompt", async () => {
  const settings = {
    stages: { "review-code": { job: "review", prompt: "Check spelling only." } },
    pipelines: { planned: { stages: ["qa_write", "senior_engineer", "review-code"] } },
  };
  const shop = choreShop({ settings });
  expect((await shop.run()).outcome).toBe("pass");
  const reviews = shop.calls().filter(({ duty }) => duty === "review-code");
  expect(reviews.map(({ prompt }) => prompt.includes("Check spelling only.")).sort()).toEqual([false, true]);
});

test("the repository's root is a folder of conventions like any other", async () => {
  const record = await frozen({ settings: { conventions: ["./"] }, files: { "docs/style.md": "Prefer arrows." } });
  expect(overviewOf(record).state.approved.rules.conventions).toEqual({ "docs/style.md": "Prefer arrows." });
});
