import { expect, test } from "vitest";
import { parse } from "yaml";
import { STATUS_CONTEXTS } from "../../src/github/outbound/commit-statuses.js";
import { setupAction } from "../../src/init/setup-action.js";
import { teamFor } from "../../src/init/team.js";
import { settingsSchema } from "../../src/pipeline/config/settings.js";
import { findSources } from "../../src/plan/from-issue.js";
import { loadSettings } from "../../src/stages/ingest/load-settings.js";
import { slicegate } from "../support/cli.js";
import { git, scratch, treeOf, write } from "../support/repo.js";
import { settingsFor } from "../support/shop.js";
import { CALLER, FROM, project, read, RELAY, SETTINGS, SWEEP } from "./support.js";

const TEMPLATE = ".github/ISSUE_TEMPLATE/slicegate.md";
const jobOf = (cwd) => parse(read(cwd, CALLER)).jobs.slicegate;

test("in a repository with no commit and no token, it writes the files and lists the steps", async () => {
  const { env, github } = await project({ role: null });
  const cwd = scratch();
  git(cwd, "init", "-q");
  const args = ["init", "--from", FROM, "--builder", "Codex", "--reviewer", "gemini", "--json"];
  const { code, json } = await slicegate(args, { cwd, env });

  expect([code, json.written]).toEqual([0, [CALLER, RELAY, SWEEP, SETTINGS, TEMPLATE]]);
  expect(jobOf(cwd).uses).toBe("tools/slicegate/.github/workflows/slicegate.yml@v1");
  expect(Object.keys(jobOf(cwd).secrets)).toEqual(["OPENAI_API_KEY", "GEMINI_API_KEY"]);
  const { agents } = (await loadSettings(treeOf({ [SETTINGS]: read(cwd, SETTINGS) }))).value;
  expect(agents).toMatchObject({ builder: { use: "codex" }, reviewer: { use: "gemini" } });
  expect(read(cwd, TEMPLATE)).not.toMatch(/^labels:/m);
  expect(findSources([read(cwd, TEMPLATE)]).plan).toEqual({ path: "path/to/plan.md" });
  for (const step of ["gh secret set GEMINI_API_KEY", "ai-planned", "create and approve", ...STATUS_CONTEXTS])
    expect(json.todo.join("\n")).toContain(step);
  expect(github.requests).toEqual([]);
});

test("for Copilot with the job's token, it calls that workflow with its permission, and can read it again", async () => {
  const role = (model) => ({ use: "copilot", model, secret: "COPILOT_JOB_TOKEN" });
  const agents = { builder: role("claude-sonnet-5.5"), reviewer: role("gpt-5.5") };
  const { init, cwd } = await project({ role: null, files: { [SETTINGS]: JSON.stringify({ agents }) } });
  await init();
  expect(jobOf(cwd)).toEqual({
    uses: "tools/slicegate/.github/workflows/slicegate-copilot.yml@v1",
    permissions: expect.objectContaining({ "copilot-requests": "write", contents: "write" }),
  });
  expect((await init()).written).toEqual([]);
});

test("bad input writes nothing", async () => {
  const { init, cwd } = await project({ role: null });
  await expect(init({ from: undefined })).rejects.toThrow("--from OWNER/REPO@REF");
  for (const from of ["tools/slicegate", "https://example.com/a/b@v1", "a/b@v1\n  x: y", "a/b@${{ x }}"])
    await expect(init({ from })).rejects.toThrow("Give --from as");
  await expect(init({ repo: "shop" })).rejects.toThrow("Give --repo as");
  await expect(init({ builder: "cluade" })).rejects.toThrow('Did you mean "claude"');
  await expect(init({ builder: "claude", reviewer: "claude" })).rejects.toThrow("both write and review");
  expect(git(cwd, "status", "--short")).toBe("");
});

test("it requires the statuses only once the workflows that post them are pushed, and then has no more to do", async () => {
  const { init, push, repo, github, cwd } = await project({ secrets: { GEMINI_API_KEY: "k", OPENAI_API_KEY: "k" } });
  const first = await init();
  expect(first.team).toMatchObject({ builder: { use: "codex" }, reviewer: { use: "gemini" } });
  expect(repo.labels.map(({ name }) => name)).toEqual(expect.arrayContaining(["ai-planned", "slicegate:ready"]));
  expect([repo.actionsMayCreatePulls, repo.defaultPermissions, repo.rulesets]).toEqual([true, "read", []]);
  expect(first.todo.at(-1)).toContain("`slicegate init` again");

  push(first.written);
  write(cwd, { [RELAY]: `${read(cwd, RELAY)}# Edited\n` });
  expect(await init({ from: undefined })).toMatchObject({ written: [], kept: first.written, todo: [] });
  expect(read(cwd, RELAY)).toContain("# Edited");
  const [{ parameters }] = repo.rulesets[0].rules;
  expect(parameters.required_status_checks.map(({ context }) => context)).toEqual(STATUS_CONTEXTS);

  const seen = github.requests.length;
  expect(await init()).toMatchObject({ written: [], done: [], todo: [] });
  expect(github.requests.slice(seen).filter(({ method }) => method !== "GET")).toEqual([]);
  expect(github.unknown).toEqual([]);
});

test("what is declined, or beyond the token, is left to a person", async () => {
  const { init, repo } = await project({ role: "write" });
  expect((await init({ confirm: async () => false })).done).toEqual([]);
  expect(repo.labels).toEqual([]);
  const { done, todo } = await init();
  expect(done).toEqual(["Created the labels."]);
  expect(todo.join("\n")).toMatch(/create and approve pull requests.*GitHub refused/);
});

test("origin counts in any spelling, but only on GitHub's own host", async () => {
  const { init, cwd } = await project({ role: "read" });
  const reached = async (url) => {
    git(cwd, "remote", "set-url", "origin", url);
    return !(await init({ confirm: async () => false })).unreached;
  };
  expect(await reached("git@github.localhost:acme/shop.git")).toBe(true);
  expect(await reached("ssh://git@github.localhost:22/acme/shop/")).toBe(true);
  expect(await reached("git@other.localhost:acme/shop.git")).toBe(false);
  expect(await reached("../acme/shop")).toBe(false);
});

test("it follows the settings that are there", async () => {
  const files = { [SETTINGS]: settingsFor({ labels: { "it's ready": { pipeline: "planned" } } }) };
  const { init, cwd } = await project({ role: null, files });
  expect((await init()).kept).toEqual([SETTINGS]);
  expect(Object.keys(jobOf(cwd).secrets)).toEqual(["SLICEGATE_BUILDER_KEY", "SLICEGATE_REVIEWER_KEY"]);
  expect(JSON.parse(jobOf(cwd).with.labels)).toEqual(["it's ready"]);
});

test("it follows the caller that is there, whatever its name", async () => {
  const { init, cwd } = await project({ role: null, files: { [SETTINGS]: settingsFor() } });
  await init();
  write(cwd, {
    ".github/workflows/agents.yaml": `\ufeff${read(cwd, CALLER).replace("slicegate.yml@", "slicegate-copilot.yml@").replaceAll("\n", "\r\n")}`,
    [CALLER]: null,
    [SWEEP]: null,
    [SETTINGS]: "agents: { builder: { use: claude }, reviewer: { use: codex } }",
  });
  const { written, todo } = await init({ from: "tools/slicegate@v2" });
  expect([written, read(cwd, SWEEP)]).toEqual([[SWEEP], expect.stringContaining("/agents.yaml/dispatches")]);
  expect(todo[0]).toContain("agents.yaml still uses tools/slicegate@v1");
  expect(todo[1]).toContain("ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}");
});

test.each([
  [[[], []], "claude", "codex"],
  [[[], ["gemini"]], "gemini", "claude"],
  [[["codex"], ["gemini"]], "codex", "gemini"],
  [[["copilot"], ["claude", "codex"]], "copilot", "copilot"],
])("with secrets and programs for %j, %s builds and %s reviews", (available, builder, reviewer) => {
  const team = teamFor(settingsSchema.parse({}), ...available);
  expect([team.builder.use, team.reviewer.use]).toEqual([builder, reviewer]);
});

test("only a stack that needs one gets a set-up action, with each action pinned", async () => {
  expect(await setupAction(treeOf({ "package.json": "{}" }), [{ dir: ".", runner: "vitest" }])).toBeUndefined();
  const tree = treeOf({ ".nvmrc": "22", "api/uv.lock": "", "jvm/pom.xml": "<java.version>21</java.version>" });
  const suites = [{ dir: "api" }, { dir: "jvm" }, { dir: "site", runner: "rspec" }];
  const { steps } = parse(await setupAction(tree, suites)).runs;
  expect(steps.map((step) => step.run ?? /^(.*)@[\da-f]{40}$/.exec(step.uses)[1])).toEqual([
    "actions/setup-node",
    "pipx install uv",
    "actions/setup-java",
    "ruby/setup-ruby",
  ]);
  expect(steps[2].with["java-version"]).toBe("21");
});
