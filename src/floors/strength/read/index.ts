import { listsDependencies } from "../../../paths/lockfiles.js";
import { isTestData } from "../../../paths/test-paths.js";
import { asPaths } from "../../../runners/shell-words.js";
import { readSource, strengthTableOf } from "../../../source/read.js";
import type { Syntax } from "../../../source/syntax.js";
import { testsIn } from "../../../source/tests.js";
import type { CommitTree } from "../../../tree.js";
import { lockOf } from "../../lock/changes.js";
import type { ChangedFile } from "../../types.js";
import type { FlawedTest, StrengthFacts, Unparsed } from "../facts.js";
import { changesBody, changesCode, readChanged, type ChangedSource } from "./changed-source.js";
import { addedConduct } from "./conduct.js";
import { flawedTestsIn } from "./flawed-tests.js";
import { editsToTry } from "./functions.js";
import { hollowTrees } from "./hollow-trees.js";
import { droppedFrom } from "./moved.js";

const MAX_PARSED = 10;

const firstError = (node: Syntax): Syntax => {
  const inner = node.parts.find(({ hasError }) => hasError);
  return inner ? firstError(inner) : node;
};

async function unparsedOf({ path, before, after }: ChangedFile, known?: ChangedSource): Promise<Unparsed[]> {
  const root = isTestData(path) ? undefined : (known?.now ?? (await readSource(path, after)))?.root;
  const parser = root?.hasError && (await strengthTableOf(path))?.parser(path, after);
  if (!parser) return [];
  const wasRejected = before !== undefined && (await readSource(path, before))?.root.hasError === true;
  return [{ path, line: firstError(root).line, command: `${parser} ${asPaths([path])}`, wasRejected }];
}

export interface StrengthReading {
  /** The commit that the change is measured from, and the files that differ from it. */
  since: string;
  files: readonly ChangedFile[];
  head: CommitTree;
  /** The paths that serve the tests, though their names do not show it. */
  support?: ReadonlySet<string>;
  /** Whether to look for tests that assert nothing, which matters only for a scenario's. */
  readsTests?: boolean;
}

export async function readStrength({
  since,
  files,
  head,
  support,
  readsTests,
}: StrengthReading): Promise<StrengthFacts> {
  const [sources, others, testFiles]: [ChangedSource[], ChangedFile[], string[]] = [[], [], []];
  const [unparsed, flawedTests]: [Unparsed[], FlawedTest[]] = [[], []];
  let changesSetup = false;
  for (const file of files) {
    const { path } = file;
    const isPresent = file.kind === "file" && file.change !== "removed";
    const isTest = lockOf(path) === "test" || support?.has(path) === true;
    const source = isPresent && !isTest ? await readChanged(file) : undefined;
    const isSetup =
      !isTest &&
      (listsDependencies(path) || lockOf(path) === "settings" || (lockOf(path) === "mixed" && !source && isPresent));
    changesSetup ||= isSetup;
    if (isPresent) unparsed.push(...(await unparsedOf(file, source)));
    if (isPresent && isTest && (await testsIn(path, file.after)).length > 0) testFiles.push(path);
    if (isPresent && readsTests && (isTest || source?.holdsTests))
      flawedTests.push(...(await flawedTestsIn(file, head)));
    if (isTest || isSetup || file.kind === "submodule") continue;
    if (source) sources.push(source);
    else others.push(file);
  }
  const changed = sources.filter(changesCode);
  return {
    hollow: hollowTrees({ since, sources: changed, others, changesSetup }),
    changesFunctions: changed.some(({ touched }) => touched.some(changesBody)),
    changesOnlyTests:
      !changesSetup && sources.length + others.length === 0 && files.every(({ kind }) => kind !== "submodule"),
    onlyAddsFiles: files.every(({ change }) => change === "added"),
    abortsWhenHollow:
      changed.every(
        ({ table, touched, values }) => table.abort && values.length === 0 && touched.every(({ older }) => !older),
      ) &&
      changed.length > 0 &&
      others.length === 0,
    ...editsToTry(changed, await droppedFrom(changed, others)),
    conduct: addedConduct(sources, testFiles),
    unparsed: unparsed.slice(0, MAX_PARSED),
    flawedTests,
  };
}
