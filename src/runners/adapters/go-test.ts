import { posix } from "node:path";
import { testsIn } from "../../source/tests.js";
import type { Adapter } from "../adapter.js";
import { onceByFile } from "../by-file.js";
import { goErrors } from "../formats/compile-errors.js";
import { printedByGo, readGoEvents } from "../formats/go-events.js";
import { moduleOf } from "../load-causes/go.js";
import { namesIn, option, outermost } from "../probe.js";
import { asPaths } from "../shell-words.js";

/** Go's tests lie at the top of their file, and their names one level below. */
const NAME_DEPTH = 2;
const testNamesIn = onceByFile(async (path, text) => (await testsIn(path, text, NAME_DEPTH)).map(({ name }) => name));

export const goTest: Adapter = {
  name: "go",
  marks: ["go.mod"],
  reaches: () => false,
  called: /(^|[\s/])(go test|gotestsum)( |$)/,
  typed: () => "go test ./...",
  printed: printedByGo,
  read: readGoEvents,
  loadErrors: goErrors,
  detect: async (folder) => (await folder.has("go.mod")) && (folder.dir === "." || folder.expects(/_test\.go$/)),
  script({ only, probe }) {
    const packages = only ? asPaths([...new Set(only.map((file) => posix.dirname(file)))]) : "./...";
    const names = namesIn(probe, outermost).join("|");
    const quick = probe
      ? ["-vet=off", option("-run", names && `^(${names})$`), probe.untilFailure ? "-failfast" : ""]
      : [];
    return Promise.resolve(`go test -json -count=1 ${quick.join(" ")} ${packages} 2>&1`);
  },
  async homes(folder) {
    const module = moduleOf(await folder.read("go.mod"));
    const homes: Record<string, string> = {};
    for (const file of await folder.files(/\.go$/)) {
      const name = posix.join(module, posix.dirname(file));
      homes[name] = folder.path(posix.dirname(file));
      if (!file.endsWith("_test.go")) continue;
      // Build tags let two files declare one name. Neither can then be trusted to be the one that ran.
      for (const test of await testNamesIn(folder.path(file), await folder.read(file)))
        homes[`${name} ${test}`] = `${name} ${test}` in homes ? "" : folder.path(file);
    }
    return homes;
  },
};
