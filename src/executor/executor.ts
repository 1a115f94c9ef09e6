// The one place where the runs that floors ask for are carried out.
import type { Results, RunRequest } from "../floors/types.js";
import { Builds } from "./builds.js";
import { CheckoutRuns } from "./checkout-runs.js";
import { Commands } from "./commands.js";
import { readResults, type RawResult, type Reading } from "./results.js";
import type { Say, Workshop } from "./workshop.js";

/** What is to be run on one commit. */
export interface Trial extends Reading {
  /** The runs that are due, given those so far. Those that are done already are passed over. */
  due: (soFar: Results) => RunRequest[];
  /** For a base only: a run that passed on this tree before, with the same settings and variables, is not repeated. */
  reuse?: boolean;
}

/** Runs the project's code until no run is due, and hands on what each left. It judges nothing. */
export function execute(workshop: Workshop, trial: Trial, say: Say): Promise<RawResult[]> {
  const { store, sandbox, remembered } = workshop;
  return workshop.withCheckout("prove", async (checkout) => {
    const builds = new Builds(sandbox, await store.tree(trial.commit).paths());
    const runs = new CheckoutRuns(store, new Commands(workshop, trial.project, say), checkout, trial.commit, builds);
    const raw: RawResult[] = [];
    try {
      for (;;) {
        const results = await readResults(store, trial, raw);
        const request = trial.due(results).find(({ name }) => !results.has(name));
        if (!request) break;
        const run = (): Promise<RawResult> => runs.run(request);
        if (trial.reuse) raw.push(await remembered.onBase(trial, request, run));
        else raw.push(await (request.probe ? remembered.probe(trial, request, run) : run()));
      }
    } finally {
      await runs.end();
    }
    await builds.discard().catch(() => undefined);
    return raw;
  });
}
