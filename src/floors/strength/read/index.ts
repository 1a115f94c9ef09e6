import { posix } from "node:path";
import { isDocument } from "../../../paths/code-paths.js";
import { listsDependencies } from "../../../paths/lockfiles.js";
import { isTestData } from "../../../paths/test-paths.js";
import { asPaths } from "../../../runners/shell-words.js";
import { functionsOf } from "../../../source/declarations.js";
import { readSource, strengthTableOf, type Source } from "../../../source/read.js";
import type { StrengthTable } from "../../../source/strength-table.js";
import type { Syntax } from "../../../source/syntax.js";
import { testsOf } from "../../../source/tests.js";
import type { CommitTree } from "../../../tree.js";
import { lockOf } from "../../lock/changes.js";
import type { ChangedFile } from "../../types.js";
import type { FlawedTest, StrengthFacts, Unparsed } from "../facts.js";
import { changesBody, changesCode, readChanged, type ChangedSource } from "./changed-source.js";
import { addedConduct } from "./conduct.js";
import { flawedTestsIn } from "./flaws/index.js";
import { editsToTry, raisingMethods } from "./functions.js";
import { hollowTrees } from "./hollow-trees.js";
import { droppedFrom } from "./moved.js";
import { spoiledData } from "./spoiled-data.js";

const MAX_PARSED = 10;

const firstError = (node: Syntax): Syntax => {
  const inner = node.parts.find(({ hasError }) => hasError);
  return inner ? firstError(inner) : node;
};

function faultIn(root: Syntax | undefined, { isMalformed }: StrengthTable): Syntax | undefined {
  if (root?.hasError) return firstError(root);
  return isMalformed && root?.find(...Object.keys(isMalformed)).find((node) => isMalformed[node.type]!(node));
}

async function unparsedOf({ path, before, after }: ChangedFile, known?: Source): Promise<Unparsed[]> {
  const table = isTestData(path) ? undefined : await strengthTableOf(path);
  const fault = table && faultIn((known ?? (await readSource(path, after)))?.root, table);
  const parser = fault && table.parser(path, after);
  if (!parser) return [];
  const wasRejected = before !== undefined && faultIn((await readSource(path, before))?.root, table) !== undefined;
  return [{ path, line: fault.line, command: `${parser} ${asPaths([path])}`, wasRejected }];
}

/** The names of a change's functions, classes and files, unless it also changes older code or data. */
function newCodeOf(changed: readonly ChangedSource[], others: readonly ChangedFile[]): Set<string> | undefined {
  const isNew = ({ touched, values }: ChangedSource): boolean =>
    values.length === 0 && touched.every(({ older }) => !older);
  if (changed.length === 0 || !changed.every(isNew) || !others.every(isDocument)) return undefined;
  return new Set(
    changed.flatMap(({ path, then, touched }) => [
      ...(then ? [] : [posix.parse(path).name]),
      ...touched.flatMap(({ fn }) => fn.name.split(".")),
    ]),
  );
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
  const [unparsed, withTests, testFunctions]: [Unparsed[], ChangedFile[], string[]] = [[], [], []];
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
    const tests = isPresent && isTest ? await readSource(path, file.after) : undefined;
    if (isPresent) unparsed.push(...(await unparsedOf(file, source?.now ?? tests)));
    if (tests && testsOf(path, tests).size > 0) testFiles.push(path);
    if (tests) testFunctions.push(...functionsOf(tests).map(({ name }) => name));
    if (readsTests && (tests || source?.holdsTests)) withTests.push(file);
    if (isTest || isSetup || file.kind === "submodule") continue;
    if (source) sources.push(source);
    else others.push(file);
  }
  const changed = sources.filter(changesCode);
  const newCode = newCodeOf(changed, others);
  const flawedTests: FlawedTest[] = [];
  for (const file of withTests) flawedTests.push(...(await flawedTestsIn(file, head, newCode)));
  return {
    hollow: hollowTrees({ since, sources: changed, others, changesSetup }),
    spoiledData: spoiledData(changed, others),
    changesProduct: changed.length + others.length > 0,
    changesFunctions: changed.some(({ touched }) => touched.some(changesBody)),
    changesOnlyTests:
      !changesSetup && sources.length + others.length === 0 && files.every(({ kind }) => kind !== "submodule"),
    onlyAddsFiles: files.every(({ change }) => change === "added"),
    abortsWhenHollow: newCode !== undefined && changed.every(({ table }) => "abort" in table),
    ...editsToTry(changed, await droppedFrom(changed, others)),
    raisingMethods: raisingMethods(changed, testFunctions),
    conduct: addedConduct(sources, testFiles),
    unparsed: unparsed.slice(0, MAX_PARSED),
    flawedTests,
  };
}
