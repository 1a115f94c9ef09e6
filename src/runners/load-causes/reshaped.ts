// A test may fail to load since code that exists is still to get another member, parameter or type.
import { isTestPath } from "../../paths/test-paths.js";
import type { Tree } from "../../tree.js";

export const OTHER_SHAPE = "other members, parameters or types";

/**
 * Whether the plan changes older code in files of this kind. Only then can the code mend such an error.
 * If the test was merely wrong, it is locked as it is and never turns green.
 */
export async function reshapesCode(tree: Tree, planned: readonly string[], kind: RegExp): Promise<boolean> {
  for (const path of planned) if (kind.test(path) && !isTestPath(path) && (await tree.has(path))) return true;
  return false;
}
