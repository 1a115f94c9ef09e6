import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { quote } from "shell-quote";
import { afterAll } from "vitest";
import { slicegate } from "../support/cli.js";
import { makeRepo, write } from "../support/repo.js";

const SCENARIO = "Adds up the cart";
const AGENT = fileURLToPath(new URL("agent.mjs", import.meta.url));
const once = (until, ...stages) => ({ loop: { max: 1, until, stages } });
const stages = [
  "superpowers_ingest",
  "qa_planner",
  "qa_write",
  once("APPROVED", "tdd_review", "qa_fix"),
  "senior_engineer",
  once("TESTS_PASS", "test_fix"),
  once("APPROVED", "reviewer", "senior_engineer"),
];

const top = realpathSync(mkdtempSync(join(tmpdir(), "slicegate-stacks-")));
afterAll(() => rmSync(top, { recursive: true, force: true }));

/** Builds a one-slice plan with a builder that writes `tests` and then `code`, or `first` in its first calls. */
export async function build(stack, rounds) {
  const { base, tests, code, setup, command, bin = [], first = {} } = { ...stack, ...rounds };
  const folder = mkdtempSync(join(top, "case-"));
  write(join(folder, "tests"), tests);
  write(join(folder, "code"), code);
  for (const [duty, files] of Object.entries(first)) write(join(folder, `${duty}-1`), files);
  const agent = (family) => ({ use: "command", run: quote([process.execPath, AGENT, folder, SCENARIO]), family });
  const settings = {
    setup: setup && { command: setup },
    test: command && { command },
    agents: { builder: agent("one"), reviewer: agent("other") },
    pipelines: { once: { stages } },
  };
  const files = {
    ...base,
    ".github/slicegate.yml": JSON.stringify(settings),
    "docs/spec.md": `# Totals\n\n## Acceptance Criteria\n\n- ${SCENARIO}\n`,
    "docs/plan.md": `# Totals\n\n## Slice 1: A shopper sees the cart's total\n\n- [ ] Delivers: the total of a cart.\n- [ ] End-to-end test (write first): 3 and 4 give 7.\n`,
  };
  const repo = makeRepo(files, mkdtempSync(join(folder, "repo-")));
  const args = ["run", "--spec", "docs/spec.md", "--plan", "docs/plan.md", "--pipeline", "once", "--yes", "--json"];
  // The toolchains keep their caches in the home folder.
  const env = { HOME: homedir(), PATH: [...bin, process.env.PATH].join(":") };
  const { json } = await slicegate(args, { cwd: repo, env });
  return { ...json, repo, prompt: (call) => readFileSync(join(folder, `${call}.md`), "utf8") };
}
