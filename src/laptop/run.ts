import { GitRepository } from "../driver/git-repository.js";
import type { WakeResult } from "../driver/wake.js";
import { Workshop } from "../executor/workshop.js";
import { carryLocalFiles } from "../git/local-files.js";
import { LocalRepository } from "../git/local-repository.js";
import { Store } from "../git/store.js";
import { SetupError } from "../outcome.js";
import { routeOf } from "../pipeline/config/route.js";
import { pendingApproval } from "../pipeline/next/gate.js";
import type { Halt } from "../pipeline/next/step.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { replay, stateOf } from "../pipeline/replay/replay.js";
import { becomeHolder } from "../process/holder.js";
import { laptopSandbox } from "../sandbox/laptop.js";
import { begin, giveCommand, type UserInput } from "./begin.js";
import { recordNameFor } from "./record-name.js";
import { approvedNow, suppliedBy, type Asked } from "./request.js";
import { runRounds, type Laptop, type Progress } from "./rounds.js";
import { standingOf } from "./standing.js";

export interface LocalRun extends Asked, UserInput {
  yes?: boolean;
  progress: Progress;
  /** Asks the person at the terminal, where there is one. Undefined leaves the run waiting. */
  ask?: (record: IssueRecord, halt: Halt) => Promise<Pick<UserInput, "approve" | "answer" | "fix"> | undefined>;
  /** Runs with the last record, while the store is still open. */
  finish?: (repository: GitRepository, woken: WakeResult) => Promise<void>;
  /** Settles when the user interrupts. */
  interrupted?: Promise<never>;
}

async function answerStops(laptop: Laptop, run: LocalRun, first: WakeResult): Promise<WakeResult> {
  let woken = first;
  while (woken.due?.do === "halt") {
    const { record } = woken.sealed;
    const gate = pendingApproval(stateOf(record));
    const input =
      run.yes && gate && !gate.mustBeSeen ? { approve: gate.digest } : await run.ask?.(record, woken.due.halt);
    if (!input) break;
    const command = input.approve ? "approve" : input.answer ? "answer" : "fix";
    woken = await runRounds(laptop, (draft) => giveCommand(draft, command, input.answer ?? input.fix, input.approve));
  }
  return woken;
}

/** A proof on an older target says little of the merge, so the target is merged in and that is proved. */
async function mergeMovedTarget(laptop: Laptop, local: LocalRepository, woken: WakeResult): Promise<WakeResult> {
  const standing = woken.due?.do === "deliver" ? await standingOf(local, stateOf(woken.sealed.record)) : undefined;
  if (standing?.is !== "behind") return woken;
  const outside = { what: "update", base: standing.tip, overlaps: false, asked: true } as const;
  return runRounds(laptop, (draft) => void draft.attempt({ type: "notice", outside }));
}

/** Builds a plan in the user's repository as far as it will go, with the driver, stages and floors of the workflow. */
export async function runLocally(run: LocalRun): Promise<WakeResult> {
  const { progress } = run;
  const orInterrupted = <Value>(work: Promise<Value>): Promise<Value> => Promise.race([work, run.interrupted ?? work]);
  const local = await orInterrupted(LocalRepository.open(run.cwd));
  const supplied = await suppliedBy(run, local);
  const [store, sandbox, { holder, release }] = await Promise.all([
    Store.create(local.shared),
    laptopSandbox(),
    becomeHolder(),
  ]);
  const warn = (line: string): void => progress.note(line);
  store.onLack = warn;

  const work = async (): Promise<WakeResult> => {
    const repository = new GitRepository(store, local, await recordNameFor(local, store, supplied.issue));
    const { record, branchHead } = await repository.load();
    const state = replay(record);
    const approved = await approvedNow(local, repository, { asked: run, supplied, state, warn });
    await store.content(approved.base);
    approved.notices.push(...store.lacks);
    if (routeOf(approved.manifest).campaign)
      throw new SetupError("A campaign needs sub-issues, so it runs only on GitHub. Use another pipeline.");
    if (!state && branchHead)
      throw new SetupError(`The branch ${approved.branch} exists, and has no record. Rename or delete it.`);
    // The passwords in those files must be known before a person's commits and words are searched for secrets.
    await carryLocalFiles(store, approved.rules.testing.localFiles);
    const home = local.homeOf(repository.issue);
    const laptop = { repository, workshop: new Workshop(store, sandbox), holder, home, progress };
    const firstStop = await runRounds(laptop, (draft) => begin(draft, approved, { git: store.git, input: run, warn }));
    const woken = await answerStops(laptop, run, await mergeMovedTarget(laptop, local, firstStop));
    await run.finish?.(repository, woken);
    return woken;
  };
  try {
    return await orInterrupted(work());
  } finally {
    release();
    await Promise.allSettled([store.close(), sandbox.close()]);
  }
}
