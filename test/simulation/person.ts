import { pendingApproval } from "../../src/pipeline/next/gate.js";
import { replay } from "../../src/pipeline/replay/replay.js";
import { GUIDANCE } from "./agents.js";
import { setsUp, WORKFLOW } from "./history.js";
import { demand } from "./oracle.js";
import { slice } from "./project.js";

const branchOf = ({ history, repository }) => history.get(repository.branchHead);

function push(world, commitOn) {
  const head = branchOf(world);
  if (!head) return;
  world.repository.branchHead = commitOn(head).id;
  world.event();
}

const pushFile = (path, kind) => (world) => push(world, (head) => world.history.edit(head, path, kind, "person"));
const mergeTarget = (world) => push(world, (head) => world.history.merge(head, world.history.target, "person"));
const moveTarget = (path, kind) => (world) => {
  world.history.moveTarget(path, kind);
  world.event();
};
const replan = (change) => (world) => world.freeze({ ...world.wish, ...change(world.wish) });
const replanUnits = (change) =>
  replan(({ units, manifest }) => (manifest?.name === "task" ? {} : { units: change(units) }));

function approve(world) {
  const state = replay(world.repository.record);
  const digest = state && pendingApproval(state)?.digest;
  if (digest) world.digestsShown.add(digest);
  world.say("approve", "", digest);
}

export function merge(world) {
  const head = branchOf(world);
  if (head) world.merged.add(head);
  world.event();
}

function enqueue(world) {
  const { history } = world;
  const head = branchOf(world);
  const commit = head && history.merge(history.target, head, "git");
  if (!commit || commit.conflicts.length > 0) return;
  world.queue.push({ what: "queue", commit: commit.id, base: history.target.id });
  world.event();
}

/** What people do unasked, at any moment. */
export const whims = {
  pause: (world) => world.say("pause", "Paused."),
  retry: (world) => world.say("retry"),
  fix: (world) => world.say("fix", "Rename it."),
  answer: (world) => world.say("answer", "Yes."),
  approve,
  "approves another plan": (world) => world.say("approve", "", "0123456789ab"),
  "replans as it is": replan(() => ({})),
  "replans the checks": replan(({ checks = [] }) => ({ checks: [...checks, "lint"] })),
  "replans the smoke test": replan(({ smoke }) => ({ smoke: !smoke })),
  "adds a unit": replanUnits((units) => [...units, slice(`fig${"s".repeat(units.length)}`)]),
  "reorders the units": replanUnits((units) => units.toReversed()),
  "edits the last unit": replanUnits((units) => units.with(-1, { ...units.at(-1), edited: "Prices are in cents." })),
  "adds a scenario": replanUnits((units) =>
    units.map((unit) => (unit.name === "tea" ? { ...unit, scenarios: ["sell tea", "refund tea"] } : unit)),
  ),
  "pushes good work": pushFile("src/shared.js", "good"),
  "pushes bad work": pushFile("src/old.js", "bad"),
  "pushes a secret": pushFile("src/key.js", "secret"),
  "pushes a workflow": pushFile(WORKFLOW, "good"),
  "merges the target by hand": mergeTarget,
  "takes back a push": (world) => push(world, (head) => (head.by === "person" ? head.parents[0] : head)),
  "moves the target": moveTarget("docs/news.md", "good"),
  "moves the target into conflict": moveTarget("src/tea.js", "unfinished"),
  "moves the target's workflow": moveTarget(WORKFLOW, "good"),
  "moves the target into a clash": moveTarget("src/main.js", "clash"),
  "breaks the target": moveTarget("setup.sh", "bad"),
  "merges too early": merge,
  enqueue,
};

/** Does what the stop's own words say, and nothing else. */
export function follow(world, { reason, remedy }) {
  const wish = { ...world.wish };
  if (reason.includes("Mend that on the target branch") && !setsUp(world.history.target))
    world.history.moveTarget("setup.sh", "good");
  if (/Merge it by hand and push|merge the target into this branch/.test(reason)) mergeTarget(world);
  if (/provider is down|crashed or timed out|starts from the wrong place/.test(reason)) world.vice = undefined;
  if (reason.includes("Raise budget.calls")) wish.calls = undefined;
  // Settings and plans are frozen, so to mend them helps only if the remedy reads them again.
  if (remedy === "replan" && /Set agents\.|No unit builds/.test(reason)) world.vice = undefined;

  if (remedy === "replan") world.freeze(wish);
  else if (remedy === "approve") approve(world);
  else if (remedy === "retry") world.say("retry");
  // No scripted agent has a good reason for the grant that it asks for.
  else if (remedy === "allow") world.say("fix", GUIDANCE);
  else {
    demand(remedy === "fix" || remedy === "answer", "remedy: the stop names no next move");
    world.say(remedy, GUIDANCE);
  }
}
