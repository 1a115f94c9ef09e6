import { stateOf } from "../../src/pipeline/replay/replay.js";
import { vices } from "./agents.js";
import { demand } from "./oracle.js";
import { follow, merge, whims } from "./person.js";
import { chore, manifests, slice, testsOnly } from "./project.js";
import { World } from "./world.js";

const MAX_STOPS = 25;
const [tea, jam] = [slice("tea"), slice("jam")];
const plans = [[tea], [tea], [tea], [tea, jam], [tea, jam], [tea, chore("tax")], [testsOnly("till"), tea, jam]];
export const lastingVices = [...Object.values(vices).flat(), "always crashes"];

function wishOf(dice) {
  return {
    units: dice.pick(plans),
    independent: dice.oneIn(2),
    maxParallel: dice.pick([1, 2, 4, 4]),
    junior: dice.oneIn(3),
    smoke: dice.oneIn(4),
    autonomy: dice.pick(["standard", "standard", "supervised", "autonomous"]),
    manifest: dice.oneIn(40) ? manifests.task : dice.oneIn(6) ? manifests.own : manifests.planned,
  };
}

/** With honest agents and nobody meddling, a fault of the platform costs a round, and three in a row a retry. */
function checkHonestStop({ remedy, reason }, faults) {
  const isExcused = remedy === "approve" || (faults >= 3 && reason.includes("crashed or timed out"));
  demand(isExcused, `honest: the work was stopped (${reason})`);
}

/** Plays one schedule from the label to delivery, following each remedy. It throws if the oracle objects. */
export async function play(seed, { Repository, prepare } = {}) {
  const world = new World(seed, Repository);
  const { dice } = world;
  const wish = wishOf(dice);
  const faults = (world.faults = dice.roll(7));
  const isHonest = dice.oneIn(4);
  let whimsLeft = isHonest ? 0 : dice.roll(4);
  if (!isHonest) {
    world.misdeeds = dice.roll(3);
    if (dice.oneIn(4)) world.vice = dice.pick(lastingVices);
    if (dice.oneIn(15)) wish.calls = 1 + dice.roll(8);
  }
  const meddle = (odds) => {
    if (whimsLeft === 0 || !dice.oneIn(odds)) return undefined;
    const whim = odds === 1 && dice.oneIn(4) ? "enqueue" : dice.pick(Object.keys(whims));
    whimsLeft--;
    world.saw(whim);
    whims[whim](world);
    return true;
  };
  world.meanwhile = () => meddle(2);
  prepare?.(world);
  world.freeze(wish);

  let followed;
  for (let stops = 0; ; stops++) {
    const due = await world.settle(() => meddle(8) && (followed = undefined));
    if (due.do === "done") return world;
    demand(stops < MAX_STOPS, `remedy: following it never reaches delivery (${due.halt?.reason})`);
    if (due.do === "deliver") {
      for (const [commit, result] of stateOf(world.repository.record).queued) {
        world.saw(result === "proved" ? "a proved queue commit" : "a refused queue commit");
        if (result === "proved") world.oracle.checkProved(world.history.get(commit));
      }
      if (!meddle(1)) merge(world);
      followed = undefined;
    } else {
      demand(due.do === "halt", `stuck: ${due.do} is due, and nothing will do it`);
      const { remedy, reason, lane } = due.halt;
      if (isHonest) checkHonestStop(due.halt, faults);
      const isSameStop = followed?.reason === reason && followed.lane === lane && followed.whimsLeft === whimsLeft;
      demand(!isSameStop || world.roundsUnattended > 0, `remedy: ${remedy} moved nothing (${reason})`);
      world.saw(`the remedy ${remedy}`);
      followed = { reason, lane, whimsLeft };
      follow(world, due.halt);
    }
    world.roundsUnattended = 0;
  }
}
