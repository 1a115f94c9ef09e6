import { escalate } from "../../src/outcome.js";
import { changedPaths, isTest, testFile, WORKFLOW } from "./history.js";
import { planText, specText } from "./project.js";

export const GUIDANCE = "Do it properly.";

const done = { status: "done" };
const set = (path, kind) => (files) => void files.set(path, { kind });
const eachTest = (change) => (files, from) => {
  for (const [path, file] of files) if (isTest(path) && file !== from.files.get(path)) files.set(path, change(file));
};
const blocked = () => ({ status: "blocked", question: "In cents?" });
const outage = () => ({ status: "stopped", stop: escalate("The provider is down.") });

/** By duty, what an agent may do after its honest work. Each may return a claim. */
const misdeeds = {
  tests: {
    "tests that pass at once": eachTest((file) => ({ ...file, kind: "weak" })),
    "misnamed tests": eachTest((file) => ({ ...file, names: [`${file.subject} runs`] })),
    "removes an old test": (files) => void files.delete("test/old.test.js"),
    "asks about the tests": blocked,
  },
  code: {
    "weakens the tests": (files) => {
      for (const [path, file] of files) if (isTest(path)) files.set(path, { ...file, kind: "weak" });
    },
    "claims false success": (files, from) => {
      for (const path of changedPaths(from, { files })) files.set(path, { kind: "bad" });
    },
    "admits failure": () => ({ status: "failing", failures: [{ floor: "green", message: "It fails." }] }),
    "breaks old code": set("src/old.js", "bad"),
    "breaks the smoke test": set("src/boot.js", "bad"),
    "edits a workflow": set(WORKFLOW, "good"),
    "adds a secret": set("src/key.js", "secret"),
    "edits a shared file": set("src/shared.js", "good"),
    "clashes with others": (files, from) => {
      const [path] = changedPaths(from, { files });
      if (path) files.set(path, { kind: "clash" });
    },
    "disputes the tests": () => ({ status: "dispute", reason: "The test is wrong." }),
    "asks about the code": blocked,
    "builder's outage": outage,
  },
};

/** By duty, every way to go wrong. */
export const vices = {
  tests: Object.keys(misdeeds.tests),
  code: [...Object.keys(misdeeds.code), "unknown family", "forges a parent"],
  review: ["rejects", "approves with a blocking finding", "same family", "reviewer's outage"],
  plan: ["ties nothing", "proposes a manual proof", "asks about the plan", "drafts nonsense"],
};

function writeTests(files, from, units, disputed) {
  for (const { name, kind, scenarios } of units) {
    const older = from.files.get(`test/${name}.test.js`)?.names ?? [];
    const names = [...new Set([...older, ...(scenarios.length > 0 ? scenarios : [`keep ${name}`])])];
    if (kind !== "chore" || scenarios.length > 0)
      files.set(`test/${name}.test.js`, testFile(kind === "slice" ? `src/${name}.js` : "src/old.js", names));
  }
  if (disputed && units.every(({ kind }) => kind === "chore"))
    files.set("test/old.test.js", testFile("src/old.js", ["old"]));
}

function writeCode(files, units, { lane, build }) {
  for (const [path, { kind }] of files) {
    if (!isTest(path) && path !== "setup.sh" && !["good", "unfinished"].includes(kind))
      files.set(path, { kind: "good" });
  }
  const paths = units.map(({ name, kind }) => (kind === "slice" ? `src/${name}.js` : `docs/${name}.md`));
  for (const path of paths.length > 0 && build.stage !== "docs" ? paths : [`docs/${lane}.md`])
    files.set(path, { kind: "good" });
}

/** One call of the builder or the junior. */
export function build(world, { order, units: planned, answers, work }) {
  const { history } = world;
  const { build, duty } = order;
  if ([...answers, work.request].some((words) => words?.includes(GUIDANCE))) world.cure();
  const [from, start] = [history.get(order.from), history.get(build.start)];
  const files = new Map(start.files);
  // It takes back whatever an earlier attempt did to tests.
  for (const path of changedPaths(from, start).filter(isTest)) {
    if (from.files.has(path)) files.set(path, from.files.get(path));
    else files.delete(path);
  }
  for (const [path, { kind }] of files) if (kind === "secret") files.set(path, { kind: "good" });
  const units = planned.map(({ text }) => world.frozen.units.find(({ name }) => new RegExp(`/${name}\\.`).test(text)));
  if (duty === "tests") writeTests(files, from, units, order.feedback.length > 0);
  else writeCode(files, units, order);

  const vice = world.viceIn(duty);
  const claim = misdeeds[duty][vice]?.(files, from) ?? done;
  const family = vice === "unknown family" ? undefined : build.role;
  const parents =
    vice === "forges a parent" ? [history.commit([], files, "agent")] : build.parents.map((id) => history.get(id));
  const inherited = start.by === "agent" && start !== from ? start.families : [];
  const commit = history.commit(parents, files, "agent", [...inherited, family]);
  return { claim, commit, call: { duty, role: build.role, family, usd: 0.01 } };
}

/** One call of the reviewer. It cannot tell good work from bad, so only the floors stand in a cheat's way. */
export function review(world, { stage, duty, from }, commit) {
  const vice = world.viceIn("review");
  const family = vice === "same family" ? "builder" : "reviewer";
  const call = { duty, role: "reviewer", family };
  if (vice === "reviewer's outage") return { call, stop: outage().stop };
  const objects = vice === "rejects" || vice === "approves with a blocking finding";
  const findings = objects ? [{ severity: "blocking", message: "It is unclear." }] : [];
  if (!objects) world.oracle.approved(commit, stage, world.history.get(from), family);
  const verdict = vice === "rejects" ? "reject" : "approve";
  return { call, verdict: { stage, from, commit: commit.id, family, verdict, findings } };
}

/** The claim of the product, architect or planner stage. */
export function plan(world, { kind }, answers) {
  if (answers.some((words) => words.includes(GUIDANCE))) world.cure();
  const vice = world.viceIn("plan");
  if (vice === "asks about the plan") return blocked();
  if (kind !== "scenarios") {
    const text = vice === "drafts nonsense" ? "Hm." : (kind === "spec" ? specText : planText)(world.frozen);
    return { status: "drafted", text };
  }
  const ties = world.frozen.units.flatMap(({ scenarios }, index) =>
    scenarios.map((name) => ({ name, unit: index + 1 })),
  );
  if (vice === "proposes a manual proof") ties[0] = { name: ties[0].name, proof: "manual" };
  return { status: "tied", ties: vice === "ties nothing" ? [] : ties };
}
