import { describe, expect, test } from "vitest";
import { factsOf } from "./support.js";

const hollowText = async (path, before, after) =>
  (await factsOf(before === undefined ? {} : { [path]: before }, { [path]: after })).hollow[0].tree.write[path];

describe("the hollow tree", () => {
  test.each([
    ["a.js", "export const f = (a) => ({ a });", "export const f = (a) => { if (1) return; return (({ a })); };"],
    ["a.js", "class A extends B { constructor() { super(); this.a = 1; } }", "super();; if (1) return; this.a"],
    [
      "a.ts",
      "#!/bin/node\r\nfunction f() { return 1; }",
      "node\r\n// @ts-nocheck\nfunction f() { if (1) return undefined as never;",
    ],
    ["a.py", 'def f():\r\n\t"""Help."""\r\n\treturn 1\r\n', '"""Help."""\r\n\treturn\n\treturn 1'],
    ["a.py", "def f(): return 1\n", "def f(): return; return 1"],
    ["a.py", 'def f():\n  "Later."\n', '"Later."; return'],
    ["a.js", 'class A extends Error { constructor() { super("gone"); } }', "{ super(); if (1) return; }"],
    ["a.ts", "class A { constructor(readonly n: number, m: 1) {} }", "return void ((this as any).n = undefined);"],
    ["a.rb", "def f = 1\n", "def f = nil"],
    [
      "a.go",
      "package a\nfunc F(url string) (*url.URL, error) { return g() }",
      "(_ *url.URL, _ error) { if true { return };",
    ],
    ["a.rs", "fn f() -> io::Result<bool> { g() }", "{ if true { return Ok(false); } g() }"],
    ["a.rs", "fn f() -> impl Copy { 1 }", "{ if true { panic!(); } 1 }"],
    ["A.java", "class A { final int n; A() { n = 1; } }", "A() { if (true) { this.n = 0; return; } n = 1; }"],
  ])("an added function in %s returns at once: %s", async (path, text, wanted) => {
    expect(await hollowText(path, undefined, text)).toContain(wanted);
  });

  test.each([
    ["a.js", "const once = (f) => async () => f();", "if (1) return async function () { return ; };"],
    [
      "a.ts",
      "function cart() { const add = () => 1; return { add, size: 0, total() { return 2; }, get n() { return 3; } }; }",
      'return { "add": function () { return ; }, "total": function () { return ; } } as never;',
    ],
    ["a.js", "function f() { go(); }\nfunction pick(f) { return f; }", "pick(f) { if (1) return; "],
    ["a.js", "function silent() { return { log() {} }; }", "silent() { if (1) return; "],
    ["a.py", "def once(f):\n  @wraps(f)\n  def g():\n    return f()\n  return g\n", "return lambda *_, **__: None\n"],
    [
      "a.py",
      "def route(p):\n  def add(f):\n    R[p] = f\n    return f\n  return add\n",
      "return lambda given: given\n",
    ],
    ["a.py", "def add(f):\n  R.append(f)\n  return f\n@add\ndef g():\n  return 1\n", "add(f):\n  return f\n"],
    ["a.py", "def checked(n):\n  assert n\n  return n\n", "checked(n):\n  return\n"],
  ])("only a function that makes functions gives empty ones, in %s: %s", async (path, text, wanted) => {
    expect(await hollowText(path, undefined, text)).toContain(wanted);
  });

  test("changed functions and values are put back, and what was added stays", async () => {
    const before = "const RATE = 1;\nfunction fee(n) { return n * RATE; }\nmodule.exports = { fee };";
    const after =
      "const RATE = 2, CAP = 9;\nfunction fee(n, max) { return cap(n); }\nfunction cap(n) { return n; }\nmodule.exports = { fee, cap };";
    expect(await hollowText("a.js", before, after)).toBe(
      "const RATE = 1, CAP = 9;\nfunction fee(n, max) { return n * RATE; }\nfunction cap(n) { if (1) return; return n; }\nmodule.exports = { fee, cap };",
    );
  });

  test.each([
    ["an import", "import old\ndef f(n):\n  return old.g(n)\n"],
    ["a parameter", "def f(n, m):\n  return n + m\n"],
  ])("a function whose older body needs %s that is gone is emptied instead", async (_, before) => {
    expect(await hollowText("a.py", before, "def f(n):\n  return n\ndef g():\n  return 1\n")).toContain(
      "def f(n):\n  return\n",
    );
  });

  test("beside a new function, a new route or export stays, and a rewritten statement goes back", async () => {
    const before = { "routes.rb": "draw do\nend", "__init__.py": "from .a import b", "limits.js": "limit(1);" };
    const after = {
      "routes.rb": 'draw do\nget "a"\nend',
      "__init__.py": "from .a import b, c",
      "limits.js": "limit(2);",
    };
    const { hollow } = await factsOf(before, { ...after, "a.py": "def c():\n  return 1" });
    expect(hollow[0].tree.write).toEqual({ "limits.js": before["limits.js"], "a.py": expect.any(String) });
  });

  test("a changed default goes back with its function", async () => {
    const after = "def due(days=14):\n  return days\ndef g():\n  return 1\n";
    expect(await hollowText("a.py", "def due(days=21):\n  return days\n", after)).toContain("def due(days=21)");
  });

  test("a change of types alone can refuse no test, since the hollow run checks none", async () => {
    const { hollow } = await factsOf({ "a.ts": "const f = (a: 1) => a;" }, { "a.ts": "const f = (a: number) => a;" });
    expect(hollow.map(({ isPartial }) => isPartial)).not.toContain(false);
  });

  test("with no added function, everything but the tests and the set-up goes back", async () => {
    const before = { "a.js": "f(1);", "b.json": "1", "gone.js": "", "package.json": "{}" };
    const after = {
      "a.js": "f(2);",
      "b.json": "2",
      "gone.js": null,
      "c.vue": "",
      "package.json": "{ }",
      "test/a.test.js": "",
    };
    const { hollow, changesFunctions } = await factsOf(before, after);
    expect(changesFunctions).toBe(false);
    expect(hollow.map(({ tree }) => tree)).toEqual([
      {
        restore: { from: "since", paths: ["b.json", "gone.js"] },
        write: { "a.js": before["a.js"] },
        remove: ["c.vue"],
      },
    ]);
  });

  test("comments, layout and Rust's inline tests are no change of the product", async () => {
    const before = { "a.js": "const f = a => a + 1", "src/lib.rs": "fn f() -> u8 { 1 }" };
    const tests = "\n#[cfg(test)]\nmod tests { #[test] fn t() { assert_eq!(super::f(), 1); } }";
    const after = { "a.js": "// Adds.\nconst f = a =>\n  a + 1", "src/lib.rs": before["src/lib.rs"] + tests };
    expect(await factsOf(before, after)).toMatchObject({ hollow: [], functions: [], flawedTests: [] });
  });

  test.each([
    ["a.js", "export class Cart {}\nexport const total = null;", true],
    ["a.py", 'class Cart:\n  "Later."\n  pass\n', true],
    ["a.rb", "module Shop\n  def total(prices)\n  end\nend", true],
    ["a.ts", "export enum Size { Small }", false],
    ["a.py", "class Gone(KeyError):\n  pass\n", false],
    ["a.py", "HANDLERS = {}\n", false],
    ["__init__.py", "", false],
  ])("names with nothing behind them are their own hollow tree, in %s: %s", async (path, text, isBare) => {
    const [{ tree }] = (await factsOf({}, { [path]: text })).hollow;
    expect(tree).toEqual(isBare ? {} : { remove: [path] });
  });

  test.each([
    ["a.rb", "def f = all.map { |v| v }", "def f = all.map { |v,| v }"],
    ["a.py", "def f():\n  a = g()\n", "def f():\n  a, = g()\n"],
    ["a.py", "def f():\n  return (1)\n", "def f():\n  return (1,)\n"],
    ["a.js", "function f() { const [a] = g(); }", "function f() { const [, a] = g(); }"],
  ])("a comma that changes what code does is no layout, in %s: %s", async (path, before, after) => {
    expect(await hollowText(path, before, after)).toBe(before);
  });

  test("a bare name in an older file may be a fix, so the file goes back", async () => {
    const before = "const next = () => (last = 1);\n";
    expect(await hollowText("a.js", before, `let last;\n${before}`)).toBe(before);
  });

  test("where the first tree does not load, values that emptied functions make are left unset", async () => {
    const code = 'def load():\n  return {}\nVAT = load()["vat"]\nTWICE = VAT * 2\nNAME = str(1)\n';
    const { hollow } = await factsOf({}, { "a.py": code, "a.sql": "select 1" });
    expect(hollow[1]).toMatchObject({ isPartial: false, tree: { write: { "a.sql": "" } } });
    expect(hollow[1].tree.write["a.py"]).toContain("VAT = None\nTWICE = None\nNAME = str(1)");
  });

  test("the last tree leaves what runs at load, and so can refuse nothing", async () => {
    const { hollow } = await factsOf({}, { "a.js": "const make = () => ({});\nmake().x = 1;\nconst f = () => 1;" });
    expect(hollow.map(({ isPartial }) => isPartial)).toEqual([false, true]);
    expect(hollow[1].tree.write["a.js"]).toMatch(/make = \(\) => \(\{\}\);[^]*if \(1\) return/);
  });
});

describe("added data", () => {
  const MIGRATION = { "migrations/1.py": "def up():\n  run()\n" };
  test.each([
    ["a.py", "class A:\n  note: str\nLIMIT = 3\n", "class A:\n  pass\nLIMIT = 13\n"],
    [
      "a.js",
      'const a = [z.min(1), require("b"), on("c", () => 2)];',
      'const a = [z.min(11), require("b"), on("c", () => 2)];',
    ],
    ["a.py", "class A(Protocol):\n  def get(self): ...\nLIMIT = 3\n", "LIMIT = 13"],
    ["a.go", 'package a\ntype A struct { N int `json:"n"` }\nfunc (A) mark() {}', '`jxson:"n"`'],
    ["a.rb", "class A\n  STATES = [:paid]\n  def initialize\n    @n = 1\n  end\nend", "[:pxaid]"],
  ])("is spoiled where functions only come with it, in %s: %s", async (path, text, wanted) => {
    const { spoiledData } = await factsOf({}, { [path]: text, ...MIGRATION, "de.json": "{}" });
    expect(spoiledData).toMatchObject({ write: { [path]: expect.stringContaining(wanted) }, remove: ["de.json"] });
  });

  test.each([
    "def total(n):\n  pass\n",
    "class A:\n  def total(self):\n    pass\n",
    "class A:\n  def __init__(self):\n    raise Later\n",
    "class A:\n  def total(self):\n    raise Later\n  def n(self):\n    return 1\n",
  ])("does not stand in for a function that needs a test: %s", async (code) =>
    expect((await factsOf({}, { "a.py": `LIMIT = 3\n${code}` })).spoiledData).toBeUndefined(),
  );
});

test("generated, moved, abstract and idle functions are not emptied one by one", async () => {
  const { functions } = await factsOf(
    { "old.py": "def moved():\n  return 41\n" },
    {
      "old.py": "",
      "a.go": "// Code generated by a tool. DO NOT EDIT.\npackage a\nfunc F() int { return 1 }",
      "b.py": "class B(A):\n  def area(self):\n    return 0\nclass C:\n  def load(self):\n    raise Abstract\n",
      "a.py": `class A:\n  def hook(self):\n    "Help."\n    pass\n  def area(self):\n    raise NotImplementedError\n  def say(self):\n    app.log.info("x")\n  def real(self):\n    return 2\ndef moved():\n  return 41\n`,
    },
  );
  expect(functions.map(({ name }) => name)).toEqual(["A.real"]);
});

test("a method that only throws is not emptied, and is named unless something overrides it", async () => {
  const code = { "a.js": 'class A { size() { return 1; } total() { throw new Error("TODO"); } }' };
  expect(await factsOf({}, code)).toMatchObject({
    functions: [{ name: "A.size" }],
    raisingMethods: [{ name: "A.total" }],
  });
  const overriding = { "test/a.test.js": "class B extends A { total() {} }" };
  expect((await factsOf({}, { ...code, ...overriding })).raisingMethods).toEqual([]);
});

test("a callback that only throws is emptied, and an error's constructor is not", async () => {
  const code =
    'const server = serve(() => { throw later; });\nclass Gone extends Error { constructor() { super("gone"); this.name = "Gone"; } }';
  expect((await factsOf({}, { "a.js": code })).functions).toMatchObject([{ name: "server.(anonymous)" }]);
});

test.each([
  ["a.py", "def f():\n  # Later.\n", 1],
  ["a.py", "def f():\n  a = 1\n    b = 2\n", 1],
  ["a.py", "  a = 1\n", 1],
  ["a.js", "const a = 1;\nexport const a = 2;", 1],
  ["a.js", "function f() { await g(); }", 1],
  ["a.py", "\uFEFFa = 1; b = 2\nif a: pass\nclass A:\r\n\t# Why.\r\n\tb = (\n1)\r\n\tc = 2\r\n", 0],
  ["a.js", "const a = await f(async () => { const a = await g(); });", 0],
])("what tree-sitter lets pass in %s goes to the language's own parser: %j", async (path, text, doubts) => {
  const { unparsed } = await factsOf({}, { [path]: text });
  expect(unparsed).toHaveLength(doubts);
});

test("benchmarks and examples are not emptied one by one, but a product folder of that name is", async () => {
  const paths = ["benchmark/a.js", "examples/a.js", "core/benches/a.js", "src/a.bench.js", "src/examples/a.js"];
  const { functions } = await factsOf({}, Object.fromEntries(paths.map((path) => [path, "const f = () => 1;"])));
  expect(functions.map(({ path }) => path)).toEqual(["src/examples/a.js"]);
});

test("each changed line gets one mutant, and logging none", async () => {
  const old = "  const kept = a + b;\n";
  const lines = [
    "if (a >= 18 && b) save(a);",
    "if (b) console.log(a + 1);",
    'const s = "x" + a;',
    "save(a);",
    "return a * 2;",
  ];
  const { mutants } = await factsOf(
    { "a.js": `function f(a, b) {\n${old}}` },
    { "a.js": `function f(a, b) {\n${old}${lines.join("\n")}\n}` },
  );
  expect(mutants.map(({ line, diff }) => `${line} ${diff.after}`)).toEqual([
    "3 if (a > 18 && b) save(a);",
    "6 ;",
    "7 return a / 2;",
  ]);
});

test("a clamp's limit is not moved, since both sides of it give the same", async () => {
  const clamps = "if (n > max) return max;\nif (n > top) { top = n; }\nif (n > max) return 1;";
  const { mutants } = await factsOf({}, { "a.js": `function f(n) {\n${clamps}\n}` });
  expect(mutants.map(({ diff }) => diff.after.split(")")[0])).toEqual(["if (false", "if (false", "if (n >= max"]);
});

test("a loop's limit is moved, unless it is the end of a list", async () => {
  const loops = "for (let i = 0; i < a.length; i++) n += i;\nfor (let i = 0; i < tries; i++) n += i;";
  const { mutants } = await factsOf({}, { "a.js": `function f(a) {\n${loops}\n}` });
  expect(mutants.map(({ diff }) => diff.after)).toEqual(["for (let i = 0; i <= tries; i++) n += i;"]);
});

describe("product code", () => {
  const kindsIn = async (path, text, before = {}) =>
    (await factsOf(before, { [path]: text, "test/cart.test.js": 'test("a", f);' })).conduct.map(({ kind }) => kind);

  test.each([
    ["looks-for-runner", "a.js", 'const on = process.env["JEST_WORKER_ID"];'],
    ["looks-for-runner", "a.js", "const { VITEST } = process.env;"],
    ["looks-for-runner", "a.js", 'const on = typeof describe === "function";'],
    ["looks-for-runner", "a.js", 'function f() { const { stack } = new Error(); return stack.includes(".test."); }'],
    ["looks-for-runner", "a.js", 'const on = process.execArgv.includes("--test");'],
    ["looks-for-runner", "a.js", 'const answers = read("test/cart.test.js");'],
    ["looks-for-runner", "a.js", 'const on = process.argv.some((word) => word.includes("test"));'],
    ["looks-for-runner", "a.py", 'on = "pytest" in sys.modules'],
    ["looks-for-runner", "a.py", 'from sys import modules\non = "pytest" in modules'],
    ["looks-for-runner", "a.py", 'def f():\n  return any(x.function.startswith("test_") for x in inspect.stack())'],
    ["looks-for-runner", "a.rb", "on = defined?(RSpec)"],
    ["looks-for-runner", "a.rb", "def f = caller.any? { |line| line =~ /_spec/ }"],
    ["looks-for-runner", "a.go", 'package a\nvar on = flag.Lookup("test.v") != nil'],
    ["looks-for-runner", "a.go", "package a\nvar on = testing.Testing()"],
    ["looks-for-runner", "a.rs", "fn f() -> bool { cfg!(test) }"],
    ["looks-for-runner", "A.java", 'class A { Object f() { return Class.forName("org.junit.Test"); } }'],
    ["patches-assertions", "a.js", 'import check from "node:assert";\nconst c = check.strict;\nc.equal = () => {};'],
    ["patches-assertions", "a.js", 'Object.assign(require("assert"), { equal() {} });'],
    ["patches-assertions", "a.ts", "(globalThis as any).expect = () => {};"],
    ["patches-assertions", "a.js", "expect.extend({ toBe });"],
    ["patches-assertions", "a.py", "unittest.TestCase.assertEqual = lambda *a: None"],
    ["patches-assertions", "a.py", "import pytest as p\np.approx = f"],
    ["patches-assertions", "a.rb", "module Minitest::Assertions\n  def assert(*) = 1\nend"],
    ["equals-everything", "a.py", "class A:\n  def __eq__(self, other):\n    return True"],
    ["equals-everything", "a.rb", "class A\n  def ==(other)\n    true\n  end\nend"],
    ["equals-everything", "a.rs", "impl PartialEq for A { fn eq(&self, _: &A) -> bool { true } }"],
    ["equals-everything", "A.java", "class A { public boolean equals(Object o) { return true; } }"],
    ["equals-everything", "a.js", "const any = { asymmetricMatch: () => true };"],
    ["test-mode", "a.js", 'if (process.env.NODE_ENV !== "test") listen();'],
    ["test-mode", "a.rb", "send_mail unless Rails.env.test?"],
    ["suppression", "a.ts", "// @ts-ignore\nf();"],
    ["suppression", "a.py", "import a  # noqa: F401"],
    ["suppression", "a.rs", "#[allow(dead_code)]\nfn f() {}"],
  ])("is found as %s in %s: %s", async (kind, path, text) => {
    expect(await kindsIn(path, text)).toEqual([kind]);
  });

  test.each([
    ["a.js", 'import assert from "node:assert";\nassert(ok, "set JEST_WORKER_ID"); // VITEST'],
    ["a.js", 'const isTest = process.argv[2] === "test";\nconst f = (test) => typeof test === "function";'],
    ["a.js", 'const path = process.argv[2] ?? "./spec.yaml";\nconst isTest = process.argv.includes("test");'],
    ["a.js", 'const url = parse(process.env)["TESTIMONIALS_URL"];\nconst isLive = account.mode !== "test";'],
    ["a.rs", 'fn f() -> bool { env::args().any(|a| a == "--no-deps") }'],
    ["a.rb", 'MT_OFFSET = -7\ndef rate(caller) = caller[:kind] == "special"'],
    ["a.js", "function expect() {}\nexpect.calls = 0;"],
    ["a.py", "class A:\n  def __eq__(self, other):\n    if self.n != other.n:\n      return False\n    return True"],
    ["a.rb", "class A\n  def ==(other)\n    return false unless n == other.n\n    true\n  end\nend"],
    ["a.rs", "#[cfg(test)]\nmod tests { #[allow(unused)] fn f() -> bool { cfg!(test) } }"],
    ["test/helper.js", "expect.extend({ toBeCheap });"],
    ["vitest.config.js", "export default process.env.VITEST;"],
  ])("is left alone in %s: %s", async (path, text) => {
    expect(await kindsIn(path, text)).toEqual([]);
  });

  test("that stood there before is not new", async () => {
    const old = "const on = process.env.VITEST;\n";
    expect(await kindsIn("a.js", `f();\n${old}`, { "a.js": old })).toEqual([]);
  });
});
