// The one place where the runs that floors ask for are carried out.
import type { Results, RunRequest } from "../floors/types.js";
import type { Checkout } from "../git/checkout.js";
import type { Store } from "../git/store.js";
import { Commands } from "./commands.js";
import { readResults, type RawResult, type Reading } from "./results.js";
import type { Say, Workshop } from "./workshop.js";

const MAX_ALTERED = 1000;

/** What is to be run on one commit. */
export interface Trial extends Reading {
  /** The runs that are due, given those so far. Those that are done already are passed over. */
  due: (soFar: Results) => RunRequest[];
}

async function treeFor(
  store: Store,
  commit: string,
  { restore, remove, write }: RunRequest["tree"] = {},
): Promise<string> {
  let tree = commit;
  if (restore) tree = await store.overlay(tree, { from: commit, to: restore.from }, restore.paths);
  if (remove) tree = await store.without(tree, remove);
  return write ? store.withTexts(tree, write) : tree;
}

/** Each run gets a clean checkout, so that none can leave anything for the next. */
async function carryOut(
  store: Store,
  commands: Commands,
  checkout: Checkout,
  commit: string,
  request: RunRequest,
): Promise<RawResult> {
  const { name, tests, commandTimeoutMs } = request;
  const tree = await treeFor(store, commit, request.tree);
  const { results: setup } = await commands.prepare(checkout, tree, commit);
  if (setup.some(({ passed }) => !passed)) return { name, setup, commands: [], altered: [], testsMs: 0 };
  const began = Date.now();
  const suites = tests && (await commands.test(checkout.dir, commit, request, tree));
  const testsMs = Date.now() - began;
  const altered = (await checkout.altered()).slice(0, MAX_ALTERED);
  return {
    name,
    setup,
    suites,
    testsMs,
    altered,
    commands: await commands.run(checkout.dir, request.commands ?? [], commandTimeoutMs),
  };
}

/** Runs the project's code until no run is due, and hands on what each left. It judges nothing. */
export function execute(workshop: Workshop, trial: Trial, say: Say): Promise<RawResult[]> {
  const { store } = workshop;
  const commands = new Commands(workshop, trial.project, say);
  return workshop.withCheckout("prove", async (checkout) => {
    const raw: RawResult[] = [];
    for (;;) {
      const results = await readResults(store, trial, raw);
      const request = trial.due(results).find(({ name }) => !results.has(name));
      if (!request) return raw;
      raw.push(await carryOut(store, commands, checkout, trial.commit, request));
    }
  });
}
