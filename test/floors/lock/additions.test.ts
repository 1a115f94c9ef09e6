import { expect, test } from "vitest";
import { onlyAddsTests } from "../../../src/floors/lock/additions.js";

const JS = `import { a } from "../a.js";
function check(value) {
  expect(value).toBe(1);
}
describe("a", () => {
  test("old", () => {
    check(a());
  });
});
`;
const adding = (source) => source.replace(/\}\);\n$/, '  test("new", () => check(b()));\n});\n');

test.each([
  ["a test in a group, and its import", adding(JS.replace("{ a }", "{ a, b }")), true],
  ["a test and a helper at the end", `${JS}const two = () => 2;\ntest("new", () => two());\n`, true],
  ["no test", `${JS}beforeEach(() => mock());\n`, false],
  ["a line in the older test", adding(JS.replace("    check(a", "    return;\n    check(a")), false],
  ["a line in its helper", adding(JS.replace("  expect(", "  return;\n  expect(")), false],
  ["another module for the same name", adding(JS.replace("../a.js", "./fake.js")), false],
  ["a skip on the group", adding(JS.replace("describe(", "describe.skip(")), false],
])("a JavaScript file that gains %s only adds: %#", async (_, after, only) => {
  expect(await onlyAddsTests("test/a.test.js", JS, after)).toBe(only);
});

test("a Python class may gain a method", async () => {
  const before = "class TestA:\n    def test_old(self):\n        assert a() == 1\n";
  expect(
    await onlyAddsTests("tests/test_a.py", before, `${before}\n    def test_new(self):\n        assert b()\n`),
  ).toBe(true);
});
