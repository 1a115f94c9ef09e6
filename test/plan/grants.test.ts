import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { grantsInUnit } from "../../src/plan/grants.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { doc, fence, findings, task } from "./plans.js";

const grants = (...lines) => task("Lend a book", ...lines).grants;

describe("a field grants its list", () => {
  test.each([
    ["- Modify: `a.ts:10-20`, `src/b.ts` (new) and `docs/`", ["a.ts", "src/b.ts", "docs/"]],
    ["- [ ] **Touches:** src/a.ts, app/(shop)/[id]/*.tsx.", ["src/a.ts", "app/(shop)/[id]/*.tsx"]],
    ["- Create: `a.ts`; Modify: `.cursorrules`", ["a.ts", ".cursorrules"]],
    ["- Modify: `a.ts` (leave `b.ts` alone), `Cart`,\n  [c.ts](../c.ts)", ["a.ts", "c.ts"]],
    ["- Modify: `a.ts` to call `b.ts`", ["a.ts"]],
    ["- Modify: `a.ts`, and `b.ts` stays as it is", ["a.ts"]],
    ["- Modify: `a.ts`\n  `b.ts` stays", ["a.ts"]],
    ["**Files:**\n- `a.ts` — uses `b.ts`\n- Test:\n  - `c.test.ts`\n- `d.ts` must stay", ["a.ts", "c.test.ts"]],
    ["**Files:**\n`a.ts`, `b.ts`", ["a.ts", "b.ts"]],
    ["#### Files\n\n| Why | File |\n|---|---|\n| `b.ts` | `a.ts` |\n\nSee:\n- `c.ts`", ["a.ts"]],
    ["| Field | Value |\n|---|---|\n| **Touches** | `a.ts` |", ["a.ts"]],
    ["- Modify: `../other/a.ts`, `/etc/hosts`", []],
  ])("%j", (text, paths) => {
    expect(grants(text)).toEqual({ paths, retires: [] });
  });

  test("Delete and Retires give leave to remove", () => {
    expect(grants("- Delete: `old/`", `- [ ] Retires: \`test/old.test.js\`, "a test's title", “adds, twice”`)).toEqual({
      paths: ["old/"],
      retires: ["old/", "test/old.test.js", "a test's title", "adds, twice"],
    });
  });
});

test.each([
  "The dropdown must not break `test/bins.test.js`.",
  "- [ ] Delete `test/bins.test.js`",
  "The log then reads:\n\n    - Delete: `test/bins.test.js`",
  "The log then reads:\n    Delete: `test/bins.test.js`",
  "> Delete: `test/bins.test.js`",
  '"Delete: `test/bins.test.js`" is how to say it.',
  "We must never\ndelete: `test/bins.test.js`",
  "Out of scope:\n- Delete: `test/bins.test.js`",
  "- Delete: nothing, least of all `test/bins.test.js`",
  fence("md", "- Delete: `test/bins.test.js`").join("\n"),
])("%j grants nothing", (text) => {
  expect(grants(text)).toEqual({ paths: [], retires: [] });
});

test("a unit that is named for examples keeps its grants", () => {
  expect(task("Example app", "- Modify: `a.ts`").grants.paths).toEqual(["a.ts"]);
});

test("a title grants nothing", () => {
  expect(grantsInUnit("- [ ] Delete: `test/bins.test.js`").retires).toEqual([]);
});

test.each([[["- Modify: `src/a.ts`"]], [["- Create: `README.md`"]], [["- [ ] Run the tests"]]])(
  "Retires changes nothing else of %j",
  (lines) => {
    const read = ({ kind, shape, files, produces }) => ({ kind, shape, files, produces });
    const retires = ['- [ ] Retires: `test/old.test.js`, "adds a failing test"', "- Retires:", "  - `test/b.test.js`"];
    expect(read(task("Final check", ...lines, ...retires))).toEqual(read(task("Final check", ...lines)));
  },
);

describe("prose that seems to need a grant", () => {
  const hints = (...lines) =>
    findings("## Task 1: Lend", ...lines).flatMap(({ rule, fix }) => (rule === "needs-grant" ? [fix] : []));

  test.each([
    ["- [ ] Delete `test/old.test.js`", "test/old.test.js"],
    ["- Modify: `src/a.js`, and remove the old tests in `test/old.test.js`", "test/old.test.js"],
    ["Skip the test “adds two books” for now.", "adds two books"],
    ["- [ ] Add the team to `.github/CODEOWNERS`\n- Modify: `.github/*.md`", ".github/CODEOWNERS"],
    ["- [ ] Update `AGENTS.md`", "AGENTS.md"],
  ])("%j gets the line that settles it", (prose, wanted) => {
    const { grants, suggestedGrants } = task("Lend", prose);
    expect(suggestedGrants).toEqual([wanted]);
    expect([...grants.paths, ...grants.retires]).not.toContain(wanted);
    const line = hints(prose)[0].split("to the unit: ")[1];
    expect(Object.values(task("Lend", prose, line).grants).flat()).toContain(wanted);
    expect(hints(prose, line)).toEqual([]);
  });

  test.each([
    "The dropdown must not break `test/bins.test.js`.",
    "- [ ] Do not delete `test/bins.test.js`",
    "- [ ] Remove the unused import from `test/bins.test.js`",
    "- [ ] Delete `src/old.js`",
    "- [ ] Add a rule, following `AGENTS.md`",
    "- [ ] Update `.github/workflows/ci.yml`",
    "- [ ] Delete `test/old/a.test.js`\n- Retires: `test/old/`",
  ])("%j gets none", (prose) => expect(hints(prose)).toEqual([]));
});

test("adding prose to a plan never widens a grant", () => {
  const rows = [
    "# Library",
    "",
    "## Task 1: Lend",
    "",
    "**Files:**",
    "- Create: `src/lend.ts` (new)",
    "- Modify: `src/a.ts`,",
    "  `.github/*.md`",
    "- Delete:",
    "  - `test/old.test.js`",
    "",
    "- [ ] **Step 1: Write the test**",
    '- [ ] Retires: `test/b.test.js`, "adds two books"',
    "",
    "## Task 2: Return",
    "Touches: src/return.ts",
    "",
    "#### Files",
    "",
    "| File | Why |",
    "| --- | --- |",
    "| `src/b.ts` | the fine |",
    "",
  ];
  const path = fc.constantFrom("`test/x.test.js`", "test/x.test.js", "`.github/CODEOWNERS`", "`**`", '"a title"');
  const verb = fc.constantFrom("delete", "Delete", "modify", "Remove", "Retires", "touches", "Create", "Test", "skip");
  const sentence = fc
    .tuple(verb, path, path)
    .chain(([does, one, other]) =>
      fc.constantFrom(
        `${does} ${one}`,
        `${does} ${one}, ${other}.`,
        `${one} must stay as it is.`,
        `${one} and ${other} are ours to ${does}.`,
        `and ${one} is next.`,
        `(${does} ${one} too)`,
        `We may have to ${does}: ${one}`,
        `Notes: ${does} ${one}.`,
        `"${does}: ${one}" is a sample.`,
      ),
    );
  const ownLine = fc.constantFrom("\n", "\n  ", "\n\n", "\n- ", "\n  - ", "\n- [ ] ", "\n1. ", "\n> ", "\n\n        ");
  const addition = fc.tuple(fc.nat(rows.length - 1), fc.oneof(ownLine, fc.constantFrom(" ", ". ", " — ")), sentence);
  const granted = (lines) =>
    readPlan(doc(lines)).units.flatMap(({ position, grants, text }) => {
      expect(grantsInUnit(text)).toEqual(grants);
      return Object.entries(grants).flatMap(([kind, entries]) => entries.map((each) => `${position} ${kind} ${each}`));
    });
  const before = granted(rows);
  expect(before).toHaveLength(9);

  fc.assert(
    fc.property(fc.array(addition, { minLength: 1, maxLength: 4 }), (additions) => {
      const lines = [...rows];
      // What directly follows a label is the field's own list, so there the prose starts a line.
      for (const [at, joint, prose] of additions)
        lines[at] += (joint === " " && /:\**$/.test(lines[at]) ? "\n" : joint) + prose;
      expect(granted(lines).filter((grant) => !before.includes(grant))).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  ["`src\\cart\\__init__.py`", "src/cart/__init__.py"],
  ["`src\\__init__.py`", "src/__init__.py"],
  ["src/cart/\\_\\_init\\_\\_.py", "src/cart/__init__.py"],
  ["my\\_cart.py", "my_cart.py"],
])("the backslashes of %s are read as Windows or Markdown means them", (written, path) => {
  expect(readPlan(`## Task 1: Cart\n\n- Create: ${written}\n`).units[0].files.create).toEqual([path]);
});
