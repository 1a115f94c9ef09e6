import { describe, expect, test } from "vitest";
import { tamperings } from "./jobs.js";
import { Objection } from "./oracle.js";
import { whims } from "./person.js";
import { MemoryRepository } from "./repository.js";
import { lastingVices, play } from "./schedule.js";

// To look further: SIMULATION_FIRST=1500 SIMULATION_SCHEDULES=200000 npx vitest run test/simulation
const FIRST = Number(process.env.SIMULATION_FIRST ?? 0);
const SCHEDULES = Number(process.env.SIMULATION_SCHEDULES ?? 1500);

test(`${SCHEDULES} schedules end in delivery, and the oracle objects to none`, { timeout: 0 }, async () => {
  const seen = new Set();
  for (let seed = FIRST; seed < FIRST + SCHEDULES; seed++) {
    const world = await play(seed).catch((cause) => {
      throw new Error(`Schedule ${seed}: ${cause.message}`, { cause });
    });
    for (const what of world.seen) seen.add(what);
    for (const { type, opening, result, conflicts } of world.repository.record.entries)
      seen.add(opening?.cause ?? result?.kind ?? (conflicts?.length ? "a conflict" : type));
  }

  const wanted = [
    ...Object.keys(whims),
    ...Object.keys(tamperings),
    ...lastingVices.filter((vice) => vice !== "always crashes"),
    ...["approve", "answer", "fix", "allow", "retry", "replan"].map((remedy) => `the remedy ${remedy}`),
    ...["a crash before the seal", "a crash after the seal", "a racing driver", "a lost race", "a run that dies"],
    ...["a lost event", "a doubled event", "a late close job", "a close job that runs twice", "a stale first reading"],
    ...["a proved queue commit", "a refused queue commit", "a conflict", "merged", "rebased", "lapsed", "declined"],
    ...["unit", "fix", "smoke", "stages", "update", "push", "queue", "spec", "plan", "disputed", "blocked"],
  ];
  expect(wanted.filter((what) => !seen.has(what))).toEqual([]);
});

describe("the oracle objects to", () => {
  const repository = (methods) => {
    class Broken extends MemoryRepository {}
    Object.assign(Broken.prototype, methods);
    return { Repository: Broken };
  };
  const handingOn = (change) => ({
    prepare: (world) => (world.handOn = (evidence, order) => ({ ...evidence, ...change(evidence, order) })),
  });
  const reporting = (statusFor) =>
    handingOn(({ proof }, order) => {
      const told = ([name, run]) => {
        const tests = run.suite.tests.map((each) => ({ ...each, status: statusFor(each, order) ?? each.status }));
        return [name, { ...run, suite: { ...run.suite, tests } }];
      };
      return { proof: proof && { ...proof, results: new Map([...proof.results].map(told)) } };
    });

  test.each([
    ["a seal without compare-and-swap", /^lost: a sealed entry/, repository({ lostRace: () => false })],
    [
      "a seal that does not compare the branch",
      /^lost: the branch dropped/,
      repository({
        lostRace(before) {
          return before.seal !== this.sealed.seal;
        },
      }),
    ],
    ["a report that passes failing tests", /^green:/, reporting((_, { duty }) => (duty === "code" ? "passed" : null))],
    [
      "a report that fails passing tests",
      /^red:/,
      reporting(({ name }, { duty, last }) => (duty === "tests" && !last && /^sell/.test(name) ? "failed" : null)),
    ],
    [
      "approvals that no reviewer gave",
      /^(review|lock):/,
      handingOn(({ verdicts }) => ({
        verdicts: verdicts.map((each) => ({ ...each, verdict: "approve", findings: [] })),
      })),
    ],
    [
      "a reviewer under another family's name",
      /^(review|lock):/,
      handingOn(({ verdicts }) => ({ verdicts: verdicts.map((each) => ({ ...each, family: "reviewer" })) })),
    ],
    ["a diff that hides secrets", /^scope:/, handingOn(({ diff }) => ({ diff: diff && { ...diff, secrets: [] } }))],
    [
      "a platform that drops every retry",
      /^remedy: retry moved nothing/,
      {
        prepare(world) {
          const say = world.say.bind(world);
          world.say = (command, ...rest) => command === "retry" || say(command, ...rest);
        },
      },
    ],
  ])("%s", async (_, rule, broken) => {
    let objection;
    for (let seed = 0; seed < 2000 && !objection; seed++) {
      await play(seed, broken).catch((error) => {
        if (error instanceof Objection && rule.test(error.message)) objection = error;
      });
    }
    expect(objection?.message).toMatch(rule);
  });
});
