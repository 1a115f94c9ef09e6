// One side of a merge may rename a file or a `describe` block, while the other adds a test to it.
import { testOf } from "../../runners/identity.js";

type Passed = ReadonlySet<string>;

// A name as common as "works" says little, and each pair of such tests would be compared.
const MAX_NAMESAKES = 20;

const onlyIn = (one: Passed, other: Passed): string[] => [...one].filter((id) => !other.has(id));

function pathOf(id: string): string[] {
  const { file, suite, name } = testOf(id);
  return [file, ...suite, name];
}

/** How the ids in a group begin. */
const startOf = (path: readonly string[]): string => `${JSON.stringify(path).slice(0, -1)},`;

/** Pairs the old start of ids with the new, wherever a test went and one of its name came. */
function groupsRenamed(before: Passed, after: Passed): [string, string][] {
  const gained = new Map<string, string[][]>();
  for (const path of onlyIn(after, before).map(pathOf)) {
    const namesakes = gained.get(path.at(-1)!) ?? [];
    if (namesakes.length < MAX_NAMESAKES) gained.set(path.at(-1)!, [...namesakes, path]);
  }
  const pairs = new Map<string, [string, string]>();
  for (const old of onlyIn(before, after).map(pathOf)) {
    for (const path of gained.get(old.at(-1)!) ?? []) {
      let same = 1;
      while (same < Math.min(old.length, path.length) - 1 && old.at(-same - 1) === path.at(-same - 1)) same++;
      const pair: [string, string] = [startOf(old.slice(0, -same)), startOf(path.slice(0, -same))];
      pairs.set(pair.join(), pair);
    }
  }
  return [...pairs.values()];
}

/** For each test that `adder` added to a group which `renamer` renamed, the new ids that it may have in their merge. */
export function newIdsOf(ancestor: Passed, adder: Passed, renamer: Passed): [string, string[]][] {
  const groups = groupsRenamed(ancestor, renamer);
  return (groups.length > 0 ? onlyIn(adder, ancestor) : []).flatMap((id): [string, string[]][] => {
    // A test that either side has already cannot answer for this one.
    const ids = groups
      .flatMap(([old, renamed]) => (id.startsWith(old) ? renamed + id.slice(old.length) : []))
      .filter((each) => !adder.has(each) && !renamer.has(each));
    return ids.length > 0 ? [[id, ids]] : [];
  });
}
