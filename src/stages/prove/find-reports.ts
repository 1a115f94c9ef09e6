import { existsSync } from "node:fs";
import { glob, isDynamicPattern } from "tinyglobby";
import { SetupError } from "../../outcome.js";
import { oneLine } from "../../text/plain.js";

/** The reports that paths and globs name. A glob that begins with `!` takes files out of the others. */
export async function findReports(given: readonly string[]): Promise<string[]> {
  const excluded = given.filter((each) => each.startsWith("!"));
  const reports: string[] = [];
  for (const pattern of given.filter((each) => !excluded.includes(each))) {
    const options = { dot: true, expandDirectories: false, ignore: "**/node_modules/**" };
    // A shell may have expanded the glob already, to a name with brackets in it.
    const isPath = isDynamicPattern(pattern) ? existsSync(pattern) : excluded.length === 0;
    const found = isPath ? [pattern] : await glob([pattern, ...excluded], options);
    // A suite that wrote no report may hold the very test that fails.
    if (found.length === 0)
      throw new SetupError(`No report matches "${oneLine(pattern)}". Run the tests first, or correct the glob.`);
    reports.push(...found.sort());
  }
  if (reports.length === 0) throw new SetupError("No report is named. Give a path, or a glob without `!`.");
  return reports;
}
