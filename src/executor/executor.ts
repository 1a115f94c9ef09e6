// The one place where the runs that floors ask for are carried out.
import type { Results, RunRequest } from "../floors/types.js";
import { Builds } from "./builds.js";
import { Commands } from "./commands.js";
import { Lane } from "./lane.js";
import { passes, readResults, type RawResult, type Reading } from "./results.js";
import { sideBySide } from "./side-by-side.js";
import type { Say, Workshop } from "./workshop.js";

/** What is to be run on one commit. */
export interface Trial extends Reading {
  /** The runs that are due, given those so far. Those that are done already are passed over. */
  due: (soFar: Results) => RunRequest[];
  /** For a base only: a run that passed on this tree before, with the same settings and variables, is not repeated. */
  reuse?: boolean;
}

const editOf = ({ tree }: RunRequest): string => JSON.stringify(tree ?? {});

class Execution {
  private readonly commands: Commands;
  private readonly raw: RawResult[] = [];
  /** The edits that some probe did not notice. */
  private readonly unnoticed = new Set<string>();
  /** How long the whole suite took to pass. Zero where probes must run one at a time. */
  private suiteMs = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly trial: Trial,
    say: Say,
  ) {
    this.commands = new Commands(workshop, trial.project, say);
  }

  private withLanes<Value>(count: number, use: (lanes: Lane[]) => Promise<Value>): Promise<Value> {
    if (count === 0) return use([]);
    const { store, sandbox } = this.workshop;
    const { commit } = this.trial;
    return this.workshop.withCheckout("prove", async (checkout) => {
      const builds = new Builds(sandbox, await store.tree(commit).paths());
      const lane = new Lane(store, this.commands, checkout, commit, builds);
      const value = await this.withLanes(count - 1, (others) => use([lane, ...others]));
      await builds.discard().catch(() => undefined);
      return value;
    });
  }

  private async alone(lane: Lane, request: RunRequest): Promise<RawResult> {
    const run = (): Promise<RawResult> => lane.run(request);
    const result = await (this.trial.reuse ? this.workshop.remembered.orRun(this.trial, request, run) : run());
    if (!passes(result)) return result;
    if (request.probe) this.unnoticed.add(editOf(request));
    else if (request.tests === "all" && !request.tree && lane.isCheapToRepeat) this.suiteMs = result.testsMs;
    return result;
  }

  /** Carries out the first of the runs, or several at once. */
  private async next(lane: Lane, due: RunRequest[]): Promise<RawResult[]> {
    const batch = due.filter((each) => each.probe && each.tests === "all" && this.unnoticed.has(editOf(each)));
    const count = Math.min(batch.length, this.suiteMs && this.workshop.lanesFor(this.suiteMs));
    if (count < 2 || batch[0] !== due[0]) return [await this.alone(lane, due[0]!)];
    const { results, collided } = await this.withLanes(count - 1, (others) =>
      sideBySide(
        batch,
        [lane, ...others].map((each) => (request) => each.run(request)),
      ),
    );
    if (collided) this.suiteMs = 0;
    return results;
  }

  all(): Promise<RawResult[]> {
    const { raw, trial, workshop } = this;
    return this.withLanes(1, async ([lane]) => {
      for (;;) {
        const results = await readResults(workshop.store, trial, raw);
        const due = trial.due(results).filter(({ name }) => !results.has(name));
        if (due.length === 0) return raw;
        raw.push(...(await this.next(lane!, due)));
      }
    });
  }
}

/** Runs the project's code until no run is due, and hands on what each left. It judges nothing. */
export const execute = (workshop: Workshop, trial: Trial, say: Say): Promise<RawResult[]> =>
  new Execution(workshop, trial, say).all();
