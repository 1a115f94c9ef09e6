import { expect, test } from "vitest";
import { detectProject } from "../../src/runners/detect.js";
import { listedIn } from "../../src/runners/installs/pyproject.js";
import { treeOf } from "../support/repo.js";

const scripts = (scripts, more) => JSON.stringify({ scripts, ...more });
const detect = async (files, given = {}, planned = []) => {
  const { suites, setup } = await detectProject(treeOf(files), given, planned);
  return [suites.map(({ dir, runner }) => `${dir} ${runner}`), setup.map(({ dir }) => dir)];
};

test.each([
  ["nothing", { "README.md": "", "package.json": "{ broken" }, [], []],
  ["an unknown runner", { "package.json": scripts({ test: "karma" }, { devDependencies: { jest: "1" } }) }, [], []],
  [
    "a script behind a script",
    {
      "package.json": scripts(
        { test: "npm run lint && yarn unit", unit: "cross-env A=1 jest" },
        { devDependencies: {} },
      ),
    },
    [". jest"],
    ["."],
  ],
  [
    "a runner without a script",
    { "package.json": scripts({}, { devDependencies: { vitest: "1" } }) },
    [". vitest"],
    ["."],
  ],
  [
    "workspaces",
    {
      "package.json": scripts({ test: "turbo run test" }, { workspaces: ["*"] }),
      "a/package.json": scripts({ test: "jest" }),
      "b/package.json": scripts({ test: "vitest" }),
    },
    ["a jest", "b vitest"],
    ["."],
  ],
  [
    "two stacks, a sample and a tool",
    {
      "api/pyproject.toml": "",
      "api/tests/test_a.py": "",
      "web/package.json": scripts({ test: "node --test" }),
      "examples/a/pom.xml": "",
      "tools/go.mod": "",
    },
    ["api pytest", "web node:test"],
    ["api"],
  ],
  [
    "a project with its own lockfile, below another",
    {
      "package-lock.json": "",
      "web/yarn.lock": "",
      "web/package.json": scripts({ test: "jest" }, { dependencies: {} }),
    },
    ["web jest"],
    ["web"],
  ],
  [
    "a crate outside the workspace",
    { "Cargo.toml": "[package]", "a/Cargo.toml": "", "a/src/lib.rs": "#[test]" },
    [". cargo", "a cargo"],
    [],
  ],
  [
    "a crate of fuzz targets",
    {
      "Cargo.toml": "[package]",
      "fuzz/Cargo.toml": "[package.metadata]\ncargo-fuzz = true",
      "fuzz/a.rs": "#[test]",
    },
    [". cargo"],
    [],
  ],
  [
    "a Python package that testpaths leaves out",
    { "pytest.ini": "[pytest]\ntestpaths = tests\n", "tests/test_a.py": "", "b/setup.py": "", "b/test_b.py": "" },
    [". pytest", "b pytest"],
    [".", "b"],
  ],
  [
    "Django under pytest",
    { "manage.py": "import django", "conftest.py": "", "tests/test_a.py": "" },
    [". pytest"],
    ["."],
  ],
  ["nested Go modules", { "go.mod": "", "b/go.mod": "", "b/a_test.go": "" }, [". go", "b go"], []],
  [
    "a Cargo workspace",
    { "Cargo.toml": "[workspace]", "a/Cargo.toml": "", "a/src/lib.rs": "#[test]" },
    [". cargo"],
    [],
  ],
  [
    "Ruby with both runners",
    { Gemfile: "", "spec/a_spec.rb": "", "test/a_test.rb": "" },
    [". rspec", ". minitest"],
    ["."],
  ],
])("%s", async (_, files, suites, setup) => {
  expect(await detect(files)).toEqual([suites, setup]);
});

test("the plan's paths tell the runner of a project without tests", async () => {
  expect(await detect({}, {}, ["tests/test_cart.py"])).toEqual([[". pytest"], ["."]]);
});

test("a given suite keeps its command, and one without a runner is not dropped", async () => {
  const files = {
    "web/package.json": scripts({ test: "vitest" }, { devDependencies: {} }),
    "web/requirements.txt": "",
  };
  const { suites, setup } = await detectProject(
    treeOf(files),
    { suites: [{ dir: "./web/", command: "npm test" }, { dir: "api" }] },
    [],
  );
  expect(suites).toEqual([{ dir: "web", command: "npm test", runner: "vitest" }, { dir: "api" }]);
  expect(setup).toHaveLength(1);
});

test("behind a toolkit, the runner that the project depends on is started, and the test script is a check", async () => {
  const devDependencies = { "@acme/kit": "1", vitest: "1", turbo: "1" };
  const found = (test) => detectProject(treeOf({ "package.json": scripts({ test }, { devDependencies }) }), {}, []);
  expect(await found("kit test")).toMatchObject({ suites: [{ runner: "vitest" }], checks: ["npm run test"] });
  expect((await found("kit test && mocha")).suites).toMatchObject([{ runner: "mocha" }]);
  expect((await found("turbo test")).suites).toEqual([]);
});

test.each([
  ["5.3", "pnpm@7 install"],
  ["'6.0'", "pnpm@8 install"],
  ["'9.0'", "corepack pnpm) install"],
])("a pnpm lockfile of format %s is installed by a pnpm that reads it", async (format, program) => {
  const files = {
    "package.json": scripts({ test: "vitest" }, { devDependencies: {} }),
    "pnpm-lock.yaml": `lockfileVersion: ${format}\n`,
  };
  const { setup } = await detectProject(treeOf(files), {}, []);
  expect(setup).toMatchObject([{ name: "pnpm install", command: expect.stringContaining(program) }]);
});

test.each([
  ["npm ci --legacy-peer-deps && npm test", ["--legacy-peer-deps"]],
  ["npm install --force", ["--force"]],
  ["npm install -g corepack --force; git push --force", []],
  ["[ --force", []],
])("where a workflow runs %j, npm installs with %j", async (run, options) => {
  const files = {
    "package.json": scripts({ test: "vitest" }, { devDependencies: {} }),
    ".github/workflows/ci.yml": `jobs:\n  other: {}\n  test:\n    steps:\n      - uses: a/b@v1\n      - run: ${run}\n`,
  };
  const [{ command }] = (await detectProject(treeOf(files), {}, [])).setup;
  expect(command.match(/--(force|legacy-peer-deps)/g) ?? []).toEqual(options);
});

test("a Python project's tests need their own lists, and the other tools may fail to install", async () => {
  const pyproject = `[project]
    name = "shop"
    dependencies = ["attrs"]
    optional-dependencies = { test = ["shop[yaml]", "freezegun"], docs = ["sphinx"] }
    [dependency-groups]
    dev = ["tox"]
    base = ["pytest>=8", { include-group = "tests" }]
    tests = [{ include-group = "base" }]`;
  expect(await listedIn(pyproject)).toEqual({
    extras: ["test"],
    groups: ["tests"],
    needed: ["attrs", "freezegun", "pytest>=8"],
    tools: ["tox"],
  });
});

test("without a list for its tests, a Python project needs all of dev", async () => {
  expect(await listedIn('[dependency-groups]\ndev = ["pytest"]')).toMatchObject({ needed: ["pytest"], tools: [] });
});
