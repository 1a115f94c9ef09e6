import { SCRIPT } from "../../paths/code-paths.js";
import { importsOf } from "../../source/declarations.js";
import { readSource } from "../../source/read.js";
import { testsIn } from "../../source/tests.js";
import { changedParts, linesMatching, type Found, type Versions } from "./rules/rule.js";

const RUNNER = /^(node:test|vitest|@jest\/globals|chai)$/;
const ASSERT = /^(node:)?assert(\/strict)?$/;
const PRODUCT = /(^|\/)(src|lib|app|bin)\//;
const reportLines = linesMatching(/\bSLICEGATE_(REPORT|LINES)\b/);

async function modulesIn(path: string, text: string): Promise<string[]> {
  const source = await readSource(path, text);
  const modules = source ? importsOf(source).map(({ module }) => module) : [];
  // An import must not hide in a file that is too large to read, or in a part that the grammar misreads.
  return (source?.root.hasError ?? true) && text.includes("node:test") ? [...modules, "node:test"] : modules;
}

/** What the text of a file gives away, where its name says nothing. `run` is true if a command runs it. */
export async function unnamedChanges({ path, change, before, after }: Versions, run: boolean): Promise<Found[]> {
  if (/\.mdx?$|^\.github\//.test(path)) return [];
  // Going by the older text, a source file cannot be turned into a test, nor a test into a source file.
  const text = change === "added" ? after : before;
  if (SCRIPT.test(path)) {
    const [older, newer] = [await modulesIn(path, before), await modulesIn(path, after)];
    const imports = (modules: RegExp): boolean => (change === "added" ? newer : older).some((one) => modules.test(one));
    const helps = imports(RUNNER) || (imports(ASSERT) && /support|helper|assert|expect/i.test(path));
    const mayDeclare = run || imports(RUNNER) || /test|spec/i.test(path);
    if ((helps && !PRODUCT.test(path)) || (mayDeclare && (await testsIn(path, text)).length > 0))
      return [{ role: "test", change }];
    // Its JUnit XML may name no files, so a test that product code declares could answer for a locked one.
    if (newer.includes("node:test") && !older.includes("node:test"))
      return [change === "added" ? { role: "test", change } : { role: "settings", change, part: "use of node:test" }];
  }
  const parts = (side: string): Record<string, unknown> =>
    side.includes("SLICEGATE_") && reportLines(side).length > 0 ? { "the test report": reportLines(side) } : {};
  return changedParts(parts(before), parts(after), "settings");
}
