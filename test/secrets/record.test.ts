import { expect, onTestFinished, test, vi } from "vitest";
import { localShop, stock } from "../laptop/local.js";
import { testFor } from "../support/shop.js";

test("a password in a title stays out of the record, and one that the source spells still names its test", async () => {
  vi.stubEnv("DB_PASSWORD", "swordfish");
  vi.stubEnv("SMTP_PASSWORD", "postgres");
  onTestFinished(() => void vi.unstubAllEnvs());
  const more = [
    "test(`signs in with ${process.env.DB_PASSWORD}`, () => assert.equal(stock([1]), 1));",
    'test("counts what postgres holds", () => assert.equal(stock([2]), 2));',
  ];
  const agent = { tests: ({ slice, data, write }) => write(slice.test, data.text) };
  const { outcome, record } = await localShop({ agent, data: { text: testFor(stock) + more.join("\n") } }).run();

  expect(outcome).toBe("pass");
  expect(JSON.stringify(record)).toContain("signs in with [redacted]");
  expect(JSON.stringify(record)).not.toContain("swordfish");
});
