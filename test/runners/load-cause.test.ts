import { describe, expect, test } from "vitest";
import { whyUnloaded } from "../../src/runners/load-cause.js";
import { OTHER_SHAPE } from "../../src/runners/load-causes/reshaped.js";
import { syntaxOf } from "../../src/source/read.js";
import { treeOf } from "../support/repo.js";

const tooFew = "not enough arguments in call to time.Unix";

describe("why a file did not load", () => {
  const project = {
    "package.json": '{ "name": "shop", "exports": "./src/old.js", "dependencies": { "zod": "4" } }',
    "tsconfig.json": '{ // aliases\n "compilerOptions": { "paths": { "@app/*": ["src/*"] } } }',
    "src/old.js": 'export const old = 1; export * from "./more.js";',
    "src/more.ts": "export function more() {}",
    "test/helper.js": 'export * from "../src/deep.js";',
    "shop/__init__.py": "",
    "go.mod": "module example.com/shop",
  };
  const why = (path, text, message = "", planned = []) =>
    whyUnloaded({ path, message }, treeOf({ ...project, [path]: text }), planned);
  const js = "test/a.test.js";

  test.each([
    [js, 'import "../src/new.js"; import "zod"; import "node:fs";', "", "src/new.js"],
    [js, 'import { old, more, fresh } from "../src/old.js";', "", "fresh in src/old.js"],
    [js, 'import { fresh } from "shop";', "", "fresh in src/old.js"],
    [js, 'const { a } = require("@app/new");', "", "src/new"],
    [js, 'import "./helper.js";', "", "src/deep.js"],
    ["tests/test_a.py", "", "No module named 'shop.cart'", "shop.cart"],
    ["tests/test_a.py", "", "cannot import name 'cart' from 'shop'", "shop.cart"],
    ["tests/test_cart.py", "", "No module named 'cart'", "cart"],
    ["spec/a_spec.rb", "", "NameError: uninitialized constant Cart", "Cart"],
    ["a_test.go", "", "c.Add undefined (type Cart has no field or method Add)", "c.Add"],
    ["a_test.go", "", "On(1, 2).Add undefined (type *Cart has no field or method Add)", "On(1, 2).Add"],
    ["a_test.go", "", "no required module provides package example.com/shop/cart; to add it:", "example.com/shop/cart"],
    ["a_test.go", "package a\nfunc T() { k := 1; _ = Map{k: 2} }", "declared and not used: k\nundefined: Map", "Map"],
    ["a_test.go", "", "cannot use c as I value in argument to G: C does not implement I (missing method M)", "M"],
    ["a_test.go", 'import "time"', `undefined: New\n${tooFew} have (unknown type)`, "New"],
    ["tests/a.rs", "", "E0432: unresolved import `shop::cart`;\nE0282: type annotations needed", "shop::cart"],
    ["src/test/A.java", "package com.shop;", "package com.shop.cart does not exist", "com.shop.cart"],
  ])("%s: %s%s is an honest red", async (path, text, message, missing) => {
    expect(await why(path, text, message)).toEqual({ missing: [missing] });
  });

  test.each([
    [js, 'import "../src/new.js"; import "left-pad";', "", /left-pad/],
    [js, 'import "../src/new.js"; import "zod";', "Cannot find package 'zod'", /not installed/],
    [js, 'import "../src/new.js"; import "./absent.js";', "", /not project code/],
    [js, 'import "../src/new.js"; (', "SyntaxError: Unexpected end of input", /syntax error/],
    [js, 'import "../src/new.js"; (', "Failed to parse source for import analysis", /syntax error/],
    [js, 'import "node:test"; import "../src/new.js"; (', "test failed", /syntax error: SyntaxError: Unexpected end/],
    [js, 'import "../src/new.js"; throw new Error();', "", /throws/],
    [js, 'import { old } from "../src/old.js"; old();', "", /exists/],
    ["tests/test_a.py", "", "No module named 'requests'", /requests/],
    ["tests/test_a.py", "", "cannot import name 'x' from 'json'", /not project code/],
    ["a_test.go", "package a\nfunc T() { k := 1; New() }", "declared and not used: k\nundefined: New", /not used/],
    ["a_test.go", 'import "time"', `undefined: New\n${tooFew} have (int64)`, /time.Unix/],
    ["a_test.go", 'import "strings"', "undefined: strings.Nope", /Nope/],
    ["a_test.go", "", "no required module provides package example.org/x; to add it:", /example.org/],
    ["src/test/A.java", "", "cannot find symbol symbol: method assertEquals(int,int)", /assertEquals/],
    ["t/a.t", "", "died", /cannot read/],
  ])("%s: %s%s is not", async (path, text, message, reason) => {
    expect(await why(path, text, message)).toEqual({ other: expect.stringMatching(reason) });
  });

  test.each([
    [js, 'import { old } from "../src/old.js";', "TypeError: old.fresh is not a function", "src/old.js"],
    ["tests/test_a.py", "", "E   AttributeError: type object 'Colour' has no attribute 'TEAL'", "shop/__init__.py"],
    ["tests/test_a.py", "", "E   TypeError: Cart() got an unexpected keyword argument 'tax'", "shop/__init__.py"],
    ["spec/a_spec.rb", "", "NoMethodError: undefined method `rates' for Cart:Class", "lib/cart.rb"],
    ["a_test.go", "", "cannot use 1.5 (untyped float constant) as int value in argument to Fee", "fee.go"],
    ["tests/a.rs", "", "E0277: `Cart` doesn't implement `std::fmt::Display`;", "src/lib.rs"],
    ["src/test/A.java", "", "incompatible types: int cannot be converted to Money", "src/main/Cart.java"],
  ])("%s: %s%s is red only if the plan changes %s", async (path, text, message, code) => {
    const tree = treeOf({ [code]: "", ...project, [path]: text });
    expect(await whyUnloaded({ path, message }, tree, [path, code])).toEqual({ missing: [OTHER_SHAPE] });
    expect(await whyUnloaded({ path, message }, tree, [path, code.replace(/\w+\./, "fresh.")])).toHaveProperty("other");
  });

  describe("in a monorepo with aliases", () => {
    const files = {
      "web/package.json": '{ "dependencies": { "core": "*", "built": "*" } }',
      "web/vite.config.js": 'export default { resolve: { alias: { "@lib": "/src/lib" } } };',
      "web/src/lib/cart.ts": "export class Cart { items: string[] = []; seen?: Promise<void> }",
      "web/src/lib/index.ts": 'export { newCart } from "./cart";',
      "web/src/prisma/index.ts": "",
      "core/package.json": '{ "name": "core", "exports": { ".": "./src/index.js", "./tax/*": "./src/*.js" } }',
      "core/src/index.js": "export const old = 1;",
      "built/package.json": '{ "name": "built", "main": "dist/index.js" }',
    };
    const cause = (text, message, path = "web/a.test.ts") =>
      whyUnloaded({ path, message }, treeOf({ ...files, "web/a.test.ts": text }));
    const cart = 'import { Cart } from "@lib/cart";';
    const lacks = (type) => `a.test.ts:3:7 - error TS2339: Property 'total' does not exist on type '${type}'.\n`;
    const fresh = 'import { fresh } from "core";';

    test.each([
      [fresh, "", "fresh in core/src/index.js"],
      ['import "core/total";', "Cannot find module 'core/total'", "core/total"],
      ['import "core/tax/rates";', "", "core/src/rates.js"],
      ['import "@lib/total";', "", "web/src/lib/total"],
      [cart, lacks("Cart"), "total"],
      ['import { newCart } from "./src/lib";', lacks("Cart<string>"), "total"],
      [cart, "error TS2344: Type 'false' does not satisfy the constraint 'true'.", OTHER_SHAPE],
      [cart, "error TS2554: Expected 0 arguments, but got 1.", OTHER_SHAPE],
    ])("%s%s is an honest red", async (text, message, missing) => {
      expect(await cause(text, message)).toEqual({ missing: [missing] });
    });

    test.each([
      ['import "built";', ""],
      ['import "core/tax/index";', ""],
      ['import "@prisma/client";', ""],
      [cart, lacks("JestMatchers<number>")],
      [cart, lacks("string[]")],
      [cart, lacks("Promise<Cart>")],
      [cart, `${lacks("Cart")}error TS2322: Type 'string' is not assignable to type 'number'.`],
    ])("%s%s is not", async (text, message) => {
      expect(await cause(text, message)).toHaveProperty("other");
    });

    test("a missing export is traced to its test where Node names no file", async () => {
      const message = "SyntaxError: The requested module 'core' does not provide an export named 'fresh'";
      expect(await cause(fresh, message, "")).toEqual({ missing: ["fresh in core/src/index.js"] });
      expect(await cause("", message, "")).toHaveProperty("other");
    });
  });

  test("a planned file that a test reads or runs as it loads is missing code, until it exists", async () => {
    const planned = ["src/rates.json", "src/old.js"];
    expect(await why(js, 'read("../src/rates.json");', "", planned)).toEqual({ missing: ["src/rates.json"] });
    expect(await why(js, 'run("src/old.js"); // src/rates.json', "", planned)).toHaveProperty("other");
  });

  test("a file that only the grammar rejects is judged by its imports", async () => {
    const misread = 'export const f = async () => actual<typeof import("node:fs")>("node:fs",);';
    expect((await syntaxOf("a.ts", misread)).hasError).toBe(true);
    const files = { "a.test.ts": `import { f, fresh } from "./a.js";\n${misread}`, "a.ts": misread };
    for (const message of [
      "test failed",
      "SyntaxError: The requested module './a.js' does not provide an export named 'fresh'",
    ])
      expect(await whyUnloaded({ path: "a.test.ts", message }, treeOf(files))).toEqual({ missing: ["fresh in a.ts"] });
  });

  test("the plan tells a new top-level module from a package", async () => {
    expect(await why("tests/test_a.py", "", "No module named 'cart'", ["cart.py"])).toEqual({ missing: ["cart"] });
  });
});
