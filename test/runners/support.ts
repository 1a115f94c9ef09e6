import { onTestFinished } from "vitest";
import { lockChanges } from "../../src/floors/lock/changes.js";
import { detectProject } from "../../src/runners/detect.js";
import { rawRunSchema } from "../../src/runners/raw-run.js";
import { readRuns } from "../../src/runners/read-runs.js";
import { runSuite } from "../../src/runners/run-suite.js";
import { laptopSandbox } from "../../src/sandbox/laptop.js";
import { treeOf, write } from "../support/repo.js";

/** Runs the suites that are detected in `files`, or the one given, and reads what they left. */
export async function runFiles(files, { given, prepare, ...options } = {}) {
  const sandbox = await laptopSandbox();
  onTestFinished(() => sandbox.close());
  const root = await sandbox.folder("checkout");
  write(root, files);
  prepare?.(root);
  const { suites } = await detectProject(treeOf(files), { suites: given && [given] }, []);
  const runs = [];
  for (const suite of suites)
    runs.push(await runSuite(suite, { sandbox, root, env: {}, timeoutMs: 120_000, ...options }));
  return { ...(await readRuns(runs.map((run) => rawRunSchema.parse(JSON.parse(JSON.stringify(run)))))), runs };
}

export const readXml = (xml, more = {}) =>
  readRuns([{ suite: { dir: ".", command: "x" }, root: "/repo", exitCode: 0, output: "", reports: [xml], ...more }]);

export const listed = ({ tests }) =>
  tests.map((test) => `${test.status} ${[test.file, ...test.suite, test.name].join("|")}`);

/** The lock's findings, one line each, when `edits` are made to `files`. Null deletes. */
export async function locked(files, edits, { commands = [], kind = "file" } = {}) {
  const after = Object.fromEntries(Object.entries({ ...files, ...edits }).filter(([, text]) => text !== null));
  const changes = Object.entries(edits).map(([path, text]) => ({
    path,
    kind,
    change: text === null ? "removed" : path in files ? "changed" : "added",
  }));
  const found = await lockChanges({ before: treeOf(files), after: treeOf(after), changes, suites: [], commands });
  return found.map(
    (one) => `${one.change} ${one.fixture ? "fixture" : one.role} ${one.path}${one.part ? ` ${one.part}` : ""}`,
  );
}
