import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { slicegate } from "../support/cli.js";

test("--version prints that of the package", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await slicegate(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test("an unknown option escalates, and is named", async () => {
  const { code, json } = await slicegate(["status", "--wrong", "--json"]);
  expect([code, json]).toEqual([2, { outcome: "escalate", reason: expect.stringMatching(/--wrong.*--help/) }]);
});
