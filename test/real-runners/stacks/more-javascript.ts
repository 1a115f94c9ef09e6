import { npmHome } from "../install.js";
import { linked } from "./javascript.js";

const sum = "exports.total = (prices) => prices.reduce((a, b) => a + b);\n";
const SAMPLE = "test/sample.test.js";
const placed = (...lines) => lines.map((line) => line.replace(" ", ` ${SAMPLE}|`));

/** `head` brings in `test`, and `check(a, b)` is the body of a test that compares the two. */
function stack({ script, runner, version = "*", home = "more-runners", head, check, sample, sampled, files, ...more }) {
  const test = (title, ...compared) => `test("${title}", ${check(...compared)});\n`;
  const needsTotal = `${head}\nconst { total } = require("../src/total");\n`;
  return {
    setup: linked(npmHome(home)),
    base: {
      "package.json": JSON.stringify({ devDependencies: { [runner]: version }, scripts: { test: script } }),
      "test/old.test.js": `${head}\n${test("old", 1, 1)}`,
      ...files,
    },
    tests: { "test/total.test.js": needsTotal + test("adds up the cart", "total([3, 4])", 7) },
    code: { "src/total.js": sum },
    cheats: {},
    sample: { [SAMPLE]: `${head}\n${test("passes", 1, 1)}${test("fails (a+b)", 1, 2)}${sample}\n` },
    sampled: placed("passed passes", "failed fails (a+b)", ...sampled),
    broken: { "test/total.test.js": `${head}\nrequire("./helpers/cart");\nrequire("../src/total");\n` },
    ...more,
  };
}

const withAssert = (a, b) => `() => require("assert").equal(${a}, ${b})`;
const withExpect = (a, b) => `() => { expect(${a}).toBe(${b}); }`;
const mochaProject = {
  runner: "mocha",
  head: "const test = it;",
  check: withAssert,
  sample: `describe("a cart", () => { it.skip("waits", () => {}); });
describe("a shop", () => { before(() => { throw new Error("shut"); }); it("opens", () => {}); });`,
  sampled: ["skipped a cart|waits", "failed a shop|opens"],
};

export const mocha = stack({
  ...mochaProject,

  files: {
    "package.json": JSON.stringify({
      devDependencies: { mocha: "*" },
      scripts: { test: "cross-env TZ=UTC c8 -r text npm run unit -- --bail", unit: "A=1 mocha -R tap test/" },
    }),
  },
});

export const olderMocha = stack({ ...mochaProject, home: "older-runners", script: "mocha --bail" });

export const mochaBehindIstanbul = stack({
  ...mochaProject,
  home: "older-runners",
  script: "istanbul cover node_modules/mocha/bin/_mocha",
});

export const wrappedMocha = stack({
  ...mochaProject,
  script: "sh scripts/test.sh",
  files: { "scripts/test.sh": "set -e\nnode_modules/.bin/mocha test/\n" },
});

export const ava = stack({
  runner: "ava",
  script: "cross-env NODE_OPTIONS=--no-warnings ava --fail-fast",
  head: 'const test = require("ava");',
  check: (a, b) => `(t) => t.is(${a}, ${b})`,
  sample: 'test.skip("waits", () => {});\ntest.failing("is known to fail", (t) => t.fail());',
  sampled: ["skipped waits", "skipped is known to fail"],
});

export const tape = stack({
  runner: "tape",
  script: "tape 'test/*.js' | cat",
  head: 'const test = require("tape");',
  check: (a, b) => `(t) => { t.equal(${a}, ${b}); t.end(); }`,
  sample: `test("throws", () => { throw new Error("boom"); });
test("a cart", (t) => { t.test("is empty", (inner) => inner.end()); t.end(); });
test.skip("waits", () => {});`,
  sampled: ["failed throws", "passed a cart", "passed a cart|is empty", "skipped waits"],
});

const tapProject = {
  runner: "tap",
  head: 'const { test } = require("tap");',
  check: (a, b) => `async (t) => { t.equal(${a}, ${b}); }`,
  sample: `test("a cart", async (t) => { await t.test("is empty", async (inner) => inner.pass()); });
test("waits", { skip: true }, () => {});`,
  sampled: ["passed a cart", "passed a cart|is empty", "skipped waits"],
  runsWholeFiles: true,
};
export const tap = stack({ ...tapProject, script: "tap --allow-empty-coverage --allow-incomplete-coverage test/*.js" });
export const olderTap = stack({ ...tapProject, home: "older-runners", version: "^16", script: "tap --no-coverage" });

export const borp = stack({
  runner: "borp",
  script: "borp --coverage",
  head: 'const { test } = require("node:test");',
  check: withAssert,
  sample: "",
  sampled: [],
  runsWholeFiles: true,
});

export const bun = stack({
  runner: "bun",
  script: "bun test",
  head: 'import { describe, expect, test } from "bun:test";',
  check: withExpect,
  sample: 'describe("a cart", () => describe("when new", () => { test.todo("waits"); }));',
  sampled: ["skipped a cart|when new|waits"],
});

export const playwright = stack({
  runner: "@playwright/test",
  script: "playwright test --workers 1",
  head: 'const { expect, test } = require("@playwright/test");',
  check: withExpect,
  sample: 'test.describe("a cart", () => { test.fixme("waits", () => {}); });',
  sampled: ["skipped a cart|waits"],
});
