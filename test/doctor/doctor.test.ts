import { expect, test } from "vitest";
import { examine } from "../../src/doctor/doctor.js";
import { STATUS_CONTEXTS } from "../../src/github/outbound/commit-statuses.js";
import { CALLER, project, read, RELAY, RELEASED_CALLER, SETTINGS, SWEEP } from "../init/support.js";
import { slicegate } from "../support/cli.js";
import { git, write } from "../support/repo.js";
import { older, testFor } from "../support/shop.js";

const secrets = { ANTHROPIC_API_KEY: "k", OPENAI_API_KEY: "k" };
const tested = { "package.json": '{ "type": "module" }', [older.source]: older.code, [older.test]: testFor(older) };

/** A repository that `init` has set up, short of the ruleset, which would keep later pushes out. */
async function setUp(options = {}) {
  const made = await project({ secrets: { ...secrets }, ...options });
  const copy = { files: { [CALLER]: "on: workflow_call" }, private: false, defaultBranch: "v1" };
  made.github.createRepo("tools/slicegate", copy);
  made.push((await made.init()).written);
  return made;
}

async function notOk(cwd, options) {
  const checks = await examine({ cwd, beforeSuite: () => {}, interrupted: new Promise(() => {}), ...options });
  const faulty = checks.filter(({ state }) => state !== "ok");
  return Object.fromEntries(faulty.map(({ name, state, detail, fix }) => [name, `${state}: ${detail} ${fix}`]));
}

test("after init it passes, runs the committed suite, and changes nothing", async () => {
  const { init, cwd, env, github } = await setUp({ files: tested });
  await init();
  const before = [git(cwd, "for-each-ref"), git(cwd, "status", "--short")];
  const seen = github.requests.length;
  const { code, json } = await slicegate(["doctor", "--json"], { cwd, env });

  expect(json.checks.filter(({ state }) => state !== "ok")).toEqual([]);
  expect([code, json.checks.at(-1).detail]).toEqual([0, expect.stringContaining("1 test passed")]);
  expect([git(cwd, "for-each-ref"), git(cwd, "status", "--short")]).toEqual(before);
  expect(github.requests.slice(seen).filter(({ method }) => method !== "GET")).toEqual([]);
  expect(github.unknown).toEqual([]);
});

test("what is present but not in force fails, each with its fix", async () => {
  const { repo, cwd } = await setUp();
  repo.disabledWorkflows.add("slicegate.yml").add("slicegate-relay.yml");
  repo.requireStatuses(STATUS_CONTEXTS.slice(1));
  repo.requireStatuses(STATUS_CONTEXTS);
  repo.rulesets[1].enforcement = "evaluate";
  Object.assign(repo, {
    actionsMayCreatePulls: false,
    labels: [],
    secrets: {},
    organizationSecrets: ["openai_api_key"],
  });
  expect(await notOk(cwd)).toEqual({
    workflow: expect.stringMatching(/^failed: .*disabled manually.*gh workflow enable slicegate.yml/),
    relay: expect.stringMatching(/^failed: .*gh workflow enable slicegate-relay.yml/),
    actions: expect.stringMatching(/^failed: .*create and approve/),
    statuses: expect.stringMatching(/^failed: main does not require slicegate\/plan, so.*Rulesets/),
    secrets: expect.stringMatching(/^failed: Not set: ANTHROPIC_API_KEY\. .*gh secret set/),
    labels: expect.stringMatching(/^failed: Missing: ai-planned/),
  });
});

test("it judges the files on the default branch, not those of the checkout", async () => {
  const { admin, cwd, repo } = await setUp();
  const agents = "agents: { builder: { use: gemini }, reviewer: { use: gemini }, allow-same-family: true }";
  admin.push("main", {
    [CALLER]: read(cwd, CALLER).replace("statuses: write", "statuses: read").replace("@v1", "@v9"),
    [RELAY]: null,
    [SETTINGS]: `${agents}\nlabels: { build: { pipeline: planned } }`,
  });
  repo.actionsDisabled = true;
  expect(await notOk(cwd, { target: "nowhere" })).toEqual({
    families: expect.stringMatching(/^failed: The google family reviews its own code/),
    workflow: expect.stringMatching(/^failed: .*`statuses: write`/),
    relay: expect.stringMatching(/^failed: No workflow on main/),
    copy: expect.stringMatching(/^failed: .* at v9/),
    actions: expect.stringMatching(/^failed: GitHub Actions is turned off/),
    statuses: expect.stringMatching(/^unknown/),
    rules: expect.stringMatching(/^unknown/),
    secrets: expect.stringMatching(/^failed: .*does not pass on GEMINI_API_KEY/),
    labels: expect.stringMatching(/^failed: .*starts nothing for build/),
  });
});

test("it finds a set-up of the first release, and init mends it if it may", async () => {
  const { admin, cwd, init, push, repo } = await setUp();
  const older = { [CALLER]: `# Ours\n${RELEASED_CALLER}`.replaceAll("\n", "\r\n"), [SWEEP]: null };
  const current = read(cwd, CALLER);
  admin.push("main", older);
  write(cwd, older);
  repo.requireStatuses(STATUS_CONTEXTS);
  expect(await notOk(cwd)).toEqual({
    sweep: expect.stringMatching(/^failed: .*60 days.*slicegate init/),
    statuses: expect.stringMatching(/^failed: Nobody may bypass.*Repository admin/),
  });

  expect(await init({ confirm: async () => false })).toMatchObject({ written: [], done: [] });
  expect(read(cwd, CALLER)).toBe(older[CALLER]);
  expect((await init()).written).toEqual([SWEEP]);
  expect(read(cwd, CALLER)).toBe(`# Ours\n${current}`.replaceAll("\n", "\r\n"));
  push([CALLER, SWEEP]);
  expect(await notOk(cwd)).toEqual({});
  repo.fallQuiet();
  expect([...repo.disabledWorkflows]).toEqual(["slicegate-sweep.yml"]);
});

test("it names each rule that keeps Slicegate out", async () => {
  const { admin, cwd, init, repo } = await setUp();
  await init();
  const pattern = (type, operator, text) => ({ type, parameters: { operator, pattern: text } });
  repo.addRules(
    "~ALL",
    pattern("branch_name_pattern", "regex", "^(feature|fix)/"),
    pattern("committer_email_pattern", "contains", "@"),
  );
  repo.addRules("refs/heads/main", pattern("commit_author_email_pattern", "ends_with", "@acme.example"));
  repo.classicProtection = {
    required_signatures: { enabled: true },
    required_conversation_resolution: { enabled: true },
  };
  repo.requireStatuses(["ci"]);
  admin.push("main", { [SETTINGS]: `${read(cwd, SETTINGS)}autonomy: autonomous\n` });
  const { rules, ...rest } = await notOk(cwd);
  expect(rest).toEqual({});
  expect(rules).toMatch(
    /^failed: A rule on branch names.*\nmain takes no commits.*\nmain requires signed.*\nmain requires ci.*\nmain requires conv/,
  );
  expect(rules).toMatch(/exclude the pattern[^]*allow noreply@[^]*Require signed commits[^]*Approve workflows to run/);
});

test("it names a private copy that Actions may not call", async () => {
  const { cwd, github, repo } = await setUp();
  Object.assign(github.findRepo("tools/slicegate"), { private: true }).as("user", "admin");
  expect((await notOk(cwd)).copy).toMatch(/^failed: .*does not let acme\/shop use.*under acme/);
  repo.private = false;
  expect((await notOk(cwd)).copy).toMatch(/^failed: .*a public repository cannot call/);
});

test("it and init name a GitHub plan that has no rules", async () => {
  const { cwd, init, repo } = await setUp();
  repo.isOnFreePlan = true;
  expect((await notOk(cwd)).statuses).toMatch(/^failed: .*Free plan.*Upgrade/);
  expect((await init()).todo).toEqual([expect.stringContaining("Free plan")]);
});

test("what the token cannot see is unknown", async () => {
  const { cwd, repo } = await setUp({ role: "write" });
  repo.requireStatuses(STATUS_CONTEXTS);
  const unknown = expect.stringMatching(/^unknown: .*admin/);
  expect(await notOk(cwd)).toEqual({ actions: unknown, secrets: unknown });
});

const AGENTS = "agents: { builder: { use: claude }, reviewer: { use: codex } }";
const withSettings = (text) => project({ role: null, files: { ...tested, [SETTINGS]: text } });

test("without a token it does not pass", async () => {
  const { cwd, env } = await withSettings(AGENTS);
  const { code, stdout } = await slicegate(["doctor"], { cwd, env });
  expect([code, stdout]).toEqual([3, expect.stringMatching(/\? .*statuses.*No GitHub token[^]*GH_TOKEN/s)]);
});

test("a broken set-up fails as it would in a run", async () => {
  const { cwd } = await withSettings(`${AGENTS}\nsetup: { command: "echo no database; exit 4" }`);
  expect((await notOk(cwd)).suite).toMatch(/^failed: .*no database/s);
});

test("a misspelt key is named with its line", async () => {
  const { cwd } = await withSettings("agent: {}");
  expect((await notOk(cwd)).settings).toMatch(/^failed: .*line 1.*Did you mean "agents"/);
});
