import { findOnPath } from "../process/path.js";
import { secretNamesOf } from "./names.js";
import { programs } from "./programs/index.js";

export async function programsOnPath(): Promise<string[]> {
  const found = await Promise.all(programs.map(({ name }) => findOnPath(name)));
  return programs.filter((_, index) => found[index]).map(({ name }) => name);
}

/** The programs that these secrets sign in, and then those secrets. GitHub ignores the case of a secret's name. */
export function programsWithKeys(secretNames: string[]): string[] {
  const names = secretNames.map((name) => name.toUpperCase());
  const setFor = (use: string): string[] => secretNamesOf(use).filter((secret) => names.includes(secret));
  const signedIn = programs.map(({ name }) => name).filter((name) => setFor(name).length > 0);
  return [...signedIn, ...signedIn.flatMap(setFor)];
}
