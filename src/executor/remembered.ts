// Results that need not be repeated: those on a base for a day, and the last commit's probes while this process lasts.
import { statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { RunRequest } from "../floors/types.js";
import type { Store } from "../git/store.js";
import { findOnPath } from "../process/path.js";
import { inheritedEnvironment } from "../sandbox/environment.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { digestOf } from "../text/digest.js";
import { cacheFolder, repositoryOf } from "./cache-folder.js";
import { localFilesOf } from "./installs/inputs.js";
import { filesOf, isIntact, remove, Shelf } from "./installs/shelf.js";
import { stampsOf } from "./installs/stamps.js";
import { projectAt } from "./project.js";
import { rawResultSchema, type RawResult, type Reading } from "./results.js";

const LIMITS = { bytes: 256 * 2 ** 20, entries: 40, ageMs: 24 * 3600_000 };
const FILE = "result.json";
const TOOLS = ["node", "bun", "python3", "ruby", "go", "cargo", "java", "mvn"];
// These differ from one shell to the next.
const OF_THE_SHELL = /^(_|PWD|OLDPWD|SHLVL)$/;

function versionOf(path: string | undefined): string {
  const stats = path === undefined ? undefined : statSync(path);
  return `${path} ${stats?.size} ${stats?.mtimeMs}`;
}

const passes = ({ suites = [], commands }: RawResult): boolean =>
  suites.length > 0 &&
  suites.every(({ exitCode, ended, fault }) => exitCode === 0 && !ended && !fault) &&
  commands.every(({ passed }) => passed);

export class Remembered {
  private readonly shelf: Shelf;
  private probes = { tree: "", results: new Map<string, RawResult>() };

  constructor(
    private readonly store: Store,
    private readonly sandbox: Sandbox,
  ) {
    this.shelf = new Shelf(cacheFolder(store, sandbox, "results"), LIMITS);
  }

  /** The tree, the request, the commands, the variables, the tools, and this build of Slicegate. */
  private async keyOf({ commit, project }: Reading, request: RunRequest): Promise<string> {
    const { store } = this;
    const { suites, setup } = await projectAt(store, project, commit);
    const variables = Object.entries({ ...inheritedEnvironment({ modelKeys: false }), ...project.env });
    const programs = [fileURLToPath(import.meta.url), ...(await Promise.all(TOOLS.map(findOnPath)))];
    const parts = [
      [repositoryOf(store), await store.treeHash(commit), localFilesOf(store)],
      [{ ...request, title: "" }, suites, setup, project.timeoutMs],
      variables.filter(([name]) => !OF_THE_SHELL.test(name)).sort(),
      programs.map(versionOf),
    ];
    return digestOf(parts);
  }

  private async recall(key: string): Promise<RawResult | undefined> {
    const kept = await this.shelf.find(key, () => "");
    if (!kept) return undefined;
    const text = await readFile(join(filesOf(kept), FILE), "utf8").catch(() => "");
    if (isIntact(kept)) return rawResultSchema.parse(JSON.parse(text));
    await this.shelf.drop(kept);
    return undefined;
  }

  private async keep(key: string, result: RawResult): Promise<void> {
    const root = await this.sandbox.folder("result");
    await writeFile(join(root, FILE), JSON.stringify(result));
    await this.shelf.add(key, { reads: [], digest: "", root, paths: [FILE] }, stampsOf(root, [FILE]));
    await remove(root);
  }

  /** Only a run in which everything passed is kept: a failure on a base excuses a test, and may have been a database that was down. */
  async onBase(reading: Reading, request: RunRequest, run: () => Promise<RawResult>): Promise<RawResult> {
    const key = await this.keyOf(reading, request);
    const known = await this.recall(key).catch(() => undefined);
    if (known) return known;
    const result = await run();
    if (passes(result)) await this.keep(key, result).catch(() => undefined);
    return result;
  }

  /** A builder that is sent back may hand in the same tree. Its probes are then not repeated, but the suite is. */
  async probe({ commit, project }: Reading, request: RunRequest, run: () => Promise<RawResult>): Promise<RawResult> {
    const tree = JSON.stringify([await this.store.treeHash(commit), project]);
    if (this.probes.tree !== tree) this.probes = { tree, results: new Map() };
    const { results } = this.probes;
    // The deadline follows the suite's time, which differs from run to run.
    const key = digestOf({ ...request, timeoutMs: undefined });
    const result = results.get(key) ?? (await run());
    if (result.suites?.every(({ ended }) => !ended)) results.set(key, result);
    return result;
  }
}
