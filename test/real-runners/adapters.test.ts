import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { resultsOf } from "../../src/runners/identity.js";
import { whyUnloaded } from "../../src/runners/load-cause.js";
import { testsIn } from "../../src/source/tests.js";
import { listed, runFiles } from "../runners/support.js";
import { treeOf } from "../support/repo.js";
import { stacks } from "./stacks/index.js";

describe.each(stacks)("%s", (name, stack) => {
  const run = (files, options) =>
    runFiles(
      { ...stack.base, ...files },
      {
        prepare: (cwd) => execSync(stack.setup ?? (name === "nodeTest" ? "npm install" : "true"), { cwd }),
        ...options,
      },
    );

  test("a narrowed run reports each kind of test, and each result has one declaration", async () => {
    const [[path, text]] = Object.entries(stack.sample);
    const result = await run(stack.sample, { only: [path] });
    expect([...result.faults, ...result.disagreements, ...result.unloaded]).toEqual([]);
    expect(listed(result).sort()).toEqual(stack.sampled.toSorted());
    const matches = resultsOf(await testsIn(path, text), result.tests);
    expect(matches.filter((results) => results.length === 0)).toEqual([]);
    expect(matches.flat()).toHaveLength(result.tests.length);
  });

  test("a probe runs the named test, and its report is sound though it stops at the failure", async () => {
    const named = stack.sampled.findLast((line) => line.startsWith("failed"));
    const [file, ...path] = named.replace("failed ", "").split("|");
    const only = [{ file, suite: path.slice(0, -1), name: path.at(-1) }];
    const result = await run(stack.sample, { probe: { only, untilFailure: true } });
    expect([...result.faults, ...result.disagreements, ...result.unloaded]).toEqual([]);
    expect(listed(result)).toContain(named);
    const others = result.tests.filter(
      (one) => one.status !== "skipped" && /passes|(?<!h)old|Skipped|known/i.test(one.name),
    );
    expect(others.filter((one) => !stack.runsWholeFiles || one.file !== file)).toEqual([]);
  });

  if (stack.junit)
    test("the runner's own JUnit names the same tests", async () => {
      const result = await run(stack.sample, { given: { command: stack.junit } });
      const [[path, text]] = Object.entries(stack.sample);
      const matches = resultsOf(await testsIn(path, text), result.tests);
      expect(matches.flat().map(({ file }) => file)).toEqual(stack.sampled.map(() => path));
    });

  test("a file that is broken in another way is no honest red", async () => {
    const { unloaded, faults, disagreements } = await run(stack.broken);
    expect([...faults, ...disagreements]).toEqual([]);
    expect(unloaded.map(({ path }) => path)).toEqual(Object.keys(stack.broken));
    expect(await whyUnloaded(unloaded[0], treeOf({ ...stack.base, ...stack.broken }))).toHaveProperty("other");
  });
});
