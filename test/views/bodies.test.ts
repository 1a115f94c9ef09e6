import { expect, test } from "vitest";
import { pendingApproval } from "../../src/pipeline/next/gate.js";
import { stateOf } from "../../src/pipeline/replay/replay.js";
import { issueComment } from "../../src/views/issue-comment.js";
import { overviewOf } from "../../src/views/overview.js";
import { pullBody } from "../../src/views/pull-body.js";
import { terminalOverview } from "../../src/views/terminal.js";
import { manySlices, planFor, slices, specFor } from "../support/shop.js";
import { advanced, frozen, hashOf, moved, refusing, source } from "./records.js";

const LIMIT = 65_536 - 100;
const place = {
  repositoryUrl: "http://github.localhost/acme/shop",
  pullUrl: "http://github.localhost/acme/shop/pull/13",
};
const commentOn = (record, more) => issueComment(overviewOf(record), { ...place, ...more });
const pullOf = (record, more) => pullBody(overviewOf(record), { ...place, issue: "#12", ...more });

test("the pull request begins with what is not proved, and links each commit, a fix's and a push's too", async () => {
  const spec = `${specFor(slices)}- The label prints well (manual)\n`;
  const plan = `${planFor(slices)}\n## Task 3: Update the README\n\n- Touches: \`README.md\`.\n`;
  let record = advanced(await frozen({ spec, plan }));
  record = advanced(moved(record, { type: "command", source: source("c"), command: "fix", text: "Round down" }));
  const outside = { what: "push", commit: hashOf("push"), base: hashOf("base"), follows: true };
  record = advanced(moved(record, { type: "notice", outside }));
  const text = pullOf(record, { unrequired: ["slicegate/plan"] });

  expect(text).toMatch(
    /^## Needs a person\n\n- main does not require slicegate\/plan.*\n- Not proved \(manual\): The label/,
  );
  const commits = stateOf(record).landings.flatMap(({ rounds }) => rounds.map(({ commit }) => commit));
  expect(commits).toHaveLength(8);
  for (const commit of commits) expect(text).toContain(`/commit/${commit})`);
  for (const part of ["is proved", "approved by gpt-5.5", "Round down", "1 unit without a test", "test/1.test.js)"])
    expect(text).toContain(part);
});

test("the pull request names work that no unit held, and a unit whose tests round left it no test", async () => {
  const more = "## Task 3: Tests (housekeeping)\n\n- Modify: `test/1.test.js`\n\n# Slips\n\nWrite `src/slip.js`.\n";
  const text = pullOf(advanced(await frozen({ plan: `${planFor(slices)}\n${more}` })));
  expect(text).toMatch(/Needs a person[^]*"Slips" belongs to no unit/);
  expect(text).toContain("1 unit without a test of its own: unit 3.");
});

test.each([
  [1, "red", "adds no behaviour"],
  [3, "green", "Expected: FAIL"],
])("unit %i, stopped at %s, is told how to change its kind", async (position, floor, hint) => {
  const plan = `${planFor(slices)}\n## Task 3: Tests (housekeeping)\n\n- Modify: \`test/1.test.js\`\n`;
  const resultFor = ({ unit, commit }) =>
    unit === position ? { kind: "refused", commit, failures: [{ floor, message: "No." }] } : undefined;
  expect(commentOn(advanced(await frozen({ plan }), { resultFor }))).toContain(hint);
  expect(commentOn(advanced(await frozen({ plan }), { resultFor: refusing(1, "No.") }))).not.toContain(hint);
});

test("the comment says who has the next move", async () => {
  const start = await frozen();
  expect(commentOn(advanced(start, { until: ({ landings }) => landings.length > 0 }))).toContain("Nobody needs to act");
  expect(commentOn(advanced(start))).toMatch(/a person with write access: read and merge/);
  const autonomous = advanced(await frozen({ settings: { autonomy: "autonomous" } }));
  expect(commentOn(autonomous)).not.toContain("person");
  expect(commentOn(autonomous, { notice: "GitHub did not let Slicegate merge." })).toContain("read and merge");

  const refused = advanced(start, { resultFor: refusing(2, "It failed:\n1 !== 2") });
  expect(commentOn(refused)).toMatch(/Refused[^]*green floor refuses it[^]*1 !== 2[^]*\/slicegate fix[^]*❌ refused/);
  expect(pullOf(refused)).toContain("not proved yet");
  const due = advanced(start, { resultFor: refusing(1, "No"), until: ({ lanes }) => [...lanes.values()][0]?.refusal });
  expect(commentOn(due)).toContain("writing code");
});

test.each([
  ["the shipped pipeline", {}],
  ["conventions", { files: { "AGENTS.md": "Be brief." } }],
])("the gate foretells the calls of a clean run, with %s", async (_, options) => {
  const atGate = advanced(await frozen({ ...options, settings: { autonomy: "supervised", budget: { calls: 50 } } }));
  const { digest } = pendingApproval(stateOf(atGate));
  const done = advanced(moved(atGate, { type: "command", source: source("c"), command: "approve", text: "", digest }));
  const calls = stateOf(done).calls.length - stateOf(atGate).calls.length;
  expect(commentOn(atGate)).toContain(`about ${calls} agent calls`);
});

test("a draft counts as approved only by an approval of that draft", async () => {
  const overview = overviewOf(advanced(await frozen({ drafted: true, settings: { autonomy: "autonomous" } })));
  const ofBase = { ...overview, state: { ...overview.state, approvals: new Set(["failing-tests"]) } };
  expect(pullBody(ofBase, place)).toContain("which no person approved");

  const atGate = advanced(await frozen({ drafted: true }));
  const { digest } = pendingApproval(overviewOf(atGate).state);
  const approved = moved(atGate, { type: "command", source: source("c"), command: "approve", digest });
  expect(pullOf(advanced(approved))).toContain("a person approved the draft");
});

test("a draft is shown whole, or plainly said not to be", async () => {
  const planOf = (lines) => `${planFor(slices)}\n${"Some more words of the plan.\n".repeat(lines)}The end.`;
  expect(commentOn(advanced(await frozen({ drafted: true, plan: planOf(1700) })))).toContain(planOf(1700));

  const long = advanced(await frozen({ drafted: true, plan: planOf(2500) }));
  expect(commentOn(long)).toMatch(/drafted plan is too long.*not shown.*slicegate status 12/);
  expect(commentOn(long)).toContain(specFor(slices));
  expect(terminalOverview(overviewOf(long))).toContain("The end.");
});

test("a long plan's graph joins the units that stand alike", async () => {
  const until = ({ landings, leases }) => landings.length === 3 && leases.size > 0;
  const graph = /```mermaid[^]*?```/.exec(commentOn(advanced(await frozen({ slices: manySlices(40) }), { until })))[0];
  expect(graph.match(/"[\d–]+ /g)).toEqual(['"1–3 ', '"4 ', '"5–40 ']);
  expect(graph.match(/\w+ --> \w+/g)).toEqual(["start --> n0", "n0 --> n1", "n1 --> n2"]);
});

test("bodies fit GitHub's limit, and say what they leave out", async () => {
  const many = manySlices(300).map((slice) => ({ ...slice, scenario: `${slice.scenario} ${"a|".repeat(70)}` }));
  const noise = Array.from({ length: 40 }, () => `${"|".repeat(300)}\n${"`".repeat(9000)}\n${"\n".repeat(900)}x`);
  const atGate = advanced(await frozen({ slices: many, drafted: true }));
  const refused = advanced(await frozen({ slices: many }), { resultFor: refusing(1, ...noise) });
  for (const text of [commentOn(atGate), commentOn(refused, { notice: "|".repeat(9000) }), pullOf(refused)]) {
    expect(text.length).toBeLessThan(LIMIT);
    expect(text).toMatch(/Not shown: \d+ more lines/);
    expect(text).toContain("agent call");
  }
});

test("a title stays a label in the graph", async () => {
  const list = slices.map((slice, at) => ({ ...slice, scenario: `direction TB ${at}"] --> x["<b> %%{ #1; @bob` }));
  const nodes = commentOn(advanced(await frozen({ slices: list }))).match(/^ {2}n\d\[.*/gm);
  expect(nodes).toHaveLength(2);
  for (const node of nodes) expect(node).toMatch(/^ {2}n\d\["[^"<>%#@[\]]+<br><b>proved<\/b>"\]:::proved$/);
  expect(nodes.join()).not.toMatch(/direction\s/);
});
