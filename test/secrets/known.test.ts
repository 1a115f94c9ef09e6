import { afterEach, expect, test, vi } from "vitest";
import { learnSecrets } from "../../src/secrets/known.js";
import { redacted, redactSecrets, withoutKnownSecrets } from "../../src/secrets/secrets.js";

afterEach(() => vi.unstubAllEnvs());

test("a password from the environment is redacted, however a report spells it", async () => {
  vi.stubEnv("PGPASSWORD", "tr0ub<4dor&3");
  vi.stubEnv("DATABASE_URL", "postgres://shop:c0rrect-horse@localhost/shop");
  vi.stubEnv("REGION", "eu-west-1");
  expect(await redactSecrets("tr0ub<4dor&3 c0rrect-horse eu-west-1")).toBe("[redacted] [redacted] eu-west-1");
  expect(await withoutKnownSecrets({ reports: ['<failure message="tr0ub&lt;4dor&amp;3"/>'] })).toEqual({
    reports: ['<failure message="[redacted]"/>'],
  });
});

test("so is one from a local file", async () => {
  learnSecrets('export DB_PASS="two words1"\r\nSMTP_PASSWORD=hunter22 # mail\r\nCOLOUR=yellow\r\n');
  learnSecrets('{"user":"shopper","password":"battery-9"}');
  learnSecrets("0123456789abcdef0123\n");
  expect(await redactSecrets("two words1,hunter22,battery-9,0123456789abcdef0123,yellow,shopper")).toBe(
    `${"[redacted],".repeat(4)}yellow,shopper`,
  );
});

test("a password that is a plain word leaves codes and paths alone", async () => {
  vi.stubEnv("DB_PASSWORD", "secret");
  expect(await redacted({ code: "secret", path: "src/secret.js", message: "got secret" })).toEqual({
    code: "secret",
    path: "src/secret.js",
    message: "got [redacted]",
  });
});
