import { expect, test } from "vitest";
import { pullBody } from "../../src/views/pull-body.js";
import { terminalOverview } from "../../src/views/terminal.js";
import { afterFirstRun, choreShop, localShop, stock } from "./local.js";

const withSpareFunction = ({ slice, write }) =>
  write(
    slice.source,
    "export function stock(bins) {\n  if (!bins) return 0;\n  return bins.reduce((a, b) => a + b);\n}\nexport const fullest = (bins) => Math.max(...bins);\n",
  );
const weak = afterFirstRun({ agent: { code: withSpareFunction } });

test("the builder is asked once about an untested function, and then a person is told", async () => {
  const { shop, first } = await weak();
  expect(first.outcome).toBe("pass");
  expect(
    shop
      .calls()
      .filter(({ duty }) => duty === "code")
      .map(({ prompt }) => prompt.includes("`fullest`")),
  ).toEqual([false, true]);
  expect(first.forPerson).toEqual([`No test notices when \`fullest\` (${stock.source}:5) is emptied.`]);
});

test("a mutant that survives is shown, in the terminal and on the pull request", async () => {
  const { first } = await weak();
  expect(terminalOverview(first)).toMatch(
    /fails without the code +A clerk[^]*stock\.js:2\n {2}- if \(!bins\).*\n {2}\+ if \(false\)/,
  );
  expect(pullBody(first, { repositoryUrl: "https://example.com/a/b" })).toMatch(
    /fails without the code[^]*stock\.js#L2\)\n\n```diff\n- if/,
  );
});

test("a test that a factory's function exists is stopped", async () => {
  const tests = ({ slice, write, testFor }) =>
    write(slice.test, testFor({ ...slice, call: "typeof stock", value: '"function"' }));
  const code = ({ slice, write }) =>
    write(slice.source, 'const later = (why) => () => { throw why; };\nexport const stock = later("TODO");\n');
  expect(await localShop({ agent: { tests, code } }).run()).toMatchObject({
    outcome: "refuse",
    reason: expect.stringContaining("No test notices the code"),
  });
});

test("a test of added data passes, though a function comes with it", async () => {
  const tests = ({ slice, write, testFor }) =>
    write(slice.test, testFor({ ...slice, call: "stock.limit", value: "7" }));
  const code = ({ slice, write }) => {
    write(slice.source, "export const stock = { limit: 7 };\n");
    write("migrations/1.js", "export const up = (table) => table.add();\n");
  };
  const shop = localShop({ agent: { tests, code } });
  const { outcome, testStrength } = await shop.run();
  expect([outcome, ...testStrength.values()]).toEqual(["pass", "fails without the code"]);
});

test("a unit with no tests is measured on the assembled head", async () => {
  const code = ({ write }) => write("src/spare.js", "export const spare = (n) => n + 1;\n");
  const { outcome, forPerson } = await choreShop({ agent: { code }, lines: "- Create: `src/spare.js`" }).run();

  expect(outcome).toBe("pass");
  expect(forPerson).toEqual(["No test notices when `spare` (src/spare.js:1) is emptied."]);
});

test("a file that does not parse is refused, though no test loads it", async () => {
  const code = ({ write, honest }) => (honest(), write("src/cli.js", 'import { stock from "./stock.js";\n'));
  expect(await choreShop({ agent: { code } }).run()).toMatchObject({
    outcome: "refuse",
    reason: expect.stringContaining("src/cli.js does not parse"),
  });
});
