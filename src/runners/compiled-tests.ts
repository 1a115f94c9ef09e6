// Some projects compile their tests, and the report then names `build/test/cart.js` for `test/cart.ts`.
import { isTypeScript } from "../paths/code-paths.js";
import { isTestPath } from "../paths/test-paths.js";
import type { Tree } from "../tree.js";

const lastFirst = (path: string): string[] =>
  path
    .replace(/\.\w+$/, "")
    .split("/")
    .reverse();

/** The TypeScript test whose path ends most like that of a file which is in no commit. Undefined if two do. */
export async function sourceOfCompiled(path: string, tree: Tree): Promise<string | undefined> {
  if (!/\.[cm]?jsx?$/.test(path) || (await tree.has(path))) return undefined;
  const wanted = lastFirst(path);
  const sharedBy = (source: string): number => [...lastFirst(source), ""].findIndex((part, at) => part !== wanted[at]);
  const [best, second] = (await tree.paths())
    .filter((each) => isTypeScript(each) && sharedBy(each) > 0 && isTestPath(each))
    .sort((one, other) => sharedBy(other) - sharedBy(one));
  return second && sharedBy(second) === sharedBy(best!) ? undefined : best;
}
