import { z } from "zod";
import { runCommands, runSetup, runSuites } from "../../executor/executor.js";
import { firstFaults } from "../../floors/green/index.js";
import { frozenResults } from "../../floors/green/locked-tests.js";
import { steadied } from "../../floors/green/random-titles.js";
import { diffFailures } from "../../floors/index.js";
import { lockOf } from "../../floors/lock/changes.js";
import { brokenLocks } from "../../floors/lock/index.js";
import { DEPENDENCIES } from "../../floors/lock/test-support.js";
import { isNamed } from "../../floors/permission.js";
import { outOfScope } from "../../floors/scope.js";
import { commandFaults, failing } from "../../floors/types.js";
import type { Checkout } from "../../git/checkout.js";
import { hash } from "../../pipeline/record/approved.js";
import type { Assignment, Build } from "../../pipeline/record/order.js";
import { failureSchema, type Call, type Failure } from "../../pipeline/record/results.js";
import { randomPlacesIn } from "../../pipeline/replay/suites.js";
import { readRuns } from "../../runners/read-runs.js";
import { ask, askedSchema } from "../agent/ask.js";
import { buildBrief } from "../agent/briefs.js";
import type { Job } from "../round.js";
import { commitMessage } from "./commit-message.js";

const replyOf = (statuses: readonly ["done", "blocked", ..."dispute"[]]): z.ZodType<Reply> =>
  z
    .object({ status: z.enum(statuses), question: z.string().nullish(), reason: z.string().nullish() })
    .refine(({ status, question }) => status !== "blocked" || question?.trim(), "blocked needs a question")
    .refine(({ status, reason }) => status !== "dispute" || reason?.trim(), "dispute needs a reason");
export interface Reply {
  status: "done" | "blocked" | "dispute";
  question?: string | null;
  reason?: string | null;
}
const replies = { tests: replyOf(["done", "blocked"]), code: replyOf(["done", "blocked", "dispute"]) };

const attemptSchema = z.object({ asked: askedSchema(replies.code), commit: hash, failures: z.array(failureSchema) });
type Attempt = z.infer<typeof attemptSchema>;

/** The agent in its checkout. Each attempt is one commit on the order's parents. */
export class Builder {
  readonly calls: Call[] = [];
  /** The tree that the checkout holds. */
  private holds?: string;

  constructor(
    private readonly job: Job,
    private readonly build: Build,
    private readonly checkout: Checkout,
  ) {}

  private async commit(tree: string): Promise<string> {
    const { store, terms, record } = this.job.round;
    const { parents } = this.build;
    if (parents.length === 1 && tree === (await store.commit(terms.order.from))?.tree) return terms.order.from;
    return store.commitTree(tree, parents, commitMessage(terms, record.issue));
  }

  /** Keeps what the project's own commands wrote out of the agent's commits, unless the plan names it. */
  private disownLeftovers(tree: string): Promise<void> {
    return this.checkout.disown(tree, (path) => isNamed(this.job.round.terms, path));
  }

  private async setUp(tree: string): Promise<string[]> {
    const { setup } = await this.job.round.project(tree);
    if (setup.length === 0) return [];
    const results = await runSetup(this.job, this.checkout.dir, tree);
    await this.disownLeftovers(tree);
    return commandFaults(results);
  }

  private async hold(tree: string): Promise<void> {
    if (this.holds === undefined) {
      await this.checkout.reset(tree, this.build.parents[0]!);
      // The agent may be able to mend a set-up that fails, and the proof shows whether it did.
      await this.setUp(tree);
    } else if (this.holds !== tree) await this.checkout.restore(tree);
    this.holds = tree;
  }

  /** One call. What it did to locked or protected files is undone, and reported. */
  async attempt(start: string, assignment: Assignment, feedback: readonly string[], only?: number): Promise<Attempt> {
    const { round, journal } = this.job;
    const { terms, store } = round;
    const attempt = await journal(`build-${this.calls.length}`, attemptSchema, async () => {
      await this.hold(start);
      const brief = buildBrief(round, assignment, feedback, only);
      const unit = only ?? terms.work.units[0];
      const question = {
        assignment,
        unit,
        cwd: this.checkout.dir,
        brief,
        reply: replies[terms.order.duty],
        access: "edit",
      } as const;
      const asked = await ask(this.job, question, this.calls);
      const tree = await this.checkout.snapshot();
      this.holds = await this.commit(tree);
      const diff = await round.diff(this.holds);
      const undo = [
        ...outOfScope(terms, diff),
        ...brokenLocks(terms, diff).flatMap(({ path, part }) => (part ? [] : path)),
      ];
      const undone = undo.length > 0 && (await store.overlay(tree, { from: tree, to: terms.order.from }, undo));
      const failures = diffFailures(terms, diff);
      if (undone)
        failures.push({ floor: failures[0]?.floor ?? "scope", message: `Slicegate has put back ${undo.join(", ")}.` });
      return { asked, commit: undone ? await this.commit(undone) : diff.commit, failures };
    });
    if (attempt.asked.call) this.calls.push(attempt.asked.call);
    return attempt;
  }

  /** The builder's own check. It spares a round, and proves nothing. */
  async check(commit: string): Promise<Failure[]> {
    const { round } = this.job;
    const { terms, state } = round;
    const { checks } = state.approved.rules.testing;
    if (!this.build.fix || terms.order.duty === "tests" || terms.frozen.length + checks.length === 0) return [];
    await this.hold(commit);
    const { changes } = await round.diff(commit);
    const needsSetup = changes.some(
      ({ path }) => DEPENDENCIES.test(path) || (lockOf(path) === "mixed" && !path.endsWith(".rs")),
    );
    const broken = needsSetup ? await this.setUp(commit) : [];
    if (broken.length > 0) return failing("green", broken);

    const failures = await this.runTestsAndChecks(commit, checks);
    if (failures.length > 0) await this.disownLeftovers(commit);
    return failures;
  }

  private async runTestsAndChecks(commit: string, checks: readonly string[]): Promise<Failure[]> {
    const { terms, state } = this.job.round;
    const { dir } = this.checkout;
    if (terms.frozen.length > 0) {
      const files = [...new Set(terms.frozen.map(({ file }) => file))];
      const runs = await runSuites(this.job, dir, commit, { only: files.includes("") ? undefined : files });
      const suite = steadied(await readRuns(runs), randomPlacesIn(state));
      const { faults } = frozenResults(terms, suite);
      const unloaded = suite.unloaded.map(({ path, message }) => `${path} does not load: ${message}`);
      if (faults.length > 0)
        return firstFaults([...suite.faults, ...unloaded, ...faults], runs.map(({ output }) => output).join("\n"));
    }
    return failing("green", commandFaults(await runCommands(this.job, dir, checks)));
  }
}
