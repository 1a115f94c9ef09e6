import assert from "node:assert/strict";
import { makeRepo } from "../../test/support/repo.js";
import { planFiles, type Project } from "../projects/project.js";
import { probed } from "../support/probed.js";
import type { Product } from "../support/product.js";
import { pullRequests } from "../support/pull-request.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";
import { freshEnvironment, timeShell } from "../support/toolchains.js";

const INSTALLS = /npm ci |python3 -m venv /;

/** `run` and `check` on a project of real size, against one install and one run of its checks and its suite. */
export const realProject = (project: Project) =>
  async function measure(product: Product): Promise<Row[]> {
    const files = project.files();
    // The first install fills npm's own cache of downloads, for both sides.
    if ("package.json" in files) timeShell("npm ci --no-audit --no-fund", scratch(files));
    const plain = timeShell(project.plain, scratch(files));
    const row = (what: string, ms: number, most: number): Row => ({
      measure: `${project.name}: ${what} against the plain reference`,
      value: ms / plain,
      unit: "x",
      most,
      detail: `${time(ms)} / ${time(plain)}`,
    });

    const features = [project.feature(1), project.feature(2)];
    const { wall, children } = await probed({
      args: [product.cli, "run", "--spec", "docs/spec.md", "--plan", "docs/plan.md"],
      cwd: makeRepo({ ...files, ...planFiles(features) }, scratch()),
      env: freshEnvironment(),
    });
    const calls = children.filter(({ command }) => command.includes("agent.mjs builder"));
    assert.equal(calls.length, 5, "The builder is called for the plan, and twice for each clean slice.");
    const firstSlice = calls[3].start;
    const installs = children.filter(({ command }) => INSTALLS.test(command)).length;
    const rows = [
      row("a run up to the end of its first slice", firstSlice, 2.5),
      row("a further slice", wall - firstSlice, 1.5),
    ];
    if (INSTALLS.test(project.plain))
      rows.push({ measure: `${project.name}: installs in a run of two slices`, value: installs, most: 1 });

    const { check } = pullRequests(product, project);
    rows.push(row("`check`", (await check(features[0])).wall, 2.5));
    rows.push(row("`check` with the base's result at hand", (await check(features[1])).wall, 1.5));
    return rows;
  };
