// What a run and `status` make of a plan, a target or a work branch that has changed.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { slicegate } from "../support/cli.js";
import { commit, git } from "../support/repo.js";
import { older, planFor, settingsFor, slices } from "../support/shop.js";
import { afterFirstRun, localShop, quiet, reorder, stock, stockPlanWith } from "./local.js";

const plan = `${planFor([stock])}- [ ] Write it\n`;
const proved = afterFirstRun({
  agent: {
    code: ({ slices: [slice], prompt, write }) =>
      write(slice.source, `${prompt.includes("left conflicts") ? "// Both.\n" : ""}import "./flag.js";\n${slice.code}`),
  },
  files: { "docs/plan.md": plan, "src/flag.js": "" },
});
const status = ({ repo }, ...args) => slicegate(["status", ...args], { cwd: repo });

function onBranch({ repo }, { state }, act) {
  git(repo, "switch", "-q", state.approved.branch);
  act();
  git(repo, "switch", "-q", "main");
}

test("a changed plan rewinds only with --replan, and keeps the units that are unchanged", async () => {
  const shop = localShop({ slices });
  const first = await shop.run();
  writeFileSync(
    join(shop.repo, "docs/plan.md"),
    planFor([stock, { ...reorder, call: "reorder(1)" }]).replaceAll("\n", "\r\n"),
  );
  await expect(shop.run()).rejects.toMatchObject({
    outcome: "wait",
    message: expect.stringMatching(new RegExp(`takes 2 commits off [^]*- ${first.head.slice(0, 7)}[^]*--replan`)),
  });
  expect(git(shop.repo, "rev-parse", first.state.approved.branch)).toBe(first.head);
  const second = await shop.run({ replan: true });

  expect(second.outcome).toBe("pass");
  expect(shop.duties().slice(9)).toEqual(["plan", "tests2", "review-tests2", "code2", "review-code2"]);
  expect(git(shop.repo, "rev-parse", `${second.head}~2`)).toBe(git(shop.repo, "rev-parse", `${first.head}~2`));
});

test("a changed plan says where an unfinished unit's accepted tests are", async () => {
  const shop = localShop({ agent: { code: () => ({ status: "blocked", question: "Which shelf?" }) } });
  const [{ tip }] = (await shop.run()).state.lanes.values();
  writeFileSync(join(shop.repo, "docs/plan.md"), planFor([{ ...stock, call: "stock(1)" }]));
  const warnings = [];
  await shop.run({ progress: { ...quiet, note: (text) => warnings.push(text) } });

  expect(warnings.join()).toContain(`starts again. Its accepted work so far stays at ${tip.slice(0, 7)}`);
  expect(git(shop.repo, "show", "--name-only", tip)).toContain(stock.test);
});

test("a ticked box costs nothing", async () => {
  const { shop, first } = await proved();
  commit(shop.repo, { "docs/plan.md": plan.replace("[ ]", "[x]").replaceAll("\n", "\r\n") });
  expect(await shop.run()).toMatchObject({ outcome: "pass", head: first.head });
  expect(shop.calls()).toHaveLength(4);
});

test("another target gets its own record", async () => {
  const { shop, first } = await proved();
  git(shop.repo, "switch", "-qc", "other");
  commit(shop.repo, { ".github/slicegate.yml": settingsFor({ autonomy: "supervised" }) });
  expect((await shop.run()).state.approved.target).toBe("other");
  expect(git(shop.repo, "rev-parse", first.state.approved.branch)).toBe(first.head);
});

test("a moved target is proved again", async () => {
  const { shop } = await proved();
  commit(shop.repo, { "src/flag.js": null });
  const { code, stdout, stderr } = await status(shop);
  expect([code, stdout.includes("Proved"), stderr]).toEqual([3, false, expect.stringContaining("main has moved")]);
  expect(await shop.run()).toMatchObject({ outcome: "refuse" });
});

test("a conflict with the target gets one agent round, under review", async () => {
  const { shop } = await proved();
  const target = commit(shop.repo, { [stock.source]: "// Theirs.\n" });
  const result = await shop.run();

  expect(result.outcome).toBe("pass");
  expect(shop.duties().slice(4)).toEqual(["code", "review-code"]);
  expect(git(shop.repo, "rev-parse", `${result.head}^2`)).toBe(target);
  expect(result.file(stock.source)).toContain("// Both.");
});

test("a person's commit on the branch is proved and reviewed again", async () => {
  const { shop, first } = await proved();
  const push = (files) => {
    git(shop.repo, "switch", "-q", first.state.approved.branch);
    const head = commit(shop.repo, files);
    git(shop.repo, "switch", "-q", "main");
    return head;
  };

  push({ [stock.source]: "export const stock = () => 0;\n" });
  expect(await shop.run()).toMatchObject({ outcome: "refuse", reason: expect.stringContaining(stock.scenario) });
  const head = push({ [stock.source]: `// Mended.\n${stock.code}` });
  expect(await shop.run()).toMatchObject({ outcome: "pass", head });
  expect(shop.calls().at(-1).prompt).toContain("+// Mended.");
});

test("status shows a proved branch, and then its delivery", async () => {
  const { shop, first } = await proved();
  expect(await status(shop, "--json")).toMatchObject({ code: 0, json: { head: first.head } });
  git(shop.repo, "merge", "-q", first.state.approved.branch);
  expect((await status(shop)).stdout).toContain("Delivered to main");
});

test("status does not pass a work branch that has moved", async () => {
  const { shop, first } = await proved();
  git(shop.repo, "switch", "-q", first.state.approved.branch);
  commit(shop.repo, { "unproved.txt": "x" });
  expect(await status(shop)).toMatchObject({ code: 3, stderr: expect.stringContaining("which is not proved") });
});

test("a run after a squash merge costs nothing", async () => {
  const { shop, first } = await proved();
  git(shop.repo, "merge", "--squash", first.state.approved.branch);
  commit(shop.repo, {});
  expect(await shop.run()).toMatchObject({ outcome: "pass", head: first.head });
  expect(shop.calls()).toHaveLength(4);
});

test("an amend in mid-run stays, and the open unit keeps what it wrote", async () => {
  const agent = {
    tests: ({ prompt, honest }) => (prompt.includes("Three") ? undefined : honest()),
    code: ({ unit, prompt, write, honest }) => {
      if (unit === 1) write("customers.csv", "Ann\n");
      if (prompt.includes("Three")) return;
      honest();
      if (unit === 2) return { status: "blocked", question: "How many?" };
    },
  };
  const shop = localShop({ slices, agent });
  onBranch(shop, await shop.run(), () => {
    git(shop.repo, "rm", "-q", "customers.csv");
    git(shop.repo, "commit", "-q", "--amend", "--no-edit");
  });
  const result = await shop.run({ answer: "Three" });

  expect(result.outcome).toBe("pass");
  expect(git(shop.repo, "log", "--name-only", result.head)).not.toContain("customers.csv");
  expect(result.forPerson.join()).toContain("rewrote the branch");
});

test.each(["the branch", "the target"])("a stuck unit sees what a person then commits to %s", async (where) => {
  const code = ({ fs, honest }) =>
    fs.existsSync("bins.csv") ? honest() : { status: "blocked", question: "Where is bins.csv?" };
  const shop = localShop({ agent: { code } });
  const first = await shop.run();
  const give = () => commit(shop.repo, { "bins.csv": "1\n" });
  if (where === "the branch") onBranch(shop, first, give);
  else give();
  expect((await shop.run({ answer: "It is there now." })).outcome).toBe("pass");
});

test("tests that fail on the target are run again once it is mended, at the start and at a merge", async () => {
  const [broken, mended] = [{ [older.source]: "export const bins = () => 0;\n" }, { [older.source]: older.code }];
  const shop = localShop({ files: broken });
  for (const next of [broken, {}]) {
    expect((await shop.run()).reason).toContain("fail on main already");
    commit(shop.repo, mended);
    expect((await shop.run()).outcome).toBe("pass");
    commit(shop.repo, next);
  }
});

test("a target that dropped a commit waits for the branch to be rebased", async () => {
  const shop = localShop();
  const dropped = commit(shop.repo, { "debug.txt": "on\n" });
  const { branch } = (await shop.run()).state.approved;
  git(shop.repo, "reset", "-q", "--hard", "HEAD~1");
  expect((await status(shop)).code).toBe(3);
  expect(await shop.run()).toMatchObject({ outcome: "wait", reason: expect.stringContaining("main was rewritten") });

  git(shop.repo, "rebase", "--onto", "main", dropped, branch);
  git(shop.repo, "switch", "-q", "main");
  const result = await shop.run();
  expect([result.outcome, result.changed()]).toEqual(["pass", [stock.source, stock.test]]);
});

test("a replan starts afresh on a target whose first commit was amended", async () => {
  const { shop } = await proved();
  git(shop.repo, "commit", "-q", "--amend", "-m", "Begin");
  const { outcome, state } = await shop.run({ replan: true });
  expect([outcome, state.base]).toEqual(["pass", git(shop.repo, "rev-parse", "main")]);
});

test("a push that takes a planned file off the branch waits until it is put back or allowed", async () => {
  const shop = localShop({
    files: { "docs/plan.md": stockPlanWith("## Slice 2: Write the guide (housekeeping)\n\n- Create: `GUIDE.md`\n") },
    agent: { code: ({ slice, honest, write }) => (slice ? honest() : write("GUIDE.md", "Guide\n")) },
  });
  const first = await shop.run();
  const takeOff = () => onBranch(shop, first, () => git(shop.repo, "reset", "-q", "--hard", "HEAD~1"));
  takeOff();
  expect((await shop.run()).due.halt).toMatchObject({ outcome: "wait", allow: ["GUIDE.md"] });
  expect((await shop.run({ fix: "Put it back" })).file("GUIDE.md")).toBe("Guide");
  takeOff();
  const { outcome, forPerson } = await shop.run({ allow: ["GUIDE.md"] });
  expect([outcome, forPerson]).toEqual(["pass", expect.arrayContaining(["A maintainer allowed: GUIDE.md"])]);
});

test.each([
  ["is followed to its new name", "", "pass"],
  ["must still run", " return;", "refuse"],
])("where the target renames the block that holds the unit's test, that test %s", async (_, exit, outcome) => {
  const file = (block, { exit = "", added = "" } = {}) =>
    [
      'import assert from "node:assert/strict";',
      'import { describe, test } from "node:test";',
      'import * as shop from "../src/bins.js";',
      `describe("${block}", () => {`,
      `  test("counts", () => assert.equal(shop.bins([1]), 1));${exit}`,
      "  // More tests go here.",
      `${added}});\n`,
    ].join("\n");
  const added = `  test("${stock.scenario}", () => assert.equal(shop.stock([2, 5]), 7));\n`;
  const shop = localShop({
    files: { [older.test]: file("bins") },
    data: { tests: file("bins", { added }), code: older.code + stock.code },
    agent: {
      tests: ({ write, data }) => write("test/bins.test.js", data.tests),
      code: ({ write, data }) => write("src/bins.js", data.code),
    },
  });
  await shop.run();
  commit(shop.repo, { [older.test]: file("storage bins", { exit }) });
  expect((await shop.run()).outcome).toBe(outcome);
});
