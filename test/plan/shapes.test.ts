import { describe, expect, test } from "vitest";
import { lintPlan } from "../../src/plan/lint.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { doc, task } from "./plans.js";

const shapes = (...tasks) =>
  readPlan(doc(tasks.map(([title, ...lines], index) => [`### Task ${index + 1}: ${title}`, ...lines, ""]))).units.map(
    ({ shape }) => shape,
  );

test.each([
  ["layer", "Due date badge", "- Create: `src/components/Badge.tsx`"],
  ["unknown", "Due date badge", "- Create: `src/components/Badge.tsx`", "- Modify: the loans page"],
  ["layer", "기한 계산 함수", "- Modify: `src/due.ts`"],
  ["unknown", "Corregir el plazo en `renewLoan`", "- Modify: `src/due.ts`"],
  ["layer", "`LoanStoreAdapter` — 대출 저장"],
  ["unknown", "`LoanService` refuses a sixth book"],
  ["deferred-tests", "testを追加する。"],
])("the shape is %s: %s", (shape, title, ...lines) => expect(task(title, ...lines).shape).toBe(shape));

test("a slice that says what a user can do is no layer for one word of its title", () => {
  const shape = (...lines) => readPlan(doc("## Slice 1: Build the desk helpers", ...lines)).units[0].shape;
  expect(shape("- Goal: dates are formatted")).toBe("layer");
  expect(shape("- Goal: a member can list the books")).toBe("unknown");
});

test.each([
  ["layer", "貸出リポジトリの実装", "- src/repositories/loans.pyを作成する"],
  ["layer", "Repositório de empréstimos", "- Criar: `src/emprestimos.ts`"],
  ["layer", "Create LoanModel"],
  ["layer", "Loan queries", "- Create: `web/src/api/loans.ts`"],
  ["layer", "Catalogue API client", "- Create: `src/catalogue.ts`"],
  ["layer", "Set up core data models", "- Create: `src/types/loan.ts`"],
  ["unknown", "Add shared text and its routes", "- Create: `app/terms/page.tsx`", "- Create: `app/rules/page.tsx`"],
  ["unknown", "Spec", "- [ ] Add the loans spec"],
  ["unknown", "Remove the fines helper", "- Modify: `src/fines.ts`", "- [ ] Write a failing test"],
  ["unknown", "Create the database backup script"],
  ["chore", "Install the date library"],
  ["chore", "Set the test clock", "- Create: `test/helpers/clock.ts`"],
  ["unknown", "Verify email addresses", "- Check the token and confirm the account"],
  ["chore", "Create a feature branch"],
  ["deferred-tests", "Add loan page tests"],
  ["deferred-tests", "Add unit tests for config parsing", "- A missing port fails"],
  ["deferred-tests", "ユニットテストの実装", "- tests/test_loans.pyを作成する"],
])("the shape is %s: %s", (shape, title, ...lines) => expect(task(title, ...lines).shape).toBe(shape));

test.each(["Testy manualne", "型チェック・リント・テスト", "テスト環境の設定"])("%s puts off no tests", (title) =>
  expect(task(title).shape).not.toBe("deferred-tests"),
);

describe("the same unit is judged by the units around it", () => {
  const fines = ["Overdue fines", "- Modify: `src/fines.ts`", "- [ ] Add `finesFor`"];
  const page = ["Account page", "- Modify: `src/pages/account.tsx`", "- [ ] Show what `finesFor` gives"];

  test("a later screen uses what it makes", () => expect(shapes(fines, page)[0]).toBe("layer"));
  test("it stands alone", () => expect(shapes(fines)).toEqual(["unknown"]));
  test("the screen is there already", () => expect(shapes(page, fines)[1]).toBe("unknown"));
  test("it has an end-to-end test", () =>
    expect(shapes([...fines, "- Test: `e2e/fines.spec.ts`"], page)[0]).toBe("capability"));
});

test("no single sign makes a layer", () => {
  expect(shapes(["Overdue fines", "- Modify: `src/services/fines.ts`"])).toEqual(["unknown"]);
  expect(shapes(["Overdue fines", "- Create: `src/fines.ts`"])).toEqual(["unknown"]);
  expect(shapes(["Database backups by night"])).toEqual(["unknown"]);
});

test("a library's function that no later unit uses is no layer", () => {
  const task = (number, title, files) =>
    `### Task ${number}: ${title}\n\n${files}\n\n- [ ] Write the failing test\n- [ ] Implement\n\n`;
  const plan = readPlan(
    task(1, "Add `chunk()`", "- Create: `src/utils/chunk.ts`\n- Modify: `src/index.ts`\n- Test: `test/chunk.test.ts`") +
      task(2, "Add a `--json` flag to the command", "- Modify: `src/cli.ts`\n- Test: `test/cli.test.ts`"),
  );
  expect(lintPlan(plan)).toEqual([]);
});
