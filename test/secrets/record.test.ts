import { expect, onTestFinished, test, vi } from "vitest";
import { localShop, stock } from "../laptop/local.js";
import { git } from "../support/repo.js";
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

test("a token in a person's words reaches no prompt, commit message or record", async () => {
  const token = "ghp_" + "aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dE3fG5";
  const shop = localShop({
    agent: { code: ({ slice, honest, write }) => (slice ? honest() : write("NOTES.md", "x")) },
  });
  await shop.run();
  const { head, record } = await shop.run({ fix: `It fails for Bearer ${token}` });

  expect(git(shop.repo, "log", head)).toContain("It fails for Bearer [redacted]");
  expect(JSON.stringify([record, shop.calls()])).not.toContain(token);
});
