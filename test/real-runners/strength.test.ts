import { test } from "vitest";
import { git } from "../support/repo.js";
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

// One run for each stack, since most of its time goes into starting the runner.
test.concurrent.for(stacks)(
  "%s: a hollow test is stopped, and once it is mended an untested function is named",
  async ([, stack], { expect }) => {
    const code = rewritten(stack.code, 2, /(total|lib|controller)\.\w+$/i);
    // Rust's tests lie in the code's file.
    const first = { tests: rewritten(stack.tests, 1), code: rewritten(code, 1) };
    const { outcome, reason, forPerson, scenarios, prompt, repo, head } = await build(stack, { code, first });

    expect({ outcome, reason }).toEqual({ outcome: "pass" });
    expect(prompt("tests-2")).toContain("No test notices the code");
    expect(scenarios).toMatchObject([{ bite: "fails without the code" }]);
    expect(forPerson.filter((line) => line.includes("emptied"))).toEqual([expect.stringMatching(/spare`/i)]);
    // Nothing that a tool left behind is committed.
    const changed = git(repo, "diff", "--name-only", "main", head).split("\n");
    expect(changed).toEqual(Object.keys({ ...stack.tests, ...stack.code }).sort());
  },
);
