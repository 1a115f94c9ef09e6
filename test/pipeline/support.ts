import { stateOf } from "../../src/pipeline/replay/replay.js";
import { follow } from "../simulation/person.js";
import { slice } from "../simulation/project.js";
import { World } from "../simulation/world.js";

export const [tea, jam, fig] = ["tea", "jam", "fig"].map(slice);

/** The simulation's world with no faults, just after the label. `script` replaces its `viceIn` or `handOn`. */
export function labelled(wish = {}, script = {}) {
  const world = Object.assign(new World(0), script);
  world.freeze({ units: [tea], ...wish });
  return world;
}

export const stateIn = (world) => stateOf(world.repository.record);
export const ordersIn = (world, from = 0) =>
  world.repository.record.entries.slice(from).flatMap(({ order }) => order ?? []);
export const buildersIn = (world, from) => ordersIn(world, from).flatMap(({ build }) => build?.stage ?? []);

/** Runs to the next stop, follows its remedy, and runs on. */
export async function afterRemedy(world) {
  const { halt } = await world.settle();
  follow(world, halt);
  return { halt, due: await world.settle() };
}

/** Runs one step at a time until `isSo`. */
export async function until(world, isSo) {
  while (!isSo(world.repository.record.entries.at(-1) ?? {})) await world.step();
}
