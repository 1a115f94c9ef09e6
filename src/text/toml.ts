import { objectOf } from "./json.js";

/** Every value of a TOML file that is not a table, by its dotted key. Undefined if the file does not parse. */
export async function tomlEntries(text: string): Promise<[string, unknown][] | undefined> {
  const { parse } = await import("smol-toml");
  const flat = (table: unknown, prefix: string): [string, unknown][] =>
    Object.entries(objectOf(table)).flatMap(([key, value]) =>
      Object.keys(objectOf(value)).length > 0 ? flat(value, `${prefix}${key}.`) : [[prefix + key, value]],
    );
  try {
    return flat(parse(text), "");
  } catch {
    return undefined;
  }
}
