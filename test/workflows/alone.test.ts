import { join } from "node:path";
import { expect, test } from "vitest";
import { testGitHub } from "../stand-in/index.js";
import { planFor, shopFiles, slices } from "../support/shop.js";
import { PRODUCT } from "./shop.js";

const [name, ref] = PRODUCT.split("@");
const step = (id, action, inputs) => ({
  id,
  uses: `${name}/actions/${action}@${ref}`,
  with: inputs,
  "continue-on-error": true,
});
const output = (id, key) => `\${{ steps.${id}.outputs.${key} }}`;
const report = (names) => `<testsuite>${names.map((each) => `<testcase name="${each}"/>`).join("")}</testsuite>`;

test("ingest, lint, coverage and delivery work as steps of a repository's own workflow", async () => {
  const github = await testGitHub({ act: true });
  github.publish(PRODUCT, join(import.meta.dirname, "../.."));
  const scenarios = slices.map(({ scenario }) => scenario);
  const reports = {
    "out/all.xml": report(scenarios),
    "out/half.xml": report(scenarios.slice(1)),
    "empty.md": "# No\n",
  };
  const repo = github.createRepo("acme/shop", { files: shopFiles({ files: reports }), private: false });
  const maintainer = repo.as("maintainer", "maintain");
  const [landed, apart] = [repo.git.tip("main"), maintainer.push("apart", { "apart.txt": "Not merged\n" })];
  const checks = [
    step("ingest", "ingest-superpowers"),
    step("lint", "lint-slices", { plan: output("ingest", "plan"), spec: output("ingest", "spec") }),
    step("unfit", "lint-slices", { plan: "empty.md" }),
    step("covered", "scenario-coverage", { spec: "docs/spec.md", reports: "out/a*.xml" }),
    step("uncovered", "scenario-coverage", { spec: "docs/spec.md", reports: "out/half.xml" }),
    step("delivered", "verify-delivery", { commit: landed, target: "main" }),
    step("undelivered", "verify-delivery", { commit: apart, target: "main" }),
  ];
  const told = checks.map(({ id }) => `${id}=${output(id, "outcome")}/\${{ steps.${id}.outcome }}`);
  // act cannot download actions/checkout.
  const checkOut = `git clone --quiet --depth 1 ${repo.url} .`;
  const steps = [{ run: checkOut }, ...checks, { run: `echo "TOLD ${told.join(" ")}"` }];
  const job = { "runs-on": "ubuntu-latest", permissions: { contents: "read", issues: "read" }, steps };
  const workflow = { on: { issues: { types: ["labeled"] } }, jobs: { own: job } };
  maintainer.push("main", { ".github/workflows/own.yml": JSON.stringify(workflow) });
  const outcomes = (run) =>
    Object.fromEntries(
      /\] TOLD (.*)/
        .exec(run.log)[1]
        .split(" ")
        .map((pair) => pair.split("=")),
    );

  const body = `Superpowers-Spec: docs/spec.md\n\n\`\`\`superpowers-plan\n${planFor(slices)}\`\`\``;
  maintainer.openIssue({ body, labels: ["ai-planned"] });
  repo.as("helper", "triage").openIssue({ body, labels: ["ai-planned"] });
  await github.idle();

  expect(outcomes(github.runs[0])).toEqual({
    ingest: "pass/success",
    lint: "pass/success",
    unfit: "escalate/failure",
    covered: "pass/success",
    uncovered: "refuse/failure",
    delivered: "pass/success",
    undelivered: "refuse/failure",
  });
  expect(github.runs[0].summaries.own).toContain(scenarios[1]);
  expect(outcomes(github.runs[1]).ingest).toBe("escalate/failure");
  expect(github.unknown).toEqual([]);
});
