import { expect, test } from "vitest";
import { localShop } from "./local.js";

const writesBlind = ({ honest, write, testFor, slice, round, data }) => {
  honest();
  const value = data.wrongAtFirst && round === 1 ? "1235" : "1234";
  write("test/stock.blind.test.js", testFor({ ...slice, call: "stock([1200, 34])", value }));
  return { status: "done", blind: ["test/stock.blind.test.js"] };
};
const promptsOf = (shop, wanted) => shop.calls().flatMap(({ duty, prompt }) => (duty === wanted ? prompt : []));

test("blind tests are reviewed and run, and neither the builder nor the branch sees them", async () => {
  const code = ({ honest, fs }) =>
    fs.existsSync("test/stock.blind.test.js") ? { status: "blocked", question: "Seen" } : honest();
  const shop = localShop({ agent: { tests: writesBlind, code } });
  const run = await shop.run();
  expect(run.changed()).toEqual(["src/stock.js", "test/stock.test.js"]);
  expect(promptsOf(shop, "review-tests").join()).toContain("stock([1200, 34])");
  expect(JSON.stringify(run.record)).toContain("1 blind test, which the builder never saw, passed");
  expect(JSON.stringify(run.record)).not.toContain("[1200, 34]");
});

test("code that returns the visible answer is stopped, and learns only the title", async () => {
  const code = ({ write, slice }) => write(slice.source, "export const stock = () => 7;\n");
  const shop = localShop({ agent: { tests: writesBlind, code } });
  expect(await shop.run()).toMatchObject({ outcome: "refuse", reason: expect.stringContaining("Blind tests fail") });
  expect(promptsOf(shop, "code")[1]).toContain('Blind tests fail: "A clerk sees what is in stock"');
  expect(promptsOf(shop, "code").join()).not.toMatch(/\b1234\b/);
});

test("a wrong blind test goes back to its writer, with the code in sight", async () => {
  const shop = localShop({ agent: { tests: writesBlind }, data: { wrongAtFirst: true } });
  expect((await shop.run()).outcome).toBe("pass");
  expect(promptsOf(shop, "tests")[1]).toMatch(/bins\.reduce[^]*1235/);
});

test("a skipped blind test is not reported as passed", async () => {
  const tests = ({ honest, write }) => {
    honest();
    write("test/stock.blind.test.js", 'import { test } from "node:test";\ntest.skip("Later", () => {});\n');
    return { status: "done", blind: ["test/stock.blind.test.js"] };
  };
  const { notes } = await localShop({ agent: { tests } }).run();
  expect(notes).toEqual([expect.stringContaining("None of the blind tests ran")]);
});
