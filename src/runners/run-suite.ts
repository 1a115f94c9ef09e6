import { chmod, cp, mkdir, realpath, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { isTestPath } from "../paths/test-paths.js";
import { shell, type Finished } from "../process/run.js";
import type { ContainedCommand, Sandbox } from "../sandbox/sandbox.js";
import { tail } from "../text/plain.js";
import { shippedPath } from "../text/shipped.js";
import type { Tree } from "../tree.js";
import { adapterOf } from "./adapters/index.js";
import { checkoutTree, findFiles, readPlain, TooLarge } from "./checkout.js";
import { Folder, within } from "./folder.js";
import { isTap } from "./formats/report.js";
import { WITH_COREPACK } from "./package-managers.js";
import type { Probe, RawRun, Suite } from "./types.js";
import { WaitingRunner, type Rerun } from "./waiting-runner.js";

const MAX_REPORT_MB = 128;
const MAX_REPORT_BYTES = MAX_REPORT_MB * 1024 * 1024;
const OUTPUT_KEPT = 20_000;
const RUNNER_ENV = {
  // With CI set, runners neither watch, nor write snapshots, nor honour a forgotten `.only`.
  CI: "true",

  // Unasked, jest-junit leaves out a file that does not load.
  JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: "true",
  // These are its defaults. Under a project's own templates, a name would not be the one in the source.
  JEST_JUNIT_CLASSNAME: "{classname} {title}",
  JEST_JUNIT_TITLE: "{classname} {title}",
  JEST_JUNIT_ANCESTOR_SEPARATOR: " ",
};

/** The install step puts Python's packages in `.venv`. */
export const withInstalled = (command: string): string => `if [ -d .venv/bin ]; then PATH="$PWD/.venv/bin:$PATH"; fi
if [ -f pnpm-lock.yaml ] || [ -f yarn.lock ]; then ${WITH_COREPACK}; fi
${command}`;

/** A suite whose runner is still there. It must be ended before anything else runs in the checkout. */
export interface WaitingSuite {
  /** Undefined if the runner is gone. */
  again(rerun: Rerun, timeoutMs: number): Promise<RawRun | undefined>;
  end(): Promise<void>;
}

interface RunOptions {
  sandbox: Sandbox;
  root: string;
  env: Readonly<Record<string, string | undefined>>;
  timeoutMs: number;
  /** The paths in the checkout, where the caller knows them. That spares a walk of the disk. */
  paths?: Tree["paths"];
  /** Test files from the root. */
  only?: string[];
  probe?: Probe;
  signal?: AbortSignal;
  /** Lets a runner whose tests failed stay for more runs, and is called if it does. */
  onWaiting?: (suite: WaitingSuite) => void;
}

/** Runs one suite in a checkout, and collects the reports that this run wrote. */
export async function runSuite(suite: Suite, options: RunOptions): Promise<RawRun> {
  const { sandbox, timeoutMs, signal, onWaiting } = options;
  const root = await realpath(options.root);
  const cwd = resolve(root, suite.dir);
  const folder = new Folder({ ...checkoutTree(root), ...(options.paths && { paths: options.paths }) }, suite.dir);
  const nothing = { suite, root, exitCode: 0, output: "", reports: [] };
  if ((await realpath(cwd).catch(() => undefined)) !== cwd)
    return { ...nothing, fault: `The suite's folder ${suite.dir} does not exist, or is a symlink.` };

  const adapter = suite.command ? undefined : adapterOf(suite.runner);
  if (!suite.command && !adapter)
    return { ...nothing, fault: `No test runner was found in ${suite.dir}. Give its suite a command in the settings.` };
  const probed = [...new Set(options.probe?.only?.map(({ file }) => file))];
  const asked = options.only ?? (probed.includes("") ? [] : probed);
  const only = within(
    suite.dir,
    asked.filter((path) => !suite.nested?.some((dir) => path.startsWith(`${dir}/`))),
  );
  if (only.length === 0 && within(suite.dir, asked).length > 0) return { ...nothing, idle: true };
  const scratch = await realpath(await sandbox.folder("tests"));
  const out = join(scratch, "out");
  await mkdir(out);
  await chmod(out, 0o777);

  // Vite may refuse to read a file outside the project. One in node_modules it leaves to Node.
  const reporter = (name: string): string => join(scratch, "node_modules", name);
  if (adapter) await cp(shippedPath(import.meta.url, "reporters"), reporter("."), { recursive: true });
  const start = { folder, only: only.length ? only : undefined, probe: options.probe, reporter, out };
  const script = withInstalled(suite.command ?? (await adapter!.script(start)));

  const place = adapter ? adapter.report : suite.report;
  const others = await clearReports(place ? await reportsIn(cwd, place, root) : []);
  const files = (await folder.tree.paths()).filter(isTestPath);
  const homes = await adapterOf(suite.runner)?.homes?.(folder);
  const env = { ...RUNNER_ENV, ...options.env, SLICEGATE_REPORT: join(out, "report.xml") };
  const command: ContainedCommand = { who: "project", argv: shell(script), cwd, env, timeoutMs, signal };

  const reports = (): Promise<string[]> => (place ? reportsIn(cwd, place, root) : reportsIn(out, "**", out));
  async function leftBy(ran: Finished): Promise<RawRun> {
    const found = (await reports()).filter((path) => !others.has(path));
    const left = adapter?.printed ? { reports: [ran.stdout] } : await collect(found);
    const printed = `${adapter?.printed?.(ran.stdout) ?? ran.stdout}${ran.stderr}`;
    const output = tail(stripVTControlCharacters(printed.slice(-4 * OUTPUT_KEPT)), OUTPUT_KEPT);
    return { suite, root, exitCode: ran.exitCode, ended: ran.ended, output, files, homes, ...left };
  }

  // An isolated sandbox shuts Slicegate out of the checkout for as long as a command runs.
  const runner = onWaiting && !sandbox.isolated && (await adapter?.mayWait?.(folder)) ? new WaitingRunner() : undefined;
  const result = await leftBy(await (runner?.start(sandbox, command, join(scratch, "wait")) ?? sandbox.run(command)));
  const clear = (): Promise<void> => rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  if (!runner?.isWaiting) await clear();
  else
    onWaiting?.({
      async again(rerun, limitMs) {
        for (const path of await reports()) await rm(path);
        const ran = await runner.again(rerun, limitMs);
        return ran && leftBy(ran);
      },
      end: () => runner.end().then(clear),
    });
  return result;
}

/** Matches that lie in `inside`, with no symlink on the way. */
async function reportsIn(cwd: string, pattern: string, inside: string): Promise<string[]> {
  const found: string[] = [];
  for (const name of (await findFiles(cwd, pattern)).sort()) {
    const path = resolve(cwd, name);
    if (path.startsWith(`${inside}/`) && (await realpath(path).catch(() => undefined)) === path) found.push(path);
  }
  return found;
}

/** Deletes older reports, and returns the other files that a wide glob takes in, such as pom.xml. */
async function clearReports(paths: string[]): Promise<Set<string>> {
  const others = new Set<string>();
  for (const path of paths) {
    const text = await readPlain(path, MAX_REPORT_BYTES).catch(() => "");
    if (text && !text.includes("<testsuite") && !isTap(text)) others.add(path);
    else await rm(path, { force: true });
  }
  return others;
}

async function collect(paths: string[]): Promise<Pick<RawRun, "reports" | "fault">> {
  const reports: string[] = [];
  let room = MAX_REPORT_BYTES;
  try {
    for (const path of paths) {
      const text = await readPlain(path, room);
      if (text === undefined) continue;
      reports.push(text);
      room -= Buffer.byteLength(text);
    }
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return {
      reports: [],
      fault: `The test reports are larger than ${MAX_REPORT_MB} MB. Keep printed output out of them.`,
    };
  }
  return { reports };
}
