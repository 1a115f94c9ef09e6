import { describe, expect, test } from "vitest";
import { isAlwaysProtected } from "../../src/paths/protected.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { doc, fence, slice, task } from "./plans.js";

describe("files", () => {
  test("a list gives each path its role, without line ranges", () => {
    const { files } = task(
      "A",
      "**Files:**",
      "- Create: `src/a.ts`, `./src/b.ts` (mirrors `src/c.ts`)",
      "- Modify: `src/d.ts:12-40`",
      "- Delete: `src/e.ts`",
      "- Test: `test/a.test.ts`",
      "- Read: `src/f.ts`",
    );
    expect(files).toEqual({
      create: ["src/a.ts", "src/b.ts"],
      change: ["src/d.ts", "test/a.test.ts"],
      remove: ["src/e.ts"],
      test: ["test/a.test.ts"],
    });
  });

  test("Touches may wrap, and marks what is new", () => {
    const { files } = task("A", "- Touches: src/a.js (new), .github/dependabot.yml,", "  vitest.config.js, docs/.");
    expect(files).toMatchObject({
      create: ["src/a.js"],
      change: [".github/dependabot.yml", "vitest.config.js", "docs/"],
    });
  });

  test.each([
    "- Create: `src/*.ts`",
    "- Create: `src/<name>.ts`",
    "- Create: `src/{a,b}.ts`",
    "- Create: `src/.../a.ts`",
    "- Create: `src/parts/`",
    "- Create: `db/migrate/YYYYMMDD_add.rb`",
    "- Create: `db/migrate/20260101000000_add.rb`",
    "- Create: `src/a.ts` or `src/b.ts`",
    "- Create: `src/a.ts` (optional)",
    "- Create (if needed): `src/a.ts`",
    "- Create/modify: `src/a.ts`",
    "- Create: `.env`",
    "- Create: `shelf/a.ts`\n- Modify: `src/shelf/b.ts`",
    "- Create: `src/a.ts`\n- Delete: `src/a.ts`",
    "- [ ] Create `a.ts`",
    "- [ ] Create a parser in `src/a.ts`",
    "- Create: `../other/a.ts`",
    "- Create: `.GitHub/Workflows/ci.yml`",
  ])("is not sure to exist: %s", (line) => expect(task("A", line).files.create).toEqual([]));

  test("a PRP's task creates its file", () => {
    const { units } = readPlan(
      doc("## Tasks", fence("yaml", "Task 1: A", "CREATE src/a.py:", "  - MIRROR: src/b.py", "Task 2: B")),
    );
    expect(units[0].files).toMatchObject({ create: ["src/a.py"], change: [] });
  });

  test.each([
    [".github/workflows/ci.yml", true],
    ["./.GITHUB/actions/a/action.yml", true],
    ["a/../.github/slicegate.yml", true],
    [".github/slicegate/prompt.md", true],
    [".github/dependabot.yml", false],
    [".github/workflows.md", false],
    ["docs/.github/workflows/ci.yml", false],
  ])("%s is always protected: %s", (path, is) => expect(isAlwaysProtected(path)).toBe(is));
});

test.each([
  ["`lend(book: Book): Loan`, `class Shelf` and `Desk.open()`", ["lend", "Shelf", "open"]],
  ["`Loan`, built on `Book`", ["Loan"]],
  ["`Promise<Loan>` from `lend()`", []],
  ["`class Stack<T>`, `first<T>(items)`", ["Stack", "first"]],
  ["a flag that replaces `old`", []],
  ["`lend` or `borrow`", []],
  ["`loans.json`, `GET /loans`, `lend --all`", []],
])("Produces: %s", (value, names) => expect(task("A", `- Produces: ${value}`).produces).toEqual(names));

test.each([
  ["", [3]],
  ["Depends on: none", []],
  ["- [ ] **Depends on:** 0, 2", [1, 3]],
  ["depends on: Tasks 0–2", [1, 2, 3]],
  ["Depends on: Task 0 (for the 2 types) and Task 1.", [1, 2]],
  ["Depends on:\n- Task 1", [2]],
  ["Depends on: Task 0; blocks Task 1, Task 2", [1]],
  ["Depends on: 0. Task 2 builds on this.", [1]],
  ["Depends on: the types of Task 1, not Task 2", [2]],
  ["Depends on: the new parser", [3]],
  ["Depends on: no other library than Task 1's", [2]],
  ["Depends on: 2FA being on", [3]],
  ["Dependencies: none", [3]],
  ["Dependencies: Task 1", [2]],
])("dependencies: %s", (line, positions) => {
  const { units } = readPlan(doc("## Task 0: A", "## Task 1: B", "## Task 2: C", "## Task 3: D", line));
  expect(units[3].dependsOn).toEqual(positions);
});

describe("kinds", () => {
  const red = ["- [ ] Write the failing test", "", "Expected: FAIL"];
  const run = ["- [ ] Run the suite", fence("sh", "npm test")];

  test.each([
    ["tested", "Fines", ["- Modify: `src/a.ts`", "- Test: `test/a.test.ts`"]],
    ["tested", "Fines", ["- Test: `test/a.test.ts`", ...red, "- [ ] Implement fines", "", "Expected: PASS"]],
    ["tested", "Fines", ["- [ ] Add fines to loans", "- [ ] Add unit tests for fines"]],
    ["untested", "Fines", ["- Modify: `src/a.ts`", ...run]],
    ["untested", "Fines", ["- Modify: `src/a.ts`", "- Test: `test/a.test.ts` (existing)"]],
    ["untested", "Refactor the desk", ["- Modify: `src/a.ts`", "- Test: `test/a.test.ts`"]],
    ["untested", "Describe testing", ["- Modify: `README.md`", "- [ ] Add a section on tests"]],
    ["untested", "Remove old tests", ["- Delete: `test/old.test.ts`"]],
    ["untested", "Email verification", ["- [ ] Send a link", "- [ ] Check the token"]],
    ["untested", "Verify webhook signatures", ["- [ ] Check the header", "- [ ] Validate the digest"]],
    ["untested", "Push notifications", []],
    ["untested", "Final verification", [...run, "- [ ] Update the changelog"]],
    ["untested", "Tests and error handling", ["- [ ] Retries on network errors", "- [ ] Unit tests"]],
    ["untested", "CI", ["- Modify: `.github/workflows/ci.yml`", "- Modify: `package.json`"]],
    ["untested", "CI", ["- Touches: the build script, `.github/workflows/ci.yml`"]],
    ["untested", "CI", ["- [ ] Edit .github/workflows/ci.yml", "- [ ] Speed up the build"]],
    ["tests-only", "Cover fines", ["- Create: `test/a.test.ts`", "- [ ] Write the tests", "", "Expected: PASS"]],
    ["tests-only", "Testing", ["- [ ] Add unit tests for fines", "- [ ] Test the desk"]],
    ["left-red", "Failing tests for fines", ["- Create: `test/a.test.ts`", ...red]],
    ["verify", "Final verification", run],
    ["untested", "Fines", ["- Modify: `/Users/kim/library/src/a.ts`"]],
    ["untested", "Fines", ["- Modify: `/src/a.ts`"]],
    ["untested", "Fines", ["- Modify: `../../src/a.ts`"]],
    ["verify", "Shell", ["- Modify: `~/.zshrc`, `../other-repo/a.ts`"]],
    ["verify", "Checkpoint", ["- Ensure all tests pass"]],
    ["verify", "CI", ["**Files:**", "- Create: `.github/workflows/ci.yml`", "", "- [ ] Write the workflow"]],
  ])("%s: %s %#", (kind, title, lines) => expect(task(title, ...lines).kind).toBe(kind));

  test.each([
    ["A member lends a book", "tested"],
    ["A member sees the housekeeping rota", "tested"],
    ["Loans table (groundwork)", "untested"],
    ["Housekeeping: names", "untested"],
    ["Refactor the desk", "untested"],
  ])("the slice %s is %s", (title, kind) =>
    expect(readPlan(doc(slice(1, title, "`src/a.js`"))).units[0].kind).toBe(kind),
  );

  test("checks that no agent makes, and those of a closing section, go to a person", () => {
    const { units } = readPlan(
      doc(
        "## Task 1: Verification",
        "- Run `npm test`",
        "- Check that the slip prints",
        "## Manual verification",
        "- Scan a card",
      ),
    );
    expect(units).toMatchObject([{ kind: "verify", forPerson: ["Check that the slip prints", "Scan a card"] }]);
  });

  test("steps for a person are listed", () => {
    const { forPerson, files } = task("A", "- Modify: `~/.zshrc`, `src/a.ts`", "- **Manual-verify:** the label prints");
    expect(forPerson).toEqual([expect.stringContaining("~/.zshrc is outside"), "the label prints"]);
    expect(files.change).toEqual(["src/a.ts"]);
  });
});

test("a list of files may change its verb", () =>
  expect(
    task("A", "Files: modify `src/a.ts`, `src/b.ts`; create `src/c.ts`, `src/d.ts` and wire `src/e.ts`").files,
  ).toMatchObject({ create: ["src/c.ts", "src/d.ts"], change: ["src/a.ts", "src/b.ts", "src/e.ts"] }));
