// The build, prove and review jobs, made up for speed. Their commits, bundles and artifacts are real.
import { HEAD } from "../../src/floors/green/head-run.js";
import { bundleOf } from "../../src/git/bundle.js";
import { upload } from "../../src/github/client/artifacts.js";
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

/** A test passes where its module is there, and does not say BROKEN. */
async function prove({ store, order }, commit) {
  const tree = store.tree(commit);
  let cases = "";
  for (const file of (await tree.paths()).filter((path) => path.startsWith("test/"))) {
    const [, source, name] = /"\.\.\/(.+)";\ntest\("(.+?)"/.exec(await tree.read(file));
    const passes = (await tree.read(source))?.includes("BROKEN") === false;
    cases += `<testcase name="${name}" file="${file}">${passes ? "" : '<failure message="wrong"/>'}</testcase>`;
  }
  const run = {
    suite: { dir: ".", command: "test" },
    root: "/work",
    output: "",
    exitCode: cases.includes("<fail") ? 1 : 0,
  };
  const runs = [{ ...run, reports: [`<testsuites>${cases}</testsuites>`] }];
  const names = order.kind === "baseline" ? ["base", "base-again"] : [HEAD, "again"];
  return {
    commit,
    runs: names.map((name) => ({ name, setup: [], suites: runs, testsMs: 1, commands: [], altered: [] })),
  };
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
  const built = jobs.build && (await build(round, duties, slices));
  const commit = commitToJudge(round, built);
  const files = built?.commit ? { "commit.bundle": await bundleOf(store, built.commit) } : {};
  const hand = (name, output, more = {}) => upload(store, name, { output }, more);
  return {
    build: built ? await hand("build", built, files) : "",
    prove: commit && jobs.prove ? await hand("prove", await prove(round, commit)) : "",
    reviews: commit && jobs.reviews.length > 0 ? [await hand("review", await review(round, commit, duties))] : [],
  };
}
