import type { Adapter } from "../adapter.js";
import { readLines } from "../formats/lines.js";
import { pythonInstall } from "../installs/python.js";
import { asPaths, quoted } from "../shell-words.js";

const MARKS = ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini", "requirements.txt"];
const TEST = String.raw`(test_[^/]*|[^/]*_test)\.py$`;

export const pytest: Adapter = {
  name: "pytest",
  marks: MARKS,
  called: /(^|[\s/])py\.?test( |$)/,
  typed: () => ".venv/bin/python -m pytest",
  read: readLines,
  async detect(folder) {
    const marked = (await folder.nearest(...MARKS))?.dir === folder.dir;
    return folder.expects(new RegExp(marked ? `(^|/)${TEST}` : `^(tests?/(.*/)?)?${TEST}`));
  },
  setup: pythonInstall,
  script: ({ only, reporter }) =>
    Promise.resolve(`python3 ${quoted(reporter("run_pytest.py"))} ${asPaths(only ?? [])}`),
};
