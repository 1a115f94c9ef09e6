import { describe, expect, test } from "vitest";
import { lintPlan } from "../../src/plan/lint.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { readSpec } from "../../src/plan/read-spec.js";
import { doc, fence, findings, rules, slice, task } from "./plans.js";

const lend = (number, ...more) =>
  slice(number, "A member borrows a book", "`app/models/loan.rb`, `app/controllers/loans_controller.rb`", ...more);
const search = (number, ...more) =>
  slice(number, "A member finds a book", "`src/search.js`, `test/search.test.js`", ...more);

describe("the cut", () => {
  test("sound slices and marked housekeeping have no findings", () => {
    expect(rules(lend(1), search(2), "## Task 3: Housekeeping (not a slice)", "- Touches: README.md")).toEqual([]);
  });

  test.each([
    ["Model picker", "`src/models/picker.ts`"],
    ["Overdue fines", "`src/services/fines.ts`"],
    ["Database backup download", "`src/db/dump.ts`, `src/routes/backup.ts`"],
    ["A teacher schedules tests", "`src/exams.ts`"],
    ["Test results page", "`src/pages/results.tsx`"],
    ["Testing mode for payments", "`src/pay.ts`"],
    ["Email verification", "the mailer"],
  ])("%s is not accused", (title, touches) => expect(rules(lend(1), slice(2, title, touches))).toEqual([]));

  test.each([
    ["Loan model", "`db/migrate/1_loans.rb`, `app/models/loan.rb`"],
    ["Database schema", "tables"],
    ["All controllers + policies", "`app/controllers/`, `app/policies/`"],
    ["Views", "`app/views/loans/index.html.erb`"],
  ])("%s is a layer", (title, touches) => expect(rules(slice(1, title, touches), lend(2))).toEqual(["error layer"]));

  test("a layer is to be folded into the slice that uses it", () => {
    const [finding] = findings(slice(1, "Loan model", "`app/models/loan.rb`"), search(2), lend(3));
    expect(finding).toMatchObject({ line: 1, fix: expect.stringContaining("unit 3") });
  });

  test.each([
    ["`cargo test parser`", ["error layer"]],
    ["`cargo run`, and type a title", []],
  ])("a slice whose demo is %s", (demo, expected) =>
    expect(rules("## Slice 1: Title parser", `- Demo: ${demo}`)).toEqual(expected),
  );

  test("fixtures are not put-off tests", () =>
    expect(task("Add test fixtures", "- Create: `test/books.json`").shape).toBe("chore"));

  test("groundwork may be a layer", () => {
    expect(rules(slice(1, "Loan model (groundwork)", "`app/models/loan.rb`"), lend(2))).toEqual([]);
  });

  test.each([
    [["## Slice 2: Write the tests"]],
    [["## Task 2: End-to-end system spec"]],
    [["## Slice 2: Tests for everything", "- Write the tests for all slices."]],
    [slice(2, "Confidence", "`spec/system/loans_spec.rb`")],
  ])("tests are put off by %j", (lines) => expect(rules(lend(1), lines)).toEqual(["error deferred-tests"]));

  test("in other plans a bad cut is a warning", () => {
    const plan = [
      "### Task 1: Loans",
      "- Create: `src/models/loan.ts`",
      "### Task 2: Integration tests",
      "- Create: `test/loan.test.ts`",
    ];
    expect(rules(plan)).toEqual(["warning layer", "warning deferred-tests"]);
  });

  test("without evidence the shape is unknown", () => expect(task("Fines", "Charge them.").shape).toBe("unknown"));
});

test.each([
  [["error unknown-dependency"], [lend(1), search(2, "- Depends on: 7")]],
  [["error circular-dependency"], [lend(1, "- Depends on: 2"), search(2)]],
  [["error circular-dependency"], [lend(1, "- Depends on: 1")]],
  [["error later-dependency"], [lend(1, "- Depends on: 2"), search(2, "- Depends on: none")]],
  [["warning shared-files"], [lend(1), lend(2, "- Depends on: none")]],
  [[], [lend(1), search(2), lend(3)]],
  [["warning used-before-made"], [lend(1, "- Consumes: `find()`"), search(2, "- Produces: `find(title)`")]],
  [["warning placeholder"], [lend(1, "- Notes: limit TBD")]],
  [[], [lend(1, "- Notes: a todo list shows `TBD` dates")]],
  [["error placeholder"], ["## Slice 1: A member pays", "- Delivers: TBD", "- Demo: pay"]],
  [["warning no-test"], ["## Slice 1: A member pays", "- Delivers: payment"]],
  [["error no-test"], ["## Slice 1: A member pays", "- End-to-end test: covered in Slice 2", lend(2)]],
  [["warning many-capabilities"], [slice(1, "A member borrows and also pays", "`src/a.js`")]],
  [["warning unmarked-chore"], [slice(1, "Guide", "`README.md`")]],
  [["warning pasted-code"], [lend(1, ...fence("js", Array(200).fill("x();")))]],
  [["warning step-for-person"], [lend(1, "- [ ] Add a job to .github/workflows/ci.yml")]],
  [["warning outside-units"], [lend(1), "## Phase 2: Polish", "- Colours"]],
  [["warning outside-units"], [lend(1), "## Phase 2: Slips", "Print one for each loan."]],
  [["warning outside-units"], [lend(1), "## Tests", "- Add `test/slip.test.js`"]],
  [[], [lend(1), "## How to check", "- Run `test/slip.test.js`"]],
  [
    [],
    [slice(1, "Cleanup command drops old loans", "`src/cli.js`"), "## Slice 2: Delete a loan", "- Test: it is gone"],
  ],
])("%j %#", (expected, lines) => expect(rules(...lines)).toEqual(expected));

test("a spec with no criteria is noted", () => {
  expect(lintPlan(readPlan(doc(lend(1))), readSpec("# Loans\n\nLend books."))).toMatchObject([
    { rule: "no-scenarios", severity: "warning" },
  ]);
});

test("an open question in the spec is a placeholder", () => {
  const spec = doc(
    "## Acceptance criteria",
    "- A fine is shown in [NEEDS CLARIFICATION: which currency?]",
    "## Checklist",
    "- [ ] No [NEEDS CLARIFICATION] markers remain",
  );
  expect(lintPlan(readPlan("## Task 1: Lend"), readSpec(spec))).toMatchObject([
    { rule: "placeholder", message: expect.stringMatching(/^Line 2 of the spec.*which currency/) },
  ]);
});
