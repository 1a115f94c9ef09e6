import { join } from "node:path";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { examine } from "../../src/doctor/doctor.js";
import { lintPlan } from "../../src/plan/lint.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { readSpec } from "../../src/plan/read-spec.js";
import { FROM, project } from "../init/support.js";
import { slicegate } from "../support/cli.js";
import { git } from "../support/repo.js";
import { loans } from "./support.js";

const WORKFLOW = ".github/workflows/slicegate-check.yml";

test("init --check writes one workflow, and doctor asks for no agent, label or key", async () => {
  const { cwd, github, repo, push } = await project({ files: loans });
  github.createRepo("tools/slicegate", {
    files: { ".github/workflows/check.yml": "on: workflow_call" },
    private: false,
    defaultBranch: "v1",
  });
  const { json } = await slicegate(["init", "--check", "--from", FROM, "--json"], { cwd });
  expect([json.written, git(cwd, "status", "--short", "-uall")]).toEqual([[WORKFLOW], `?? ${WORKFLOW}`]);
  push([WORKFLOW]);
  const faults = async () =>
    (await examine({ cwd, beforeSuite: () => {}, interrupted: new Promise(() => {}) })).filter(
      ({ state }) => state !== "ok",
    );

  expect(await faults()).toMatchObject([{ name: "required", fix: expect.stringContaining("slicegate / check") }]);
  repo.requireStatuses(["slicegate / check"]);
  expect(await faults()).toEqual([]);
});

test("the skill's plan and spec lint clean", () => {
  const skill = readFileSync(join(import.meta.dirname, "../../skills/slicegate/SKILL.md"), "utf8");
  const [plan, spec] = [...skill.matchAll(/```markdown\n([^]*?)```/g)].map(([, text]) => text);
  expect([readPlan(plan).units.length, readSpec(spec).scenarios.length]).toEqual([2, 2]);
  expect(lintPlan(readPlan(plan), readSpec(spec))).toEqual([]);
});
