import { describe, expect, test } from "vitest";
import { readPlan } from "../../src/plan/read-plan.js";
import { doc, task } from "./plans.js";

const itsTest = "- Test: `test/loans.test.ts`";

describe("work is built, though its words are those of checks or tests", () => {
  test.each([
    ["Validation", "- [ ] Validate the card number", "- [ ] Ensure that names are unique"],
    ["Validation", "A card number has ten digits."],
    ["Email verification", "- [ ] Verify the token's signature", "- [ ] Run `npm test`"],
    ["Final checks", "- [ ] Check the due date and add a reminder"],
    ["Push notifications", "A member is told when a loan is due.", "", "Run: `npm test`"],
    ["Commit history page", "Shows the last changes."],
    ["Discover branches", itsTest, "- [ ] Add the scan"],
    ["Cover image upload", itsTest, "- [ ] Add a form"],
    ["Test mode for fines", itsTest, "- [ ] Add a switch"],
    ["Renewals with tests", "- Create: `test/renew.test.ts`", "- [ ] Add the renewal"],
    ["Fix the flaky loan test", "- Modify: `test/loans.test.ts`", "- [ ] Add a lock to `src/loans.ts`"],
    ["Due dates", itsTest, "", "A loan lasts two weeks."],
    ["续借", itsTest, "- [ ] 到期日顺延两周"],
  ])("%s %#", (title, ...lines) => expect(["tested", "untested"]).toContain(task(title, ...lines).kind));
});

test.each([
  ["tested", "Renewals", "- Create: `src/renew.ts`", "- Create: `src/renew.test.ts`"],
  ["tested", "Renovar", "- [ ] Test rojo: el plazo crece", "- [ ] Implementar en `src/renew.ts`"],
  ["tested", "Renewals", "- [ ] Add `renew` to `src/loans.ts`", "- [ ] Test it in `test/renew.test.ts`"],
  ["tested", "연장", "**변경 파일**: `loans/renew.go`, `loans/renew_test.go`", "", "- 테스트: 기한이 늘어난다"],
  ["tested", "Przedłużenia", "1. Zaimplementować przedłużenie", "2. Dodać testy"],
  ["untested", "Pass the clock in", "- Modify: `src/loans.ts`", "- [ ] Update the existing tests to match"],
  ["untested", "Wider shelf", "- Modify: `src/shelf.ts`", "- [ ] Add a test if needed"],
  ["untested", "Test that search still works", "- Test: `bin/search`", "- [ ] Run `bin/search`"],
  ["untested", "残りのケース", "- Modify: `loans/renew_test.go`", "- [ ] ケースを追加"],
  ["left-red", "Tests First (TDD)", "- [ ] T004 Contract test of loans in tests/test_loans.py"],
  ["left-red", "Tests", "These tests MUST FAIL before the code is there.", "", "- [ ] Write `test/a.test.ts`"],
  ["tests-only", "Verification", "- [ ] Add tests or docs for the `shelves/` folder"],
  ["verify", "Final verification", "- [ ] Run `npm test`", "- [ ] Check that the slip prints"],
  ["verify", "Validation", "- [ ] Ensure that all tests pass"],
])("%s: %s", (kind, title, ...lines) => expect(task(title, ...lines).kind).toBe(kind));

test.each([
  ["untested", "README and contributor docs", "- Say how to install"],
  ["untested", "Opening hours", "- Touches: `docs/hours.md`"],
  ["tested", "A member uploads docs", "- Delivers: an upload form"],
  ["tested", "Automatic cleanup", "- Delivers: old loans vanish"],
  ["tested", "Docs", "- End-to-end test: /docs lists every route"],
])("an unmarked slice is %s: %s", (kind, title, line) =>
  expect(readPlan(doc(`## Slice 1: ${title}`, line)).units[0].kind).toBe(kind),
);

test("a file that is only run or looked at is not the unit's to change", () => {
  const { files } = task("仕上げ", "- [ ] `tsconfig.json` で型を確認する", "- [ ] Confirm that `README.md` is right");
  expect(files.change).toEqual([]);
  expect(task("Full verification", "- [ ] `npm test` is green, with `test/a.test.ts`").files.change).toEqual([]);
});

describe("a name is demanded only if product code will hold it", () => {
  const code = "- Modify: `src/loans.ts`";
  test.each([
    [["renew"], code, "- Produces: `loans.renew()`, `report.pdf`, `test_renew`"],
    [[], code, "- Produces: `makeLoan()`, a test helper"],
    [[], code, "- Produces: `oldRenew` is removed"],
    [[], "- Modify: `docs/loans.md`", "- Produces: `Renewals`"],
    [[], "- Create: `test/support/loans.ts`", "- Produces: `makeLoan()`"],
  ])("%j %#", (names, ...lines) => expect(task("Renewals", ...lines).produces).toEqual(names));
});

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
  const shape = (...lines) => readPlan(doc("## Slice 1: Build the desk skeleton", ...lines)).units[0].shape;
  expect(shape("- Goal: folders are there")).toBe("layer");
  expect(shape("- Goal: a member can list the books")).toBe("unknown");
});
