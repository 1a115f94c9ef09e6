// What a run and `status` make of a plan, a target or a work branch that has changed.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { slicegate } from "../support/cli.js";
import { commit, git } from "../support/repo.js";
import { planFor, settingsFor, slices } from "../support/shop.js";
import { afterFirstRun, localShop, quiet, reorder, stock } from "./local.js";

const plan = `${planFor([stock])}- [ ] Write it\n`;
const proved = afterFirstRun({
  agent: {
    code: ({ slices: [slice], prompt, write }) =>
      write(slice.source, `${prompt.includes("left conflicts") ? "// Both.\n" : ""}import "./flag.js";\n${slice.code}`),
  },
  files: { "docs/plan.md": plan, "src/flag.js": "" },
});
const status = ({ repo }, ...args) => slicegate(["status", ...args], { cwd: repo });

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
