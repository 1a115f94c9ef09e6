import { expect, onTestFinished, test, vi } from "vitest";
import { runTrial } from "../../src/doctor/trial/trial.js";
import { connect } from "../../src/github/client/api.js";
import { testGitHub } from "../stand-in/index.js";
import { slicegate } from "../support/cli.js";
import { makeRepo, scratch } from "../support/repo.js";
import { shopOn } from "./shop.js";

const refsOf = (repo) => repo.git.run("for-each-ref", "refs/heads", "refs/slicegate");
const openIn = (repo) => repo.issues.filter(({ state }) => state === "open");

test("doctor --trial takes the demo through the workflows with no key, and leaves nothing behind", async () => {
  const github = await testGitHub({ act: true });
  const { repo } = shopOn(github);
  const before = refsOf(repo);
  const env = { ...github.env, HOME: scratch(), GH_TOKEN: repo.as("owner", "admin").token() };
  const args = ["doctor", "--trial", "--repo", repo.fullName, "--json"];
  const { json } = await slicegate(args, { cwd: makeRepo({ "README.md": "Shop\n" }), env });
  await github.idle();

  const steps = ["start", "record", "rounds", "statuses", "comment", "pull", "delivery", "clean-up"];
  const trial = json.checks.filter(({ name }) => name.startsWith("trial"));
  expect(trial).toMatchObject(steps.map((step) => ({ name: `trial ${step}`, state: "ok" })));
  expect([refsOf(repo), openIn(repo), github.unknown]).toEqual([before, [], []]);
});

test("the trial names what GitHub refused, and still cleans up", async () => {
  const github = await testGitHub({ act: true });
  const { repo } = shopOn(github);
  repo.addRules("refs/heads/slicegate/work/*", { type: "required_signatures" });
  const before = refsOf(repo);
  for (const [name, value] of Object.entries(github.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const api = connect(repo.fullName, repo.as("owner", "admin").token());
  const checks = await runTrial(
    { api },
    { say: () => undefined, pace: { pollMs: 500, quietMs: 20_000, limitMs: 300_000 } },
  );
  await github.idle();

  expect(checks.filter(({ state }) => state !== "ok")).toEqual([
    {
      name: "trial rounds",
      state: "failed",
      detail: expect.stringMatching(/refused the push.*must have verified signatures/),
    },
  ]);
  expect([refsOf(repo), openIn(repo), github.unknown]).toEqual([before, [], []]);
});
