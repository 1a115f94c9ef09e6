import { describe, expect, test } from "vitest";
import { grantsInUnit } from "../../src/plan/grants.js";
import { fence, task } from "./plans.js";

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
  "> Delete: `test/bins.test.js`",
  '"Delete: `test/bins.test.js`" is how to say it.',
  "We must never\ndelete: `test/bins.test.js`",
  "Out of scope:\n- Delete: `test/bins.test.js`",
  "- Delete: nothing, least of all `test/bins.test.js`",
  fence("md", "- Delete: `test/bins.test.js`").join("\n"),
])("%j grants nothing", (text) => {
  expect(grants(text)).toEqual({ paths: [], retires: [] });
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
