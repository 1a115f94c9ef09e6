import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { toOlderSyntax } from "../stand-in/runs/older-syntax.js";
import { actionlint, zizmor } from "./static/linters.js";
import { parser } from "./static/parser.js";
import { sourcesIn } from "./static/sources.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** None of the three tools minds a `uses: $/PATH` that leads nowhere. */
function references(sources) {
  const named = new Set();
  for (const text of Object.values(sources))
    toOlderSyntax(text, { locate: (path) => named.add(path) && path, drop: [] });
  return [...named].filter((path) => !sources[path] && !sources[`${path}/action.yml`]).map((path) => `No $/${path}`);
}

const checks = { actionlint, zizmor, parser, references };

test.each(Object.keys(checks))("%s accepts what Slicegate ships", async (name) => {
  const sources = sourcesIn(here("../.."));
  expect(Object.keys(sources)).toContain("actions/lint-slices/action.yml");
  expect(await checks[name](sources)).toEqual([]);
});

describe("each check can fail", () => {
  const CALLER = "src/init/templates/caller.yml";
  const WORKFLOW = ".github/workflows/toy.yml";
  const COMPOSITE = "actions/job/action.yml";
  const toy = {
    ...sourcesIn(here("fixtures/toy/product")),
    [CALLER]: readFileSync(here("fixtures/toy/caller.yml"), "utf8").replace(
      "on:",
      "on:\n  workflow_run:\n    workflows: [Relay]",
    ),
  };

  test.each(Object.keys(checks))("%s accepts the toy workflows as they are", async (name) => {
    expect(await checks[name](toy)).toEqual([]);
  });

  test.each([
    ["actionlint", WORKFLOW, "needs.read.outputs.artifact", "needs.read.outputs.typo", /toy.yml:\d+: .*"typo"/],
    ["actionlint", WORKFLOW, "app-token: $", "typo: $", /input "typo" is not defined/],
    ["actionlint", COMPOSITE, "app-token: $", "typo: $", /input "typo" is not defined/],
    ["actionlint", CALLER, "[labeled]", "[labelled]", /caller.yml:\d+: .*"labelled"/],
    ["zizmor", COMPOSITE, "echo Read", "echo ${{ github.event.issue.title }}", /template-injection/],
    ["zizmor", WORKFLOW, /@1b10\w+/, "@v3", /unpinned-uses/],
    ["zizmor", CALLER, "on:", "on:\n  pull_request_target:", /dangerous-triggers/],
    ["parser", WORKFLOW, "queue: max", "queue: most", /most/],
    ["parser", COMPOSITE, "shell: bash", "name: No shell", /shell/],
    ["parser", CALLER, "app-id:", "typo:", /typo/],
    ["references", COMPOSITE, "$/actions/call", "$/actions/typo", /typo/],
  ])("%s finds a fault in %s: %s", async (name, path, good, bad, finding) => {
    const broken = { ...toy, [path]: toy[path].replace(good, () => bad) };
    expect((await checks[name](broken)).join("\n")).toMatch(finding);
  });
});
