// Runs the files under test/ in this process. `node --test` starts one more for each, which is most of a run's time.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

for (const name of readdirSync("test").filter((each) => each.endsWith(".test.js"))) {
  const path = resolve("test", name);
  // As `node --test` does, it reports a file that does not load as a failed test named by its path.
  await import(path).catch((error) => void test(path, () => Promise.reject(error)));
}
