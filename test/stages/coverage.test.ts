import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { run } from "../../src/actions/scenario-coverage.js";
import { resultOfError } from "../../src/outcome.js";
import { slicegate } from "../support/cli.js";
import { scratch, write } from "../support/repo.js";

const specOf = (...names) => `# Cart\n\n## Acceptance Criteria\n\n${names.map((name) => `- ${name}\n`).join("")}`;
const testcase = (name, inside = "") => `<testcase classname="cart" name="${name}">${inside}</testcase>`;
const junit = (...cases) => `<testsuites><testsuite name="cart">${cases.join("")}</testsuite></testsuites>`;
const spec = specOf("A shopper sees the total", "A shopper pays");
const total = testcase("test_a_shopper_sees_the_total");
const pays = testcase("a shopper pays");

function action(files, globs = ["out/*.xml"]) {
  const folder = scratch();
  write(folder, { "spec.md": spec, ...files });
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("INPUT_SPEC", join(folder, "spec.md"));
  vi.stubEnv("INPUT_REPORTS", globs.map((glob) => join(folder, glob)).join("\r\n"));
  return run().catch(resultOfError);
}

test.each([
  ["two reports together", "pass", { "out/a.xml": junit(total), "out/b.xml": junit(pays) }],
  [
    "a failure in another report",
    "refuse",
    { "out/a.xml": junit(total, pays), "out/b.xml": junit(testcase("a shopper pays", "<failure/>")) },
  ],
  ["a skipped test", "refuse", { "out/a.xml": junit(total, testcase("a shopper pays", "<skipped/>")) }],
  [
    "a name in printed output",
    "refuse",
    { "out/a.xml": junit(total, testcase("works", "<system-out>A shopper pays</system-out>")) },
  ],
  ["a status attribute", "refuse", { "out/a.xml": junit(total, '<testcase name="a shopper pays" status="errored"/>') }],
  [
    "a total that no test explains",
    "escalate",
    { "out/a.xml": `<testsuites failures="1">${total}${pays}</testsuites>` },
  ],
  [
    "jest-junit's todo",
    "refuse",
    {
      "out/a.xml": `<testsuite tests="1">${total}<testcase classname=" a shopper pays" name=" a shopper pays" time="0"/></testsuite>`,
    },
  ],
  ["TAP", "pass", { "out/a.xml": "1..2\nok 1 a shopper sees the total\nok 2 a shopper pays\n" }],
  ["a todo in TAP", "refuse", { "out/a.xml": "1..2\nok 1 a shopper sees the total\nok 2 a shopper pays # TODO\n" }],
  ["no report", "escalate", {}],
  ["an empty file", "escalate", { "out/a.xml": junit(total, pays), "out/b.xml": "" }],
  ["a report of no test", "escalate", { "out/a.xml": junit() }],
  ["a cut-off report", "escalate", { "out/a.xml": junit(total, pays).slice(0, -20) }],
  ["a spec without scenarios", "wait", { "spec.md": "# Cart\n", "out/a.xml": junit(total) }],
])("%s: %s", async (_, outcome, files) => expect((await action(files)).outcome).toBe(outcome));

test("every glob must match a report", async () => {
  const answer = await action({ "out/a.xml": junit(total, pays) }, ["out/*.xml", "web/*.xml"]);
  expect(answer).toMatchObject({ outcome: "escalate", reason: expect.stringContaining("web/*.xml") });
});

test("a manual scenario shows as not proved, and names stay text in the summary", async () => {
  const answer = await action({
    "spec.md": specOf("A shopper pays", "The receipt looks right (manual)"),
    "out/a.xml": junit(testcase("a shopper pays | &lt;b>")),
  });
  expect(answer.outcome).toBe("pass");
  expect(answer.summary).toContain("not proved (manual)");
  expect(answer.summary).toContain("pays \\| \\<b\\>");
});

test("the command prints the table, with the nearest test for a gap", async () => {
  const cwd = scratch();
  write(cwd, { "spec.md": spec, "a.xml": junit(total), "b.xml": junit(testcase("shopper can pay")) });
  const { code, stdout, stderr } = await slicegate(["coverage", "--spec", "spec.md", "--report", "a.xml", "b.xml"], {
    cwd,
  });
  expect(code).toBe(1);
  expect(stdout).toMatch(/A shopper sees the total .*test_a_shopper_sees_the_total +passed/);
  expect(stdout).toMatch(/A shopper pays +nearest: .*shopper can pay.* no test/);
  expect(stderr).toContain("1 of 2 scenarios");
});

test("the command takes globs as the action does, and a file's own name first", async () => {
  const cwd = scratch();
  const failed = junit(testcase("a shopper pays", "<failure/>"));
  write(cwd, {
    "spec.md": spec,
    "out/a.xml": junit(total),
    "out/old.xml": failed,
    "[b].xml": junit(pays),
    "b.xml": failed,
  });
  const reports = ["out/*.xml", "!out/old.xml", "[b].xml"];
  expect(await slicegate(["coverage", "--spec", "spec.md", "--report", ...reports], { cwd })).toMatchObject({
    code: 0,
  });
});
