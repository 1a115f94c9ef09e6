import { isTestPath } from "../../paths/test-paths.js";
import { syntaxOf } from "../../source/read.js";
import type { Tree } from "../../tree.js";
import type { LoadCause, LoadFailure } from "../types.js";
import { OTHER_SHAPE, reshapesCode } from "./reshaped.js";

const FORGOTTEN_IMPORT =
  /^(assert[A-Z]\w*|Assert(ions)?|Test|(Before|After)(Each|All)|(Array)?List|(Hash)?(Map|Set)|Arrays|Optional)$/;
const MISMATCH =
  /^(incompatible types|incomparable types|bad operand types?|method does not override)\b|is never thrown in body|is not public in|has (private|protected) access in|does not take parameters|cannot be dereferenced|'void' type not allowed/;

/** `message` holds the compiler's errors, one a line. */
export async function whyUnloaded(
  { path, message }: LoadFailure,
  tree: Tree,
  planned: readonly string[],
): Promise<LoadCause> {
  if (!isTestPath(path)) return { other: `it is not a test, and does not compile: ${message}` };
  const declaration = (await syntaxOf(path, (await tree.read(path)) ?? ""))?.part("package_declaration");
  const own = declaration?.children.at(-1)?.text.split(".", 2).join(".") ?? "";
  const ours = (name: string): boolean => `${name}.`.startsWith(`${own}.`) || /^[A-Z]/.test(name);
  const missing: string[] = [];
  for (const error of message.split("\n").filter((line) => !line.startsWith("static import only"))) {
    const name =
      /cannot find symbol.*?symbol:\s+\w+ ([\w$]+)|^(?:method|constructor) (\w+) .*cannot be applied|^no suitable \w+ found for (\w+)/
        .exec(error)
        ?.slice(1)
        .find(Boolean);
    const absentPackage = /^package (\S+) does not exist/.exec(error)?.[1];
    const foreign = /location: (?:package|class|variable \w+ of type) (javax?|org\.junit)\./.test(error);
    if (name && !foreign && !FORGOTTEN_IMPORT.test(name)) missing.push(name);
    else if (absentPackage && ours(absentPackage)) missing.push(absentPackage);
    else if (MISMATCH.test(error) && (await reshapesCode(tree, planned, /\.java$/))) missing.push(OTHER_SHAPE);
    else return { other: `it does not compile: ${error}` };
  }
  return { missing };
}
