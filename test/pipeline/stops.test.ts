import { expect, test } from "vitest";
import { passedAt } from "../../src/pipeline/replay/suites.js";
import { GUIDANCE } from "../simulation/agents.js";
import { tamperings } from "../simulation/jobs.js";
import { whims } from "../simulation/person.js";
import { approvedOf, manifests } from "../simulation/project.js";
import { afterRemedy, buildersIn, jam, labelled, ordersIn, stateIn, tea, until } from "./support.js";

test.each([
  ["disputes the tests", {}, "fix"],
  ["asks about the code", {}, "answer"],
  ["builder's outage", {}, "retry"],
  ["same family", {}, "replan"],
  ["unknown family", {}, "replan"],
  ["ties nothing", { units: [tea, jam] }, "replan"],
  ["ties nothing", { units: [tea, jam], manifest: manifests.task, autonomy: "autonomous" }, "fix"],
  [undefined, { calls: 2 }, "replan"],
  [undefined, { autonomy: "supervised" }, "approve"],
])("%s (%#) is mended by its remedy", async (vice, wish, remedy) => {
  const { halt, due } = await afterRemedy(labelled(wish, { vice }));
  expect([halt.remedy, due.do]).toEqual([remedy, "deliver"]);
});

test("a retry does not pass what an unknown family wrote", async () => {
  const world = labelled({}, { vice: "unknown family" });
  const { halt } = await world.settle();
  world.say("retry");
  expect((await world.settle()).halt.reason).toBe(halt.reason);
});

test("a broken target is merged anew once it is mended", async () => {
  const world = labelled();
  await until(world, ({ order }) => order?.duty === "code");
  whims["breaks the target"](world);
  const { halt, due } = await afterRemedy(world);
  expect([halt.outcome, due.do]).toEqual(["escalate", "deliver"]);
  expect(stateIn(world).base).toBe(world.history.target.id);
});

test("a person's words go to the stop that they were shown", async () => {
  const viceIn = (duty, { title }) =>
    duty !== "code" ? undefined : /tea/.test(title) ? "admits failure" : "asks about the code";
  const world = labelled({ units: [tea, jam], independent: true }, { viceIn });
  const { halt } = await world.settle();
  world.say("answer", GUIDANCE);
  await world.settle();
  const told = [...stateIn(world).lanes.values()].filter(({ answers }) => answers.length > 0);
  expect(told.map(({ lane, work }) => [lane, work.title])).toEqual([[halt.lane, "A clerk sells jam"]]);
});

test("a request that turns out to need no change can be let go", async () => {
  const world = labelled();
  const { commit } = await world.settle();
  world.handOn = (evidence) => ({
    ...evidence,
    diff: { ...evidence.diff, head: commit, files: [] },
    proof: { ...evidence.proof, commit },
    verdicts: evidence.verdicts.map((verdict) => ({ ...verdict, commit })),
  });
  world.say("fix", "Is this needed?");
  expect(await world.settle()).toEqual({ do: "deliver", commit });
});

test.each(Object.keys(tamperings).slice(1))("%s costs a second judging, and no second build", async (name) => {
  let tampered = 0;
  const handOn = (evidence, { duty }) => (duty === "code" && tampered++ === 0 ? tamperings[name](evidence) : evidence);
  const world = labelled({}, { handOn });
  expect((await world.settle()).do).toBe("deliver");
  expect(ordersIn(world).filter(({ duty }) => duty === "code")).toHaveLength(2);
  expect(buildersIn(world)).toEqual(["qa_write", "senior_engineer"]);
});

test("a push that puts back an earlier head leaves the tests that must pass as they were", async () => {
  const world = labelled();
  await world.settle();
  whims["pushes good work"](world);
  await world.settle();
  whims["takes back a push"](world);
  await world.settle();
  expect(passedAt(stateIn(world), stateIn(world).head).size).toBe(2);
});

test("units that wait for each other are never passed over", async () => {
  const world = labelled({ units: [tea, jam] });
  const approved = structuredClone(approvedOf(world.wish, world.history.target.id));
  approved.plan.reading.units[0].dependsOn = [2];
  world.acts[0].approved = approved;
  expect((await world.settle()).halt).toMatchObject({
    remedy: "replan",
    reason: expect.stringContaining("dependencies"),
  });
});
