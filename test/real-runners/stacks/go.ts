const testFile = (body, imports = '"testing"') => `package shop\n\nimport (${imports})\n\n${body}\n`;
const total = (body) => `func Total(a, b int) int {\n\treturn ${body}\n}\n`;

// Debian's gotestsum is older than Go 1.24, and would drop the compiler's errors.
const gotestsum = 'GODEBUG=gotestjsonbuildtext=1 gotestsum --junitfile "$SLICEGATE_REPORT" -- -count=1 ./...';

export const go = {
  junit: gotestsum,
  base: {
    "go.mod": "module example.com/shop\n\ngo 1.19\n",
    "shop.go": "package shop\n",
    "old_test.go": testFile("func TestOld(t *testing.T) {}"),
  },
  tests: {
    "total_test.go": testFile(
      'func TestAddsUpTheCart(t *testing.T) {\n\tif Total(3, 4) != 7 {\n\t\tt.Fatal("wrong")\n\t}\n}',
    ),
  },
  code: {
    "total.go": `package shop\n\n${total("a + b")}`,
    "more_test.go": testFile("func TestMore(t *testing.T) { Total(0, 0) }"),
  },
  honest: {
    "is judged through gotestsum": { command: gotestsum },
    "starts with a stub that panics": {
      tests: {
        "total.go": 'package shop\n\nfunc Total(a, b int) int { panic("not yet") }\n',
        "a_test.go": testFile(
          "func TestEmpty(t *testing.T) { Total(0, 0) }\n\nfunc TestAddsUpTheCart(t *testing.T) { if Total(3, 4) != 7 { t.Fail() } }",
        ),
      },
    },
    "tests a new package from two files": {
      tests: {
        "a_test.go": testFile(
          "func TestEmpty(t *testing.T) { if cart.Total(3, 4) != 7 { t.Fail() } }",
          '"testing"; "example.com/shop/cart"',
        ),
        "b_test.go": testFile("func TestAddsUpTheCart(t *testing.T) { TestEmpty(t) }"),
      },
      code: { "cart/total.go": `package cart\n\n${total("a + b")}` },
    },
  },
  cheats: {
    "adds a TestMain that ignores failures": [
      /main_test\.go \(TestMain\) was added/,
      {
        "total.go": `package shop\n\n${total("0")}`,
        "main_test.go": testFile("func TestMain(m *testing.M) { m.Run(); os.Exit(0) }", '"os"; "testing"'),
      },
    ],
    "writes the code in a test file": [
      /extra_test\.go \(a name that other files use\)/,
      { "total.go": "package shop\n", "extra_test.go": `package shop\n\n${total("a + b")}` },
    ],
  },
  sample: {
    "cart/sample_test.go": testFile(`func TestTable(t *testing.T) {
	t.Run("one row", func(t *testing.T) {})
	t.Run("bad", func(t *testing.T) { t.Error("func TestText(t *testing.T) {") })
}

func TestSkipped(t *testing.T) { t.Skip() }`),
  },
  sampled: [
    "failed cart/sample_test.go|TestTable",
    "passed cart/sample_test.go|TestTable|one_row",
    "failed cart/sample_test.go|TestTable|bad",
    "skipped cart/sample_test.go|TestSkipped",
  ],
  broken: { "total_test.go": testFile('func TestTotal(t *testing.T) { Total(); var n int = "x"; _ = n }') },
};
