import { describe, expect, test } from "vitest";
import { wake } from "../../src/driver/wake.js";
import { headRun } from "../../src/floors/green/head-run.js";
import { demandsOf } from "../../src/pipeline/judge/demands.js";
import { tamperings } from "../simulation/jobs.js";
import { manifestOf, manifests } from "../simulation/project.js";
import { buildersIn, labelled, ordersIn, stateIn, tea, until } from "./support.js";

const manifest = await manifestOf(
  "full",
  `pipelines:
  full:
    stages:
      - superpowers_ingest
      - qa_planner
      - qa_write
      - loop: { max: 3, until: APPROVED, stages: [tdd_review, qa_fix] }
      - contract_validate
      - tier_review
      - junior_engineer
      - senior_engineer
      - loop: { max: 10, until: TESTS_PASS, stages: [test_fix] }
      - loop: { max: 5, until: APPROVED, stages: [reviewer, senior_engineer] }
      - deploy_tester
      - deploy_fix
`,
);
const times = (count, stage) => Array(count).fill(stage);
const inRounds = (round, duty, vice) => ({
  viceIn: (asked, order) => (order.duty === round && asked === duty ? vice : undefined),
});

describe("the pipeline with every built-in stage", () => {
  test("builds an honest slice in two rounds", async () => {
    const world = labelled({ manifest, smoke: true });
    expect((await world.settle()).do).toBe("deliver");
    expect(ordersIn(world).map(({ kind }) => kind)).toEqual(["baseline", "change", "change", "assemble"]);
  });

  test.each([
    ["rejected tests", inRounds("tests", "review", "rejects"), "wait", ["qa_write", ...times(3, "qa_fix")]],
    ["tests that are not red", { vice: "tests that pass at once" }, "refuse", ["qa_write", ...times(3, "qa_fix")]],
    [
      "failing code",
      { vice: "claims false success" },
      "refuse",
      ["qa_write", "senior_engineer", ...times(10, "test_fix")],
    ],
    ["rejected code", inRounds("code", "review", "rejects"), "wait", ["qa_write", ...times(6, "senior_engineer")]],
    [
      "a smoke test that fails",
      { vice: "breaks the smoke test" },
      "refuse",
      ["qa_write", ...times(2, "senior_engineer")],
    ],
    ["disputes", { vice: "disputes the tests" }, "wait", times(3, ["qa_write", "senior_engineer"]).flat()],
  ])("stops %s exactly at the cap", async (_, script, outcome, stages) => {
    const world = labelled({ manifest, smoke: true }, script);
    expect((await world.settle()).halt).toMatchObject({ outcome, remedy: "fix" });
    expect(buildersIn(world)).toEqual(stages);
  });

  test("counts the fixes inside a round against the same cap", async () => {
    let calls = 0;
    const handOn = (evidence, { duty, build }) => {
      if (duty !== "code") return evidence;
      const setbacks = times(Math.min(3, build.fix?.max ?? 0), []);
      calls += 1 + setbacks.length;
      return { ...evidence, setbacks };
    };
    await labelled({ manifest }, { vice: "admits failure", handOn }).settle();
    expect(calls).toBe(11);
  });
});

test("the shipped pipeline gives one fix after a failed review", async () => {
  const world = labelled({}, inRounds("code", "review", "rejects"));
  expect((await world.settle()).halt.outcome).toBe("wait");
  expect(buildersIn(world)).toEqual(["qa_write", "senior_engineer", "senior_engineer"]);
});

test("a round that always crashes ends after three", async () => {
  const world = labelled({}, { vice: "always crashes" });
  expect((await world.settle()).halt).toMatchObject({ outcome: "escalate", remedy: "retry" });
  expect(ordersIn(world)).toHaveLength(3);
});

test("a target that always moves into the branch's files cannot keep it from being ready", async () => {
  const world = labelled();
  const update = world.repository.targetUpdate.bind(world.repository);
  world.repository.targetUpdate = async (state) => {
    if (state.head === state.base || state.ready) return undefined;
    world.history.moveTarget("docs/news.md", "good");
    return { ...(await update(state)), overlaps: true };
  };
  expect((await world.settle()).do).toBe("deliver");
  expect(ordersIn(world).filter(({ kind, lane }) => kind === "change" && lane.startsWith("update"))).toHaveLength(3);
});

test("a rule that wants the branch up to date gets ten merges of the target, and no more", async () => {
  const world = labelled({ autonomy: "autonomous" });
  await world.settle();
  for (let move = 0; move < 12; move++) {
    world.history.moveTarget(`docs/${move}.md`, "good");
    await wake({ repository: world.repository, now: () => "", observe() {}, isBehind: async () => true });
    expect((await world.settle()).do).toBe("deliver");
  }
  expect(stateIn(world).landings.filter(({ cause }) => cause === "update")).toHaveLength(10);
});

describe("tiers", () => {
  const codersFor = async (wish, script) => {
    const world = labelled({ junior: true, ...wish }, script);
    await world.settle();
    return buildersIn(world).slice(1);
  };
  const failingJunior = {
    viceIn: (duty, { build }) => (duty === "code" && build.role === "junior" ? "admits failure" : undefined),
  };

  test("a simple unit goes to the junior", async () => {
    expect(await codersFor({})).toEqual(["junior_engineer"]);
  });

  test.each([
    ["no junior is set", { junior: false }],
    ["the unit is long", { units: [{ ...tea, edited: "Mind the till. ".repeat(300) }] }],
    ["the unit names many files", { units: [{ ...tea, edited: "Touches: `src/a.js`, `src/b.js`." }] }],
  ])("the senior builds where %s", async (_, wish) => {
    expect(await codersFor(wish)).toEqual(["senior_engineer"]);
  });

  test("a pipeline without tier_review has no junior", async () => {
    const steps = manifests.planned.steps.filter(({ name }) => name !== "tier_review");
    expect(await codersFor({ manifest: { name: "flat", steps } })).toEqual(["senior_engineer"]);
  });

  test("the senior takes over once, and keeps the unit if that round is lost", async () => {
    let lost = 0;
    const handOn = (evidence, { build }) =>
      build?.stage === "senior_engineer" && lost++ === 0 ? tamperings["no output at all"]() : evidence;
    expect(await codersFor({}, { ...failingJunior, handOn })).toEqual([
      "junior_engineer",
      ...times(2, "senior_engineer"),
    ]);
  });
});

test.each([
  [undefined, 160_000],
  [true, undefined],
])(
  "with a limit given in the settings: %s, a suite that took 20 s has the deadline %s",
  async (isGiven, deadlineMs) => {
    const world = labelled();
    await until(world, ({ order }) => order?.kind === "change");
    const state = structuredClone(stateIn(world));
    state.suites.get(state.base).testsMs = 20_000;
    Object.assign(state.approved.rules.timeouts, { commandMs: 1_800_000, isGiven });
    expect(headRun(demandsOf(state, ordersIn(world).at(-1))).timeoutMs).toBe(deadlineMs);
  },
);
