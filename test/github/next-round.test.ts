import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { timeoutMinutesOf } from "../../src/github/inbound/observe.js";
import { template } from "../../src/init/workflows.js";
import { RELEASED_CALLER } from "../init/support.js";
import { all } from "../workflows/shop.js";
import { simulatedShop } from "./simulated-workflow.js";

const ROUND = ["build", "prove", "review", "close"];

test("four jobs come before a slice, which takes eight; a doubled dispatch costs no agent call", async () => {
  const shop = await simulatedShop({
    files: { ".github/workflows/slicegate-sweep.yml": template("slicegate-sweep.yml") },
  });
  const { github, repo } = shop;
  repo.fallQuiet();
  const issue = shop.start("Show the stock.", "ai-task");
  await shop.settle(() => shop.rounds.length === 2);
  expect(shop.jobs).toEqual(["open", "base", "build", "close"]);
  expect([...repo.disabledWorkflows]).toEqual([]);
  await shop.settle();

  shop.jobs.length = shop.rounds.length = 0;
  await shop.say(issue, "/slicegate approve");
  expect([shop.jobs, shop.statuses()]).toEqual([["open", ...ROUND, ...ROUND], all("success")]);

  // The reviewer rejects a fix, and the run of the next round is started twice.
  shop.rounds.length = 0;
  shop.agent.review = () => ({ verdict: "reject", findings: [] });
  github.events.double("workflow_dispatch");
  shop.maintainer.comment(issue, "/slicegate fix Add a note.");
  await shop.settle(() => shop.rounds.length === 1);
  const [first, double] = shop.pending.splice(0);
  await shop.finish(double);
  expect(shop.rounds).toHaveLength(1);
  await shop.finish(first);
  expect(shop.rounds).toHaveLength(2);
});

test("a calling workflow with a schedule and no input for a ticket still works, with an open job in each run", async () => {
  const shop = await simulatedShop({ files: { ".github/workflows/slicegate.yml": RELEASED_CALLER } });
  shop.start();
  await shop.settle();
  expect([shop.jobs.slice(-10), shop.statuses()]).toEqual([["open", ...ROUND, "open", ...ROUND], all("success")]);
});

test("the driver knows each job's time-out", () => {
  const { jobs } = parse(readFileSync(new URL("../../.github/workflows/slicegate.yml", import.meta.url), "utf8"));
  for (const [id, job] of Object.entries(jobs))
    expect(timeoutMinutesOf(`slicegate / ${id}`)).toBe(job["timeout-minutes"]);
});
