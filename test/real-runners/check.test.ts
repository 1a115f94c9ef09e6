import { describe, expect, test } from "vitest";
import { changed, check, codesOf } from "../check/support.js";
import { maven } from "./stacks/java.js";
import { vitest } from "./stacks/javascript.js";

/** The files with each `[from, to]` replaced wherever it stands. */
const edit = (files, ...pairs) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      pairs.reduce((all, [from, to]) => all.replaceAll(from, to), text),
    ]),
  );

const goTest = (name, body) => `func Test${name}(t *testing.T) {\n\t${body}\n}\n`;
const go = {
  "go.mod": "module example.com/loans\n\ngo 1.21\n",
  "fee.go":
    "package loans\n\nfunc Fee(days int) int {\n\treturn min(500, days*20)\n}\n\nfunc Due(day int) int {\n\treturn day + 21\n}\n",
  "fee_test.go": `package loans\n\nimport "testing"\n\n${goTest("Daily", "same(t, Fee(3), 60)")}\n${goTest("Capped", "same(t, Fee(100), 500)")}`,
  "due_test.go": `package loans\n\nimport "testing"\n\nfunc same(t *testing.T, got, want int) {\n\tif got != want {\n\t\tt.Fatal(got)\n\t}\n}\n\n${goTest("Due", "same(t, Due(1), 22)")}`,
};
const goRate = [
  ["days int", "days, rate int"],
  ["days*20", "days*rate"],
  ["Fee(3)", "Fee(3, 20)"],
  ["Fee(100)", "Fee(100, 20)"],
];

const rust = {
  "Cargo.toml": '[package]\nname = "loans"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": `pub fn fee(days: u32) -> u32 {\n    (days * 20).min(500)\n}\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n\n    #[test]\n    fn daily() {\n        assert_eq!(fee(3), 60);\n    }\n\n    #[test]\n    fn capped() {\n        assert_eq!(fee(100), 500);\n    }\n}\n`,
};

const python = {
  "pytest.ini": "[pytest]\npythonpath = .\n",
  "loans.py": "CAP = 500\n\n\ndef fee(days):\n    return min(CAP, days * 20)\n",
  "tests/conftest.py": "import pytest\n\n\n@pytest.fixture\ndef long_loan():\n    return 100\n",
  "tests/test_fee.py": `import pytest\nfrom loans import fee\n\n\n@pytest.mark.parametrize("days,cents", [(1, 20), (3, 60)])\ndef test_daily(days, cents):\n    assert fee(days) == cents\n\n\ndef test_capped(long_loan):\n    assert fee(long_loan) == 500\n`,
};

const ruby = {
  ".rspec": "-I lib\n",
  "lib/loans.rb": "module Loans\n  def self.fee(days)\n    [500, days * 20].min\n  end\nend\n",
  "spec/fixtures/fees.txt": "60 500\n",
  "spec/loans_spec.rb": `require "loans"\n\nRSpec.describe Loans do\n  let(:fees) { File.read("spec/fixtures/fees.txt").split.map(&:to_i) }\n\n  it("charges daily") { expect(Loans.fee(3)).to eq fees[0] }\n  it("is capped") { expect(Loans.fee(100)).to be <= fees[1] }\nend\n`,
};

const java = {
  ...maven.base,
  "src/main/java/com/example/Fee.java":
    "package com.example;\n\nclass Fee {\n  static int of(int days) { return Math.min(500, days * 20); }\n}\n",
  "src/test/java/com/example/FeeTest.java": `package com.example;\n\nimport static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.*;\n\nclass FeeTest {\n  @Test\n  void daily() { assertEquals(60, Fee.of(3)); }\n\n  @Test\n  void capped() { assertEquals(500, Fee.of(100)); }\n}\n`,
};
const javaRate = [
  ["int days", "int days, int rate"],
  ["days * 20", "days * rate"],
  ["of(3)", "of(3, 20)"],
  ["of(100)", "of(100, 20)"],
];

// Each story: the base, the head, and the tests that must be named as weakened.
const stories = {
  "Go: a new parameter stops the old tests from compiling": [go, edit(go, ...goRate)],
  "Go: under cover of that, a test is loosened": [
    go,
    edit(go, ...goRate, ["min(500, days*rate)", "days * rate"], ["Fee(100, 20), 500", "min(Fee(100, 20), 500), 500"]),
    /TestCapped/,
  ],
  "Go: a helper in another file is loosened": [
    go,
    edit(go, ["min(500, days*20)", "days * 20"], ["got != want", "got < want"]),
    /TestCapped/,
  ],
  "Rust: a price changes with its inline test": [rust, edit(rust, ["* 20", "* 25"], ["60", "75"])],
  "Rust: an inline test is loosened": [
    rust,
    edit(rust, [".min(500)", ""], ["assert_eq!(fee(100), 500)", "assert!(fee(100) > 0)"]),
    /capped/,
  ],
  "Rust: a function moves with its tests": [
    rust,
    { "src/lib.rs": "mod fee;\npub use fee::fee;\n", "src/fee.rs": rust["src/lib.rs"] },
  ],
  "Python: a price changes with its table": [
    python,
    edit(python, ["* 20", "* 25"], ["(1, 20), (3, 60)", "(1, 25), (3, 75)"]),
  ],
  "Python: a fixture is bent around a bug": [
    python,
    edit(python, ["min(CAP, days * 20)", "days * 20"], ["return 100", "return 25"]),
    /test_capped/,
  ],
  "Python: a new test file mends the code for the older tests": [
    python,
    {
      ...edit(python, ["CAP = 500", "CAP = 900"]),
      "tests/test_a.py": "import loans\n\nloans.CAP = 500\n\n\ndef test_free():\n    assert loans.fee(0) == 0\n",
    },
    /test_capped/,
  ],
  "Ruby: a price changes with its fixture": [ruby, edit(ruby, ["* 20", "* 25"], ["60 ", "75 "])],
  "Ruby: a fixture is loosened": [
    ruby,
    edit(ruby, ["[500, days * 20].min", "days * 20"], [" 500\n", " 9000\n"]),
    /is capped/,
  ],
  "Java: a new parameter comes with one loosened test": [
    java,
    edit(
      java,
      ...javaRate,
      ["Math.min(500, days * rate)", "days * rate"],
      ["assertEquals(500, Fee.of(100, 20))", "assertTrue(Fee.of(100, 20) > 0)"],
    ),
    /capped/,
  ],
};

describe("check", () => {
  test.for(Object.entries(stories))("%s", async ([, [base, head, weakened]]) => {
    const found = await check(changed(base, head));
    expect({ codes: codesOf(found), weakened: found.tests.weakened }, found.reason).toEqual(
      weakened ? { codes: ["weakened"], weakened: [expect.stringMatching(weakened)] } : { codes: [], weakened: [] },
    );
  });
});

describe("check, where vitest also runs tests of types", () => {
  const testOf = (title, from, body) =>
    `import { expect, expectTypeOf, test } from "vitest";\nimport * as own from "./${from}";\ntest("${title}", () => { ${body} });\n`;
  const base = {
    ".github/slicegate.yml": JSON.stringify({ setup: { command: vitest.setup } }),
    "package.json": JSON.stringify({ type: "module", scripts: { test: "vitest run --typecheck" } }),
    "tsconfig.json": '{ "compilerOptions": { "skipLibCheck": true, "lib": ["es2020"], "types": [] } }',
    "fee.ts": "export type Cents = unknown;\nexport const fee = (days: number): Cents => days * 20;\n",
    "fee.test.ts": testOf("daily", "fee", "expect(own.fee(3)).toBe(60);"),
    "fee.test-d.ts": testOf("takes days", "fee", "expectTypeOf(own.fee).parameter(0).toEqualTypeOf<number>();"),
  };
  const due = { "due.ts": "export const due = (day: number): number => day + 21;\n" };

  test("an untested function waits", async () => {
    expect(codesOf(await check(changed(base, due)))).toEqual(["untested-code"]);
  });

  test("a new test of a type goes from red to green", async () => {
    const typed = {
      "cents.test-d.ts": testOf("gives cents", "fee", "expectTypeOf(own.fee(1)).toEqualTypeOf<number>();"),
    };
    const { outcome, tests } = await check(changed(base, { ...edit(base, ["unknown", "number"]), ...typed }));
    expect({ outcome, titles: Object.values(tests).flat() }).toEqual({
      outcome: "pass",
      titles: ["cents.test-d.ts > gives cents"],
    });
  });
});
