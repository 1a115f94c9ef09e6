// Most changes only add tests. The old form is then run only where an addition could do an older test's work for it.
import { placeOf } from "../../runners/identity.js";
import { formOf, wordsOf, type Outline } from "./outline.js";

const DOES_SOMETHING = /call|assignment/;

/** Whether a new file could change the product for the other tests of its process: as it loads, or through an import. */
export function mayPatch({ statements, imports }: Outline): boolean {
  const root = [...imports, ...statements][0]?.node.parent;
  if (!root) return false;
  const imported = new Set(imports.flatMap(({ words }) => words));
  const actsAtLoad = statements.some(
    ({ node, names }) =>
      node.parent === root &&
      // Ruby opens a class again by declaring it.
      (names.length === 0
        ? node.find().some(({ type }) => DOES_SOMETHING.test(type))
        : /^(class|module)$/.test(node.type)),
  );
  const assignsToImport = root.find().some((node) => {
    const [owner = "", ...member] = wordsOf((node.type.includes("assignment") && node.child("left")?.text) || "");
    return /^[.[:]$/.test(member[0] ?? "") && (imported.has(owner) || /^\p{Lu}/u.test(owner));
  });
  return actsAtLoad || assignsToImport;
}

/** For a file that only gained lines: whether those hold a hook, or give a name that older tests use a new meaning. */
export function mayReachOlderTests(before: Outline, after: Outline): boolean {
  const now = new Map(after.tests.map((test) => [placeOf(test), test]));
  const forms = before.tests.map((test) => formOf(test, [before]).flat());
  const used = new Set(forms.flat().filter((word) => /^\p{L}/u.test(word)));
  const [lines, modules] = [
    new Set(before.imports.map(({ node }) => node.text)),
    before.imports.flatMap((each) => each.modules),
  ];
  const shadows = after.imports.some(
    ({ node, words, modules: from }) =>
      !lines.has(node.text) &&
      (words.includes("as") || from.some((module) => !modules.includes(module))) &&
      words.some((word) => used.has(word)),
  );
  return (
    shadows ||
    (mayPatch(after) && !mayPatch(before)) ||
    before.tests.some(
      (test, at) =>
        formOf(now.get(placeOf(test)), [after])
          .flat()
          .join(" ") !== forms[at]!.join(" "),
    )
  );
}
