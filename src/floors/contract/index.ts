import { distance } from "fastest-levenshtein";
import { pathsOf } from "../../pipeline/next/work.js";
import type { Failure } from "../../pipeline/record/results.js";
import { failing, type DiffFloor, type Proof, type Terms } from "../types.js";

/** A plan's "final check" may rightly change nothing. The reviewer then judges that, unless the plan names files. */
function mayChangeNothing({ work, units, answers, documents }: Terms): boolean {
  const named = units.flatMap(pathsOf).filter((path) => !documents.includes(path));
  return work.tests === "none" && units.length > 0 && (named.length === 0 || answers.length > 0);
}

export const contract: DiffFloor = (terms, diff) => {
  const { order, mustChange } = terms;
  if (order.author !== "agent") return [];
  // The code is not there yet, but a test file that is missing now could never be locked.
  const isEarly = order.duty === "tests" && !order.last;
  const files = diff.missingFiles.filter(({ isTest }) => isTest || !isEarly);
  const isIdle = mustChange && diff.changes.length === 0 && !mayChangeNothing(terms);
  return failing("contract", [
    ...(isIdle ? ['Nothing was changed. If nothing needs to be, reply "blocked" and say why.'] : []),
    ...files.map(
      ({ path }) =>
        `The plan says to create ${path}, and it does not exist. If git ignores it, add an exception to .gitignore.`,
    ),
    ...(isEarly ? [] : diff.missingNames).map(
      (name) => `The plan says that this unit produces ${name}, and no code has it.`,
    ),
    ...diff.unresolved.map((path) => `${path} still holds conflict markers.`),
  ]);
};

const stem = (name: string): string => name.replace(/^.*\//, "").replace(/\.\w+$/, "");
const folded = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");

/** Tests that wait for `totals` when the plan promises `total` would lock the wrong name in. */
export function contractOfTests({ units }: Terms, { causes }: Proof): Failure[] {
  const promised = units.flatMap(({ files, produces }) => [...files.create.map(stem), ...produces]);
  const isInPlan = (name: string): boolean => units.some(({ text }) => text.split(/[^\w$-]+/).includes(name));
  const awaited = new Set(causes.flatMap(({ cause }) => ("missing" in cause ? cause.missing.map(stem) : [])));
  const messages = [...awaited].flatMap((name) => {
    if (isInPlan(name)) return [];
    const meant = promised.find((each) => each.length > 4 && distance(folded(each), folded(name)) <= 1);
    return meant ? [`The tests use "${name}" where the plan says "${meant}". Use the plan's spelling.`] : [];
  });
  return failing("contract", messages);
}
