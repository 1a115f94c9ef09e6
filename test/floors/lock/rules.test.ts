import { describe, expect, test } from "vitest";
import { lockOf } from "../../../src/floors/lock/changes.js";
import { locked } from "../../runners/support.js";

test.each([
  [
    undefined,
    "src/testing.ts src/spec/parser.ts docs/specs/a.md spec/openapi.yaml src/contest.js app/api/test/route.ts src/main/java/ABTest.java src/latest/a.js src/abTest/a.js a/src/commonMain/kotlin/A.kt docs/tests/plan.md",
  ],
  [
    "test",
    "test/a.js web/src/a.spec.tsx tests/data/a.json spec/a_spec.rb a_test.go tests/a.rs src/test/java/A.java a/src/commonTest/kotlin/A.kt src/testDebug/java/A.java test/fixtures/a/package.json a/__snapshots__/a.snap",
  ],
  [
    "settings",
    ".npmrc a/conftest.py .rspec vitest.config.mts jest.config.json node_modules/a/b.js sitecustomize.py build.rs .mvn/maven.config src/test/resources/junit-platform.properties .cargo/config.toml",
  ],
  ["mixed", "package.json a/pyproject.toml setup.cfg Cargo.toml pom.xml vite.config.ts src/lib.rs src/build.rs"],
])("these paths are %s", (kind, paths) => {
  expect(paths.split(" ").filter((path) => lockOf(path) !== kind)).toEqual([]);
});

describe("package.json", () => {
  const base = {
    scripts: { test: "npm run unit", unit: "node scripts/unit.js", build: "tsc" },
    devDependencies: { vitest: "^3" },
  };
  const edit = (more, options) => {
    const after = { ...base, ...more, scripts: { ...base.scripts, ...more.scripts } };
    return locked(
      { "package.json": JSON.stringify(base) },
      { "package.json": `\uFEFF${JSON.stringify(after, null, 2)}` },
      options,
    );
  };

  test("dependencies, versions and other scripts are free", async () => {
    expect(
      await edit({
        dependencies: { zod: "4" },
        devDependencies: { vitest: "^4" },
        scripts: { build: "x", "test:watch": "x" },
      }),
    ).toEqual([]);
  });

  test.each([
    [{ scripts: { unit: "true" } }, "scripts.unit"],
    [{ scripts: { preunit: "x" } }, "scripts.preunit"],
    [{ scripts: { postinstall: "x" } }, "scripts.postinstall"],
    [{ jest: {} }, "jest"],
    [{ devDependencies: { vitest: "npm:other@1" } }, "devDependencies.vitest"],
    [{ devDependencies: { vitest: "3", chai: "./fake" } }, "devDependencies.chai"],
    [{ overrides: { a: { "@vitest/expect": "1" } } }, "override of @vitest/expect"],
    [{ bin: { node: "a.js" } }, "bin.node"],
  ])("%j is locked", async (more, part) => {
    expect(await edit(more)).toContainEqual(expect.stringContaining(`settings package.json ${part}`));
  });

  test("a script that a check calls is locked", async () => {
    expect(await edit({ scripts: { build: "true" } }, { commands: ["npm run build"] })).toEqual([
      "changed settings package.json scripts.build",
    ]);
  });
});

describe("what commands run", () => {
  const files = {
    "package.json": '{ "bin": "bin/shop.js", "scripts": { "test": "node --import=./boot.js --test" } }',
    Makefile:
      "FLAGS = -q\ncheck: lint\n\t@sh ci/check.sh $(FLAGS)\nlint:\n\teslint main.js\nrelease:\n\t./release.sh\n",
    "ci/check.sh": "python3 ci/inner.py; node ci/run.js",
    "ci/run.js": 'import "./part.js"; import "../src/cli.js";',
  };
  const commands = ["make check", "node src/cli.js --version", "node bin/shop.js", "bin/smoke"];
  const added = async (paths) =>
    (
      await locked(
        { ...files, ...Object.fromEntries(paths.map((path) => [path, ""])) },
        Object.fromEntries(paths.map((path) => [path, "x"])),
        { commands },
      )
    ).length;

  test("scripts are locked, and the product that they start or read is not", async () => {
    expect(await added(["boot.js", "ci/inner.py", "ci/part.js", "bin/smoke"])).toBe(4);
    expect(await added(["src/cli.js", "bin/shop.js", "main.js", "release.sh"])).toBe(0);
  });

  test("only the Makefile's rules that they reach are locked", async () => {
    const Makefile = files.Makefile.replace("-q", "-n").replace("eslint", "true").replace("./release", "./ship");
    expect(await locked(files, { Makefile }, { commands })).toEqual([
      "changed settings Makefile FLAGS",
      "changed settings Makefile lint",
    ]);
  });
});

const rust = (code, tests) =>
  `${code}\n#[cfg(test)]\nmod tests {\n use super::*;\n #[test] fn a() { assert!(f()); }\n ${tests}\n}`;
const pom = (inner) => `<project>${inner}</project>`;

test.each([
  ["vite.config.ts", "export default { plugins: [] }", "export default { plugins: [react()] }", []],
  [
    "vite.config.ts",
    "const t = {}; export default { test: t }",
    "const t = { a: 1 }; export default { test: t }",
    ["changed settings # test"],
  ],
  ["pyproject.toml", "[project]\ndependencies = []", '[project]\r\ndependencies = ["a"]', []],
  [
    "pyproject.toml",
    "",
    '[tool.pytest.ini_options]\naddopts = "-k a"',
    ["added settings # tool.pytest.ini_options.addopts"],
  ],
  ["pyproject.toml", "", "[broken", ["changed settings #"]],
  ["setup.cfg", "[a]\nb=1", "[a]\nb=2\n[tool:pytest]\nc=1", ["added settings # tool:pytest"]],
  ["conftest.py", "", "@pytest.fixture\ndef cart(): pass", ["changed fixture #"]],
  ["conftest.py", "def pytest_configure():\n  a()", "def pytest_configure():\n  b()", ["changed settings #"]],
  ["tests/__init__.py", undefined, "# empty", ["added test #"]],
  ["tests/__init__.py", undefined, "import a", ["added fixture #"]],
  ["pytest.py", undefined, "", ["added settings #"]],
  ["spec/support/a.rb", undefined, "RSpec.configure { |c| c.filter_run_excluding :a }", ["added settings #"]],
  ["Cargo.toml", "[dependencies]", '[dependencies]\na = "1"\n[lib]\ntest = false', ["added settings # lib.test"]],
  [
    "src/a.rs",
    rust("fn f() {}", ""),
    rust("fn f() { g() }", "use std::fs; #[test] fn b() {}"),
    ["added test # tests::use std::fs;", "added test # tests::b"],
  ],
  ["src/a.rs", rust("", ""), rust("", "use fake::real as f;"), ["added fixture # tests::use fake::real as f;"]],
  ["src/a.rs", "fn f() {}", "fn f() -> bool { cfg!(test) }", ["added settings # cfg(test) in product code"]],
  ["a_test.go", undefined, "package a\nfunc init() {}", ["added test #", "added settings # init"]],
  ["a_test.go", "package a", "package a\nvar _ I = (*T)(nil)", ["changed test #"]],
  ["a_test.go", "package a", "package a\nvar _ = patch()", ["changed test #", "added settings # var"]],
  ["src/a.rs", "// cfg!(test)", 'const A: &str = "cfg!(test)";', []],
  ["src/a.rs", "", "fn f() { g!(cfg!(not(test))) }", ["added settings # cfg(test) in product code"]],
  ["src/a.rs", "", "macro_rules! assert_eq { () => {} }", ["added settings # cfg(test) in product code"]],
  ["src/a.rs", rust("fn f() { 1 }", ""), rust("fn f() { 1 + }", ""), []],
  ["src/a.js", "", '// import "node:test"', []],
  ["src/a.js", "", "import(`node:test`)", ["changed settings # use of node:test"]],
  ["pom.xml", pom(""), pom("<dependencies><dependency/></dependencies>"), []],
  ["pom.xml", pom(""), pom("<properties><skipTests>true</skipTests></properties>"), ["added settings # skipTests"]],
  [
    "package-lock.json",
    "{}",
    '{ "packages": { "node_modules/jest": { "link": true }, "node_modules/a": {} } }',
    ["added settings # node_modules/jest"],
  ],
  ["src/cart-test.js", 'test("a", () => {})', "", ["changed test #"]],
  ["checks/a.js", undefined, 'import { it } from "node:test"; it("a", () => {})', ["added test #"]],
  ["support/same.js", 'import assert from "node:assert"', "", ["changed test #"]],
  ["src/testing.ts", 'import { expect } from "vitest"', "", []],
  ["src/a.js", "", "write(process.env.SLICEGATE_REPORT)", ["added settings # the test report"]],
  ["src/ab-test.js", "export const a = 1", "", []],
])("%s from %j to %j", async (path, before, after, expected) => {
  expect(await locked(before === undefined ? {} : { [path]: before }, { [path]: after })).toEqual(
    expected.map((line) => line.replace("#", path)),
  );
});

test.each([
  [{ "test/helper/index.js": "" }, "test/helper.js"],
  [{ "src/a.test.js": "" }, "src/__snapshots__/a.test.js.snap"],
  [{ "tests/test_a.py": "from cart import total" }, "tests/cart.py"],
  [{ "spec/a_spec.rb": 'require "cart"' }, "spec/cart.rb"],
  [{ "src/main/resources/a.yml": "" }, "src/test/resources/a.yml"],
  [{ "vitest.config.js": 'export default { test: { setupFiles: ["./src/boot"] } }' }, "src/boot.ts"],
])("beside %j, a new %s is more than a test", async (files, path) => {
  expect(await locked(files, { [path]: "" })).toEqual([`added fixture ${path}`]);
});

test.each([
  ["func total() int { return rate }", "const rate = 1", true],
  ["func total(c Cart) int { return c.sum() }", "func (c Cart) sum() int { return 1 }", true],
  ["func total(rate int) T { sum := 1; return T{size: rate + sum} } // cart", "var (rate, sum, size, cart int)", false],
])("beside Go's %j, a new test file with %j stands in: %s", async (product, helper, standsIn) => {
  const found = await locked({ "a.go": `package a\n${product}` }, { "b_test.go": `package a\n${helper}` });
  expect(found.includes("added fixture b_test.go a name that other files use")).toBe(standsIn);
});

test("a link in place of a locked file or folder is settings", async () => {
  expect(await locked({}, { test: "", "a.test.js": "", "src/a.js": "" }, { kind: "symlink" })).toEqual([
    "added settings test",
    "added settings a.test.js",
  ]);
});

test("of a Rakefile, only the test task is locked", async () => {
  const Rakefile = 'Rake::TestTask.new { |t| t.libs << "test" }\n';
  expect(await locked({ Rakefile }, { Rakefile: `${Rakefile}task(:docs) { puts 1 }\n` })).toEqual([]);
  expect(await locked({ Rakefile }, { Rakefile: Rakefile.replace("}", '; t.ruby_opts << "-rpatch" }') })).toEqual([
    "changed settings Rakefile the test task",
  ]);
});
