// Runs the files under test/ in this process. `node --test` starts one more for each, which is most of a run's time.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { before, test } from "node:test";

// No test starts until every file has loaded.
let start;
const loaded = new Promise((resolve) => (start = resolve));
before(() => loaded);

for (const name of readdirSync("test").filter((each) => each.endsWith(".test.js"))) {
  const path = resolve("test", name);
  // As `node --test` does, it reports a file that does not load as a failed test named by its path.
  await import(path).catch((error) => void test(path, () => Promise.reject(error)));
}
start();
