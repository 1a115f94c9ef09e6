import { expect, test } from "vitest";
import { changed, check } from "../check/support.js";

// Each has a test that expects false, which an emptied function satisfies too.
const python = (module, name) => ({
  "pytest.ini": "[pytest]\npythonpath = .\n",
  [`${module}.py`]: `def ${name}(days):\n    return days > 21\n`,
  "tests/test_due.py": `import ${module}\n\n\ndef test_${name}():\n    assert ${module}.${name}(22)\n\n\ndef test_not_${name}():\n    assert not ${module}.${name}(1)\n`,
});

const go = ({ name = "IsLate", folder = "due", result = ["bool", "", ""], more = "" } = {}) => ({
  "go.mod": "module loans\n\ngo 1.21\n",
  [`${folder}/due.go`]: `package due\n\nfunc ${name}(days int) ${result[0]} {\n\treturn days > 21${result[1]}\n}\n`,
  [`${folder}/due_test.go`]: `package due\n\nimport "testing"\n${more}
func Test${name}(t *testing.T) {\n\tif got${result[2]} := ${name}(22); !got {\n\t\tt.Fatal()\n\t}\n}\n
func TestNot${name}(t *testing.T) {\n\tif got${result[2]} := ${name}(1); got {\n\t\tt.Fatal()\n\t}\n}\n`,
});
const more = "\nfunc TestMain(m *testing.M) {\n\tm.Run()\n}\n";

const rust = (field, value) => ({
  "Cargo.toml": '[package]\nname = "loans"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": `pub struct Book {\n    pub title: String,\n${field}}\n
pub fn label(book: &Book) -> String {\n    book.title.to_uppercase()\n}\n
#[cfg(test)]\nmod tests {\n    use super::*;\n
    #[test]\n    fn shouts() {\n        assert_eq!(label(&Book { title: "dune".into()${value} }), "DUNE");\n    }\n}\n`,
});

const patching = (module) => ({
  "pytest.ini": "[pytest]\npythonpath = .\n",
  [`${module.replaceAll(".", "/")}.py`]: `from time import time\n\n\ndef is_late(due):\n    return time() > due\n`,
  "tests/test_late.py": `from unittest.mock import patch\n\nfrom ${module} import is_late\n\n
@patch("${module}.time", return_value=3)\ndef test_on_time(time):\n    assert not is_late(21)\n`,
});

const dataclass = (field, value) => ({
  "pytest.ini": "[pytest]\npythonpath = .\n",
  "loan.py": `from dataclasses import dataclass\n\n\n@dataclass\nclass Loan:\n    days: int\n${field}`,
  "tests/test_loan.py": `from loan import Loan\n\n\ndef test_days():\n    assert Loan(days=3${value}).days == 3\n`,
});

const ruby = (parameter, value) => ({
  ".rspec": "",
  "lib/cart.rb": `class Cart\n  def initialize(days${parameter})\n    @days = days\n  end\n\n  def late?\n    @days > 21\n  end\nend\n`,
  "spec/cart_spec.rb": `require "cart"\n\nRSpec.describe Cart do\n  it("is on time") { expect(described_class.new(1${value}).late?).to be_falsey }\nend\n`,
});

const tagged = (tag, code = "", tests = "") => ({
  "go.mod": "module loans\n\ngo 1.21\n",
  "book.go": `package loans\n\ntype Book struct {\n\tTitle string \`json:"${tag}"\`\n}\n${code}`,
  "book_test.go": `package loans\n\nimport (\n\t"encoding/json"\n\t"testing"\n)\n
func TestJSON(t *testing.T) {\n\tif b, _ := json.Marshal(Book{"x"}); string(b) != \`{"${tag}":"x"}\` {\n\t\tt.Fatal()\n\t}\n}\n${tests}`,
});
const label = [
  '\nfunc Label(b Book) string {\n\treturn b.Title + "!"\n}\n',
  '\nfunc TestLabel(t *testing.T) {\n\tif Label(Book{"x"}) != "x!" {\n\t\tt.Fatal()\n\t}\n}\n',
];

test.for([
  ["Python: a patched module moves", patching("shop.late"), { ...patching("shop.loans.late"), "shop/late.py": null }],
  ["Python: a dataclass gains a field", dataclass("", ""), dataclass("    title: str\n", ', title="Dune"')],
  ["Ruby: a constructor gains a parameter", ruby("", ""), ruby(", owner", ', "Ann"')],
  ["Go: a struct's tag changes, beside a new function", tagged("name"), tagged("title", ...label)],
  ["Python: a function is renamed, and its tests with it", python("due", "is_late"), python("due", "is_overdue")],
  ["Python: a module is renamed", python("due", "is_late"), { ...python("terms", "is_late"), "due.py": null }],
  ["Go: a function is renamed, and its tests with it", go(), go({ name: "IsOverdue" })],
  ["Go: a function gains an error", go(), go({ result: ["(bool, error)", ", nil", ", _"] })],
  [
    "Go: a package with a TestMain moves",
    go({ more }),
    { ...go({ more, folder: "internal/due" }), "due/due.go": null, "due/due_test.go": null },
  ],
  ["Rust: a struct gains a field", rust("", ""), rust("    pub year: u32,\n", ", year: 1965")],
])("%s", async ([, base, head]) => {
  const { outcome, reason } = await check(changed(base, head));
  expect(outcome, reason).toBe("pass");
});
