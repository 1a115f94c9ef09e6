import { interleaved } from "../support/node.js";
import { probed } from "../support/probed.js";
import type { Product } from "../support/product.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";

const LINES_IN_TASK = 200;

/** A task as long plans have them: files, prose with inline markup, steps, a table and much code. */
function task(n: number): string {
  const step = (m: number): string[] => [
    `- [ ] **Step ${m}: Handle case ${m} of report ${n}**`,
    "",
    `When \`total${m}\` is *missing*, the [report](docs/report${n}.md) shows a dash, as \`src/report${n}.js\` does.`,
    "",
    "```js",
    ...Array.from({ length: 14 }, (_, line) => `const total${line} = rows.filter((row) => row.kind === ${m}).length;`),
    "```",
    "",
    `Run: \`node --test test/report${n}.test.js\``,
    "",
  ];
  const lines = [
    `### Task ${n}: A clerk prints report ${n}`,
    "",
    "**Files:**",
    `- Create: \`src/report${n}.js\``,
    `- Test: \`test/report${n}.test.js\``,
    "",
    "| Column | Shows |",
    "| --- | --- |",
    ...Array.from({ length: 7 }, (_, column) => `| \`c${column}\` | The total of kind ${column} |`),
    "",
    ...Array.from({ length: 8 }, (_, m) => step(m + 1)).flat(),
  ];
  return lines.join("\n");
}

const planOf = (lines: number): string =>
  ["# Reports\n", ...Array.from({ length: lines / LINES_IN_TASK }, (_, n) => task(n + 1))].join("\n");

export async function largePlan(product: Product): Promise<Row[]> {
  const cwd = scratch({ "4000.md": planOf(4000), "40000.md": planOf(40_000) });
  const lint = (lines: number) => ({
    args: [product.cli, "lint", `${lines}.md`],
    cwd,
    says: new RegExp(`^${lines / LINES_IN_TASK} units`, "m"),
  });
  const [small, large] = await interleaved([lint(4000), lint(40_000)], 3);
  const measure = "`lint` on 40,000 lines";
  const detail = `${time(large)} / ${time(small)}`;
  return [
    { measure: `${measure} against 4,000`, value: large / small, unit: "x", most: 10, detail },
    { measure: `${measure}: peak memory`, value: (await probed(lint(40_000))).megabytes, unit: " MB", most: 300 },
  ];
}
