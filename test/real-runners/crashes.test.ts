// The fix of a crash, where the runner gives each test file a process and outlives it.
import { test } from "vitest";
import { build } from "./build.js";
import { npmHome } from "./install.js";
import { linked } from "./stacks/javascript.js";

const CRASH = 'process.kill(process.pid, "SIGKILL")';

test.concurrent.for([
  ["jest", "jest --maxWorkers 2", ""],
  ["node:test", "node --test", 'const { test } = require("node:test");'],
])("under %s, a test that crashes without its code is red", async ([, script, head], { expect }) => {
  const total = (first) => `exports.total = (prices) => { ${first}; return prices.reduce((a, b) => a + b, 0); };\n`;
  const testOf = (title, prices, sum) =>
    `${head}\ntest("${title}", async () => require("assert").equal(require("../src/total").total([${prices}]), ${sum}));\n`;
  const { outcome, reason } = await build({
    setup: linked(npmHome("jest")),
    base: {
      "package.json": JSON.stringify({ scripts: { test: script } }),
      "src/total.js": total(`if (prices.length > 1) ${CRASH}`),
      "test/old.test.js": testOf("old", "3", 3),
    },
    tests: { "test/total.test.js": testOf("adds up the cart", "3, 4", 7), "test/more.test.js": testOf("more", "4", 4) },
    code: { "src/total.js": total("") },
  });
  expect({ outcome, reason }).toEqual({ outcome: "pass" });
});
