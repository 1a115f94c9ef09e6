import { expect, test } from "vitest";
import { onlyAddsTests } from "../../src/floors/lock/additions.js";
import { localShop, quickSettings } from "../laptop/local.js";

test("a wrapped import may gain a name, and may not lose one", async () => {
  const file = (names, more = "") => `import {\n  ${names}\n} from "../a.js";\ntest("a", () => a());\n${more}`;
  const added = 'test("b", () => b());\n';
  expect(await onlyAddsTests("a.test.js", file("a"), file("a,\n  b", added))).toBe(true);
  expect(await onlyAddsTests("a.test.js", file("a"), file("b", added))).toBe(false);
});

test("a builder's added test may be what reaches a threshold that the test command sets", async () => {
  const threshold = "[ ! -f src/stock.js ] || [ -f test/more.test.js ]";
  const code = ({ honest, slice, write, testFor }) => {
    honest();
    write("test/more.test.js", testFor({ ...slice, scenario: "no bins", call: "stock([])", value: 0 }));
  };
  const settings = { test: { command: `${quickSettings.test.command} && { ${threshold}; }` } };
  const { outcome, reason } = await localShop({ agent: { code }, settings }).run();
  expect(outcome, reason).toBe("pass");
});
