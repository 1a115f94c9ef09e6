import { describe, expect, test } from "vitest";
import { readPlan } from "../../src/plan/read-plan.js";
import { doc, fence, rules, slice, titles } from "./plans.js";

describe("forms of plan", () => {
  test.each([
    ["slices", ["# Library", "## Slice 1: Lend", "## Slice 2b — Return"]],
    ["tasks under phases", ["## Phase 1: Desk", "### Task 0: Lend", "## Phase 2: Box", "### Task 2.1 - Return"]],
    ["short task names", ["## Phase 1: Desk", "### T1: Lend", "## Final Task: Last", "### T2. Return"]],
    ["tasks at any depth", ["# Task 1: Lend", "## Step 1: Try", "# Task 2: Return"]],
    ["a title that is a phase", ["# Phase 4: Library", "## Step 1: Lend", "## Step 2: Return"]],
    ["phases that hold steps", ["## Phase I: Lend", "### Step 1: A", "### Step 2: B", "## Phase II: Return"]],
    ["decorated headings", ["### ✅ **Task 1**: Lend", "### [x] ~~TASK #2~~ – Return ###"]],
    ["underlined headings", ["Task 1: Lend", "------", "", "Task 2: Return", "------"]],
    ["Chinese", ["## 任务一：Lend", "## 任务 2：Return"]],
    ["Chinese phases", ["## 第一阶段：Lend", "## 第二阶段：Return"]],
    ["Japanese", ["## タスク１：Lend", "## タスク２：Return"]],
    ["a list of tasks, which is not task one", ["## タスク一覧", "### Task 1: Lend", "### Task 2: Return"]],
    [
      "numbered groups, only some called phases",
      ["## 1. Phase 1 - Lend", "- [ ] 1.1 A", "## 2. Return", "- [ ] 2.1 B"],
    ],
    ["a PRP that names its tasks below", ["## Tasks", fence("yaml", "Task 1:", "Lend:", "  - A", "Task 2:", "Return")]],
    ["Korean", ["## 1단계: Lend", "## 2단계: Return"]],
    ["Spanish", ["## Tarea 1: Lend", "## Tarea 2: Return"]],
    ["Portuguese", ["## Etapa 1: Lend", "## Etapa 2: Return"]],
    ["Polish", ["## Zadanie 1 — Lend", "## Zadanie 2 — Return"]],
    [
      "spec-kit",
      [
        "## Phase 1: Lend",
        "- [ ] T001 A",
        "### T002 B",
        "## Final Phase: Return",
        "- [ ] T003 C",
        "## Dependencies & Execution Order",
        "### Phase 1: first",
      ],
    ],
    [
      "OpenSpec",
      ["## 1. Lend", "- [ ] 1.1 A", "## 2. Return", "- [ ] 2.1 B", "## Order", "- Task 1: first", "- Task 2: last"],
    ],
    ["Kiro", ["## Tasks", "- [ ] 1. Lend", "- [ ] 1.1 A", "  - [ ]* 1.2 B", "- [x] 2. Return", "  - [ ] 2.1 C"]],
    [
      "a PRP",
      [
        "### Tasks in order",
        fence("yaml", "Task 1: Lend", "CREATE src/a.py:", "", "Build Task 2 - Return"),
        "### Per task pseudocode",
        "#### Task 2: Return",
      ],
    ],
    ["bold lines", ["**Task 1: Lend**", "Do it.", "", "**Task 2: Return**"]],
    [
      "a numbered list of steps",
      ["## Goals", "1. A", "2. B", "## Implementation steps", "1. Lend", "   1. C", "2. Return"],
    ],
    [
      "numbered sections of a design",
      ["## 1. Overview", "## 2. Design", "## 3. Implementation", "### 3.1 Lend", "### 3.2 Return", "## 4. Risks"],
    ],
    [
      "groups of checkboxes",
      ["# Library", "## Lend", "- [ ] A", "## Return", "- [ ] B", "## Acceptance criteria", "- [ ] C"],
    ],
    ["one list of checkboxes", ["# Library", "- [ ] Lend", "  - [ ] A", "- [ ] Return"]],
    ["slices cut into tasks", ["## Slice 1: Desk", "### Task 1: Lend", "### Task 2: Return"]],
    [
      "an overview that repeats the units",
      [
        "# P",
        "## Overview",
        "### Task 1: L",
        "### Task 2: R",
        "## Work",
        "### Task 1: Lend",
        "### Task 2: Return",
        "### Task 2 notes",
      ],
    ],
  ])("%s", (_, lines) => expect(titles(...lines)).toEqual(["Lend", "Return"]));

  test.each([
    [["# P", "## 1. Lend", "- [ ] 1.1 A", "- [ ] 1.2 B"]],
    [["# P", "## Phase 1: Lend", "- [ ] A", "- [ ] B"]],
    [["# P", "## Task 1: Lend", "### Step 1: A", "### Step 2: B"]],
    [["# Slice 1: Lend", "- [ ] Delivers: A", "- [ ] Touches: B"]],
  ])("one unit stays whole %#", (lines) => expect(titles(...lines)).toEqual(["Lend"]));

  test("a group whose name only starts like an aside is work", () => {
    expect(titles("# P", "## Status page", "- [ ] A", "## Notes editor", "- [ ] B")).toEqual([
      "Status page",
      "Notes editor",
    ]);
  });

  test("position, not number, is a unit's identity, and closing sections belong to no unit", () => {
    const { units, header, title } = readPlan(
      doc(
        "# The *library*",
        "Goal.",
        "### Task 7: A",
        "a",
        "",
        "---",
        "### Task 7: B",
        "### Step 1: b",
        "### Self-review",
        "c",
      ),
    );
    expect(units.map(({ position, line, endLine }) => [position, line, endLine])).toEqual([
      [1, 3, 4],
      [2, 7, 8],
    ]);
    expect(units[0].text).toBe("### Task 7: A\na");
    expect([title, header]).toEqual(["The library", "# The *library*\nGoal."]);
  });

  test("the header gives the spec, skills and conventions", () => {
    const plan = readPlan(
      doc(
        "# P",
        "**Spec:** [the design](docs/specs/a.md)",
        "**Skills:** `tdd`, `acme:review`",
        "## Conventions",
        "- `docs/style/*.md` apply to `src/`",
        "- Load acme:model-conventions.",
        slice(1, "A", "`a.js`"),
      ),
    );
    expect(plan).toMatchObject({
      specPath: "docs/specs/a.md",
      skills: ["tdd", "acme:review", "acme:model-conventions"],
      conventions: ["docs/style/*.md"],
    });
  });

  test.each([
    ["Built from [it](../specs/a.md).", "../specs/a.md"],
    ["After specs/a.md comes specs/b.md.", undefined],
    ["Spec: none.\n\nSee specs/a.md.", undefined],
  ])("a spec named in passing: %s", (line, path) => expect(readPlan(doc(line, "## Task 1: A")).specPath).toBe(path));
});

describe("fences and comments", () => {
  const between = (...lines) => ["### Task 1: Lend", ...lines, "", "### Task 2: Return", fence("js", "x")];

  test.each([
    ["a nested fence that lacks its closer", ["```markdown", "### Task 9: Example", ...fence("sh", "x")]],
    ["a fence", fence("markdown", "### Task 2: Example")],
    ["a tilde fence", ["~~~", "```", "### Task 9: Example", "~~~"]],
    ["a fence in a list", ["- ```", "  ### Task 9: Example", "  ```"]],
    ["a comment", ["<!--", "### Task 9: Example", "-->"]],
    ["equal fences, nested", fence("markdown", fence("sh", "x"), "### Task 9: Example", fence("sh", "y"))],
    ["bare equal fences, nested", fence("markdown", "Output:", fence("", "# Task 8: Example"), "### Task 9: Example")],
  ])("a heading in %s is no unit", (_, lines) => {
    const { units, readerFindings } = readPlan(doc(between(...lines)));
    expect(units.map(({ title }) => title)).toEqual(["Lend", "Return"]);
    expect(units[0].endLine).toBe(lines.flat().length + 1);
    expect(readerFindings).toEqual([]);
  });

  test.each([
    ["a fence left open", ["```js", "x"]],
    ["a stray closer", [fence("js", "x"), "```"]],

    ["a comment left open", ["<!-- note"]],
  ])("%s swallows no unit, and is reported", (_, lines) => {
    expect(titles(...between(...lines))).toEqual(["Lend", "Return"]);
    expect(rules(...between(...lines))).toEqual(["warning broken-fence"]);
  });

  test("an open fence does not end at the next unit's bare opener", () => {
    expect(titles("## Task 1: Lend", "```js", "## Task 2: Return", "", fence("", "x"))).toEqual(["Lend", "Return"]);
  });
});

test.each([
  "Task Final: Return",
  "Tarefa final — Return",
  "Task N+1: Return",
  "(Optional) Task 2: Return",
  "Frontend Task 2: Return",
  "Bonus Task: Return",
  "Task LOAN-2: Return",
])("%s is a task", (heading) => expect(titles("### Task 1: Lend", `### ${heading}`)).toEqual(["Lend", "Return"]));

test.each(["Estratégia de implementação", "Orden de trabajo", "구현 단계 (파일별)", "Implementation approach:"])(
  "the list under %s holds the units",
  (heading) => expect(titles("# Loans", `## ${heading}`, "1. Lend", "2. Return")).toEqual(["Lend", "Return"]),
);

test.each([
  ["## 実装手順", "### 1. Lend", "- [ ] a", "### 2. Return", "- [ ] b", "## 確認項目", "### 1. Desk", "- [ ] c"],
  ["## Phase 1: Lend", "## Phase 2: Return", "## Who does what", "### Phase 1: Desk", "### Phase 1-2: Box"],
])("a second run of the same numbers holds no units %#", (...lines) =>
  expect(titles("# Loans", lines)).toEqual(["Lend", "Return"]),
);

test("ranges of dependencies that overlap give each unit once, in order", () => {
  const earlier = [1, 2, 3, 4, 5].map((number) => `### Task ${number}: Lend`);
  const { units } = readPlan(doc(earlier, "### Task 6: Return", "Depends on: 5, 3-2, 1-3, 2"));
  expect(units[5].dependsOn).toEqual([1, 2, 3, 5]);
});

test("a section is not taken for the plan's title", () =>
  expect(readPlan(doc("## Goal", "Loans.", "## Task 1: Lend", "## Task 2: Return")).title).toBe("Lend"));

test("future work that closes the plan is no unit", () => {
  const later = ["## Future work (not now)", "### Phase 3: Fines", "Charge them."];
  expect(titles("## Phase 1: Lend", "## Phase 2: Return", later)).toEqual(["Lend", "Return"]);
  expect(titles("## Phase 1: Lend", later, "## Phase 4: Renew")).toEqual(["Lend", "Fines", "Renew"]);
});

test.each(["/", ">", "!", "?", "o", "🚧", "✔️"])("a task marked [%s] is a unit", (mark) => {
  expect(titles(`- [${mark}] 1. Lend`, "- [ ] 2. Return")).toEqual(["Lend", "Return"]);
  expect(titles(`## [${mark}] Task 1: Lend`, "## Task 2: Return")).toEqual(["Lend", "Return"]);
});

test.each([
  [[], "The log then reads:", "", "    Create: `src/a.js`", "    - Create: `src/b.js`"],
  [[], "- The log then reads:", "", "      Create: `src/a.js`"],
  [["src/a.js"], "- Files:", "", "    - Create: `src/a.js`"],
  [["src/a.js"], "Files:", "    - Create: `src/a.js`"],
])("indented code demands nothing, and an indented list does %#", (create, ...lines) =>
  expect(readPlan(doc("## Task 1: Lend", "", lines)).units[0].files.create).toEqual(create),
);
