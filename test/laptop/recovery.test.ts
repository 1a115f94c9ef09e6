import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { slicegate } from "../support/cli.js";
import { commit, git, scratch, write } from "../support/repo.js";
import { manySlices, planFor, slices } from "../support/shop.js";
import { localShop, quiet, reorder, stock } from "./local.js";

const RUN = ["run", "--spec", "docs/spec.md", "--plan", "docs/plan.md", "--json"];

const isRunning = (pid) =>
  /^[^Z]/.test(execFileSync("sh", ["-c", `ps -o stat= -p ${pid} || true`], { encoding: "utf8" }).trim());

/** The first call with each duty in `data.hangs` notes its process id, and never answers. */
const before = ({ duty, data, fs }) => {
  const path = `${data.folder}/${duty}.pid`;
  if (!data.hangs.includes(duty) || fs.existsSync(path)) return undefined;
  fs.writeFileSync(path, String(process.pid));
  return new Promise((done) => setTimeout(done, 60_000));
};

async function startUntil(shop, duty, env) {
  let child;
  const finished = slicegate(RUN, { cwd: shop.repo, env, onStart: (started) => (child = started) });
  const path = join(shop.folder, `${duty}.pid`);
  await vi.waitUntil(() => existsSync(path) && readFileSync(path, "utf8"), { timeout: 60_000 });
  return { child, finished, agent: readFileSync(path, "utf8") };
}

test("each SIGKILL during a call costs that one call, even after git gc, and leaves no agent running and no folder", async () => {
  const hangs = ["review-tests", "code", "review-code"];
  const shop = localShop({ agent: { before }, data: { hangs } });
  const env = { TMPDIR: scratch() };
  const folders = () => readdirSync(env.TMPDIR).filter((name) => name.startsWith("slicegate-"));
  for (const duty of hangs) {
    const { child, finished, agent } = await startUntil(shop, duty, env);
    child.kill("SIGKILL");
    await finished;
    await vi.waitUntil(() => !isRunning(agent), { timeout: 10_000 });
    git(shop.repo, "gc", "--quiet", "--prune=now");
  }
  expect(folders()).not.toEqual([]);
  expect(await slicegate(RUN, { cwd: shop.repo, env })).toMatchObject({ code: 0 });
  await vi.waitUntil(() => folders().length === 0, { timeout: 10_000 });
  expect(shop.duties()).toEqual(["tests1", ...hangs.flatMap((duty) => [`${duty}1`, `${duty}1`])]);
});

test("a second run waits for a live one, and Ctrl-C says how to resume", async () => {
  const shop = localShop({ agent: { before }, data: { hangs: ["tests"] } });
  const { child, finished, agent } = await startUntil(shop, "tests");
  await expect(shop.run()).rejects.toMatchObject({ outcome: "wait" });

  child.kill("SIGINT");
  expect(await finished).toMatchObject({ code: 3, json: { reason: expect.stringContaining("slicegate run --spec") } });
  await vi.waitUntil(() => !isRunning(agent), { timeout: 10_000 });
});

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

test("a ticked box costs nothing, another target gets its own record, and a moved target is proved again", async () => {
  const plan = `${planFor([stock])}- [ ] Write it\n`;
  const code = ({ slices: [slice], write }) => write(slice.source, `import "./flag.js";\n${slice.code}`);
  const shop = localShop({ agent: { code }, files: { "docs/plan.md": plan, "src/flag.js": "" } });
  const { head, state } = await shop.run();
  commit(shop.repo, { "docs/plan.md": plan.replace("[ ]", "[x]").replaceAll("\n", "\r\n") });
  expect(await shop.run()).toMatchObject({ outcome: "pass", head });
  expect(shop.calls()).toHaveLength(4);

  git(shop.repo, "switch", "-qc", "other");
  commit(shop.repo, { "docs/plan.md": `${plan}- [ ] Tidy it\n` });
  expect((await shop.run()).state.approved.target).toBe("other");
  expect(git(shop.repo, "rev-parse", state.approved.branch)).toBe(head);

  git(shop.repo, "switch", "-q", "main");
  commit(shop.repo, { "src/flag.js": null });
  const { code: exit, stdout, stderr } = await slicegate(["status"], { cwd: shop.repo });
  expect([exit, stdout.includes("Proved"), stderr]).toEqual([3, false, expect.stringContaining("main has moved")]);
  expect(await shop.run()).toMatchObject({ outcome: "refuse" });
});

test("Ctrl-C at start-up says how to resume, although it ends git too", async () => {
  const shop = localShop();
  write(shop.folder, { git: "#!/bin/sh\nkill -INT $PPID $$\n" });
  chmodSync(join(shop.folder, "git"), 0o755);
  const { code, json } = await slicegate(RUN, { cwd: shop.repo, env: { PATH: `${shop.folder}:${process.env.PATH}` } });
  expect([code, json.reason]).toEqual([3, expect.stringContaining("Interrupted")]);
});

test("a person's commit on the branch is proved and reviewed again", async () => {
  const shop = localShop();
  const { branch } = (await shop.run()).state.approved;
  const push = (files) => {
    git(shop.repo, "switch", "-q", branch);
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

test("a conflict with the target gets one agent round, under review", async () => {
  const code = ({ slices: [slice], prompt, write }) =>
    write(slice.source, (prompt.includes("left conflicts") ? "// Both.\n" : "") + slice.code);
  const shop = localShop({ agent: { code } });
  await shop.run();
  const target = commit(shop.repo, { [stock.source]: "// Theirs.\n" });
  const result = await shop.run();

  expect(result.outcome).toBe("pass");
  expect(shop.duties().slice(4)).toEqual(["code", "review-code"]);
  expect(git(shop.repo, "rev-parse", `${result.head}^2`)).toBe(target);
  expect(result.file(stock.source)).toContain("// Both.");
});

test("independent units run at once; one that conflicts is built again in order, with no other reviewed twice", async () => {
  const agent = {
    // No first call answers until all three are under way.
    tests: async ({ unit, data, fs, honest }) => {
      fs.writeFileSync(`${data.folder}/began-${unit}`, "");
      while (![1, 2, 3].every((each) => fs.existsSync(`${data.folder}/began-${each}`)))
        await new Promise((done) => setTimeout(done, 20));
      return honest();
    },
    code: ({ unit, fs, honest }) => (unit < 3 && fs.appendFileSync("NOTES.txt", `unit ${unit}\n`), honest()),
  };
  const shop = localShop({ slices: manySlices(3), independent: true, agent });
  const result = await shop.run();

  expect(result.outcome).toBe("pass");
  expect(result.file("NOTES.txt").split("\n").sort()).toEqual(["unit 1", "unit 2"]);
  expect(shop.duties().filter((duty) => duty.startsWith("review-code"))).toHaveLength(4);
  expect(shop.duties().filter((duty) => duty === "review-code3")).toHaveLength(1);
});

test("the demo shows a refusal and the recovery, and status shows its record", async () => {
  const { folder } = localShop();
  const { code, json, stderr } = await slicegate(["demo", "--json"], { cwd: folder, env: { TMPDIR: folder } });

  expect(code).toBe(0);
  expect(stderr).toMatch(/script[^]*No test notices the code[^]*proved/);
  expect(git(json.repo, "rev-parse", json.branch)).toBe(json.head);
  expect(git(json.repo, "show", `${json.head}:test/fee.test.mjs`)).toContain("500");
  expect(await slicegate(["status", "--json"], { cwd: json.repo })).toMatchObject({
    code: 0,
    json: { head: json.head },
  });

  git(json.repo, "merge", "-q", json.branch);
  expect((await slicegate(["status"], { cwd: json.repo })).stdout).toContain("Delivered to main");
  git(json.repo, "branch", "-f", json.branch, commit(json.repo, { "unproved.txt": "x" }));
  expect(await slicegate(["status", "--json"], { cwd: json.repo })).toMatchObject({ code: 3 });
});
