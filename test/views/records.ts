// Records made by following `next` and writing down each round's result, with no git, agent or test run.
import { createHash } from "node:crypto";
import { dueIn } from "../../src/pipeline/next/next.js";
import { worksOf } from "../../src/pipeline/next/work.js";
import { jobsOf } from "../../src/pipeline/record/order.js";
import { emptyRecord } from "../../src/pipeline/record/record.js";
import { stateOf } from "../../src/pipeline/replay/replay.js";
import { transition } from "../../src/pipeline/transition.js";
import { withIds } from "../../src/runners/identity.js";
import { ingest } from "../../src/stages/ingest/ingest.js";
import { loadSettings } from "../../src/stages/ingest/load-settings.js";
import { treeOf } from "../support/repo.js";
import { planFor, slices as usual, specFor } from "../support/shop.js";

const AT = "2027-01-01T00:00:00.000Z";
const MODELS = {
  builder: { model: "claude-sonnet-5-5", family: "anthropic" },
  reviewer: { model: "gpt-5.5", family: "openai" },
};

export const hashOf = (seed) => createHash("sha1").update(String(seed)).digest("hex");
export const moved = (record, move) => transition(record, move, AT);
export const source = (id) => ({ id, by: "maintainer" });

export async function frozen({ slices = usual, settings = {}, drafted = false, files, spec, plan, independent } = {}) {
  const tree = treeOf({ ".github/slicegate.yml": JSON.stringify(settings), ...files });
  const approved = await ingest({ tree: () => tree }, undefined, await loadSettings(tree), {
    ...{ title: "Stock", target: "main", base: hashOf("base"), branch: "slicegate/12", pipeline: "planned" },
    spec: { text: spec ?? specFor(slices), drafted },
    plan: { text: plan ?? planFor(slices, { independent }), drafted },
    available: ["claude", "codex"],
  });
  return moved(emptyRecord("12"), { type: "freeze", source: source("label"), approved });
}

function honest(state, order, commit) {
  const suite = { gained: [], lost: [], failing: [], unloaded: [] };
  if (order.kind === "baseline") return { kind: "baseline", suite };
  if (order.kind === "assemble") return { kind: "assembled" };
  if (order.kind === "scenarios") {
    const scenarios = state.spec.reading.scenarios.map((each, at) => (each.proof ? each : { ...each, unit: at + 1 }));
    return { kind: "scenarios", scenarios, works: worksOf(state.plan.reading.units, scenarios, [], []) };
  }
  const { units } = state.lanes.get(order.lane).work;
  const own = state.scenarios.filter(({ unit }) => units.includes(unit));
  const tests = own.map(({ name, unit }) => ({ file: `test/${unit}.test.js`, suite: [], name }));
  const ids = withIds(tests).map(({ id }) => id);
  const verdict = ({ stage, from }) => ({ stage, from, commit, ...MODELS.reviewer, verdict: "approve", findings: [] });
  const proof =
    order.duty === "tests"
      ? { locked: { frozen: tests, red: true, retired: [] } }
      : { green: { suite: { ...suite, from: state.proved, gained: ids }, tests: ids, flaky: [] } };
  return {
    kind: "accepted",
    commit,
    verdicts: order.reviews.map(verdict),
    sameFamily: false,
    olderChanged: [],
    ...proof,
  };
}

function closed(record, lease, resultFor) {
  const state = stateOf(record);
  const { order } = state.leases.get(lease);
  const { build, reviews } = jobsOf(order);
  const unit = state.lanes.get(order.lane)?.work.units[0];
  const commit = order.commit ?? hashOf(lease);
  const calls = [build, ...reviews.filter(({ when }) => !when)]
    .filter(Boolean)
    .map(({ duty, role }) => ({ duty, role, unit, ...MODELS[role], tokens: 21_400, usd: 0.07 }));
  const result = resultFor?.({ order, unit, commit }) ?? honest(state, order, commit);
  return { ...record, entries: [...record.entries, { type: "closed", at: AT, lease, result, calls, setbacks: [] }] };
}

/** Goes on until a person is needed, or `until(state)`. `resultFor` may answer for a round that does not go well. */
export function advanced(start, { resultFor, until } = {}) {
  let record = start;
  while (!until?.(stateOf(record))) {
    const due = dueIn(record);
    if (due.do === "idle") record = closed(record, [...stateOf(record).leases.keys()][0], resultFor);
    else if (due.do === "merge")
      record = moved(record, { type: "merge", commit: hashOf(record.entries.length), conflicts: [] });
    else if (["tie", "open", "lease", "ready"].includes(due.do))
      record = moved(record, { type: due.do, holder: "test" });
    else break;
  }
  return record;
}

export const refusing =
  (position, ...messages) =>
  ({ order, unit, commit }) =>
    unit === position && order.duty === "code"
      ? { kind: "refused", commit, failures: messages.map((message) => ({ floor: "green", message })) }
      : undefined;
