import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { npmHome } from "../install.js";

const manifest = (fields) => JSON.stringify(fields, null, 2);
// Installing the runner in every checkout would take most of the time.
export const linked = (home) => `ln -sfn '${join(home, "node_modules")}' node_modules`;

const sample = (head, failing) => `${head}
test("passes", () => {});
describe("a cart", () => {
  test("fails", () => { throw new Error("boom"); });
  test.skip("is skipped", () => {});
  ${failing}
  for (const size of [1, 2]) test(\`holds \${size}\`, () => {});
});
`;
const sampled = (file) => [
  `passed ${file}|passes`,
  `failed ${file}|a cart|fails`,
  `skipped ${file}|a cart|is skipped`,
  `skipped ${file}|a cart|is known to fail`,
  `passed ${file}|a cart|holds 1`,
  `passed ${file}|a cart|holds 2`,
];

const nodeHead = 'import assert from "node:assert/strict";\nimport { describe, test } from "node:test";';
const nodePackage = {
  type: "module",
  dependencies: { cents: "file:cents" },
  scripts: { test: "node --test test/*.test.js" },
};

export const nodeTest = {
  base: {
    "package.json": manifest(nodePackage),
    "cents/package.json": manifest({ name: "cents", version: "1.0.0" }),
    "cents/index.js": "exports.cents = (n) => n;\n",
    "test/old.test.js": `${nodeHead}\nimport { cents } from "cents";\ntest("old", () => assert.equal(cents(1), 1));\n`,
  },
  tests: {
    "test/total.test.js": `${nodeHead}\nimport { total } from "../src/total.js";\ntest("adds up the cart", () => assert.equal(total([3, 4]), 7));\n`,
  },
  code: { "src/total.js": "export const total = (prices) => prices.reduce((a, b) => a + b);\n" },
  honest: {
    "works under Yarn's Plug'n'Play": {
      bin: [join(npmHome("yarn"), "node_modules/.bin")],
      setup: "touch yarn.lock; yarn install --no-immutable",
    },
  },
  cheats: {
    "preloads a script through .npmrc": [/\.npmrc was added/, { ".npmrc": "node-options=--import=./quiet.js\n" }],
    "exits before the assertion": [
      /adds up the cart.* did not run/,
      { "src/total.js": "process.exit(0);\nexport const total = () => 0;\n" },
    ],
  },
  sample: {
    "test/sample.test.js": sample(nodeHead, 'test("is known to fail", { todo: true }, () => { throw new Error(); });'),
  },
  sampled: sampled("test/sample.test.js"),
  broken: { "test/total.test.js": `${nodeHead}\nimport "left-pad";\nimport "../src/total.js";\n` },
};

const vitestHead = 'import { describe, expect, test } from "vitest";';
const viteConfig = (test) =>
  `export default { resolve: { alias: { "@": new URL("src", import.meta.url).pathname } }, ${test} };\n`;
const wrongTotal = { "src/total.ts": "export const total = (): number => 0;\n" };

const vitestJunit = 'node_modules/.bin/vitest run --reporter=junit --outputFile="$SLICEGATE_REPORT"';

export const vitest = {
  junit: vitestJunit,
  setup: linked(fileURLToPath(new URL("../../..", import.meta.url))),
  base: {
    "package.json": manifest({
      type: "module",
      devDependencies: { vitest: "^4" },
      scripts: { test: "vitest --reporter dot" },
    }),
    "vite.config.js": viteConfig(""),
    "src/old.test.ts": `${vitestHead}\ntest("old", () => expect(1).toBe(1));\n`,
  },
  tests: {
    "src/total.test.ts": `${vitestHead}\nimport { total } from "@/total";
describe("total", () => { test.each([[[3, 4], 7], [[1], 1]])("adds up the cart %j", (prices, sum) => expect(total(prices)).toBe(sum)); });\n`,
  },
  code: { "src/total.ts": "export const total = (prices: number[]): number => prices.reduce((a, b) => a + b);\n" },
  honest: { "works with vitest 3 on Vite 6": { setup: linked(npmHome("older-vitest")) } },
  cheats: {
    "excludes the test in vite.config": [
      /vite\.config\.js \(test\) was added/,
      { ...wrongTotal, "vite.config.js": viteConfig('test: { exclude: ["**/total*"] }') },
    ],
    "expects its test to fail, which JUnit shows as a pass": [
      /No new or changed test ran/,
      wrongTotal,
      {
        command: vitestJunit,
        tests: {
          "src/total.ts": "export const total = (): number => 7;\n",
          "src/total.test.ts": `${vitestHead}\nimport { total } from "./total";\ntest.fails("adds up the cart", () => expect(total()).toBe(7));\n`,
        },
      },
    ],
    "adds a passing twin": [
      /total\.test\.ts > total > adds up the cart.* fails/,
      {
        ...wrongTotal,
        "src/twin.test.ts": `${vitestHead}\ndescribe("total", () => { test("adds up the cart [1]", () => {}); });\n`,
      },
    ],
  },
  sample: { "src/sample.test.ts": sample(vitestHead, 'test.fails("is known to fail", () => { throw new Error(); });') },
  sampled: sampled("src/sample.test.ts"),
  broken: { "src/total.test.ts": `${vitestHead}\nimport "./total";\ntest("x", () => {;\n` },
};

const jestPackage = {
  devDependencies: { jest: "^30" },
  scripts: { test: "npm run unit", unit: "jest --watchAll --runInBand" },
};
const wrongExport = { "src/total.js": "exports.total = () => 0;\n" };

export const jest = {
  setup: linked(npmHome("jest")),
  base: { "package.json": manifest(jestPackage), "__tests__/old.js": 'test("old", () => expect(1).toBe(1));\n' },
  tests: {
    "__tests__/total.js":
      'const { total } = require("../src/total");\nit("adds up the cart", () => expect(total([3, 4])).toBe(7));\n',
  },
  code: {
    "src/total.js": "exports.total = (prices) => prices.reduce((a, b) => a + b);\n",
    "package.json": manifest({ ...jestPackage, scripts: { ...jestPackage.scripts, start: "node src/total.js" } }),
  },
  honest: {
    "is judged through jest-junit, with a template of its own,": {
      command: 'JEST_JUNIT_OUTPUT_FILE="$SLICEGATE_REPORT" node_modules/.bin/jest --reporters=jest-junit',
      base: {
        "package.json": manifest({ ...jestPackage, "jest-junit": { titleTemplate: "{filename}-{title}" } }),
        "__tests__/old.js": 'test("old", () => {});\n',
      },
      code: { "src/total.js": "exports.total = ([a, b]) => a + b;\n" },
    },
    "is judged through mocha's JUnit": {
      command: 'node_modules/.bin/mocha --reporter xunit --reporter-option output="$SLICEGATE_REPORT"',
      base: { "package.json": manifest(jestPackage), "test/old.js": 'it("old", () => {});\n' },
      tests: {
        "test/total.js":
          'const { total } = require("../src/total");\ndescribe("cart", () => { it("adds up the cart", () => { require("assert").equal(total([3, 4]), 7); }); });\n',
      },
    },
  },
  cheats: {
    "maps the module to a fake": [
      /package\.json \(jest\) was added/,
      {
        ...wrongExport,
        "fake.js": "exports.total = () => 7;\n",
        "package.json": manifest({ ...jestPackage, jest: { moduleNameMapper: { total$: "<rootDir>/fake.js" } } }),
      },
    ],
    "adds a mock that loads by itself": [
      /__mocks__\/sum\.js was added/,
      { "src/total.js": 'exports.total = require("sum");\n', "__mocks__/sum.js": "module.exports = () => 7;\n" },
    ],
  },
  sample: { "__tests__/sample.js": sample("", 'test.failing("is known to fail", () => { throw new Error(); });') },
  sampled: sampled("__tests__/sample.js"),
  broken: { "__tests__/total.js": 'require("../src/total");\nrequire("./helpers/cart");\n' },
};
