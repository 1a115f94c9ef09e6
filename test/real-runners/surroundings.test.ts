// Tests that depend on their process: on its arguments, on its folder, or on its staying alive.
import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { listed, runFiles } from "../runners/support.js";
import { stacks } from "./stacks/index.js";

function run(name, files, options) {
  const { base, setup = "true" } = Object.fromEntries(stacks)[name];
  return runFiles({ ...base, ...files }, { prepare: (cwd) => execSync(setup, { cwd }), ...options });
}

const inScript = (runner, path, text) => ({
  [path]: text,
  "package.json": JSON.stringify({ devDependencies: { [runner]: "*" }, scripts: { test: runner } }),
});
const script = 'it("has none", () => require("assert").equal(process.argv.slice(2).join(), ""));\n';

test.for([
  ["jest", inScript("jest", "__tests__/arguments.js", script)],
  ["mocha", inScript("mocha", "test/arguments.js", script)],
  ["olderMocha", inScript("mocha", "test/arguments.js", script)],
  ["pytest", { "tests/test_arguments.py": "import sys\ndef test_has_none():\n    assert sys.argv[1:] == []\n" }],
  ["rspec", { "spec/arguments_spec.rb": 'RSpec.describe("ARGV") { it("has none") { expect(ARGV).to eq [] } }\n' }],
])("under %s, a test of a command line finds no argument of Slicegate's", async ([name, files]) => {
  const result = await run(name, files, { only: [Object.keys(files)[0]] });
  expect(listed(result)).toEqual([expect.stringMatching(/^passed .*has.none$/)]);
});

test.for([
  ["jest", inScript("jest", "__tests__/exits.js", 'it("exits", () => process.exit(1));\n')],
  ["mocha", inScript("mocha", "test/exits.js", 'it("exits", () => process.exit(0));\n')],
  ["pytest", { "tests/test_crashes.py": "import os\ndef test_crashes():\n    os.abort()\n" }],
])("under %s, a test that takes the runner down is told from other faults", async ([name, files]) => {
  expect(await run(name, files, { only: [Object.keys(files)[0]] })).toMatchObject({
    tests: [],
    faults: [expect.any(String)],
    died: true,
  });
});

const byPath = `import os, pytest
@pytest.mark.parametrize("path", [os.path.abspath("a.txt")])
def test_reads(path): pass
`;
const subtest = `package shop
import ("path/filepath"; "testing")
func TestReads(t *testing.T) { path, _ := filepath.Abs("a.txt"); t.Run(path, func(t *testing.T) {}) }
`;

test.for([
  ["pytest", { "tests/test_reads.py": byPath }, "passed tests/test_reads.py|test_reads[${…}/a.txt]"],
  ["go", { "reads_test.go": subtest }, "passed reads_test.go|TestReads|${…}|a.txt"],
])("under %s, a case that is named after a file has no checkout in its name", async ([name, files, line]) => {
  expect(listed(await run(name, files))).toContain(line);
});

test("a title that is no string is reported as the runner prints it", async () => {
  const files = inScript("mocha", "test/titles.js", 'it("is one", () => {}).title = ["a", 1];\n');
  expect(listed(await run("olderMocha", files))).toContain("passed test/titles.js|a,1");
});

test("behind a toolkit, a file of shared cases that holds no test is no fault", async () => {
  const manifest = { type: "module", devDependencies: { kit: "*", vitest: "*" }, scripts: { test: "kit test" } };
  const result = await run("vitest", {
    "package.json": JSON.stringify(manifest),
    "cases.spec.js": "export const cases = [];\n",
    "one.spec.js": 'import { it } from "vitest";\nit("holds", () => {});\n',
  });
  expect(listed(result)).toContain("passed one.spec.js|holds");
  expect([...result.unloaded, ...result.faults]).toEqual([]);
});
