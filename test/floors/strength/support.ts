import { readStrength } from "../../../src/floors/strength/read/index.js";

/** The facts of a change from one set of files to another. Null deletes a file. */
export function factsOf(before, after) {
  const all = { ...before, ...after };
  const files = Object.entries(after).map(([path, text]) => ({
    path,
    kind: "file",
    change: text === null ? "removed" : path in before ? "changed" : "added",
    before: before[path],
    after: text ?? "",
  }));
  const head = { paths: async () => Object.keys(all), read: async (path) => all[path] };
  return readStrength({ since: "since", files, head, readsTests: true });
}
