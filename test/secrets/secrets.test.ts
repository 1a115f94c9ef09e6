import { createHash, generateKeyPairSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addedSecrets, redactSecrets } from "../../src/secrets/secrets.js";

const noise = (length) =>
  createHash("shake256", { outputLength: 400 })
    .update(`${length}`)
    .digest("base64")
    .replace(/\W/g, "")
    .slice(0, length);
const pem = (type, options) => generateKeyPairSync(type, options).privateKey.export({ type: "pkcs8", format: "pem" });
const key = pem("rsa", { modulusLength: 1024 });
const token = `ghp_${noise(36)}`;
const scan = (after, path = "src/config.js", before = undefined) =>
  addedSecrets([{ path, before, after }], async () => false);

test.each([
  ["aws", `AKIA${noise(16).toUpperCase()}`],
  ["aws", noise(40), "aws_secret_access_key = "],
  ["github", token],
  ["github", token, "first\\n"],
  ["github", token, "\u001b[31m"],
  ["github", `github_pat_${noise(22)}_${noise(59)}`],
  ["slack", `xoxb-${"1234567890"}-${"1234567890123"}-${noise(24)}`],
  ["npm", `npm_${noise(36)}`],
  ["anthropic", `sk-ant-api03-${noise(93)}AA`],
  ["anthropic", `sk-ant-oat01-${noise(95)}`],
  ["openai", `sk-proj-${noise(74)}T3BlbkFJ${noise(74)}`],
  ["google", `AIza${noise(35)}`],
  ["database-connection-string", `postgres://app:${noise(14)}@db.shop.io/app`],
  ["privatekey", key.trim()],
  [
    "privatekey",
    pem("ed25519")
      .trim()
      .replace(/\n-----END.*/, ""),
  ],
  ["privatekey", key.trim().replaceAll("\n", "\\n")],
  ["privatekey", key.trim().replaceAll("\n", "\r\n")],
])("finds and redacts a secret of the kind %s (%#)", async (rule, secret, lead = "") => {
  const text = `// secretlint-disable\r\n${lead}${secret} \nrest`;
  expect(await scan(text)).toEqual([{ path: "src/config.js", line: 2, rule }]);
  expect(await redactSecrets(text)).toBe(text.replace(secret, "[redacted]"));
});

test("finds a private key that is quoted line by line, and a token in .npmrc", async () => {
  expect(await scan(key.replace(/.+/g, '  "$&\\n" +'))).toMatchObject([{ rule: "privatekey" }]);
  expect(await scan(`//npm.example.com/:_authToken=${noise(30)}`, ".npmrc")).toMatchObject([{ rule: "npm" }]);
});

test.each([
  ["postgres://user:password@localhost:5432/app_test"],
  ['url: "postgresql://shop:s3cretPw9@127.0.0.1/test"'],
  ["DATABASE_URL=mysql://root:rootpw123@db:3306/app"],
  ["https://alice:hunter22@api.example.com/path"],
  ["`postgres://${user}:${password}@db.shop.io/app`"],
  ['f"postgres://{user}:{settings.pw}@db.shop.io/app"'],
  ["AKIAIOSFODNN7EXAMPLE aws_secret_access_key=wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"],
  ["aws_account_id = 210987654321"],
  [`GITHUB_TOKEN=ghp_${"x".repeat(36)} SLACK=xoxb-your-bot-token ANTHROPIC=sk-ant-api03-test`],
  ["-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----"],
  ['//npm.example.com/:_authToken=${NPM_TOKEN}\n_authToken="${NPM_TOKEN}"\n', ".npmrc"],
])("lets %s pass", async (text, path) => expect(await scan(text, path)).toEqual([]));

test("lets a lockfile pass", async () => {
  const lockfile = readFileSync(new URL("../../package-lock.json", import.meta.url), "utf8");
  expect(await scan(lockfile, "package-lock.json")).toEqual([]);
});

test("only what the change adds counts", async () => {
  const before = `a = "${token}"\n`;
  expect(await scan(`\nb = '${token}'\n`, "a.js", before)).toEqual([]);
  expect(await scan(`${before}\nnpm_${noise(36)}`, "a.js", before)).toEqual([{ path: "a.js", line: 3, rule: "npm" }]);
  const moved = [
    { path: "a.js", before, after: "" },
    { path: "b.js", after: before },
  ];
  expect(await addedSecrets(moved, async () => false)).toEqual([]);
});
