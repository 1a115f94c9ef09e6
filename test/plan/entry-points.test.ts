import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { lintAnswer } from "../../src/cli/lint-answer.js";
import { readTextFile } from "../../src/text/read-file.js";
import { compiled, slicegate } from "../support/cli.js";
import { scratch, write } from "../support/repo.js";
import { doc, slice } from "./plans.js";

const source = (path) => JSON.stringify(pathToFileURL(compiled(path)).href);

function project() {
  const folder = scratch();
  write(folder, {
    "good.md": doc(
      "# Library",
      slice(
        1,
        "A member \u001b[31mborrows",
        "`src/a.js` (new)",
        "- Produces: `borrow()`",
        "- Manual verify: the slip prints",
      ),
    ),
    "docs/bad.md": doc(
      "# @all",
      slice(1, "Loan model", "`src/models/loan.js`"),
      slice(2, "A member borrows", "`src/a.js`"),
    ),
    "spec.md": doc("## Acceptance criteria", "- AC-1: A member borrows"),
    output: "",
    summary: "",
  });
  return folder;
}

test("the command refuses a bad cut, and still lists the units", async () => {
  const { code, stdout } = await slicegate(["lint", "docs/bad.md", "--spec", "spec.md", "--json"], { cwd: project() });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: "refuse",
    units: [
      { title: "Loan model", line: 2, endLine: 7, shape: "layer", files: { change: ["src/models/loan.js"] } },
      { shape: "capability" },
    ],
    scenarios: [{ id: "AC-1", name: "A member borrows" }],
    findings: [{ rule: "layer", severity: "error", line: 2, fix: expect.stringContaining("unit 2") }],
  });
});

test("the table shows what a person approves, and nothing that a terminal acts on", async () => {
  const folder = project();
  const { outcome, text } = await lintAnswer(join(folder, "good.md"), join(folder, "spec.md"));
  expect(outcome).toBe("pass");
  expect(text).toMatch(
    /A member borrows +tested +capability[^]*a failing test, then code[^]*src\/a\.js +borrow[^]*Granted\n1 +change +src\/a\.js[^]*AC-1[^]*the slip prints[^]*1 unit, 1 scenario, 0 errors/,
  );
  expect(text).not.toContain("\u001b");
});

test("the action annotates the plan and writes a summary", () => {
  const folder = project();
  write(folder, {
    "main.mjs": `import { report } from ${source("actions/report.js")};\nimport { run } from ${source("actions/lint-slices.js")};\nawait report(run);`,
  });
  const env = {
    INPUT_PLAN: join(folder, "docs/bad.md"),
    GITHUB_WORKSPACE: folder,
    GITHUB_OUTPUT: join(folder, "output"),
    GITHUB_STEP_SUMMARY: join(folder, "summary"),
  };
  const { status, stdout } = spawnSync(process.execPath, ["main.mjs"], { cwd: folder, env, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stdout).toContain("::error title=layer,file=docs/bad.md,line=2::");
  expect(readFileSync(join(folder, "output"), "utf8")).toMatch(/outcome<<.*\nrefuse\n/);
  expect(readFileSync(join(folder, "summary"), "utf8")).toMatch(/^## @\u200ball[^]*Loan model.*src\/models\/loan\.js/);
});

test.each([
  ["missing.md", /does not exist/],
  ["docs", /is a folder/],
  ["good.md", /larger than the limit/],
])("%s cannot be read", (name, message) =>
  expect(readTextFile(join(project(), name), "plan", 10)).rejects.toThrow(message),
);

test("the command reads a plan with accents and no-break spaces", async () => {
  const folder = scratch();
  write(folder, { "plan.md": doc("# Café", "## Task\u00a01: Lend", "- Modify:\u00a0`src/a.js`", "- Say “merci”") });
  const { code, stdout } = await slicegate(["lint", "plan.md"], { cwd: folder });
  expect([code, stdout]).toEqual([0, expect.stringContaining("1 unit")]);
});
