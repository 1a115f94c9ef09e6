import { expect, test } from "vitest";
import { scenarioRows } from "../../src/floors/scenarios/index.js";
import { readSpec } from "../../src/plan/read-spec.js";

test.each([
  ["All existing tests still pass", "tests"],
  ["The full test suite must remain green.", "tests"],
  ["`mypy` stays clean", "mypy"],
  ["The linter reports no new warnings", "lint"],
  ["All existing tests still pass, and refunds work", undefined],
  ["Tests pass for expired coupons", undefined],
  ["A boarding pass is clean", undefined],
])("%j only asks that this goes on passing: %s", (criterion, keeps) => {
  expect(readSpec(`# A\n\n## Acceptance criteria\n\n- ${criterion}\n`).scenarios[0].keeps).toBe(keeps);
});

test("a check that nothing runs is not proved", () => {
  const resultWith = (checks) =>
    scenarioRows([{ id: "1", name: "mypy stays clean", keeps: "mypy" }], [], { checks })[0].result;
  expect([resultWith(["mypy src"]), resultWith(["ruff check"])]).toEqual(["passed", "unchecked"]);
});
