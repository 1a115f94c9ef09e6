import fc from "fast-check";
import { expect, test } from "vitest";
import { detectProject } from "../../src/runners/detect.js";
import { partsOf } from "../../src/runners/shell-words.js";
import { treeOf } from "../support/repo.js";

const manifest = (scripts, more) => JSON.stringify({ scripts, ...more });
const detect = (files) => detectProject(treeOf(files), {}, []);

test.each([
  [{ test: "npm run lint && vitest run", lint: "eslint ." }, ["npm run lint"]],
  [{ test: "xo && jest && tsd", lint: "xo" }, ["npx -c 'xo'", "npx -c 'tsd'"]],
  [{ test: "tsc && ! grep -r TODO src | cat && jest" }, ["npx -c 'tsc && ! grep -r TODO src | cat'"]],
  [{ test: "jest; export A=1 && (cd a && x) || y" }, ["npx -c 'export A=1 && (cd a && x) || y'"]],
  [{ test: "jest && cd a && x" }, ["npx -c 'cd a && x'"]],
  [{ pretest: "npm run build", test: "jest", posttest: "size", build: "tsc" }, ["npm run pretest", "npm run posttest"]],
  [{ test: 'pnpm run "/^test:.*/"', "test:lint": "eslint .", "test:unit": "jest", x: "y" }, ["npm run test:lint"]],
  [{ test: "run-s test:*", "test:lint": "eslint .", "test:unit": "jest" }, ["npm run test:lint"]],
  [{ test: "jest", check: "tsc && npm test", build: "vite build" }, ["npm run build", "npx -c 'tsc'"]],
  [{ test: "nyc jest && nyc report | coveralls", build: "tsc -w", lint: "eslint . && npm publish" }, []],
  [
    { test: "jest", check: "npm run types && npm run lint", lint: "eslint .", types: "tsc" },
    ["npm run types", "npm run lint"],
  ],
  [{ test: "jest", check: "npm run lint && knip", lint: "eslint ." }, ["npm run lint", "npm run check"]],
  [{ test: "karma start", pretest: "eslint ." }, ["npm run pretest"]],
])("the checks of %j", async (scripts, checks) => {
  expect((await detect({ "package.json": manifest(scripts) })).checks).toEqual(checks);
});

test("a workspace's checks run from the root, and once", async () => {
  const found = await detect({
    "pnpm-lock.yaml": "",
    "package.json": manifest({ test: "pnpm -r test", build: "pnpm -r build", format: "prettier -w ." }),
    "a b/package.json": manifest({ test: "vitest", build: "tsc", lint: "eslint ." }),
  });
  expect(found).toMatchObject({
    checks: ["pnpm run build", "(cd 'a b' && pnpm run lint)"],
    howToTest: "(cd 'a b' && pnpm test)",
    format: "pnpm run format",
  });
});

test.each([
  [{ "go.mod": "", ".golangci.yml": "" }, ["go vet ./...", "golangci-lint run"]],
  [{ "Cargo.toml": "[package]" }, ["cargo check --workspace --all-targets"]],
  [{ "pyproject.toml": '[tool.ruff.lint]\n[tool.mypy]\nfiles = ["src"]' }, ["ruff check .", "mypy"]],
  [{ "pyproject.toml": "[project]" }, []],
  [{ Gemfile: "", ".rubocop.yml": "" }, ["bundle exec rubocop"]],
])("the checks beside %j", async (files, checks) => {
  expect((await detect(files)).checks).toEqual(checks);
});

test("a script is cut between its commands, and never inside one", () => {
  const part = fc.constantFrom("a", "! b | c", "(d && e)", "if f; then g && h; fi", "i 'j && k'", "l $(m; n) 2>&1");
  const sign = fc.constantFrom(" && ", "; ", "\n", " &&\n");
  fc.assert(
    fc.property(fc.array(part), sign, (parts, between) => void expect(partsOf(parts.join(between))).toEqual(parts)),
    { seed: 1 },
  );
});
