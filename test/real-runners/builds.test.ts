// Projects whose tests load something other than the source as it stands.
import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { whyUnloaded } from "../../src/runners/load-cause.js";
import { OTHER_SHAPE } from "../../src/runners/load-causes/reshaped.js";
import { listed, runFiles } from "../runners/support.js";
import { treeOf } from "../support/repo.js";
import { build } from "./build.js";
import { npmHome } from "./install.js";
import { linked, vitest } from "./stacks/javascript.js";

test("under ts-jest a new method behind an index file is red, and a probe runs without the type check", async () => {
  const files = {
    "package.json": JSON.stringify({ scripts: { test: "jest" }, jest: { preset: "ts-jest" } }),
    "tsconfig.json": '{ "compilerOptions": { "strict": true, "lib": ["es2020"], "types": ["jest"] } }',
    "src/index.ts": 'export { newCart } from "./cart";',
    "src/cart.ts": "class Cart { items = [] }\nexport const newCart = () => new Cart();",
    "a.test.ts": `import { newCart } from "./src";
      type Expect<T extends true> = T;
      type Sums = Expect<"total" extends keyof ReturnType<typeof newCart> ? true : false>;
      test("adds", () => { newCart().total(); });`,
  };
  const prepare = (cwd) => execSync(linked(npmHome("ts-jest")), { cwd });
  const { unloaded } = await runFiles(files, { prepare });
  expect(await whyUnloaded(unloaded[0], treeOf(files))).toEqual({ missing: [OTHER_SHAPE, "total"] });
  expect(listed(await runFiles(files, { prepare, probe: { untilFailure: true } }))).toEqual(["failed a.test.ts|adds"]);
});

test("vitest 0.x, which refuses newer options, runs the suite and a probe", async () => {
  const files = {
    "package.json": JSON.stringify({ scripts: { test: "vitest" } }),
    "a.test.mjs": 'import { expect, test } from "vitest";\ntest("adds", () => expect(1).toBe(2));',
  };
  const prepare = (cwd) => execSync(linked(npmHome("older-runners")), { cwd });
  expect(listed(await runFiles(files, { prepare }))).toEqual(["failed a.test.mjs|adds"]);
  expect(listed(await runFiles(files, { prepare, only: ["a.test.mjs"], probe: { untilFailure: true } }))).toEqual([
    "failed a.test.mjs|adds",
  ]);
});

test("an installed copy of a Python package does not hide src/", async () => {
  const files = {
    "pyproject.toml": "",
    "src/shop/__init__.py": "total = 0\n",
    "tests/test_a.py": "import shop\n\ndef test_total():\n    assert shop.total == 7\n",
  };
  const copy = 'for site in .venv/lib/*/site-packages; do echo "total = 7" >"$site/shop.py"; done';
  const prepare = (cwd) => execSync(`python3 -m venv --system-site-packages --without-pip .venv && ${copy}`, { cwd });
  expect(listed(await runFiles(files, { prepare }))).toEqual(["failed tests/test_a.py|test_total"]);
});

const crate = (features, code, tests) => ({
  "Cargo.toml": `[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[features]\n${features}\n`,
  "src/lib.rs": code,
  "tests/a.rs": `#[test] fn plain() {}\n${tests}`,
});

test("Rust tests behind a feature that is off run too, and the others once", async () => {
  const files = {
    ...crate(
      'default = ["std"]\nstd = []\ntax = []\njson = []',
      '#[cfg(feature = "json")] mod json;\n#[cfg(feature = "tax")] pub fn tax() -> u8 { 1 }',
      `#[cfg(all(feature = "tax", feature = "std"))] #[test] fn pla() { assert_eq!(shop::tax(), 2); }
      #[cfg(not(feature = "tax"))] #[test] fn untaxed() {}`,
    ),
    "src/json.rs": "#[test] fn writes() {}",
  };
  const result = await runFiles(files);
  expect(result).toMatchObject({ faults: [], disagreements: [] });
  expect(listed(result).sort()).toEqual([
    "failed tests/a.rs|pla",
    "passed src/json.rs|writes",
    "passed tests/a.rs|plain",
    "passed tests/a.rs|untaxed",
  ]);
});

test("a Rust feature that cannot be built here stops no other test", async () => {
  const code = '#[cfg(feature = "gpu")] compile_error!("no driver");';
  const result = await runFiles(crate("gpu = []", code, '#[cfg(feature = "gpu")] #[test] fn draws() {}'));
  expect(result).toMatchObject({ faults: [], disagreements: [], unloaded: [] });
  expect(listed(result)).toEqual(["passed tests/a.rs|plain"]);
});

test("Ruby tests get the load path, helper and files of the Rakefile's test task", async () => {
  const files = {
    Rakefile: `Rake::TestTask.new(:test) do |t|
      t.libs << "spec/lib"
      t.ruby_opts << "-rhelper"
      t.test_files = FileList["spec/**/*_spec.rb"].exclude("spec/lib/*.rb")
    end`,
    "spec/lib/helper.rb": 'require "minitest/autorun"\n',
    "spec/cart_spec.rb": 'describe("a cart") { it("is empty") { _([]).must_be_empty } }\n',
  };
  const result = await runFiles(files);
  expect(result).toMatchObject({ faults: [], disagreements: [], unloaded: [] });
  expect(listed(result)).toEqual(["passed spec/cart_spec.rb|a cart|is empty"]);
});

describe.concurrent("under vitest, with tsc as a check", () => {
  const types = (sum) =>
    `export type Sum = ${sum};\nexport const total = (a: number, b: number, _?: {}): Sum => a + b;\n`;
  const project = {
    setup: vitest.setup,
    base: {
      "package.json": JSON.stringify({ type: "module", scripts: { test: "vitest", typecheck: "tsc" } }),
      "tsconfig.json":
        '{ "compilerOptions": { "noEmit": true, "skipLibCheck": true, "lib": ["es2020"], "types": [] } }',
      "src/total.ts": types("unknown").replace("{}", "{ round?: true }"),
      "test/old.test.ts": 'import { test } from "vitest";\ntest("old", () => {});\n',
    },
  };
  const testing = (body) => ({
    "test/total.test.ts": `import { expect, expectTypeOf, test } from "vitest";
import { total } from "../src/total";
test("adds up the cart", () => { ${body} });\n`,
  });

  test("an assertion on a type is red", async ({ expect }) => {
    const tests = testing("expectTypeOf(total(3, 4)).toEqualTypeOf<number>();");
    const { outcome, reason } = await build(project, { tests, code: { "src/total.ts": types("number") } });
    expect({ outcome, reason }).toEqual({ outcome: "pass" });
  });

  test("an option that only the type check misses is not", async ({ expect }) => {
    const tests = testing("expect(total(3, 4, { tax: true })).toBe(7);");
    const { reason } = await build(project, { tests, code: { "src/total.ts": types("number") } });
    expect(reason).toContain("Every new test passes before any code is written");
  });
});

test("a test that tsc compiles into another folder is red while its module is missing", async () => {
  const testOf = (title, head, check) =>
    `import assert from "node:assert"; import { test } from "node:test"; ${head}\ntest("${title}", () => { ${check} });\n`;
  const compilerOptions = { outDir: "build", module: "node16", skipLibCheck: true, lib: ["es2020"], types: ["node"] };
  const { outcome, reason, scenarios } = await build({
    setup: vitest.setup,
    base: {
      ".gitignore": "build\n",
      "package.json": JSON.stringify({ scripts: { pretest: "tsc", test: "node --test build/test/*.js" } }),
      "tsconfig.json": JSON.stringify({ compilerOptions }),
      "src/index.ts": "export {};\n",
      "test/old.ts": testOf("old", "", "assert.ok(1);"),
    },
    tests: {
      "test/total.ts": testOf(
        "adds up the cart",
        'import { total } from "../src/total";',
        "assert.equal(total(3, 4), 7);",
      ),
    },
    code: { "src/total.ts": "export const total = (a: number, b: number): number => a + b;\n" },
  });
  expect({ outcome, reason }).toEqual({ outcome: "pass" });
  expect(scenarios).toMatchObject([{ bite: "fails without the code" }]);
});
