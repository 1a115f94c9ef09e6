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

test.concurrent.for([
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
