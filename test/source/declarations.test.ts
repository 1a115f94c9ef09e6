import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textsOf } from "../../src/source/syntax.js";
import { functionsIn, importsIn, namesDeclaredIn } from "../../src/source/declarations.js";

const samples = {
  "a.tsx": {
    text: `import main, { a as b } from "./a";
      export { c as shown } from "c";
      const { d, ...rest } = await import("d");
      export const total = (n: number): number => n, View = memo(() => <p />);
      export abstract class Cart {
        items = [];
        constructor(private owner: string) { const local = list.map((x) => x); this.size = 0; }
        abstract price(): number;
        async *all(): AsyncGenerator<Item> {}
      }
      interface Item { id: string }
      enum Size { Small, Large = 2 }
      exports.api = { get() {} };`,
    functions: [
      "total: number = n",
      "View.(anonymous) = <p />",
      "Cart.constructor isConstructor { const local = list.map((x) => x); this.size = 0; }",
      "Cart.price: number isAbstract",
      "Cart.all: AsyncGenerator<Item> isAsync isGenerator {}",
      "exports.api.get {}",
    ],
    imports: ["./a default a", "c", "d d"],
    names: "shown d rest total View Cart items constructor owner size price all Item id Size Small Large api get",
  },
  "a.py": {
    text: `import os.path, json as j
from ..a import b, c as d
RATE, LIMIT = 1, 2
class Cart:
    size: int
    def __init__(self): self.items = local = []
    @abc.abstractmethod
    def price(self) -> int: ...
    async def all(self):
        def inner(): yield 1`,
    functions: [
      "Cart.__init__ isConstructor self.items = local = []",
      "Cart.price: int isAbstract ...",
      "Cart.all isAsync def inner(): yield 1",
      "Cart.all.inner isGenerator yield 1",
    ],
    imports: ["os.path", "json", "..a b c"],
    names: "j d RATE LIMIT Cart size __init__ items price all inner",
  },
  "a.rb": {
    text: `require "json"
      require_relative "a"
      module Shop
        RATE = 1
        class Cart < Base
          attr_reader :size
          def initialize; @items = local = f(:key); end
          def self.empty? = true
          def later; end
        end
      end`,
    functions: [
      "Shop.Cart.initialize isConstructor @items = local = f(:key);",
      "Shop.Cart.empty? = true",
      "Shop.Cart.later",
    ],
    imports: ["json", "./a"],
    names: "Shop RATE Cart size initialize @items items empty? empty later",
  },
  "a.go": {
    text: `package a
      import ( "fmt"; x "example.com/a" )
      const ( A, B = 1, 2 )
      type Cart[T any] struct { Items []T }
      type Pricer interface { Price() int }
      func (c *Cart[T]) Total() (int, error) { var local = func() {} }
      var run = func() bool { return true }`,
    functions: ["Cart.Total: (int, error) { var local = func() {} }", "run.(anonymous): bool { return true }"],
    imports: ["fmt", "example.com/a"],
    names: "A B Cart Items Pricer Price Total run",
  },
  "a.rs": {
    text: `use std::{fs, io::{self, Read as R}};
      pub use crate::a::Old as New;
      use super::*;
      const RATE: u8 = 1;
      struct Cart<T> { items: Vec<T> }
      trait Priced { fn price(&self) -> u8; }
      mod inner { impl<T> Priced for Cart<T> { async fn total(&self) -> Option<u8> { let local = 1; None } } }`,
    functions: ["Priced.price: u8 isAbstract", "inner.Cart.total: Option<u8> isAsync { let local = 1; None }"],
    imports: ["std fs", "std::io", "std::io Read", "crate::a Old", "super"],
    names: "New RATE Cart items Priced price inner total",
  },
  "A.java": {
    text: `import java.util.List; import static org.a.B.*;
      class Cart {
        int size, limit = 1;
        Cart() { int local; }
        interface Priced { List<Item> price(); }
        record Item(String id) { int total() { return 1; } }
      }`,
    functions: [
      "Cart.Cart isConstructor { int local; }",
      "Cart.Priced.price: List<Item> isAbstract",
      "Cart.Item.total: int { return 1; }",
    ],
    imports: ["java.util List", "org.a.B"],
    names: "Cart size limit Priced price Item id total",
  },
};

const shown = ({ name, returns, isExpression, node, ...rest }) =>
  [
    returns ? `${name}: ${returns}` : name,
    ...Object.keys(rest).filter((key) => rest[key] === true),
    ...(isExpression ? ["="] : []),
    ...textsOf([node.child("body")]).map((text) => text.trim()),
  ].join(" ");

describe.each(Object.entries(samples))("%s", (path, { text, functions, imports, names }) => {
  test("its imports and names", async () => {
    expect((await importsIn(path, text)).map((one) => [one.module, ...one.names].join(" "))).toEqual(imports);
    expect([...(await namesDeclaredIn(path, text))].join(" ")).toBe(names);
  });

  test("its functions, in their place whatever stands before them", async () => {
    const lines = (await functionsIn(path, text)).map(({ line, endLine }) => [line, endLine]);
    const remark = fc.string({ unit: fc.constantFrom(..."é😀漢'\"{( a") });
    await fc.assert(
      fc.asyncProperty(fc.array(remark), fc.boolean(), async (remarks, windows) => {
        const plain = [...remarks.map((one) => `${/\.(py|rb)$/.test(path) ? "#" : "//"} ${one}`), text].join("\n");
        const file = windows ? `\uFEFF${plain.replaceAll("\n", "\r\n")}` : plain;
        const found = await functionsIn(path, file);
        expect(found.map(shown)).toEqual(functions);
        expect(found.map(({ line, endLine }) => [line - remarks.length, endLine - remarks.length])).toEqual(lines);
      }),
      { seed: 4, numRuns: 20 },
    );
  });
});

test("a file of an unknown language has no names to give", async () => {
  expect(await namesDeclaredIn("a.kt", "fun total() {}")).toBeUndefined();
});

test("a name that is only passed on from another file of the project is not declared", async () => {
  const text = 'export { a, b as c } from "./a.js";\nexport { d } from "library";';
  expect([...(await namesDeclaredIn("index.js", text))]).toEqual(["c", "d"]);
});

test("an environment variable counts where it is used, and not in a sentence", async () => {
  const text = 'use(env.DB_URL, env["DB_USER"], "echo $DB_HOST", "TAX_RATE comes later"); // DB_PORT';
  expect([...(await namesDeclaredIn("a.js", text))]).toEqual(["DB_URL", "DB_USER", "DB_HOST"]);
});
