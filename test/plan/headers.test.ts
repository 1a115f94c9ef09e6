import { expect, test } from "vitest";
import { readPlan } from "../../src/plan/read-plan.js";
import { readSpec } from "../../src/plan/read-spec.js";
import { otherIssue } from "../../src/stages/ingest/spec-notices.js";
import { doc } from "./plans.js";

test.each([
  [["# Loans", "**Issue:** #12", "**Written against:** `abc1234`", "**Files:** `src/a.ts`, `src/b/`"]],
  [["---", "issue: 12", "commit: abc1234", "files:", "  - src/a.ts", "  - src/b/", "---", "# Loans"]],
  [
    [
      "# Loans",
      "> Issue: #12",
      "> Commit: ABC1234",
      "> Expected files: src/a.ts, src/b/",
      "## Design",
      "Files: src/c.ts",
    ],
  ],
  [["# Loans", "| | |", "|-|-|", "| **Issue** | #12 |", "| Commit | `abc1234` |", "| Files | `src/a.ts`, `src/b/` |"]],
  [["# Loans", "**Issue:** #12 · **Commit:** abc1234 · **Files:** src/a.ts, src/b/"]],
  [["## Loans", "### Metadata", "- Issue: #12", "- Base: 20260101, at abc1234", "- Files: [a](src/a.ts), ./src/b/"]],
  [["+++", 'issue = "12"', 'commit = "abc1234"', 'files = ["src/a.ts", "src/b/"]', "+++"]],
  [["# Loans", "<!-- issue: 12 -->", "<!-- commit: abc1234 -->", "<!-- files to change: src/a.ts, src/b/ -->"]],
])("the header block %#", (lines) => {
  expect(readSpec(doc(...lines)).header).toEqual({
    issue: expect.stringMatching(/^#?12$/),
    commit: "abc1234",
    files: ["src/a.ts", "src/b/"],
  });
});

test.each([
  ["12", undefined],
  ["#12", undefined],
  ["Town/Library#12", undefined],
  ["https://github.com/town/library/issues/12#issuecomment-7", undefined],
  ["https://tickets.example.com/browse/LIB-7", undefined],
  ["#120", "town/library#120"],
  ["town/museum#12", "town/museum#12"],
  ["[the issue](https://github.com/town/library/issues/7)", "town/library#7"],
])("in issue 12, a spec for %s names the other issue %s", (value, other) => {
  const notices = otherIssue(readSpec(`Issue: ${value}`).header, { repository: "town/library", number: 12 });
  expect(notices).toEqual(other ? [expect.stringContaining(`for ${other},`)] : []);
});

test("every entry in a list of files is kept whole", () => {
  const files = ["src", "src/{a,b}.ts", "文档/借书.ts", "src/*.ts"];
  expect(readSpec(`Files: ${files.join(", ")}, "a b.ts"`).header.files).toEqual([...files, "a b.ts"]);
});

test.each([
  [["**Design:** docs/design.md", "**Spec:** docs/a.md"], "docs/a.md"],
  [["**Design:** keep it small", "", "See docs/specs/a.md."], "docs/specs/a.md"],
  [["---", "spec: docs/a.md", "---"], "docs/a.md"],
  [["**Branch**: `a` | **Spec**: [spec](./spec.md)"], "spec.md"],
  [["| Spec | `docs/a b.md` |"], "docs/a b.md"],
  [["Spec: [the spec](docs/a%20b.md#goals)"], "docs/a b.md"],
  [["Spec: @docs/借书-design.md"], "docs/借书-design.md"],
  [["PRD: /docs/a.md"], "docs/a.md"],
  [["Spec: https://example.com/a.md"], undefined],
  [["Spec: none, unlike docs/specs/ before"], undefined],
])("a plan links its spec by %j", (lines, path) =>
  expect(readPlan(doc(lines, "", "## Task 1: Lend", "## Task 2: Return")).specPath).toBe(path),
);
