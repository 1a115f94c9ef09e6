import { makeRepo } from "../../test/support/repo.js";
import { manySlices, shopFiles } from "../../test/support/shop.js";
import { runPlan } from "../support/laptop.js";
import type { Product } from "../support/product.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";

// `node --test` starts a process for each file, which at 120 slices would take most of half an hour.
const ONE_PROCESS = `import { readdirSync } from "node:fs";
for (const name of readdirSync("test")) await import(\`../test/\${name}\`);
`;

const shop = {
  files: { "tools/suite.mjs": ONE_PROCESS },
  settings: {
    test: { command: 'node --test-reporter=junit --test-reporter-destination="$SLICEGATE_REPORT" tools/suite.mjs' },
    budget: { calls: 1000 },
  },
  agent: {
    // The import is inside the test, so that missing code fails that test and not the whole process.
    tests: ({ slice: { name, test, source, scenario, call, value }, write }) =>
      write(
        test,
        `import assert from "node:assert/strict";\nimport { test } from "node:test";\n` +
          `test("${scenario}", async () => {\n  const { ${name} } = await import("../${source}");\n` +
          `  assert.equal(${call}, ${value});\n});\n`,
      ),
  },
};

export async function longPlan(product: Product): Promise<Row[]> {
  const ownPerSlice = async (count: number): Promise<number> =>
    (await runPlan(product, makeRepo(shopFiles({ ...shop, slices: manySlices(count) }), scratch()))).own / count;
  const [short, long] = [await ownPerSlice(12), await ownPerSlice(120)];
  const detail = `${time(long)} / ${time(short)}`;
  return [{ measure: "Own time per slice, 120 slices against 12", value: long / short, unit: "x", most: 1.5, detail }];
}
