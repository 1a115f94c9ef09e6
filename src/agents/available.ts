import { findOnPath } from "../process/path.js";
import { programs } from "./programs/index.js";

export async function programsOnPath(): Promise<string[]> {
  const found = await Promise.all(programs.map(({ name }) => findOnPath(name)));
  return programs.filter((_, index) => found[index]).map(({ name }) => name);
}

/** GitHub ignores the case of a secret's name. */
export function programsWithKeys(secretNames: string[]): string[] {
  const names = secretNames.map((name) => name.toUpperCase());
  return programs.filter(({ keyName }) => names.includes(keyName)).map(({ name }) => name);
}
