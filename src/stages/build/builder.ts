import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { Commands } from "../../executor/commands.js";
import { readSuite } from "../../executor/results.js";
import { failedCommands, runFaults } from "../../floors/green/head-run.js";
import { firstFaults, green, unloadedFile } from "../../floors/green/index.js";
import { lockedResults } from "../../floors/green/locked-tests.js";
import { faultsInTrees } from "../../floors/index.js";
import { mayTouch } from "../../floors/lock/grants.js";
import { brokenLocks } from "../../floors/lock/index.js";
import { outOfScope, scope } from "../../floors/scope.js";
import { refusal, type Change, type Finding } from "../../floors/types.js";
import type { Checkout } from "../../git/checkout.js";
import { listsDependencies } from "../../paths/lockfiles.js";
import { hash } from "../../pipeline/record/approved.js";
import { blindSchema, packBlind, unpackBlind, type PackedBlind } from "../../pipeline/record/blind.js";
import type { Assignment, Build } from "../../pipeline/record/order.js";
import { failureSchema, failuresOf, type Call, type Failure } from "../../pipeline/record/results.js";
import { scenariosOf } from "../../pipeline/replay/state.js";
import { redactSecrets } from "../../secrets/secrets.js";
import { ask, askedSchema } from "../agent/ask.js";
import type { Job } from "../round.js";
import { layBlindTests, takeBlindTests } from "./blind.js";
import { buildBrief } from "./brief.js";
import { commitMessage } from "./commit-message.js";
import { ignoredImports, type IgnoredImport } from "./ignored-imports.js";

const replyOf = (statuses: readonly ["done", "blocked", ..."dispute"[]], more = {}): z.ZodType<Reply> =>
  z
    .object({
      status: z.enum(statuses),
      question: z.string().nullish(),
      reason: z.string().nullish(),
      message: z.string().nullish(),
      ...more,
    })
    .refine(({ status, question }) => status !== "blocked" || question?.trim(), "blocked needs a question")
    .refine(({ status, reason }) => status !== "dispute" || reason?.trim(), "dispute needs a reason");
export interface Reply {
  status: "done" | "blocked" | "dispute";
  question?: string | null;
  reason?: string | null;
  message?: string | null;
  blind?: string[] | null;
}
const replies = {
  tests: replyOf(["done", "blocked"], { blind: z.array(z.string()).nullish() }),
  code: replyOf(["done", "blocked", "dispute"]),
};

const attemptSchema = z.object({
  asked: askedSchema(replies.code),
  commit: hash,
  failures: z.array(failureSchema),
  blind: blindSchema.optional(),
});
type Attempt = z.infer<typeof attemptSchema>;

/** The agent in its checkout. Each attempt is one commit on the order's parents. */
export class Builder {
  readonly calls: Call[] = [];
  /** The blind tests of the last attempt. Absent where the round writes none. */
  blind?: PackedBlind;
  private readonly commands: Commands;
  /** The commit message that the agent last suggested. */
  private message?: string;
  /** The tree that the checkout holds. */
  private checkedOut?: string;
  /** Ignored files that the project's own commands make. */
  private generated = new Set<string>();

  constructor(
    private readonly job: Job,
    private readonly build: Build,
    private readonly checkout: Checkout,
  ) {
    this.commands = new Commands(job.workshop, job.round.project, job.say);
    const { order, lane } = job.round.task;
    this.blind = order.duty === "tests" && !order.last ? (lane.blind ?? {}) : undefined;
  }

  private async commit(tree: string): Promise<string> {
    const { store, task, record, state } = this.job.round;
    const { parents } = this.build;
    const { from } = task.order;
    if (parents.length === 1 && tree === (await store.treeHash(from))) return from;
    return store.commitTree(
      tree,
      parents,
      commitMessage(task, scenariosOf(state, task.lane.work), record.issue, this.message),
    );
  }

  /** Keeps what the project's own commands wrote out of the agent's commits, unless the plan lists it. */
  private disownLeftovers(tree: string): Promise<void> {
    const { grants, promises } = this.job.round.task.demands;
    return this.checkout.disown(tree, (path) => mayTouch(grants, path) || promises.files.includes(path));
  }

  private async setUp(tree: string): Promise<Finding[]> {
    const results = await this.commands.setUp(this.checkout.dir, tree);
    if (results.length > 0) await this.disownLeftovers(tree);
    return failedCommands(results, "setup-fails");
  }

  private async checkOut(tree: string): Promise<void> {
    if (this.checkedOut === undefined) {
      // The agent may be able to mend a set-up that fails, and the proof shows whether it did.
      const { results } = await this.commands.prepare(this.checkout, tree, tree, this.build.parents[0]);
      if (results.length > 0) {
        await this.disownLeftovers(tree);
        this.generated = new Set(await this.checkout.ignored());
      }
    } else await this.checkout.restore(tree);
    this.checkedOut = tree;
  }

  /** An ignored file may be the output of a build. A run without it shows whether the project makes it again. */
  private async notRemade(change: Change, paths: readonly string[]): Promise<string[]> {
    const { dir } = this.checkout;
    const files = await Promise.all(paths.map(async (path) => [path, await readFile(join(dir, path))] as const));
    for (const path of paths) await rm(join(dir, path));
    await this.commands.setUp(dir, change.head);
    await this.commands.run(dir, change.checks);
    const title = "seeing whether the project makes an ignored file";
    await this.commands.test(dir, change.head, {
      name: "own",
      title,
      tests: "all",
      timeoutMs: change.before.deadlineMs,
    });
    await this.disownLeftovers(change.head);
    const lost = files.filter(([path]) => !existsSync(join(dir, path)));
    for (const [path, bytes] of lost) {
      await mkdir(dirname(join(dir, path)), { recursive: true });
      await writeFile(join(dir, path), bytes);
    }
    return lost.map(([path]) => path);
  }

  /** What the agent made, and the commit lacks. */
  private async lostWork(change: Change): Promise<Failure[]> {
    const leftOut = await this.checkout.leftOut();
    const ignored = (await this.checkout.ignored()).filter((path) => !this.generated.has(path));
    const tracked = ignored.length > 0 ? await this.job.round.store.tree(change.head).paths() : [];
    const imports = await ignoredImports(change.filesSince, ignored, tracked);
    const imported = [...new Set(imports.map(({ path }) => path))];
    const lost = imported.length > 0 ? await this.notRemade(change, imported) : [];
    for (const path of imported) if (!lost.includes(path)) this.generated.add(path);
    const toImporter = ({ importer, line, path }: IgnoredImport): Finding =>
      refusal(
        "ignored-import",
        `${importer}:${line} imports ${path}, which git ignores, so no other checkout has it. ` +
          "Move it, give it an exception in .gitignore, or have the project's build make it.",
        importer,
        line,
      );
    return failuresOf(scope.name, [
      ...leftOut.map(({ path, why }) =>
        refusal("left-out", `${path} cannot be committed: ${why}. Do without that change.`, path),
      ),
      ...imports.filter(({ path }) => lost.includes(path)).map(toImporter),
    ]);
  }

  /** Commits the tree without what the agent did to locked or protected files, and says what was put back. */
  private async commitWork(tree: string): Promise<Omit<Attempt, "asked">> {
    const { round } = this.job;
    this.checkedOut = await this.commit(tree);
    const change = await round.change(this.checkedOut);
    const undo = [...outOfScope(change), ...brokenLocks(change).flatMap(({ path, part }) => (part ? [] : path))];
    const failures = [...faultsInTrees(change), ...(await this.lostWork(change))].map((each) =>
      undo.includes(each.path ?? "")
        ? { ...each, message: `${each.message} Slicegate has put back ${each.path}.` }
        : each,
    );
    if (undo.length === 0) return { commit: change.head, failures };
    return {
      commit: await this.commit(await round.store.overlay(tree, { from: tree, to: change.base }, undo)),
      failures,
    };
  }

  /** One call of the agent, from the commit `start`. `only` is the unit to build, where several share the round. */
  async attempt(start: string, assignment: Assignment, feedback: readonly string[], only?: number): Promise<Attempt> {
    const { round, journal } = this.job;
    const { order, lane } = round.task;
    const attempt = await journal(`build-${this.calls.length}`, attemptSchema, async () => {
      await this.checkOut(start);
      const earlier = unpackBlind(this.blind);
      await layBlindTests(this.checkout.dir, earlier);
      const question = {
        assignment,
        unit: only ?? lane.work.units[0],
        cwd: this.checkout.dir,
        brief: await buildBrief(round, assignment, {
          feedback,
          only,
          isRetry: only === undefined && start !== order.from,
        }),
        reply: replies[order.duty],
        access: "edit",
      } as const;
      const asked = await ask(this.job, question, this.calls);
      if ("reply" in asked && asked.reply.message) this.message = await redactSecrets(asked.reply.message);
      const named = [...Object.keys(earlier), ...(("reply" in asked && asked.reply.blind) || [])];
      const isCommitted = (secret: string): Promise<boolean> => round.store.holdsText([order.from], secret);
      const blind =
        this.blind &&
        packBlind(await takeBlindTests(this.checkout.dir, named, round.store.tree(order.from), isCommitted));
      return { asked, blind, ...(await this.commitWork(await this.checkout.snapshot())) };
    });
    this.blind = attempt.blind;
    if (attempt.asked.call) this.calls.push(attempt.asked.call);
    return attempt;
  }

  /** The builder's own check, in its own checkout. It spares a round, and proves nothing. */
  async check(commit: string): Promise<Failure[]> {
    const { round } = this.job;
    const change = await round.change(commit);
    if (!this.build.fix || change.duty === "tests" || change.locked.length + change.checks.length === 0) return [];
    await this.checkOut(commit);
    // A set-up command of the user's own may build from source.
    const needsSetUp = change.project.setup !== undefined || change.files.some(({ path }) => listsDependencies(path));
    const broken = needsSetUp ? await this.setUp(commit) : [];
    const findings = broken.length > 0 ? broken : await this.runTestsAndChecks(change);
    if (findings.length > 0) await this.disownLeftovers(commit);
    return failuresOf(green.name, findings);
  }

  private async runTestsAndChecks(change: Change): Promise<Finding[]> {
    const { head, locked, before, checks } = change;
    const { dir } = this.checkout;
    if (locked.length > 0) {
      const files = [...new Set(locked.map(({ file }) => file))];
      const request = {
        name: "own",
        title: "running the unit's tests",
        tests: files.includes("") ? "all" : files,
        timeoutMs: before.deadlineMs,
      } as const;
      const runs = await this.commands.test(dir, head, request);
      const suite = await readSuite(this.job.round.store, this.job.round.reading(head), runs);
      const { faults } = lockedResults(locked, before, suite);
      const causes = [
        ...runFaults({ setup: [], suite, timedOut: runs.some(({ ended }) => ended === "timeout") }),
        ...suite.unloaded.map(unloadedFile),
      ];
      if (faults.length > 0) return firstFaults([...causes, ...faults], runs.map(({ output }) => output).join("\n"));
    }
    return this.leavesChecksToProve(change) ? [] : failedCommands(await this.commands.run(dir, checks));
  }

  /**
   * The prove job runs a project's lint, type check and build next. On a laptop a round costs little, so the builder
   * runs them as well only once it has been sent back.
   */
  private leavesChecksToProve({ project }: Change): boolean {
    const { workshop, round } = this.job;
    const isFirstTry = this.calls.length <= 1 && round.task.order.feedback.length === 0;
    return isFirstTry && project.checks === undefined && !workshop.sandbox.isolated;
  }
}
