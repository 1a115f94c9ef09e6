import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runLocally } from "../../src/laptop/run.js";
import { overviewOf } from "../../src/views/overview.js";
import { git, makeRepo, scratch } from "../support/repo.js";
import { planFor, shopFiles, shortLoops, slices } from "../support/shop.js";

// With this set, each Node process takes twice as long to start. These tests start hundreds, and none uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;

export const [stock, reorder] = slices;

/** The plan for `stock`, with more units after it. */
export const stockPlanWith = (...units) => [planFor([stock]), ...units].join("\n");

export const quiet = { sealed() {}, doing() {}, note() {} };

/** A one-slice shop with short loops, unless `options` say otherwise. */
export function localShop(options = {}) {
  const folder = scratch();
  const log = join(folder, "calls.jsonl");
  const settings = { ...shortLoops, ...options.settings };
  const data = { log, folder, ...options.data };
  const files = shopFiles({ slices: [stock], ...options, settings, data });
  const repo = makeRepo(files);
  const calls = () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n").map(JSON.parse) : []);

  async function run(says = {}) {
    const asked = { cwd: repo, spec: "docs/spec.md", plan: "docs/plan.md", progress: quiet, ...says };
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
