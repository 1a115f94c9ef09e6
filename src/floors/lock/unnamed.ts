import { testsIn } from "../../runners/declared.js";
import { changedParts, linesMatching, type Found, type Versions } from "./rules/rule.js";

const IMPORTS_RUNNER = /(?:from|require\()\s*["'](?:node:test|vitest|@jest\/globals|chai)["']/;
const IMPORTS_ASSERT = /(?:from|require\()\s*["'](?:node:)?assert(?:\/strict)?["']/;
const LOADS_NODE_TEST = /\b(?:from|import|require)[ (]{1,9}["'`]node:test["'`]/;
const PRODUCT = /(^|\/)(src|lib|app|bin)\//;
const reportLines = linesMatching(/\bSLICEGATE_(REPORT|LINES)\b/);

/** What the text of a file gives away, where its name says nothing. `run` is true if a command runs it. */
export async function unnamedChanges({ path, change, before, after }: Versions, run: boolean): Promise<Found[]> {
  if (/\.mdx?$|^\.github\//.test(path)) return [];
  // Going by the older text, a source file cannot be turned into a test, nor a test into a source file.
  const text = change === "added" ? after : before;
  if (/\.[cm]?[jt]sx?$/.test(path)) {
    const helps =
      IMPORTS_RUNNER.test(text) || (IMPORTS_ASSERT.test(text) && /support|helper|assert|expect/i.test(path));
    const mayDeclare = run || IMPORTS_RUNNER.test(text) || /test|spec/i.test(path);
    if ((helps && !PRODUCT.test(path)) || (mayDeclare && (await testsIn(path, text)).length > 0))
      return [{ role: "test", change }];
    // Its JUnit XML may name no files, so a test that product code declares could answer for a locked one.
    if (LOADS_NODE_TEST.test(after) && !LOADS_NODE_TEST.test(before))
      return [change === "added" ? { role: "test", change } : { role: "settings", change, part: "use of node:test" }];
  }
  const parts = (side: string): Record<string, unknown> =>
    side.includes("SLICEGATE_") && reportLines(side).length > 0 ? { "the test report": reportLines(side) } : {};
  return changedParts(parts(before), parts(after), "settings");
}
