import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { learnSecrets } from "../../src/secrets/known.js";
import { redacted, redactSecrets, withoutKnownSecrets } from "../../src/secrets/secrets.js";

afterEach(() => vi.unstubAllEnvs());

test("a password from the environment is redacted", async () => {
  vi.stubEnv("PGPASSWORD", "tr0ub<4dor&3");
  vi.stubEnv("DATABASE_URL", "postgres://shop:c0rrect-horse@localhost/shop");
  vi.stubEnv("REGION", "eu-west-1");
  expect(await redactSecrets("tr0ub<4dor&3 c0rrect-horse eu-west-1")).toBe("[redacted] [redacted] eu-west-1");
});

const PASSWORD = `p@ss "wörd"/<9>!?~`;
const base64 = (text, encoding = "base64") => Buffer.from(text).toString(encoding);

test.each([
  ["in a URL", encodeURIComponent(PASSWORD), "[redacted]"],
  ["in a URL, with only some characters escaped", "p%40ss%20%22w%c3%b6rd%22/%3c9%3e%21%3f~", "[redacted]"],
  ["in a form", `${new URLSearchParams({ p: PASSWORD })}`, "p=[redacted]"],
  ["in JSON within JSON", JSON.stringify(JSON.stringify(PASSWORD)), '"\\"[redacted]\\""'],
  ["in JSON of ASCII alone", String.raw`"p@ss \"w\u00f6rd\"\/\u003c9\u003e!?~"`, '"[redacted]"'],
  ["in XML", "p@ss &quot;w&#246;rd&#x22;/&lt;9>!?~", "[redacted]"],
  ["in hex", base64(PASSWORD, "hex"), "[redacted]"],
  ["when it is cut in the middle", `'${PASSWORD.slice(0, 9)}...${PASSWORD.slice(-7)}'`, "'[redacted]...[redacted]'"],
])("a password is redacted %s", async (_, printed, expected) => {
  vi.stubEnv("DB_PASSWORD", PASSWORD);
  expect(await redactSecrets(printed)).toBe(expected);
});

test("a password is redacted in base64, wherever in the encoded text it stands", async () => {
  const passwords = fc.stringMatching(/^[!-~]{6,30}$/);
  const encodings = fc.constantFrom("base64", "base64url");
  await fc.assert(
    fc.asyncProperty(passwords, fc.string({ maxLength: 5 }), encodings, async (password, user, encoding) => {
      vi.stubEnv("DB_PASSWORD", password);
      const [, after] = (await redactSecrets(base64(`${user}:${password}`, encoding))).split("[redacted]");
      expect(after).toMatch(/^=*$/);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("the password of a URL is known without its escapes too", async () => {
  vi.stubEnv("DATABASE_URL", "postgres://shop:c0rrect%40horse@localhost/shop");
  expect(await redactSecrets("c0rrect@horse")).toBe("[redacted]");
});

test("a job hands on no password, but for one that the repository holds", async () => {
  vi.stubEnv("DB_PASSWORD", "test_password");
  vi.stubEnv("SMTP_PASSWORD", "swordfish");
  const reports = ['<testcase name="test_password_reset"><failure message="swordfish"/>'];
  expect(await withoutKnownSecrets({ reports }, async (secret) => secret === "test_password")).toEqual({
    reports: [reports[0].replace("swordfish", "[redacted]")],
  });
});

test("a password from a local file is redacted", async () => {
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
