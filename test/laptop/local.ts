import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { quote } from "shell-quote";
import { afterAll } from "vitest";
import { runLocally } from "../../src/laptop/run.js";
import { overviewOf } from "../../src/views/overview.js";
import { git, makeRepo, scratch } from "../support/repo.js";
import { planFor, shopFiles, shortLoops, slices, TEST_COMMAND } from "../support/shop.js";

export const [stock, reorder] = slices;

/** The plan for `stock`, with more units after it. */
export const stockPlanWith = (...units) => [planFor([stock]), ...units].join("\n");

export const quiet = { sealed() {}, doing() {}, note() {} };

const oneProcess = quote([join(import.meta.dirname, "one-process.mjs")]);

/** Short loops, and a test command that is quicker than `node --test`. */
export const quickSettings = {
  ...shortLoops,
  test: { command: `${TEST_COMMAND.replace("--test ", "")} ${oneProcess}` },
};

/** A one-slice shop with those settings, unless `options` say otherwise. */
export function localShop(options = {}, home = scratch()) {
  const [folder, repo] = [join(home, "notes"), join(home, "repo")];
  for (const each of [folder, repo]) mkdirSync(each, { recursive: true });
  const log = join(folder, "calls.jsonl");
  const settings = { ...quickSettings, ...options.settings };
  const data = { log, folder, ...options.data };
  const files = shopFiles({ slices: [stock], ...options, settings, data });
  makeRepo(files, repo);
  const calls = () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n").map(JSON.parse) : []);

  async function run(says = {}) {
    const asked = { cwd: repo, spec: "docs/spec.md", plan: "docs/plan.md", progress: quiet, yes: options.yes, ...says };
    const { sealed, due } = await runLocally(asked);
    const overview = overviewOf(sealed.record);
    const { head } = overview.state;
    return {
      ...overview,
      record: sealed.record,
      head,
      outcome: due.do === "deliver" ? "pass" : due.halt.outcome,
      reason: due.halt?.reason,
      file: (path) => git(repo, "show", `${head}:${path}`),
      changed: () => git(repo, "-c", "core.quotePath=false", "diff", "--name-only", `main...${head}`).split("\n"),
    };
  }
  return { repo, folder, run, calls, duties: () => calls().map(({ duty, unit }) => `${duty}${unit || ""}`) };
}

export const build = (options) => localShop(options).run();

export const notes = { source: "NOTES.md", code: "Notes\n", scenario: "All existing tests still pass" };

/** A shop whose one unit has no tests round, which halves a run. `lines` are what the unit says. */
export const choreShop = ({ lines = "- Touches: `NOTES.md`", files, ...options } = {}) =>
  localShop({
    ...options,
    slices: [notes],
    yes: true,
    files: { "docs/plan.md": `# Notes\n\n## Task 1: Tidy up (housekeeping)\n\n${lines}\n`, ...files },
  });

/** For tests that go on from the same first run. It is made once, and each call puts the shop back as that run left it. */
export function afterFirstRun(options, says) {
  let home, made;
  afterAll(() => home && rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  const make = async () => {
    home = realpathSync(mkdtempSync(join(tmpdir(), "slicegate-test-")));
    const shop = localShop(options, join(home, "live"));
    const first = await shop.run(says);
    cpSync(join(home, "live"), join(home, "saved"), { recursive: true });
    return { shop, first };
  };
  return async () => {
    const ready = await (made ??= make());
    rmSync(join(home, "live"), { recursive: true });
    cpSync(join(home, "saved"), join(home, "live"), { recursive: true });
    return ready;
  };
}
