// What a pyproject.toml lists for running and testing its project.
import { objectOf } from "../../text/json.js";
import { tomlEntries } from "../../text/toml.js";

const FOR_TESTS = ["test", "tests", "testing"];

export interface Listed {
  /** The extras and the dependency groups that hold what the tests need. */
  extras: string[];
  groups: string[];
  /** The requirements in those, after the project's own. */
  needed: string[];
  /** Those of `dev`, where the tests have a list of their own. */
  tools: string[];
}

/** Undefined if the file does not parse. */
export async function listedIn(pyproject: string): Promise<Listed | undefined> {
  const parsed = await tomlEntries(pyproject);
  if (!parsed) return undefined;
  const entries = new Map(parsed);
  const itself = `${String(entries.get("project.name"))}[`;
  const listAt = (key: string, seen: string[] = []): string[] =>
    (seen.includes(key) ? [] : [entries.get(key) ?? []].flat()).flatMap((item) => {
      if (typeof item === "string") return item.startsWith(itself) ? [] : item;
      return listAt(`dependency-groups.${String(objectOf(item)["include-group"])}`, [...seen, key]);
    });
  const keysOf = (name: string): string[] => [`project.optional-dependencies.${name}`, `dependency-groups.${name}`];
  const names = FOR_TESTS.flatMap(keysOf).some((key) => entries.has(key)) ? FOR_TESTS : ["dev"];
  const listsOf = (keys: string[]): string[] => [...new Set(keys.flatMap((key) => listAt(key)))];
  return {
    extras: names.filter((name) => entries.has(keysOf(name)[0]!)),
    groups: names.filter((name) => entries.has(keysOf(name)[1]!)),
    needed: listsOf(["project.dependencies", ...names.flatMap(keysOf)]),
    tools: names === FOR_TESTS ? listsOf(keysOf("dev")) : [],
  };
}
