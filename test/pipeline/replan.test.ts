import { expect, test } from "vitest";
import { keptBy } from "../../src/pipeline/record/replan.js";
import { stateOf } from "../../src/pipeline/replay/replay.js";
import { merge } from "../simulation/person.js";
import { manifests } from "../simulation/project.js";
import { slices } from "../support/shop.js";
import { advanced, frozen } from "../views/records.js";
import { fig, jam, labelled, ordersIn, stateIn, tea, until } from "./support.js";

/** Builds a plan, replans, and returns the titles of the rounds that built something after that. */
async function builtAfter(first, change) {
  const world = labelled(first);
  await world.settle();
  const from = world.repository.record.entries.length;
  world.freeze({ ...world.wish, ...change });
  expect((await world.settle()).do).toBe("deliver");
  return ordersIn(world, from).flatMap(({ build, title }) => (build ? title.replace("A clerk sells ", "") : []));
}
const rounds = (...names) => names.flatMap((name) => [`${name} (tests)`, `${name} (code)`]);

test.each([
  ["nothing but a setting", { calls: 500 }, []],
  ["the plan's header", { note: "In euros." }, []],
  ["the order", { units: [jam, tea] }, []],
  ["the dependencies", { independent: true }, []],
  ["a new first unit", { units: [fig, tea, jam] }, rounds("fig")],
  ["the last unit", { units: [tea, { ...jam, edited: "In cents." }] }, rounds("jam")],
  ["a unit that another was proved on", { units: [{ ...tea, edited: "In cents." }, jam] }, rounds("tea", "jam")],
  ["a unit taken out", { units: [jam] }, rounds("jam")],
  ["a new scenario", { units: [{ ...tea, scenarios: ["sell tea", "refund tea"] }, jam] }, rounds("tea")],
  ["a renamed scenario", { units: [tea, { ...jam, scenarios: ["vend jam"] }] }, rounds("jam")],
  ["the checks", { checks: ["lint"] }, rounds("tea", "jam")],
])("a replan that changes %s builds only what it must", async (_, change, built) => {
  expect(await builtAfter({ units: [tea, jam] }, change)).toEqual(built);
});

test("units are built again for a review that they never had", async () => {
  expect(await builtAfter({}, { manifest: manifests.own })).toEqual([...rounds("tea"), "tea (docs)"]);
});

test("new test settings do not have the drafts paid for again", async () => {
  const world = labelled({ manifest: manifests.task, autonomy: "autonomous" });
  await world.settle();
  world.freeze({ ...world.wish, checks: ["lint"] });
  expect((await world.settle()).do).toBe("deliver");
  expect(ordersIn(world).filter(({ kind }) => kind === "spec" || kind === "plan")).toHaveLength(2);
});

test("a head that was ready under the old plan does not deliver the new one", async () => {
  const world = labelled();
  await world.settle();
  world.freeze({ units: [tea, jam] });
  merge(world);
  expect((await world.settle()).do).toBe("deliver");
  expect(stateIn(world).delivered).toBeUndefined();
});

const requestsIn = (world, from) =>
  world.repository.record.entries.slice(from).flatMap(({ opening }) => opening?.work.request ?? []);
const edited = { units: [tea, { ...jam, edited: "In cents." }] };
const hasLeased = ({ type }) => type === "leased";

test.each([
  ["waits for the last unit", async (world) => (await until(world, hasLeased), world.say("fix", "Rename it."))],
  ["is under way", async (world) => (await world.settle(), world.say("fix", "Rename it."), until(world, hasLeased))],
  ["has landed", async (world) => (await world.settle(), world.say("fix", "Rename it."), world.settle())],
  [
    "guides a unit that has stopped",
    async (world) => {
      world.vice = "admits failure";
      await world.settle();
      world.say("fix", "Rename it.");
      world.vice = undefined;
    },
  ],
])("a request that %s outlives two replans, and is made once", async (_, ask) => {
  const world = labelled({ units: [tea, jam] });
  await until(world, ({ result }) => result?.kind === "accepted");
  await ask(world);
  const from = world.repository.record.entries.length;
  world.freeze(edited);
  world.freeze({ ...edited, checks: ["lint"] });
  expect((await world.settle()).do).toBe("deliver");
  expect(requestsIn(world, from)).toEqual(["Rename it."]);
});

test("a fix that the replan keeps is not made again", async () => {
  const world = labelled();
  await world.settle();
  world.say("fix", "Rename it.");
  await world.settle();
  const from = world.repository.record.entries.length;
  world.freeze({ units: [tea, jam] });
  expect((await world.settle()).do).toBe("deliver");
  expect(requestsIn(world, from)).toEqual([]);
});

test("a request for another draft outlives a replan that comes before the draft", async () => {
  const world = labelled({ manifest: manifests.task });
  await world.settle();
  world.say("fix", "Use cents.");
  world.freeze({ ...world.wish, checks: ["lint"] });
  await world.settle();
  const { spec, plan } = stateIn(world).tasks;
  expect([spec.answers, plan.answers]).toEqual([["Use cents."], ["Use cents."]]);
});

const withPlan = async (plan) => stateOf(advanced(await frozen({ slices: slices.slice(0, 1), plan })));
const LIMIT = "- Modify: `src/limit.js`\n";

test.each([
  ["a number in a title that has no other", `- [ ] Wait 30 seconds\n  ${LIMIT}`],
  ["a line that also gives a dependency", `## Task 1: Wait\n\n${LIMIT}- Depends on: none. Wait 30 seconds.\n`],
])("a unit is not kept after an edit of %s", async (_, plan) => {
  const [state, edited] = await Promise.all([withPlan(plan), withPlan(plan.replace("30", "60"))]);
  expect(keptBy(state, (await withPlan(`# Another title\n\n${plan}`)).approved)).toMatchObject({ landings: 1 });
  expect(keptBy(state, edited.approved)).toBeUndefined();
});

test("turning the checks off keeps the units, and turning them on does not", async () => {
  const [on, off] = [await frozen(), await frozen({ settings: { checks: [] } })].map((each) => stateOf(advanced(each)));
  expect([keptBy(on, off.approved), keptBy(off, on.approved)]).toEqual(["all", undefined]);
});
