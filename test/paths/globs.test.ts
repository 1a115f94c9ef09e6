import { expect, test } from "vitest";
import { covers } from "../../src/paths/globs.js";

test.each([
  [".github/*.md", ".github/SECURITY.md", true],
  [".github/*.md", ".github/CODEOWNERS", false],
  [".github/*.md", ".github/agents/review.md", false],
  ["app/(shop)/[id]/*.tsx", "app/(shop)/[id]/page.tsx", true],
  ["app/(shop)/[id]/*.tsx", "app/shop/i/page.tsx", false],
  ["test/{a,b}.test.js", "test/b.test.js", true],
  ["test/**/*.snap", "test/a.snap", true],
  ["docs", "docs/a/b.md", true],
  ["docs", "docs-old/a.md", false],
  ["docs/*/", "docs/a/b/c.md", true],
  ["docs/*/", "docs/a.md", false],
  ["!*.md", "a.ts", false],
  ["", "a.ts", false],
])("%j covers %j: %j", (pattern, path, expected) => {
  expect(covers(pattern, path)).toBe(expected);
});
