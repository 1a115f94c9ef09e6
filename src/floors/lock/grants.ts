import { covers } from "../../paths/globs.js";
import type { Grants } from "../../plan/types.js";
import { titleOf } from "../../runners/identity.js";
import { folded } from "../../source/syntax.js";
import type { TestRef } from "../../source/types.js";

export const mayTouch = ({ paths }: Grants, path: string): boolean => paths.some((each) => covers(each, path));

/** A grant names a test by its file, its own title, or the path of titles to it or to a group that holds it. */
export function mayRetire({ retires }: Grants, test: TestRef): boolean {
  if (retires.length === 0) return false;
  const { file, suite, name } = test;
  const paths = [...suite, name].map((_, end, all) => all.slice(0, end + 1).join(" > "));
  const titles = new Set([name, titleOf(test), ...paths].map(folded));
  // A title of one word, such as "test", is not taken for the folder of that name.
  return retires.some((each) => titles.has(folded(each)) || (/[./*]/.test(each) && covers(each, file)));
}
