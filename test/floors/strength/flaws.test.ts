import { describe, expect, test } from "vitest";
import { factsOf } from "./support.js";

describe("a test", () => {
  const js = (body, top = "") => [
    "test/a.test.js",
    `import { total } from "../a.js";\n${top}\ndescribe("g", () => { test("should", (t) => { ${body} }); });`,
  ];
  const py = (body, parameters = "") => [
    "tests/test_a.py",
    `from a import total\ndef test_fails(${parameters}):\n  ${body}`,
  ];
  const go = (body) => ["a_test.go", `package a\nimport "testing"\nfunc TestA(t *testing.T) { ${body} }`];
  const rb = (body, top = "") => [
    "spec/a_spec.rb",
    `require "a"\nRSpec.describe Cart do\n${top}\nit "a" do\n${body}\nend\nend`,
  ];
  const rs = (body) => [
    "src/lib.rs",
    `fn total() -> u8 { assert!(true); 1 }\n#[cfg(test)]\nmod tests { use super::*; #[test] fn a() { ${body} } }`,
  ];
  const java = (body) => [
    "src/test/java/ATest.java",
    `import org.junit.Test;\nclass ATest { @Test void shouldAdd() throws Exception { ${body} } }`,
  ];
  const helpers = {
    "test/helpers.js": "export const costs = (n) => assert.equal(n, 7);",
    "shop/testing.py": "def same(a, b):\n  assert a == b\n",
    "b_test.go": 'package a\nfunc same(t *testing.T, n int) { t.Fatal("no") }',
  };
  const [silent, apart] = ["asserts nothing", "never reaches product code"];

  test.each([
    ["does nothing", ...js("", "beforeEach(() => total().length);")],
    ["does nothing", ...js("expect(true).toBe(true);", "beforeEach(() => total());")],
    [undefined, ...js("if (!total()) expect(true).toBe(false);")],
    [undefined, "test/a.test.js", 'test("a", async ({ page }) => expect(page).toHaveTitle("Shop"));'],
    [undefined, ...js("const ok = total(); assert.equal(ok, true);")],
    [undefined, ...js("expect(equal(1, 1)).toBe(1);")],
    [silent, ...js("const sum = total();", 'test("b", () => { const sum = assert.ok(total()); });')],
    [silent, ...js("total();")],
    [silent, ...js("const expected = 7; total();")],
    [silent, ...js("expect(total());")],
    [silent, ...js("return total().then((sum) => assert.equal(sum, 7)).catch(() => {});")],
    [undefined, ...js("total().then((sum) => assert.equal(sum, 7)).catch(finish);")],
    [silent, ...js("for (const n of []) assert.equal(total(n), 7);")],
    [undefined, ...js("const { getByText } = total(); getByText(7);")],
    [silent, ...js("try { assert.equal(total(), 7); } catch {}")],
    [silent, ...js("run();", "const run = () => total();")],
    [apart, ...js("const fake = t.mock.fn(() => 7); assert.equal(fake(), 7);")],
    [apart, ...js("assert.equal(sum(3, 4), 7);", "function sum(a, b) { return a + b; }")],
    [undefined, ...js("costs(total());", 'import { costs } from "./helpers.js";')],
    [undefined, ...js("expect(7).toBe(7);", 'import expect from "./helpers.js";')],
    [undefined, ...js("same(total(), 7);", 'import { equal as same } from "node:assert";')],
    [undefined, ...js("try { total(); } catch (error) { assert.ok(error); }")],
    [undefined, ...js('assert.equal(execSync("shop"), "7");')],
    [undefined, ...js("assert.equal(sum, 7);", "let sum = 0;\nbeforeEach(() => { sum += total(); });")],
    ["does nothing", ...py("assert True", "cart")],
    [undefined, ...py("ok = total()\n  assert ok is True")],
    [silent, ...py("try:\n    assert total() == 7\n  except NotImplementedError:\n    pass")],
    [undefined, ...py("try:\n    assert total() == 7\n  except NotImplementedError:\n    pytest.skip()")],
    [silent, ...py("total()")],
    [silent, ...py("checkout(total())")],
    [silent, ...py("with suppress(Exception):\n    assert total() == 7")],
    [undefined, ...py("from shop.testing import same\n  same(total(), 7)")],
    [silent, ...py("try:\n    assert total() == 7\n  except Exception:\n    pass")],
    [apart, ...py("n = 7\n  assert n == 7")],
    [undefined, ...py("assert cart.total == 7", "cart")],
    [undefined, ...py("with pytest.raises(ValueError):\n    total()")],
    [silent, ...go("Total()")],
    [apart, ...go('n := 7; if n != 7 { t.Fatal("no") }')],
    [undefined, ...go("is := is.New(t); is.Equal(Total(), 7)")],
    [undefined, ...go("same(t, Total())")],
    [silent, ...rb("Cart.new.total")],
    ["does nothing", ...rb("expect(7).to eq(7)")],
    [apart, ...rb("n = 7\nexpect(n).to eq(7)")],
    [undefined, ...rb("expect(cart.total).to eq(7)", "let(:cart) { described_class.new }")],
    [undefined, ...rb("is_expected.to be_empty")],
    [silent, ...rs("total(); assert!(true);")],
    [undefined, ...rs("let ok = total() > 0; assert_eq!(ok, true);")],
    [apart, ...rs("let n = 7; assert_eq!(n, 7);")],
    [undefined, ...rs("assert_eq!(total(), 1);")],
    [undefined, ...rs("assert_eq!(super::total(), 1);")],
    [silent, ...java("Cart.total();")],
    [apart, ...java("int n = 7; assertEquals(7, n);")],
    [undefined, ...java("assertEquals(7, new Cart().total());")],
  ])("has the flaw %s in %s: %s", async (flaw, path, text) => {
    expect((await factsOf(helpers, { [path]: text })).flawedTests.map((each) => each.flaw)).toEqual(flaw ? [flaw] : []);
  });

  const CODE = "export const total = () => ({ sum: 7 });";
  test.each([
    [true, "console.log(total().sum);", {}],
    [true, "const { sum } = total(); console.log(sum);", {}],
    [false, "schema.parse(total());", {}],
    [false, "total();", { "a.js": "export const total = () => crash();" }],
  ])("that asserts nothing fails only by chance if it calls just new code: %s, %s", async (isChance, body, before) => {
    const [path, text] = js(body);
    const [{ failsOnlyByChance = false }] = (await factsOf(before, { [path]: text, "a.js": CODE })).flawedTests;
    expect(failsOnlyByChance).toBe(isChance);
  });
});
