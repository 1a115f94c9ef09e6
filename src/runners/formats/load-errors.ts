// Files that did not load, read from the log of a runner that leaves them out of its JUnit report.

import type { LoadFailure, RawRun } from "../types.js";
import { Places } from "./places.js";
import { excerpt } from "./report.js";

const RSPEC = /^(?:An error occurred while|While) loading (.+?\.rb)\b/m;
const NODE = /Exception during run: |Cannot find (module|package) |does not provide an export named |error TS\d+: /;
const SCRIPT_PATH = /[^\s'"(]+\.[cm]?[jt]sx?(?!\w)/g;

/** RSpec tries every file, and runs no example if one fails to load. */
export function rspecErrors(log: string, run: RawRun): LoadFailure[] {
  const places = new Places(run);
  const [, ...parts] = log.split(RSPEC);
  return parts.flatMap((file, at) =>
    at % 2 ? [] : { path: places.ofPath(file), blocks: run.suite.dir, message: excerpt(parts[at + 1] ?? "") },
  );
}

/** mocha dies at the first file that fails to load, before it writes a report. Node does not always name the file. */
export function nodeErrors(run: RawRun): LoadFailure[] {
  const log = run.output;
  const found = NODE.exec(log);
  if (!found) return [];
  const message = excerpt(log.slice(log.lastIndexOf("\n", found.index) + 1));
  const places = new Places(run);
  const named = (message.match(SCRIPT_PATH) ?? []).map((path) => places.ofPath(path));
  const path = named.find((each) => run.files?.includes(each));
  if (!path && !message.includes("The requested module")) return [];
  return [{ path: path ?? "", blocks: run.suite.dir, message }];
}
