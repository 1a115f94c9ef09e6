import type { Tree } from "../../tree.js";
import type { LoadCause, LoadFailure } from "../types.js";
import { STUB_ADVICE } from "./advice.js";
import { OTHER_SHAPE, reshapesCode } from "./reshaped.js";

// Unresolved names, imports, methods, fields and modules, and a changed number of arguments.
const ABSENT = /^E0(026|061|405|407|412|422|425|432|433|531|532|560|583|599|609)$/;
// Another type or variant, a trait or operator that is not implemented, and an item that is not public.
const MISMATCH =
  /^E0(004|023|027|046|050|053|063|107|271|277|308|368|369|451|600|603|608|614|615|616|618|624|631|769)$/;
// Type inference gives up after an unresolved name.
const KNOCK_ON = /^E028[23]$/;

/** `message` holds the compiler's errors, one a line, each after its code. */
export async function whyUnloaded(
  { message }: LoadFailure,
  tree: Tree,
  planned: readonly string[],
): Promise<LoadCause> {
  const missing: string[] = [];
  for (const error of message.split("\n")) {
    const code = /^E\d+/.exec(error)?.[0] ?? "";
    const name = /`([^`]+)`/.exec(error)?.[1] ?? error;
    const crate = /(?:crate or module|unlinked crate|missing crate|external crate) `(\w+)`/.exec(error)?.[1];
    if (crate && !planned.some((path) => `/${path}`.endsWith(`/${crate}.rs`) || path.includes(`/${crate}/`)))
      return { other: `it uses ${crate}, which is neither a dependency nor a module in scope. ${STUB_ADVICE}` };
    if (KNOCK_ON.test(code)) continue;
    if (ABSENT.test(code) && !/^(std|core)::/.test(name)) missing.push(name);
    else if (MISMATCH.test(code) && (await reshapesCode(tree, planned, /\.rs$/))) missing.push(OTHER_SHAPE);
    else return { other: `it does not compile: ${error}` };
  }
  return { missing };
}
