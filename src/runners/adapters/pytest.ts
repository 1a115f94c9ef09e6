import type { Adapter } from "../adapter.js";
import { readLines } from "../formats/lines.js";
import { pythonInstall, typedPython } from "../installs/python.js";
import { functionName, namesIn, selection } from "../probe.js";
import { asPaths, quoted } from "../shell-words.js";

const MARKS = ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini", "requirements.txt"];
const TEST = String.raw`(test_[^/]*|[^/]*_test)\.py$`;

export const pytest: Adapter = {
  name: "pytest",
  marks: MARKS,
  called: /(^|[\s/])py\.?test( |$)/,
  typed: () => `${typedPython()} -m pytest`,
  read: readLines,
  mayWait: () => true,
  async detect(folder) {
    const marked = (await folder.nearest(...MARKS))?.dir === folder.dir;
    return folder.expects(new RegExp(marked ? `(^|/)${TEST}` : `^(tests?/(.*/)?)?${TEST}`));
  },
  setup: pythonInstall,
  // pytest walks every folder, unless its settings name some.
  async reaches(outer, inner) {
    const settings = (await Promise.all(MARKS.map((name) => outer.read(name)))).join("\n");
    const named = /^testpaths\s*=\s*(\[[^\]]*|.*(?:\n[ \t]+.*)*)/m.exec(settings)?.[1]?.match(/[^[\s"',]+/g);
    const overlaps = (one: string, other: string): boolean =>
      `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`);
    return (
      named?.some((path) => path === "." || overlaps(inner.dir, outer.path(path.replace(/\/?\*.*|\/$/, "")))) ?? true
    );
  },
  script(start) {
    const wanted = selection(start, namesIn(start.probe, functionName).join("|"));
    return Promise.resolve(`${wanted} python3 ${quoted(start.reporter("run_pytest.py"))} ${asPaths(start.only ?? [])}`);
  },
};
