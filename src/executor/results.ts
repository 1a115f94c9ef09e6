// What a run left, as it passes from job to job, and how that is read. Reading runs none of the project's code.
import { setFlagsFromString } from "node:v8";
import { deflateSync, inflateSync } from "node:zlib";
import { z } from "zod";
import { memoised, remember } from "../cache.js";
import { noTests } from "../floors/green/index.js";
import { maskRandomTitles } from "../floors/green/random-titles.js";
import type { ProjectSettings, Results, Run } from "../floors/types.js";
import type { Store } from "../git/store.js";
import { sourceOfCompiled } from "../runners/compiled-tests.js";
import { withIds } from "../runners/identity.js";
import { whyUnloaded } from "../runners/load-cause.js";
import { rawRunSchema } from "../runners/raw-run.js";
import { readRuns } from "../runners/read-runs.js";
import type { RawRun, SuiteResult, TestResult } from "../runners/types.js";
import { redacted, uncommittedSecretsMask } from "../secrets/secrets.js";
import { TestPool } from "./test-pool.js";

export const NO_RUNNER =
  "No test runner was found. Set `test.command` in .github/slicegate.yml to a command that writes JUnit XML or TAP.";
const MAX_CAUSES = 200;
const MAX_REDACTED_TESTS = 50;

// A report may hold 100,000 tests. V8 would let its heap grow fourfold between collections, and its nursery to 32 MB.
setFlagsFromString("--heap-growing-percent=15 --semi-space-growth-factor=1");

const commandResults = z.array(
  z.object({
    command: z.string(),
    passed: z.boolean(),
    exitCode: z.int().nullable(),
    output: z.string(),
    ms: z.number(),
  }),
);

export const rawResultSchema = z.object({
  name: z.string(),
  setup: commandResults,
  /** Absent where no tests were asked for, or the set-up failed. */
  suites: z.array(rawRunSchema).optional(),
  testsMs: z.number(),
  commands: commandResults,
  altered: z.array(z.string()),
});
export type RawResult = z.infer<typeof rawResultSchema>;

export interface Reading {
  commit: string;
  project: ProjectSettings;
  /** The masked places of older tests whose titles differ from run to run. */
  random: ReadonlySet<string>;
}

/** A title becomes the test's id in the record, and may be made from a password. */
async function redactTitles(store: Store, commit: string, tests: TestResult[]): Promise<void> {
  const parts = new Set<string>();
  for (const { suite, name } of tests) for (const part of [...suite, name]) parts.add(part);
  const mask = await uncommittedSecretsMask([...parts].join("\n"), (text) => store.holdsText([commit], text));
  if (!mask) return;
  for (const test of tests) Object.assign(test, { suite: test.suite.map(mask), name: mask(test.name) });
  withIds(tests);
}

export async function readSuite(store: Store, { commit, random }: Reading, runs: RawRun[]): Promise<SuiteResult> {
  if (runs.length === 0) return noTests(NO_RUNNER);
  const { tests, ...rest } = await readRuns(runs);
  await redactTitles(store, commit, tests);
  for (const [index, test] of tests.filter(({ message }) => message).entries()) {
    test.message = index < MAX_REDACTED_TESTS ? await redacted(test.message) : undefined;
  }
  return maskRandomTitles({ tests, ...(await redacted(rest)) }, random);
}

async function readRun(store: Store, reading: Reading, raw: RawResult): Promise<Run> {
  const { commit, project } = reading;
  const { suites, setup, commands, altered, testsMs } = raw;
  const timedOut = suites?.some(({ ended }) => ended === "timeout") ?? false;
  const suite = suites ? await readSuite(store, reading, suites) : noTests();
  const tree = store.tree(commit);
  const causes = suite.unloaded.slice(0, MAX_CAUSES).map(async (reported) => {
    const source = await sourceOfCompiled(reported.path, tree);
    const failure = source ? { ...reported, path: source, compiled: reported.path } : reported;
    return { ...failure, cause: await whyUnloaded(failure, tree, project.plannedPaths) };
  });
  const output = suites?.map((run) => run.output).join("\n") ?? "";
  raw.suites &&= raw.suites.map(withReportsCompressed);
  return {
    suite: { ...suite, tests: poolOf(store).share(suite.tests) },
    testsMs,
    timedOut,
    causes: await Promise.all(causes),
    ...(await redacted({ setup, commands, altered, output })),
  };
}

/** A report that was read is needed again only to be handed to another job. */
function withReportsCompressed({ reports, ...rest }: RawRun): RawRun {
  const compressed = reports.map((text) => deflateSync(text, { level: 1 }));
  return {
    ...rest,
    get reports() {
      return compressed.map((bytes) => inflateSync(bytes).toString());
    },
  };
}

const poolOf = memoised<Store, TestPool>(() => new TestPool());
// On a laptop the executor and the driver share one reading of each run.
const known = new WeakMap<RawResult, Promise<Run>>();

export async function readResults(store: Store, reading: Reading, raw: readonly RawResult[]): Promise<Results> {
  const results = new Map<string, Run>();
  for (const each of raw) results.set(each.name, await remember(known, each, () => readRun(store, reading, each)));
  return results;
}
