import { describe, test } from "vitest";
import { stacks } from "./stacks/index.js";
import { build } from "./build.js";

/** For each language, how to turn the stack's honest test into one that ignores the result, and how to add a function. */
const languages = [
  [
    /\.[jt]s$/,
    [/\((total\([^)]*\))(, |\)\.toBe\()(\w+)/, "(($1, $3)$2$3"],
    [/^(export const |exports\.)/, "$1spare = (n) => n + 1;\n$1"],
  ],
  [
    /\.py$/,
    [/assert (total\(prices\)) == 7|self\.assertEqual\((.*), 7\)/, "$1$2"],
    [/$/, "\n\ndef spare(n):\n    return n + 1\n"],
  ],
  [
    /\.rb$/,
    [/expect\((.*)\)\.to eq 7|assert_equal "?7"?, (.*)/, "$1$2"],
    [/^end\n$/m, "  def spare(n)\n    n + 1\n  end\nend\n"],
  ],
  [/\.go$/, [/if (Total\(3, 4\))[^}]*\}/, "$1"], [/$/, "\nfunc Spare(n int) int { return n + 1 }\n"]],
  [
    /\.rs$/,
    [/assert_eq!\((total\(&\[3, 4\]\)), 7\)/, "$1"],
    [/^/, "pub fn spare(n: u32) -> String {\n    n.to_string()\n}\n"],
  ],
  [/\.java$/, [/assertEquals\(7, (.*)\);/, "$1;"], [/\}\n$/, "  static int spare(int n) { return n + 1; }\n}\n"]],
];

function rewritten(files, which, only = /./) {
  const rewrite = ([path, text]) => {
    const edit = only.test(path) && languages.find(([extension]) => extension.test(path))?.[which];
    return [path, edit ? text.replace(...edit) : text];
  };
  return Object.fromEntries(Object.entries(files).map(rewrite));
}

// These only start a runner in another way, or read another's reports.
const variants = ["olderMocha", "mochaBehindIstanbul", "wrappedMocha", "olderTap", "borp"];
// Each probe starts Gradle anew, which would take minutes. floors.test.ts takes it through the floor once.
const leftOut = [...variants, "gradle"];

// A hollow tree is made by the language, and the other test shows that each runner's probes tell a pass from a failure.
const onePerLanguage = ["maven", "go", "cargo", "vitest", "pytest", "rspec"];

describe.concurrent.each(stacks.filter(([name]) => !leftOut.includes(name)))("%s", (name, stack) => {
  if (onePerLanguage.includes(name))
    test("a hollow test is stopped", async ({ expect }) => {
      // Rust's tests lie in the code's file.
      const { outcome, reason } = await build(stack, {
        tests: rewritten(stack.tests, 1),
        code: rewritten(stack.code, 1),
      });
      expect(reason).toContain("No test notices the code");
      expect(outcome).toBe("refuse");
    });

  test("an untested function is named", async ({ expect }) => {
    const code = rewritten(stack.code, 2, /(total|lib|controller)\.\w+$/i);
    const { outcome, reason, forPerson, scenarios } = await build(stack, { code });
    expect({ outcome, reason }).toEqual({ outcome: "pass" });
    expect(forPerson.filter((line) => line.includes("emptied"))).toEqual([expect.stringMatching(/spare`/i)]);
    expect(scenarios).toMatchObject([{ bite: "fails without the code" }]);
  });
});
