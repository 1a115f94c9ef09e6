import { expect, test } from "vitest";
import { dueIn } from "../../src/pipeline/next/next.js";
import { transition } from "../../src/pipeline/transition.js";
import { merge } from "../simulation/person.js";
import { manifestOf } from "../simulation/project.js";
import { jam, labelled, stateIn, tea } from "./support.js";

const units = [tea, jam];
const campaign = labelled({ units, manifest: await manifestOf("campaign") });
const firstStep = await campaign.settle();
const moved = (record, ...moves) => moves.reduce((each, move) => transition(each, move, ""), record);
const split = moved(campaign.repository.record, { type: "split", issue: "2" }, { type: "split", issue: "3" });

/** The record of the piece for one unit, before and after its delivery. */
async function piece(index) {
  const { works, scenarios } = stateIn(campaign);
  const world = labelled({ units });
  // The oracle knows nothing of campaigns, and would miss the other unit.
  world.oracle.sealed = () => undefined;
  world.acts[0].approved.campaign = { issue: "1", work: works[index], scenarios: [scenarios[index]] };
  const receipt = () => ({ type: "receive", piece: { ...world.repository.record, issue: String(index + 2) } });
  await world.settle();
  const ready = receipt();
  merge(world);
  await world.settle();
  return { ready, delivered: receipt() };
}
const [first, second] = await Promise.all([0, 1].map(piece));

test("a campaign splits each unit off, and then waits", () => {
  expect([firstStep, dueIn(split)]).toEqual([{ do: "split", unit: 1 }, { do: "idle" }]);
});

test("it takes in only its own pieces, once each, when they are delivered", () => {
  const stranger = { type: "receive", piece: { ...first.delivered.piece, issue: "9" } };
  expect(() => moved(split, stranger)).toThrow("no piece of this campaign");
  expect(() => moved(split, first.ready)).toThrow("not delivered");
  expect(() => moved(split, first.delivered, first.delivered)).toThrow("landed already");
});

test("its branch is proved and reviewed as a whole, once the last piece is in", () => {
  const { base } = stateIn(campaign);
  const commit = "c".repeat(40);
  const push = { type: "notice", outside: { what: "push", commit, base, follows: true } };
  expect(() => moved(split, first.delivered, push)).toThrow("changes nothing");
  const { order } = dueIn(moved(split, first.delivered, second.delivered, push));
  expect(order).toMatchObject({ commit, prove: true });
  expect(order.reviews[0]).toMatchObject({ stage: "reviewer", from: base });
});
