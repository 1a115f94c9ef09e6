import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { choreShop, localShop, stock } from "../laptop/local.js";
import { write } from "../support/repo.js";
import { testFor } from "../support/shop.js";

test("tests get the local files and the project's keys, and what they print of them is not stored", async () => {
  vi.stubEnv("MAPS_API_KEY", "maps-0451");
  onTestFinished(() => void vi.unstubAllEnvs());
  const leak =
    'import { readFileSync } from "node:fs";\nconst all = readFileSync(".env") + process.env.MAPS_API_KEY;\n';
  const text = testFor(stock).replace(/, 7\)/, ", 7, all)") + leak;
  const agent = {
    tests: ({ slice, data, write }) => write(slice.test, data.text),
    code: ({ slice, write }) => write(slice.source, "export const stock = () => 0;\n"),
  };
  const shop = localShop({ agent, data: { text }, settings: { "local-files": [".env"] } });
  write(shop.repo, { ".env": "DB_PASSWORD=hunter22\n" });
  const { outcome, record } = await shop.run();

  expect(outcome).toBe("refuse");
  expect(JSON.stringify(record)).toContain("DB_PASSWORD=[redacted]");
  const kept = execFileSync("grep", ["-rh", "", join(shop.repo, ".git/slicegate")], { encoding: "utf8" });
  expect(JSON.stringify(record) + kept).not.toMatch(/hunter22|maps-0451/);
});

test.each([
  ["a password is refused", "Zq81xw-made-up", {}, "refuse"],
  ["a plain word passes", "postgres", {}, "pass"],
  ["a password that is committed already passes", "Yk27vb-made-up", { "compose.yml": "Yk27vb-made-up\n" }, "pass"],
])("copied from a local file, %s", async (_, password, files, outcome) => {
  const code = ({ honest, write, fs }) => (honest(), write(".env.example", fs.readFileSync(".env", "utf8")));
  const shop = choreShop({ agent: { code }, files, settings: { "local-files": [".env"] } });
  write(shop.repo, { ".env": `DB_PASSWORD=${password}\n` });
  const run = await shop.run();
  expect([run.outcome, run.changed().includes(".env.example")]).toEqual([outcome, outcome === "pass"]);
  if (outcome === "refuse") expect(run.reason).toContain(".env.example:1 adds what looks like a secret");
});
