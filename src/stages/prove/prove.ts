import { runCommands, runSetup, runSuites } from "../../executor/executor.js";
import { newTestFiles, olderFailures } from "../../floors/green/index.js";
import { frozenResults } from "../../floors/green/locked-tests.js";
import { mayBeRandom, steadied } from "../../floors/green/random-titles.js";
import { lockOf } from "../../floors/lock/changes.js";
import { editedCode, SOURCE } from "../../floors/red/index.js";
import type { CommandResult } from "../../floors/types.js";
import type { Checkout } from "../../git/checkout.js";
import { assemblyCommands } from "../../pipeline/replay/state.js";
import { randomPlacesIn } from "../../pipeline/replay/suites.js";
import { parsed } from "../gather.js";
import type { ProveOutput } from "../outputs.js";
import type { Job, Round } from "../round.js";

const isNotInstalled = ({ command, output }: CommandResult): boolean =>
  output.startsWith("exited with status 127") && !/^\S*\//.test(command);

const GENERATED = /(^|\/)(dist|build|out|gen|generated|db|public|vendor)\/|[._-](gen|generated|pb|min|d)\.\w+$/;

/** Tests, and the code that is being proved. If either is rewritten as they run, what passed is not what is committed. */
async function mustNotAlter({ store, terms }: Round, commit: string, altered: readonly string[]): Promise<string[]> {
  const own = altered.length > 0 ? await store.changes(terms.order.since, commit) : [];
  const isOwnCode = (path: string): boolean =>
    SOURCE.test(path) && !GENERATED.test(path) && own.some((change) => change.path === path);
  return altered.filter((path) => lockOf(path) === "test" || isOwnCode(path));
}

async function proveIn(job: Job, commit: string, checkout: Checkout): Promise<ProveOutput> {
  const { round } = job;
  const { order, state, store } = round;
  const output: ProveOutput = { commit, setup: [], runs: [], commands: [], altered: [] };

  /** Each run gets a clean checkout, so that none can leave anything for the next. */
  const afresh = async <Value>(tree: string, run: (tree: string) => Promise<Value[]>): Promise<Value[]> => {
    await checkout.reset(tree, commit);
    output.setup = await runSetup(job, checkout.dir, commit);
    if (output.setup.some(({ passed }) => !passed)) return [];
    const results = await run(tree);
    if (order.kind === "change") output.altered.push(...(await mustNotAlter(round, commit, await checkout.altered())));
    return results;
  };
  const suite = (tree: string): ReturnType<typeof runSuites> => runSuites(job, checkout.dir, commit, { tree });

  if (order.kind === "assemble") {
    output.commands = await afresh(commit, () => runCommands(job, checkout.dir, assemblyCommands(state)));
    return output;
  }
  output.runs = await afresh(commit, suite);
  const edited = order.kind === "change" ? editedCode(round.terms, await round.diff(commit)) : [];
  if (edited.length > 0) {
    const tree = await store.overlay(commit, { from: commit, to: round.terms.order.from }, edited);
    output.onOlderCode = await afresh(tree, suite);
  }
  const isGreenDue = order.kind !== "change" || order.duty === "code" || order.last;
  if (!isGreenDue || output.setup.some(({ passed }) => !passed)) return output;
  output.commands = await runCommands(job, checkout.dir, state.approved.rules.testing.checks);
  const first = steadied(await parsed(output.runs), randomPlacesIn(state));
  if (order.kind !== "change") {
    if (first.tests.some(mayBeRandom)) output.again = await afresh(commit, suite);
    // On the base, a check may fail for want of the plan's work. Only a program that is not installed is a broken set-up.
    return { ...output, commands: output.commands.filter(isNotInstalled) };
  }

  const { terms } = round;
  if (frozenResults(terms, first).faults.length > 0) return output;
  if (olderFailures(terms, first).length > 0) output.again = await afresh(commit, suite);
  const added = newTestFiles(terms, await round.diff(commit), first);
  if (added.length > 0) output.withoutNewTests = await afresh(await store.without(commit, added), suite);
  return output;
}

/** Runs the project's code in a clean checkout of one commit, and hands on what it left. It judges nothing. */
export const prove = (job: Job, commit: string): Promise<ProveOutput> =>
  job.workshop.withCheckout("prove", (checkout) => proveIn(job, commit, checkout));
