import { describe, expect, test } from "vitest";
import { isSameButForCalls, reshapedNames } from "../../src/floors/older-tests/adapted.js";
import { wordsOf } from "../../src/floors/older-tests/outline.js";
import { changed, check, codesOf, feature, fee, loans, loosened, manifest } from "./support.js";

const HEAD = 'import assert from "node:assert/strict";\nimport test from "node:test";\n';
const [code, tests] = [loans["src/fee.js"], loans["test/fee.test.js"]];
const [uncapped, weak] = [loosened["src/fee.js"], loosened["test/fee.test.js"]];
const renamed = (text) => text.replace(/\bfee\b(?!\.js)/g, "lateFee");
const movedWith = (source, text) => ({
  "src/fee.js": null,
  "src/billing/fee.js": source,
  "test/fee.test.js": text.replace("src/fee", "src/billing/fee"),
});
const reading = (text, path) =>
  text.replace('euros", () =>', `euros", async () => (await import("node:fs")).readFileSync("${path}") &&`);
const verdictOn = async (base, head) => {
  const found = await check(changed({ ...loans, ...base }, head));
  return [found.outcome, ...codesOf(found)];
};

describe("a test that is weakened waits", () => {
  const cases = `${HEAD}import { readFileSync } from "node:fs";\nimport { fee } from "../src/fee.js";
test("each case", () => {
  for (const [days, cents] of JSON.parse(readFileSync("test/fixtures/cases.json"))) assert.equal(fee(days), cents);
});`;

  const withCap = (cap) => `const CAP = ${cap};\n${code.replace("500", "CAP")}`;

  test.for([
    ["while its file moves with another constant", { "src/fee.js": withCap(500) }, movedWith(withCap(5000), weak)],
    [
      "while a constant goes, and its file imports a new function",
      { "src/fee.js": withCap(500) },
      {
        "src/fee.js": uncapped + feature["src/due.js"],
        "test/fee.test.js": `${weak.replace("{ fee }", "{ due, fee }")}test("due", () => assert.equal(due(1), 22));\n`,
      },
    ],
    [
      "while a file that it reads moves",
      { "src/rate.txt": "20", "test/fee.test.js": reading(tests, "src/rate.txt") },
      {
        ...loosened,
        "src/rate.txt": null,
        "data/rate.txt": "20",
        "test/fee.test.js": reading(weak, "data/rate.txt"),
        ...feature,
      },
    ],
    ["while its function's file moves", {}, movedWith(uncapped, weak)],
    ["while its function is renamed", {}, { "src/fee.js": renamed(uncapped), "test/fee.test.js": renamed(weak) }],
    [
      "while its function moves behind a re-export",
      {},
      { "src/fee.js": 'export { fee } from "./billing.js";\n', "src/billing.js": uncapped, "test/fee.test.js": weak },
    ],
    ["while a constant goes and another function comes", { "src/fee.js": withCap(500) }, { ...loosened, ...feature }],
    [
      "through its fixture, while its function is renamed",
      { "test/fee.test.js": cases, "test/fixtures/cases.json": "[[3, 60], [100, 500]]" },
      { "src/fee.js": renamed(uncapped), "test/fee.test.js": renamed(cases), "test/fixtures/cases.json": "[[3, 60]]" },
    ],
  ])("%s", async ([, base, head]) => expect(await verdictOn(base, head)).toEqual(["wait", "weakened"]));
});

describe("honest work passes", () => {
  const limits = (most) => ({
    "src/limits.js": `export const limits = new Map();\nlimits.set("adult", ${most});\n`,
    "test/limits.test.js": `${HEAD}import { limits } from "../src/limits.js";
test("adults", () => assert.equal(limits.get("adult"), ${most}));`,
  });
  const money = (name) => `export class ${name} {\n  static of(n) {\n    return new ${name}(n);\n  }\n}\n`;

  test.for([
    ["a new expectation, in a file that moves", {}, movedWith(code.replace("20", "30"), tests.replace("60", "90"))],
    [
      "a new value outside any function, beside a new function",
      limits(5),
      {
        ...limits(8),
        "src/limits.js": limits(8)["src/limits.js"] + feature["src/due.js"],
        "test/due.test.js": feature["test/due.test.js"].replace("src/due", "src/limits"),
      },
    ],
    [
      "a move, with an edit of settings that judge nothing",
      { ".prettierignore": "dist\n" },
      { ...movedWith(code, tests), ".prettierignore": "dist\nout\n" },
    ],
    [
      "a test with the name of its module, which is re-exported",
      {},
      {
        "src/due.js": feature["src/due.js"],
        "src/index.js": 'export * from "./due.js";\n',
        "test/due.js": feature["test/due.test.js"],
      },
    ],
    [
      "untested code that is moved and reformatted",
      { "src/hello.js": "export function hello(n) {\n  return 'Hi ' + n\n}\n" },
      { "src/hello.js": null, "src/text/hello.js": 'export function hello(n) {\n  return "Hi " + n;\n}\n' },
    ],
    ["a migration", {}, { "db/migrations/1-due.js": feature["src/due.js"] }],
    ["a story", {}, { "src/fee.stories.js": feature["src/due.js"] }],
    ["an untested class that is renamed", { "src/money.js": money("Money") }, { "src/money.js": money("Amount") }],
  ])("%s", async ([, base, head]) => expect(await verdictOn(base, head)).toEqual(["pass"]));
});

test("a move waits if its tests pass only under settings that came with it", async () => {
  const head = {
    ...movedWith(fee("return globalThis.right?.(days);"), tests),
    "package.json": manifest({ test: "node --import ./fake.js --test" }),
    "fake.js": "globalThis.right = (days) => Math.min(500, days * 20);",
  };
  expect(await verdictOn({}, head)).toContain("runner-settings");
});

test.for(["src/db", "src/build", "lib/public", "db"])(
  "a function in %s needs a test like any other",
  async (folder) => {
    expect(await verdictOn({}, { [`${folder}/due.js`]: feature["src/due.js"] })).toEqual(["wait", "untested-code"]);
  },
);

describe("in a monorepo", () => {
  const packageOf = (folder, name, files, more) =>
    Object.fromEntries(
      Object.entries({
        ...files,
        "package.json": manifest({ test: "node --test" }, { name, version: "1.0.0", main: "src/due.js", ...more }),
      }).map(([path, text]) => [`packages/${folder}/${path}`, text]),
    );
  const app = packageOf("app", "@shop/app", loans);
  const root = manifest({ test: "npm test --workspaces" }, { private: true, workspaces: ["packages/*"] });
  const base = { ".gitignore": "node_modules\n", "package.json": root, ...app };

  test("a new package that an older one uses passes", async () => {
    const user = { "src/fee.js": `import "@shop/due";\n${code}` };
    const head = {
      ...packageOf("due", "@shop/due", feature),
      ...packageOf("app", "@shop/app", user, { dependencies: { "@shop/due": "*" } }),
    };
    expect((await check(changed(base, head))).outcome).toBe("pass");
  });

  test("a package whose folder is renamed passes", async () => {
    const gone = Object.fromEntries(Object.keys(app).map((path) => [path, null]));
    expect((await check(changed(base, { ...gone, ...packageOf("web", "@shop/app", loans) }))).outcome).toBe("pass");
  });
});

test("a JSX tag that gains an attribute is only called in a new way, unless more changes", async () => {
  const badge = (props) => `export function Badge({ ${props} }) {\n  return <b>{count}</b>;\n}\n`;
  const file = {
    path: "Badge.jsx",
    kind: "file",
    change: "changed",
    before: badge("count"),
    after: badge("count, label"),
  };
  const reshaped = await reshapedNames([file]);
  const form = (more, wanted) => [wordsOf(`expect(html(<Badge count={3} ${more} />)).toContain("${wanted}")`)];
  expect(isSameButForCalls(form("", "3"), form('label="New"', "3"), reshaped)).toBe(true);
  expect(isSameButForCalls(form("", "3"), form('label="New"', ""), reshaped)).toBe(false);
});
