import { expect, test, vi } from "vitest";
import { commandNames } from "../../src/pipeline/record/record.js";
import { planFor, settingsFor, slices, specFor } from "../support/shop.js";
import { all, REFERENCES } from "../workflows/shop.js";
import { labelsOf, repliesOn, statusOf } from "./issue-contents.js";
import { simulatedShop } from "./simulated-workflow.js";

const one = slices.slice(0, 1);
const fenced = (part, text) => `\`\`\`\`superpowers-${part}\n${text}\`\`\`\``;
const frozenIn = (repo, { number }, entry = 0) =>
  JSON.parse(repo.git.run("show", `refs/slicegate/${number}:entries/00000${entry}.json`)).approved;

/** The label called no agent, and got one message with the cause and the next step. */
async function expectDeclined(shop, issue, message) {
  await shop.settle();
  expect(issue.comments).toHaveLength(1);
  expect(statusOf(issue)).toMatch(message);
  expect(statusOf(issue)).toContain("take `ai-planned` off and add it again");
  expect([...labelsOf(issue), ...shop.rounds]).toEqual(["slicegate:escalated"]);
}

test.each([
  ["helper", "triage", /helper is not a person with write access/],
  ["robot[bot]", "write", /robot is not a person with write access/],
])("the label of %s, who may %s, is declined", async (login, role, message) => {
  const shop = await simulatedShop();
  await expectDeclined(
    shop,
    shop.repo.as(login, role).openIssue({ body: REFERENCES, labels: ["ai-planned"] }),
    message,
  );
});

test("a label is declined if the issue names no documents that can be found", async () => {
  const shop = await simulatedShop();
  for (const [body, message] of [
    ["Superpowers-Plan: docs/plan.md", /No spec was found/],
    [
      fenced("plan", "Spec: lost.md\n\nSlicegate-Repository: the api\n\n## Task 1: Stock\n"),
      /links lost\.md, which is not on main/,
    ],
    [REFERENCES.replace("plan.md", "gone.md"), /docs\/gone\.md is not on main/],
    [`${REFERENCES}\nSlicegate-Repository: the api`, /Write it as OWNER\/REPO/],
    [REFERENCES.replaceAll("docs/", "path/to/"), /No spec and no plan was found/],
  ])
    await expectDeclined(shop, shop.start(body), message);
});

test("a label is declined if the reviewer has no key", async () => {
  const shop = await simulatedShop({ files: { ".github/slicegate.yml": "agents: { reviewer: { use: codex } }\n" } });
  vi.stubEnv("INPUT_KEYS", "ANTHROPIC_API_KEY");
  await expectDeclined(shop, shop.start(), /codex has no key.*OPENAI.?_API.?_KEY/);
});

test("a label is declined once if the settings are broken, though its event comes twice, and the sweep leaves it", async () => {
  const shop = await simulatedShop({ files: { ".github/slicegate.yml": "autonomy: standard\nautonmy: none\n" } });
  shop.github.events.double("issues.labeled");
  await expectDeclined(shop, shop.start(), /slicegate\.yml.*2.*autonomy/);
  expect(await shop.sweep()).toEqual([]);
});

test("a stranger's command on an unrelated issue gets no reply", async () => {
  const shop = await simulatedShop();
  const { repo, maintainer } = shop;
  const unrelated = maintainer.openIssue();
  repo.as("stranger", "read").comment(unrelated, "/slicegate retry");
  await shop.settle();
  expect(unrelated.comments).toHaveLength(1);
  expect(await shop.sweep()).toEqual([]);
  expect(shop.rounds).toEqual([]);
});

test("what is frozen is what writers had put there when the label was added", async () => {
  const shop = await simulatedShop();
  const { repo, maintainer } = shop;
  const stranger = repo.as("stranger", "read");
  const planCalled = (title) =>
    fenced("plan", `${planFor(one).replace("Stock", title)}\n\`\`\`js\nstock([]);\n\`\`\`\n`);

  const kept = stranger.openIssue({ body: `Superpowers-Spec: docs/spec.md\n\n${planCalled("First")}` });
  for (let count = 0; count < 100; count++) stranger.comment(kept, "Any news?");
  maintainer.comment(kept, planCalled("Second").replaceAll("\n", "\r\n"));
  stranger.comment(kept, planCalled("Third"));
  maintainer.label(kept, "ai-planned");
  stranger.edit(kept, { body: "Superpowers-Spec: docs/other.md" });
  maintainer.comment(kept, planCalled("Fourth"));
  await shop.wake();
  const { plan, spec } = frozenIn(repo, kept);
  expect([plan.reading.title, spec.path]).toEqual(["Second", "docs/spec.md"]);
  expect(plan.text).toContain("stock([]);");
});

test("if a label's event was lost, an issue that was edited or renamed since waits", async () => {
  const shop = await simulatedShop();
  const { github, maintainer } = shop;
  github.events.drop("issues.labeled", 2);
  const [edited, renamed] = [shop.start(), shop.start()];
  maintainer.edit(edited, { body: `${REFERENCES}\nAnd more.` });
  maintainer.edit(renamed, { title: "Something else" });
  expect(await shop.sweep()).toEqual([edited.number, renamed.number]);
  await shop.wake();
  for (const issue of [edited, renamed]) expect(statusOf(issue)).toMatch(/Waiting[^]*edited after maintainer acted/);

  maintainer.unlabel(edited, "ai-planned");
  maintainer.label(edited, "ai-planned");
  await shop.wake();
  expect([edited.comments.length, frozenIn(shop.repo, edited, 1).title]).toEqual([1, "Stock"]);
});

test("a spec that was written for another issue, or for files that have changed since, gets a notice", async () => {
  const shop = await simulatedShop();
  const { repo, maintainer } = shop;
  const header = `Issue: #7\nCommit: ${repo.git.tip("main")}\nFiles: src/bins.js, src/stock.js, app/(shop)/[id]/\n\nClerks`;
  const linking = planFor(one).replace("**Goal:**", "**Spec:** `spec.md`\n\n**Goal:**");
  const files = { "docs/spec.md": specFor(one).replace("Clerks", header), "docs/plan.md": linking };
  maintainer.push("main", {
    ...files,
    "src/bins.js": "export const bins = () => 2;\n",
    "spec.md": "# Another\n",
    "app/(shop)/[id]/a.md": "A\n",
    "app/shop/i/a.md": "B\n",
  });
  const issue = shop.start("Superpowers-Plan: docs/plan.md");
  await shop.wake();
  expect(frozenIn(repo, issue).notices).toEqual([
    expect.stringContaining("#7, which is not this issue"),
    expect.stringMatching(/have changed since .*: app\/\(shop\)\/\[id\]\/a\.md, src\/bins\.js\.$/),
  ]);
});

test("an idea goes through a question, the gate, a review and a new plan, and each command gets one reply", async () => {
  const shop = await simulatedShop({ slices });
  const { github, repo, maintainer } = shop;
  const asked = ({ round }) => round.state.tasks.spec.answers.join();
  shop.agent.spec = (call) =>
    asked(call).includes("Answer: Only the stock.")
      ? { status: "drafted", text: specFor(one) }
      : { status: "blocked", question: "How much of it?" };
  shop.agent.plan = () => ({ status: "drafted", text: planFor(one) });
  const issue = shop.start("Clerks need to see the stock.", "ai-task");
  await shop.settle();
  expect(statusOf(issue)).toContain("How much of it?");
  expect(await shop.say(issue, "/slicegate approve")).toContain("Nothing waits");
  expect(await shop.say(issue, "/slicegate help")).toContain(`The commands are ${commandNames.join(", ")}.`);

  // The comment cannot be brought up to date, so nobody sees the drafts.
  maintainer.comment(issue, "/slicegate Answer: Only the stock.");
  await shop.settle(() => shop.rounds.filter((title) => title === "Drafting the spec").length === 2);
  const outage = github.fault(({ method }) => method === "PATCH", "forbidden", Infinity);
  await shop.settle();
  outage.left = 0;
  expect(await shop.say(issue, "/slicegate approve")).toContain("changed before your approval");
  expect(statusOf(issue)).toContain(planFor(one).trim());

  const helper = repo.as("helper", "triage");
  expect(await shop.say(issue, "/slicegate approve", helper)).toContain("not a person with write access");
  repo.as("robot[bot]", "write").comment(issue, "/slicegate approve");
  maintainer.editComment(maintainer.comment(issue, "Hm."), "/slicegate approve");
  expect(await shop.sweep()).toEqual([issue.number]);
  await shop.settle();
  expect(repliesOn(issue).at(-1)).toContain("An edited comment does not count");

  maintainer.comment(issue, fenced("plan", `${planFor(one)}- Notes: keep it small.\n`));
  expect(await shop.say(issue, "/slicegate approve")).toContain("has changed since Slicegate read it");
  expect(await shop.say(issue, "/slicegate replan")).toContain("The new ");
  expect(labelsOf(issue)).toEqual(["slicegate:waiting"]);
  github.events.double("issue_comment");
  expect(await shop.say(issue, "/slicegate approve")).toContain("Approved");
  expect(shop.statuses()).toEqual(all("success"));

  const [{ source }] = one;
  const requests = [];
  shop.agent.code = ({ round }) => void requests.push(round.task.lane.work.request);
  const proved = shop.pull.pull.headSha;
  const comments = [{ path: source, line: 1, body: "Explain this." }];
  maintainer.review(shop.pull, "REQUEST_CHANGES", { body: "Nearly.", comments });
  await shop.wake();
  expect(shop.statuses(proved)).toEqual(all("pending"));
  expect(await shop.say(shop.pull, "/slicegate pause")).toContain("Paused");
  expect(labelsOf(issue)).toEqual(["slicegate:waiting"]);
  expect(await shop.say(issue, "/slicegate retry")).toContain("Trying again");
  expect(await shop.say(issue, "/slicegate fix Add a note.")).toContain("goes to the agent");
  expect(requests).toEqual([expect.stringMatching(/Nearly\.\n.*src\/stock\.js:1.*Explain this/), "Add a note."]);
  expect(shop.statuses()).toEqual(all("success"));
  expect(repliesOn(shop.pull)).toHaveLength(2);

  // With the reviewer now of the builder's family, a new plan keeps the unit that it leaves unchanged.
  const agents = { reviewer: { use: "command", run: "true", family: "alpha" }, "allow-same-family": true };
  maintainer.push("main", { ".github/slicegate.yml": settingsFor({ agents, autonomy: "autonomous" }) });
  const longer = planFor(slices).replace("gives 7.\n", "gives 7.\n- Notes: keep it small.\n");
  const replan = `/slicegate replan\n\n${fenced("spec", specFor(slices))}\n\n${fenced("plan", longer)}`;
  expect(await shop.say(issue, replan)).toContain("Units kept: 1.");
  expect(shop.rounds.filter((title) => /^A clerk.*\(tests\)/.test(title))).toHaveLength(2);
  const { "slicegate/review": review, ...others } = all("success");
  expect(shop.statuses()).toEqual({ ...others, "slicegate/review-same-family": review });
  expect(repo.pulls.map(({ state }) => state)).toEqual(["open"]);
});
