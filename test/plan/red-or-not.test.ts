import { describe, expect, test } from "vitest";
import { readPlan } from "../../src/plan/read-plan.js";
import { doc, fence, task } from "./plans.js";

const files = ["- Modify: `src/loans.ts`", "- Test: `test/loans.test.ts`"];
const kinds = (...lines) => readPlan(doc(...lines)).units.map(({ kind }) => kind);

describe("a title that opens as a chore does", () => {
  const titles = ["Remove a book from the list", "Split the fine", "Rename a shelf", "Set up the card reader"];

  test.each(titles)("%s is a feature if it writes a new test", (title) => {
    const { kind, shape } = task(title, files, "- [ ] Write a test for it", "- [ ] Implement it");
    expect(kind).toBe("tested");
    expect(shape).not.toBe("chore");
  });

  test("so is one that names the test of a new file", () => {
    const kindWith = (itsTest) => task("Split the fine", "- Create: `src/split.ts`", `- Test: ${itsTest}`).kind;
    expect(["test/split.test.ts", "test/loans.test.ts"].map(kindWith)).toEqual(["tested", "untested"]);
  });

  test.each([
    ["Rename the total", "- [ ] Update the test"],
    ["Split the loans module", "- [ ] Add characterization tests"],
    ["Split the loans", "- [ ] Add a regression test that the dates stay the same"],
    ["Remove deprecated code", "- [ ] Write tests"],
    ["Migrate the loans to TypeScript", "- [ ] Write tests"],
    ["Simplify the loans", "- [ ] Add a test of the edge"],
    ["Set up the project", "- [ ] Write a test that the runner works"],
  ])("%s keeps behaviour", (title, step) => expect(task(title, files, step).kind).toBe("untested"));
});

test.each([
  "- [ ] T003 [P] [US2] Integration test for renewals in test/renew.test.ts",
  "- [ ] T003 [US1/US2] Write unit tests for renewals",
  "- [ ] RED: a request for the renewal gets 404",
  "- [ ] 写失败测试。到期日顺延两周",
  "- [ ] 테스트 `test/renew.test.ts`: 기한이 늘어난다",
  "Files: modify `src/loans.ts`; create `test/renew.test.ts`",
  "- Modify: `test/renew.test.ts`\n- [ ] 新ケースの失敗を確認。\n- [ ] 全件成功を確認。",
  "- Tests:\n  - `test/renew.test.ts`: the date in `loans.json` moves",
  "- [ ] Add to the `tests` module\n```rust\n#[test]\nfn renews() {}\n```",
])("%s calls for a test", (step) =>
  expect(task("Renewals", "- [ ] Implement it in `src/renew.ts`", step).kind).toBe("tested"),
);

test.each([
  "- [ ] Smoke test: open the shelf",
  "- [ ] Existing tests: keep them green",
  "- [ ] Unit tests: `npm test`",
  "- [ ] Create test fixtures in test/fixtures/loans.json",
  "- [ ] Update the mocks in `test/loans.test.ts`",
  "- Test: covered by Task 3",
  "- Test: `npm test`",
])("%s calls for none", (step) =>
  expect(task("Renewals", "- [ ] Implement it in `src/renew.ts`", step).kind).toBe("untested"),
);

test.each(["Refuse a sixth book", "Show the due date", "Validate the card number"])(
  "%s is code, though it names no file",
  (step) => expect(task("Limits", `- [ ] ${step}`, "- [ ] Add tests", "- [ ] Update `README.md`").kind).toBe("tested"),
);

test.each([
  ["tested", "Config loading"],
  ["untested", "Dummy fixtures"],
])("with a step that may be code, a task is %s under the title %s", (kind, title) =>
  expect(task(title, "- [ ] Give it a strict mode", "- [ ] Add tests in `test/strict.test.ts`").kind).toBe(kind),
);

describe("tests that are to pass before any code changes are not asked to fail", () => {
  const run = (result) => ["- [ ] Run it", "", `Expected: ${result}`, ""];

  test.each([
    ["tests-only", [files[1], "- [ ] Add a case for leap years", run("PASS")]],
    ["untested", [files, "- [ ] Write the test", run("PASS already"), "- [ ] If it fails, mend the code"]],
    ["untested", [files, "", "Behaviour is unchanged.", "", "- [ ] Use a loop", run("PASS")]],
    ["untested", [`${files[0]} (only if a test fails)`, files[1], "- [ ] Write the test", run("PASS")]],
    ["untested", [files, "- [ ] Use a loop", run("PASS"), fence("sh", 'git commit -m "refactor: use a loop"')]],
    ["tested", [`${files[0]} (throw if it is late)`, files[1], "- [ ] Write the test", run("PASS")]],
    ["tested", [files, "- [ ] Count the extra day", "- [ ] Write the test", run("PASS immediately")]],
    ["tested", [files, "- [ ] Write the test", run("FAIL"), "- [ ] Implement it", run("PASS at once")]],
    ["untested", [files, "- [ ] Add tests for the current output", run("PASS"), "- [ ] Use a loop", run("PASS")]],
    ["tested", [files, "- [ ] Write the tests", run("2 failures; the first already passes"), "- [ ] Implement it"]],
    ["tested", [files[1], "- [ ] Add the extra day", run("PASS")]],
  ])("%s %#", (kind, lines) => expect(task("Leap years", lines).kind).toBe(kind));

  test("a task that is named for its tests, and lists only them, adds only tests", () =>
    expect(task("Late loan tests (§4)", `Files: ${files[1].slice(2)}`, "- [ ] Mend any gap").kind).toBe("tests-only"));

  test("tests of a failure need not fail", () =>
    expect(task("Add tests for failing payments", "- Create: `test/pay.test.ts`").kind).toBe("tests-only"));

  test("a title that only creates a test file says all", () => {
    expect(task("CREATE test/loans.test.ts", "- IMPLEMENT: the usual", "- COVERAGE: all").kind).toBe("tests-only");
    expect(task("Make `test/loans.test.ts` pass", "- Count the extra day").kind).toBe("untested");
  });

  test("a Kiro task's references are no steps", () =>
    expect(
      kinds("- [ ] 1. Implement loans", "- [ ] 2. Write unit tests", "  - Test a late loan", "  - _Requirements: 1.1_"),
    ).toEqual(["untested", "tests-only"]));
});

describe("tests that come before their code are left red", () => {
  const tests = "- [ ] Write tests in `test/renew.test.ts`";
  const code = "- [ ] Write `src/renew.ts`";
  const earlier = ["## Step 0: Lend", "- [ ] Write `src/lend.ts`"];

  test.each([
    ["left-red", [], "Tests", tests, "Implementation", code],
    ["left-red", earlier, "Red", tests, "Green", code],
    ["left-red", earlier, "Tests (TDD)", tests, "Renewals", code],
    ["left-red", earlier, "Tests", tests, "Make them pass", code],
    ["left-red", earlier, "Tests", [tests, "", "They won't pass until step 2."], "Renewals", code],
    ["left-red", earlier, "Tests", [tests, "", "Expected: Cannot find module"], "Renewals", code],
    ["left-red", earlier, "Write the bug's test", ["- **Property**: no debt", "- Expected: FAILS"], "Fix", code],
    ["tests-only", earlier, "Tests", tests, "Renewals", code],
    ["tests-only", [], "Tests", tests, "Speed up renewals", code],
    ["tests-only", earlier, "Tests", tests, "Lint", [code, "- [ ] Make sure all tests pass"]],
    ["tests-only", [], "Tests for the current behaviour", tests, "Implementation", code],
    ["tests-only", [], "Tests", [tests, "", "Expected: PASS"], "Implementation", code],
    ["tests-only", [], "Tests", tests, "Refactor renewals", code],
    ["tests-only", [], "Tests", tests, "Docs", "- [ ] Update `README.md`"],
  ])("%s %#", (kind, before, title, lines, nextTitle, next) =>
    expect(kinds(before, `## Step 1: ${title}`, lines, `## Step 2: ${nextTitle}`, next).at(-2)).toBe(kind),
  );
});

test.each([
  ["verify", "- Create: `.github/workflows/ci.yml`", "- [ ] Write the workflow"],
  ["untested", "- Create: `.github/workflows/ci.yml`", "", "Also add a `lint` script to the package."],
  ["untested", "- Create: `~/.shelf/loans.json` on the first save", "", "Implement `save()`."],
  ["untested", "- [ ] Run `npm test`", "- [ ] Run `npm version minor`"],
])("a unit that leaves a step to a person, or checks, is %s %#", (kind, ...lines) =>
  expect(task("Final checks", ...lines).kind).toBe(kind),
);

test("a check that says it changes nothing owes no file", () =>
  expect(
    task("Verify the wider surface", "- Modify: none, unless a fault shows", files[1], "- [ ] Run `npm test`").files
      .test,
  ).toEqual([]));
