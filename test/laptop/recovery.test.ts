import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { slicegate } from "../support/cli.js";
import { commit, git, scratch, write } from "../support/repo.js";
import { manySlices } from "../support/shop.js";
import { localShop } from "./local.js";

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

test("Ctrl-C at start-up says how to resume, although it ends git too", async () => {
  const shop = localShop();
  write(shop.folder, { git: "#!/bin/sh\nkill -INT $PPID $$\n" });
  chmodSync(join(shop.folder, "git"), 0o755);
  const { code, json } = await slicegate(RUN, { cwd: shop.repo, env: { PATH: `${shop.folder}:${process.env.PATH}` } });
  expect([code, json.reason]).toEqual([3, expect.stringContaining("Interrupted")]);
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

test("the demo shows a refusal and the recovery", async () => {
  const folder = scratch();
  const { code, json, stderr } = await slicegate(["demo", "--json"], { cwd: folder, env: { TMPDIR: folder } });

  expect(code).toBe(0);
  expect(stderr).toMatch(/script[^]*No test notices the code[^]*proved/);
  expect(git(json.repo, "rev-parse", json.branch)).toBe(json.head);
  expect(git(json.repo, "show", `${json.head}:test/fee.test.mjs`)).toContain("500");
});

test("after a dispute the builder's code is kept, and its copy of the wrong test is not", async () => {
  const agent = {
    tests: ({ slice, write, testFor, round }) => write(slice.test, testFor(round > 1 ? slice : { ...slice, value: 8 })),
    code: ({ slice, fs, honest, round }) => {
      if (round === 1) honest();
      if (round === 1) fs.appendFileSync(slice.test, 'test("no bins", () => assert.equal(stock([]), 0));\n');
      if (fs.readFileSync(slice.test, "utf8").includes(", 8)")) return { status: "dispute", reason: "2 + 5 is 7" };
    },
  };
  const shop = localShop({ agent });
  expect((await shop.run()).outcome).toBe("pass");
  expect(shop.duties().filter((duty) => duty === "code1")).toHaveLength(2);
});

test("an answer finds its question although the conventions have changed since", async () => {
  const code = ({ prompt, honest }) =>
    prompt.includes("Three") ? honest() : { status: "blocked", question: "How many?" };
  const shop = localShop({ files: { "AGENTS.md": "Be brief.\n" }, agent: { code } });
  await shop.run();
  commit(shop.repo, { "AGENTS.md": "Be brief. Use tabs.\n" });
  expect((await shop.run({ answer: "Three" })).outcome).toBe("pass");
});

test("the same --fix after a fault is built once", async () => {
  const code = ({ slice, honest, fs, data }) => {
    if (slice) return honest();
    if (!fs.existsSync(`${data.folder}/up`)) process.exit(1);
    fs.appendFileSync("CHANGES.md", "entry\n");
  };
  const shop = localShop({ agent: { code } });
  await shop.run();
  expect((await shop.run({ fix: "Add an entry" })).outcome).toBe("escalate");
  write(shop.folder, { up: "" });
  expect((await shop.run({ fix: "Add an entry" })).file("CHANGES.md")).toBe("entry");
});
