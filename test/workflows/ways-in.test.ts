import { expect, test } from "vitest";
import { labelsOf, statusOf } from "../github/issue-contents.js";
import { testGitHub } from "../stand-in/index.js";
import { planFor, shopFiles, slices, specFor } from "../support/shop.js";
import { all, REFERENCES, shopOn, statusesOn } from "./shop.js";

const one = slices.slice(0, 1);

const SETUP = `runs:
  using: composite
  steps:
    - shell: bash
      run: echo "FROM_SETUP=planted-setup-$(ls src | wc -l)" >> "$GITHUB_ENV"
`;

// Names the planted things that a process is given, in its environment or its checkout, and the record if git has it.
const PROBE = `import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
const objects = spawnSync("git", ["cat-file", "--batch", "--batch-all-objects"], { encoding: "latin1" }).stdout;
const given = JSON.stringify(process.env) + (existsSync(".git/config") ? readFileSync(".git/config", "utf8") : "");
const signs = { token: /ghs_|x-access-token|eC1hY2Nlc3M/, runtime: /\\.unsigned/, planted: /planted-[\\w-]+/ };
export const seen = Object.entries(signs).flatMap(([name, sign]) =>
  [...given.matchAll(new RegExp(sign, "g"))].map(([found]) => (name === "planted" ? found.slice(8) : name)),
).concat(/"type": "fro[z]en"/.test(objects) ? "record" : []).sort().join(" ");
`;

test("an idea is drafted, built behind the base's set-up action and out of reach of secrets and the record, and merged", async () => {
  const github = await testGitHub({ act: true });
  const agent = {
    "draft-spec": ({ data }) => ({ status: "done", text: data.spec }),
    "draft-plan": ({ data }) => ({ status: "done", text: data.plan }),
    tests: ({ slice, write, testFor }) =>
      write(
        slice.test,
        `${testFor(slice)}import { seen } from "../tools/probe.mjs";\nassert.equal(seen, "setup-1");\n`,
      ),
    before: (call) => {
      call.seen = process.getBuiltinModule("module").createRequire(process.argv[1])("./probe.mjs").seen;
    },
    code: ({ slice, write, seen }) => write(slice.source, `${slice.code}// ${seen}\n`),
    "review-code": ({ seen }) => ({ verdict: "approve", findings: [{ severity: "note", message: `Given ${seen}.` }] }),
  };
  const { repo, maintainer } = shopOn(github, {
    slices: one,
    agent,
    data: { spec: specFor(one), plan: planFor(one) },
    settings: { autonomy: "autonomous" },
    files: { ".github/actions/slicegate-setup/action.yml": SETUP, "tools/probe.mjs": PROBE },
  });
  const caller = repo.git.run("show", "main:.github/workflows/slicegate.yml").split("    secrets:")[0];
  maintainer.push("main", { ".github/workflows/slicegate.yml": `${caller}\n    secrets: inherit\n` });
  Object.assign(repo.secrets, {
    SLICEGATE_BUILDER_KEY: "planted-builder",
    SLICEGATE_REVIEWER_KEY: "planted-reviewer",
    ANTHROPIC_API_KEY: "planted-unused",
  });
  const issue = maintainer.openIssue({ title: "Show the stock", body: "Clerks need it.", labels: ["ai-task"] });
  await github.idle();

  expect([issue.state, ...labelsOf(issue)]).toEqual(["closed", "slicegate:delivered"]);
  expect(repo.pulls[0].pull.mergedBy.type).toBe("Bot");
  // The set-up counted the base's one module, also in the job that proved a second.
  expect(repo.git.run("show", "main:src/stock.js")).toMatch(/\/\/ builder setup-1$/);
  expect(repo.pulls[0].pull.reviews[0].body).toContain("Given reviewer.");
  expect(github.unknown).toEqual([]);
});

test("a tracker's issue is built in another repository, where a review stage from the settings blocks it", async () => {
  const github = await testGitHub({ act: true });
  const review = ({ prompt, reject, honest }) => (prompt.includes("Look for leaks") ? reject("It leaks.") : honest());
  const settings = {
    stages: { security: { job: "review", prompt: "Look for leaks." } },
    pipelines: {
      planned: {
        stages: [
          "qa_write",
          "senior_engineer",
          { loop: { max: 0, until: "APPROVED", stages: ["security", "test_fix"] } },
        ],
      },
    },
  };
  const files = shopFiles({ slices: one, agent: { "review-code": review }, settings });
  const target = github.createRepo("acme/api", { files });
  const { repo, maintainer } = shopOn(github, { settings: { repositories: ["acme/api"] } });
  const permissions = { contents: "write", "pull-requests": "write", statuses: "write" };
  const app = github.createApp("builder", { repos: [repo, target], permissions });
  const caller = repo.git.run("show", "main:.github/workflows/slicegate.yml").split("    secrets:")[0];
  const inputs = `    with:\n      app-client-id: ${app.clientId}\n      app-repositories: api\n    secrets: inherit\n`;
  maintainer.push("main", { ".github/workflows/slicegate.yml": `${caller}\n${inputs}` });

  const issue = maintainer.openIssue({ body: `${REFERENCES}\nSlicegate-Repository: acme/api`, labels: ["ai-planned"] });
  await github.idle();
  expect(statusOf(issue)).toContain("The GitHub App gave no token");

  repo.secrets.SLICEGATE_APP_PRIVATE_KEY = app.privateKey;
  repo.fireSchedule();
  await github.idle();
  expect(labelsOf(issue)).toEqual(["slicegate:waiting"]);
  expect(statusOf(issue)).toMatch(/security.*It leaks/);
  expect(statusesOn(target, target.statuses[0].sha)).toEqual({ ...all("pending"), "slicegate/review": "failure" });
  expect([...repo.pulls, ...target.pulls]).toEqual([]);
  expect(github.unknown).toEqual([]);
});
