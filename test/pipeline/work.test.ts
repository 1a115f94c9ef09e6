import { expect, test } from "vitest";
import { overlap, worksOf } from "../../src/pipeline/next/work.js";
import { readPlan } from "../../src/plan/read-plan.js";

function worksFor(kinds, { owners = [], locked = [], landed = [] } = {}) {
  const units = kinds.map((given, index) => ({
    position: index + 1,
    title: "Add it",
    text: "Short.",
    shape: "unknown",
    dependsOn: [index],
    files: { create: [], change: [`file${index + 1}`], remove: [], test: [] },
    ...(typeof given === "string" ? { kind: given } : { kind: "untested", ...given }),
  }));
  const scenarios = owners.map((unit) => ({ unit }));
  return worksOf(units, scenarios, locked, landed).map(
    ({ units, tests, code }) => `${units} ${tests}${code ? "+code" : ""}`,
  );
}

test.each([
  ["a tested unit gets red", ["tested"], {}, ["1 red+code"]],
  ["a unit that names no test has no tests round", ["untested"], {}, ["1 none+code"]],
  ["unless it owns a scenario", ["untested"], { owners: [1] }, ["1 red+code"]],
  ["which needs no red in a refactoring", [{ keepsBehaviour: true }], { owners: [1] }, ["1 plain+code"]],
  ["nor for tests of earlier units", [{ shape: "deferred-tests" }], { owners: [1] }, ["1 plain+code"]],
  ["a change of locked files gets a tests round", ["untested"], { locked: ["file1"] }, ["1 plain+code"]],
  ["added tests need no code", ["tests-only"], {}, ["1 plain"]],
  ["verifying needs no agent", ["verify", "verify"], { owners: [2] }, ["1 none", "2 plain"]],
  [
    "tests left red join their code",
    ["left-red", "verify", "left-red", "untested", "tested"],
    {},
    ["1,2,3,4 red+code", "5 red+code"],
  ],
  ["and all the code after it", ["left-red", "untested", "untested"], { owners: [3] }, ["1,2,3 red+code"]],
  ...Object.entries({
    "a chore": [{ shape: "chore" }, "3,4 none+code"],
    "a refactoring": [{ keepsBehaviour: true }, "3,4 none+code"],
    "a check": ["verify", "3 none", "4 none+code"],
    "added tests": ["tests-only", "3 plain", "4 none+code"],
    "a tested unit": ["tested", "3 red+code", "4 none+code"],
    "more tests left red": ["left-red", "3,4 red+code"],
  }).map(([name, [third, ...works]]) => [
    `up to ${name}`,
    ["left-red", "untested", third, "untested"],
    {},
    ["1,2 red+code", ...works],
  ]),
  [
    "what has landed takes no more, since it cannot be red again",
    ["left-red", "untested", "untested"],
    { landed: [1, 2] },
    ["1,2 red+code", "3 none+code"],
  ],
  ["three small neighbours share a round", Array(4).fill("untested"), {}, ["1,2,3 none+code", "4 none+code"]],
  ["a long one does not", ["untested", { text: "x".repeat(601) }], {}, ["1 none+code", "2 none+code"]],
  ["nor an independent one", ["untested", { dependsOn: [] }], {}, ["1 none+code", "2 none+code"]],
])("%s", (_, kinds, options, works) => {
  expect(worksFor(kinds, options)).toEqual(works);
});

const groupsIn = (plan) => worksOf(readPlan(plan).units, [], [], []).map(({ units }) => units.join());

test("a phase of tests is built with the core and the integration, and not with the polish", () => {
  const plan = `# Tasks: Loans

## Phase 3.1: Tests First (TDD)
- [ ] T001 Contract test of loans in tests/test_loans.py

## Phase 3.2: Core Implementation
- [ ] T002 Loan model in src/models/loan.py

## Phase 3.3: Integration
- [ ] T003 Connect the loans to the database

## Phase 3.4: Polish
- [ ] T004 Update docs/api.md
`;
  expect(groupsIn(plan)).toEqual(["1,2,3", "4"]);
});

test.each([
  ["only runs the tests that were left red", "`test/cart.test.js`", "Implement it, to make the tests pass", ["1,2,3"]],
  ["adds to their file", "`test/cart.test.js`", "Write a failing test for coupons", ["1,2", "3"]],
  ["describes a further case", "`test/cart.test.js` (an empty cart)", "Implement it", ["1,2", "3"]],
  ["names another test file", "`test/route.test.js`", "Implement it", ["1,2", "3"]],
])("a task that %s", (_, tests, step, groups) => {
  const task = (number, name, tests, step) => `### Task ${number}: Add the ${name}

**Files:**
- Create: \`src/${name}.js\`
- Test: ${tests}

- [ ] **Step 1: ${step}**
- [ ] **Step 2: Run the tests**

\`\`\`sh
npm test
git add src/${name}.js test/cart.test.js
\`\`\`
`;
  const first = "### Task 1: Write the failing tests\n\n- Create: `test/cart.test.js`\n- Run them. Expected: FAIL.\n";
  const plan = [
    "# Cart\n",
    first,
    task(2, "model", "`test/cart.test.js`", "Implement it"),
    task(3, "route", tests, step),
  ];
  expect(groupsIn(plan.join("\n"))).toEqual(groups);
});

test.each([
  ["src/a.js", "src/a.js", true],
  ["src/a.js", "src", true],
  ["src/a.js", "src/*.js", true],
  ["src/a.js", "src/a.jsx", false],
  ["src", "srcs/a.js", false],
  ["src/a.css", "src/*.js", false],
  ["src/a*", "src/*.js", true],
  ["src/cart", "**/*.js", true],
  ["src/cart/", "src/**/*.js", true],
  ["docs/*.md", "src/*.js", false],
])("claims on %s and %s meet: %s", (ours, theirs, meet) => {
  expect([overlap([ours], [theirs]).length > 0, overlap([theirs], [ours]).length > 0]).toEqual([meet, meet]);
});
