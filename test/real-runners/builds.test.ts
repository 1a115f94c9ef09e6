// Projects whose tests load something other than the source as it stands.
import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { whyUnloaded } from "../../src/runners/load-cause.js";
import { listed, runFiles } from "../runners/support.js";
import { treeOf } from "../support/repo.js";
import { npmHome } from "./install.js";
import { linked } from "./stacks/javascript.js";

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
  expect(await whyUnloaded(unloaded[0], treeOf(files))).toEqual({ missing: ["other types", "total"] });
  expect(listed(await runFiles(files, { prepare, probe: { untilFailure: true } }))).toEqual(["failed a.test.ts|adds"]);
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
