import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { testsIn } from "../../src/source/tests.js";

const seeded = { seed: 4, numRuns: 40 };
const names = async (path, text) =>
  (await testsIn(path, text)).map(({ suite, name, skipped }) => `${skipped ? "-" : ""}${[...suite, name].join("|")}`);

// For each language: a test on one line or more, a comment, a string, and the file around them.
const languages = {
  "a.test.ts": [(name) => `test("${name}", () => { f(); });`, "//", (text) => `f(\`${text}\`);`, (body) => body],
  "test_a.py": [(name) => `def ${name}():\n    f()`, "#", (text) => `f('''\n${text}\n''')`, (body) => body],
  "a_test.rb": [
    (name) => `  def ${name}\n    f()\n  end`,
    "#",
    (text) => `  f(<<~TEXT)\n${text}\n  TEXT`,
    (body) => `class A < B\n${body}\nend`,
  ],
  "a_test.go": [
    (name) => `func ${name}(t *testing.T) {\n\tf()\n}`,
    "//",
    (text) => `var a = \`\n${text}\``,
    (body) => `package a\n${body}`,
  ],
  "a.rs": [
    (name) => `#[test]\nfn ${name}() { f(); }`,
    "//",
    (text) => `const A: &str = r#"${text}"#;`,
    (body) => `mod tests {\n${body}\n}`,
  ],
  "ATest.java": [
    (name) => `@Test void ${name}() { f(); }`,
    "//",
    (text) => `String a = """\n${text}""";`,
    (body) => `class ATest {\n${body}\n}`,
  ],
};

describe.each(Object.entries(languages))("%s", (path, [declare, comment, string, file]) => {
  const prefix = path.endsWith(".go") ? "Test_" : "test_";
  const parts = fc.array(
    fc.tuple(fc.constantFrom("code", "comment", "string"), fc.string({ unit: fc.constantFrom(..."'\"`{}()# a") })),
  );

  test("only code declares tests, whatever the line ends", () =>
    fc.assert(
      fc.asyncProperty(parts, fc.boolean(), async (list, windows) => {
        const pieces = list.map(([kind, noise], at) => {
          const code = declare(`${prefix}${at}`);
          return kind === "code" ? code : kind === "string" ? string(code) : code.replace(/^/gm, `${comment} ${noise}`);
        });
        const text = file(pieces.join("\n"));
        const tests = await testsIn(path, windows ? `\uFEFF${text.replaceAll("\n", "\r\n")}` : text);
        expect(tests.map(({ name }) => name)).toEqual(
          list.flatMap(([kind], at) => (kind === "code" ? `${prefix}${at}` : [])),
        );
        expect(tests.filter(({ source }) => !source.includes("f()"))).toEqual([]);
      }),
      seeded,
    ));

  test("a syntax error in one test leaves the others", () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(3),
        fc.constantFrom("f() = = 1", "f(,,1 2)", "f())", "f(]", "f(\\)"),
        async (at, typo) => {
          const all = [0, 1, 2, 3].map((index) => `${prefix}${index}`);
          const text = file(
            all.map((name, index) => declare(name).replace("f()", index === at ? typo : "f()")).join("\n"),
          );
          const found = (await testsIn(path, text)).map(({ name }) => name);
          expect(found).toEqual(expect.arrayContaining(all.toSpliced(at, 1)));
        },
      ),
      seeded,
    ));

  test("text that is no program declares none", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit: "binary" }),
        async (text) => void expect(await testsIn(path, text)).toEqual([]),
      ),
      seeded,
    );
    for (const piece of ["{", "(", '"\\', "/*", "<<A\n", "#[", "mod a {"])
      expect(await testsIn(path, piece.repeat(2_000))).toEqual([]);
  });
});

test.each(['import t from "tap";', 'var t = require("tap");'])("tap's own object declares tests: %s", async (head) => {
  const text = `${head} t.plan(1); t.test("a", (t) => { t.test("inner", () => {}); }); t.equal("b", "b");`;
  expect(await names("a.js", text)).toEqual(["a"]);
});

test("JavaScript's ways to declare a test", async () => {
  const text = `import check, { describe as group } from "node:test";
    const NAME = "by constant";
    group("a", () => { check(NAME, () => {}); it.todo("later"); xit("off", () => {}); test("opt", { skip: true }, () => {}); });
    describe.each([1])("row %i", () => { it.concurrent.each\`a\`("cell $a", () => {}); });
    test.beforeEach(() => {}); /x/.test("no", 1); test.skipIf(ci)("maybe", () => {});`;
  expect(await names("a.js", text)).toEqual([
    "a|by constant",
    "-a|later",
    "-a|off",
    "-a|opt",
    "row %i|cell $a",
    "maybe",
  ]);
});

test("skips are read in every language", async () => {
  expect(
    await names("test_a.py", "@pytest.mark.skip\ndef test_a(): pass\n@pytest.mark.skipif(x)\ndef test_b(): pass"),
  ).toEqual(["-test_a", "test_b"]);
  expect(
    await names("a_spec.rb", 'describe "a" do\n  it "b"\n  it "c", :skip do\n  end\n  it "d" do\n    skip\n  end\nend'),
  ).toEqual(["-a|b", "-a|c", "-a|d"]);
  expect(await names("a.rs", "#[tokio::test]\n#[ignore]\nasync fn a() {}")).toEqual(["-a"]);
});

test("Ruby tests go on after any heredoc", async () => {
  const text = `class A < B\n  def test_a\n    f(<<~HTML5, <<-'b c')\n<p>it's\n    HTML5\nend\n  b c\n  end\n  def test_b = f\nend`;
  expect(await names("a_test.rb", text)).toEqual(["A|test_a", "A|test_b"]);
});

test("a Ruby class that an unclosed bracket breaks up still gives its whole tests", async () => {
  const text =
    "class A < B\n  def test_a\n    f()\n  end\n  def test_b\n    f(\n  end\n  def test_c\n    f()\n  end\nend";
  expect(await testsIn("a_test.rb", text)).toMatchObject([{ name: "test_a", dynamic: true }, { name: "test_c" }]);
});

test("Python tests are found under if, try and with, and not inside a function", async () => {
  const text = `if a:\n  def test_a(): pass\ntry:\n  class TestB:\n    def test_b(self): pass\nexcept E: pass\nwith c:\n  @d\n  def test_c():\n    def test_inner(): pass`;
  expect(await testsIn("test_a.py", text)).toMatchObject([
    { name: "test_a", line: 2, maySkip: true },
    { name: "test_b", line: 5, maySkip: true, suite: ["TestB"] },
    { name: "test_c", line: 8, maySkip: false },
  ]);
});

const inGo = (body) => `package a\nfunc TestA(t *testing.T) {\n${body}\n}`;

test.each([
  ["maybe", "a.js", 'test("a", { skip: onWindows }, () => {})'],
  ["maybe", "a.js", 'describe.runIf(ci)("a", () => { it("b", () => {}) })'],
  ["maybe", "a.ts", 'test("a", (context: C) => { if (x) context.skip() })'],
  ["maybe", "a.js", 'test("a", ({ skip }) => { skip(x) })'],
  ["maybe", "a.js", 'it("a", function () { if (x) this.skip() })'],
  ["never", "a.js", 'test("t.skip()", { skip: false }, () => { player.skip(); skip(2); page({ skip: 1 }) })'],
  ["never", "a.js", 'test.each(rows)("a", (row) => { rows.map((queue) => queue.skip(1)) })'],
  [
    "maybe",
    "test_a.py",
    '@pytest.mark.parametrize("n", [1, pytest.param(2, marks=pytest.mark.xfail)])\ndef test_a(n): pass',
  ],
  ["maybe", "test_a.py", "@pytest.mark.xfail(WINDOWS, reason='x')\ndef test_a(): pass"],
  ["maybe", "test_a.py", "pytestmark = [pytest.mark.skipif(x)]\ndef test_a(): pass"],
  ["maybe", "test_a.py", "def test_a():\n  if x: pytest.skip()"],
  ["always", "test_a.py", "@pytest.mark.xfail(reason='x')\ndef test_a(): pass"],
  ["never", "test_a.py", '@pytest.mark.parametrize("skip", [page(skip=1)])\ndef test_a(skip): player.skip()'],
  ["maybe", "a_spec.rb", 'describe "a" do\n  it "b" do\n    skip "why" unless x\n  end\nend'],
  [
    "never",
    "a_spec.rb",
    'describe "a" do\n  it "b" do\n    player.skip\n    f(skip: 1)\n    expect(pending).to eq 1\n  end\nend',
  ],
  ["maybe", "a_test.go", inGo("if x { t.Skip() }")],
  ["always", "a_test.go", inGo('// why\nt.Skipf("a")')],
  ["never", "a_test.go", inGo("player.Skip(2)")],
  ["maybe", "a.rs", "#[cfg(unix)]\n#[test]\nfn a() {}"],
  ["never", "a.rs", "#[cfg(test)]\nmod tests { #[test] fn a() {} }"],
  ["maybe", "ATest.java", "class A { @Test void a() { Assumptions.assumeTrue(x); } }"],
  ["maybe", "ATest.java", "@EnabledOnOs(MAC) class A { @Test void a() {} }"],
])("%s skipped, in %s: %j", async (when, path, text) => {
  expect(await testsIn(path, text)).toMatchObject([{ skipped: when === "always", maySkip: when !== "never" }]);
});

test.each([
  ["a.js", 'test("a", async (t) => { await t.test("b", () => f("x")); /c/.test("d") })', ["b"]],
  ["a_test.go", inGo('t.Run("b", func(t *testing.T) { cmd.Run("x") })'), ["b"]],
  ["a_test.go", inGo('for _, c := range []C{{"b"}, {`c`}} { t.Run(c.name, f) }'), ["b", "c"]],
])("subtests in %s: %j", async (path, text, subtests) => {
  expect(await testsIn(path, text)).toMatchObject([{ subtests }]);
});

test.each([
  [
    "a.ts",
    `it('a\\'s', x => { f((a + b) * c, [1]) // c\n })`,
    `it("a's", (x) => {\n  f(\n (a + b) * c,\n [1,],\n ); // c\n});`,
    `it("a's", x => { f(a + b * c, [1]) // c\n })`,
  ],
  [
    "test_a.py",
    "def test_a():\n  if a: f('x')\n  g()",
    'def test_a():\n    if (a):\n        f(\n"x",)\n    g()',
    "def test_a():\n  if a:\n    f('x')\n    g()",
  ],
  ["a_test.go", inGo('f("a b");g()'), inGo('f(\n"a b",\n)\ng()'), inGo('f("a  b");g()')],
])("in %s, formatting is told from a change", async (path, ...texts) => {
  const [first, reformatted, changed] = await Promise.all(
    texts.map(async (text) => (await testsIn(path, text))[0].unformatted),
  );
  expect(reformatted).toBe(first);
  expect(changed).not.toBe(first);
});

test("deep nesting hides no test, and a file past the limit is not read", async () => {
  const text = `test("a", () => ${"[".repeat(20_000)}${"]".repeat(20_000)}); test("b", f);`;
  expect(await names("a.js", text)).toEqual(["a", "b"]);
  expect(await names("a.js", text.padEnd(1_000_001))).toEqual([]);
});
