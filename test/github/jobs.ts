// The build, prove and review jobs, made up for speed. Their commits, bundles and artifacts are real.
import { readResults } from "../../src/executor/results.js";
import { applyFloors } from "../../src/floors/index.js";
import { bundleOf } from "../../src/git/bundle.js";
import { handOn } from "../../src/github/client/artifacts.js";
import { jobsOf } from "../../src/pipeline/record/order.js";
import { commitMessage } from "../../src/stages/build/commit-message.js";
import { commitToJudge } from "../../src/stages/gather.js";
import { planFor, specFor, testFor } from "../support/shop.js";

/** An honest agent. A test replaces duties, which get `{ round, slices, slice }` and return a claim or `{ files }`. */
const honest = {
  spec: ({ slices }) => ({ status: "drafted", text: specFor(slices) }),
  plan: ({ slices }) => ({ status: "drafted", text: planFor(slices) }),
  scenarios: ({ slices }) => ({
    status: "tied",
    ties: slices.map(({ scenario }, index) => ({ name: scenario, unit: index + 1 })),
  }),
  tests: ({ slice }) => ({ files: slice ? { [slice.test]: testFor(slice) } : {} }),
  code: ({ slice, round }) => ({ files: slice ? { [slice.source]: slice.code } : { "notes.txt": `${round.lease}\n` } }),
  review: () => ({ verdict: "approve", findings: [] }),
};

async function commitOf({ store, order, task, record }, files) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const changes = Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`);
  const header = `reset refs/made\ncommit refs/made\nmark :1\ncommitter Agent <agent@example.com> 0 +0000\n${data("")}`;
  const input = `${header}from ${order.build.start}\n${changes.join("")}\nget-mark :1\nreset refs/made\n`;
  const made = await store.git.text(["fast-import", "--quiet"], { input });
  return store.commitTree(`${made}^{tree}`, order.build.parents, commitMessage(task, [], record.issue));
}

async function build(round, duties, slices) {
  const { order, state } = round;
  const duty = order.kind === "change" ? order.duty : order.kind;
  const planned = state.plan ? slices.filter(({ scenario }) => state.plan.text.includes(scenario)) : slices;
  const slice = order.kind === "change" && planned[round.task.lane.work.units[0] - 1];
  const call = { round, slices: planned, slice };
  const { files, ...claim } = duties[duty]?.(call) || honest[duty](call);
  const calls = [{ duty, role: "builder", family: "alpha" }];
  return { claim: { status: "done", ...claim }, commit: files && (await commitOf(round, files)), calls, setbacks: [] };
}

/** A test passes where its module is there, does not say BROKEN, and was not edited for this run. */
async function resultOf(tree, { name, tree: edits }) {
  let cases = "";
  for (const file of (await tree.paths()).filter((path) => path.startsWith("test/"))) {
    const [, source, title] = /"\.\.\/(.+)";\ntest\("(.+?)"/.exec(await tree.read(file));
    const passes = !edits?.write?.[source] && (await tree.read(source))?.includes("BROKEN") === false;
    cases += `<testcase name="${title}" file="${file}">${passes ? "" : '<failure message="wrong"/>'}</testcase>`;
  }
  const run = {
    suite: { dir: ".", command: "test" },
    root: "/work",
    output: "",
    exitCode: cases.includes("<fail") ? 1 : 0,
  };
  const suites = [{ ...run, reports: [`<testsuites>${cases}</testsuites>`] }];
  return { name, setup: [], suites, testsMs: 1, commands: [], altered: [] };
}

/** Makes up a result for each run that the floors ask for. */
async function prove(round, commit) {
  const { store, order } = round;
  const resultsOf = (requests) => Promise.all(requests.map((request) => resultOf(store.tree(commit), request)));
  if (order.kind !== "change") return { commit, runs: await resultsOf([{ name: "base" }, { name: "base-again" }]) };
  const change = await round.change(commit);
  for (const runs = []; ;) {
    const { due } = applyFloors(change, await readResults(store, round.reading(commit), runs));
    if (due.length === 0) return { commit, runs };
    runs.push(...(await resultsOf(due)));
  }
}

async function review(round, commit, duties) {
  const due = await round.reviewsDue(commit);
  const { family } = round.state.approved.rules.agents.reviewer;
  const verdictOf = ({ stage, from }) => ({
    stage,
    from,
    commit,
    family,
    ...(duties.review?.({ stage }) || honest.review()),
  });
  return { verdicts: due.map(verdictOf), calls: due.map(({ duty }) => ({ duty, role: "reviewer", family })) };
}

/** Returns the jobs' receipts. */
export async function playJobs(round, duties, slices) {
  const { store, order } = round;
  const jobs = jobsOf(order);
  const hand = async (name, work) => (await handOn(store, name, work)).receipt;
  let built;
  const building = async () => {
    built = await build(round, duties, slices);
    return {
      value: { output: built },
      files: built.commit && { "commit.bundle": await bundleOf(store, built.commit) },
    };
  };
  const receipts = { build: jobs.build ? await hand("build", building) : "", prove: "", reviews: [] };
  const commit = commitToJudge(round, built);
  if (commit && jobs.prove)
    receipts.prove = await hand("prove", async () => ({ value: { output: await prove(round, commit) } }));
  if (commit && jobs.reviews.length > 0)
    receipts.reviews = [await hand("review", async () => ({ value: { output: await review(round, commit, duties) } }))];
  return receipts;
}
