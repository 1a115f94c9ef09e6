import { LOCKED_TEST_FAILS } from "../../floors/green/locked-tests.js";
import { lock } from "../../floors/lock/index.js";
import { scope } from "../../floors/scope.js";
import type { Store } from "../../git/store.js";
import type { Claim } from "../../pipeline/judge/evidence.js";
import type { Assignment, Build } from "../../pipeline/record/order.js";
import type { Failure } from "../../pipeline/record/results.js";
import { grantsToAskFor } from "../../pipeline/replay/grants.js";
import { describeFailure } from "../../pipeline/replay/round.js";
import type { Asked } from "../agent/ask.js";
import type { BuildOutput } from "../outputs.js";
import type { Job } from "../round.js";
import { Builder, type Reply } from "./builder.js";

const MUST_CHANGE =
  'The same files will not be tested again. Change the code, or reply "dispute" if the test is unreliable.';

function claimOf(asked: Asked<Reply>): Claim | undefined {
  if ("stop" in asked) return { status: "stopped", stop: asked.stop };
  const { status, question, reason } = asked.reply;
  if (status === "blocked") return { status, question: question ?? "" };
  return status === "dispute" ? { status, reason: reason ?? "" } : undefined;
}

const failsLockedTest = (failures: readonly Failure[]): boolean =>
  failures.some(({ code }) => code === LOCKED_TEST_FAILS);

/** Lays earlier work over `start`, except in files that have changed since: the older copy would undo that change. */
async function withCarry(store: Store, start: string, carry: NonNullable<Build["carry"]>): Promise<string> {
  const changed = new Set((await store.changes(carry.from, start)).map(({ path }) => path));
  const carried = (await store.changes(carry.from, carry.to)).map(({ path }) => path);
  return store.overlay(
    start,
    carry,
    carried.filter((path) => !changed.has(path)),
  );
}

/** The first call, then the fix loop on the unit's own tests. */
async function buildIn(job: Job, build: Build, builder: Builder): Promise<BuildOutput> {
  const { task, store, state } = job.round;
  const { order, lane } = task;
  const { calls } = builder;
  const setbacks: Failure[][] = [];
  let { feedback } = order;
  let commit = build.carry ? await withCarry(store, build.start, build.carry) : build.start;
  // The unit's own tests get no second chance: files on which they failed are not run again in the hope of luck.
  const failedTrees = new Map<string, Failure[]>();
  const lastRefusal = lane.lastRefusal?.filter(({ stage }) => !stage) ?? [];
  if (order.counts && failsLockedTest(lastRefusal)) failedTrees.set(await store.treeHash(commit), lastRefusal);
  // Units that are built together get one call each at first. `undefined` is a call for all the work.
  const turns = lane.work.shared && feedback.length === 0 ? [...lane.work.units] : [undefined];
  // What was put back or left out in those calls leaves no trace in the commit, so no later call would find it.
  const undone: Failure[] = [];

  for (let assignment: Assignment = build; ;) {
    const attempt = await builder.attempt(commit, assignment, feedback, turns.shift());
    commit = attempt.commit;
    const claim = claimOf(attempt.asked);
    if (claim) return { claim, commit, calls, setbacks };
    if (turns.length > 0) {
      undone.push(...attempt.failures.filter(({ floor }) => floor === scope.name || floor === lock.name));
      continue;
    }

    const tree = await store.treeHash(commit);
    const inTrees = [
      ...new Map([...undone.splice(0), ...attempt.failures].map((each) => [each.message, each])).values(),
    ];
    const failures = inTrees.length > 0 ? inTrees : (failedTrees.get(tree) ?? (await builder.check(commit)));
    if (failsLockedTest(failures)) failedTrees.set(tree, failures);
    if (failures.length === 0) return { claim: { status: "done" }, commit, calls, setbacks };
    const isForPerson = grantsToAskFor(state, lane, failures, [...lane.raised, ...setbacks.flat()]).length > 0;
    if (isForPerson || !build.fix || setbacks.length >= build.fix.max || Date.now() > job.deadline) {
      return { claim: { status: "failing", failures }, commit, calls, setbacks };
    }
    feedback = [...failures.map(describeFailure), ...(failedTrees.has(tree) ? [MUST_CHANGE] : [])];
    job.say(`refused by ${feedback[0]}`, "bad");
    setbacks.push(failures);
    assignment = build.fix;
  }
}

export const buildChange = (job: Job, build: Build): Promise<BuildOutput> =>
  job.workshop.withCheckout("build", async (checkout) => {
    const builder = new Builder(job, build, checkout);
    return { ...(await buildIn(job, build, builder)), blind: builder.blind };
  });
