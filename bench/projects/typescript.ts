import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/scratch.js";
import { casesOf, FUNCTIONS, MODULES, scenarioOf, type Project } from "./project.js";

const manifest = JSON.stringify({
  name: "ledger",
  type: "module",
  scripts: { test: "vitest run", typecheck: "tsc --noEmit" },
  dependencies: { "date-fns": "4.1.0", zod: "3.25.76" },
  devDependencies: { "@types/node": "20.19.0", typescript: "5.9.2", vite: "6.3.5", vitest: "3.2.4" },
});

let lockfile: string | undefined;

function lock(): string {
  const cwd = scratch({ "package.json": manifest });
  execFileSync("npm", ["install", "--package-lock-only", "--no-audit", "--no-fund"], { cwd, stdio: ["ignore", 2, 2] });
  return readFileSync(join(cwd, "package-lock.json"), "utf8");
}

const total = (n: number): string => `export function total${n}(amounts: number[], limit: number): number {
  let sum = ${n};
  for (const amount of Amounts.parse(amounts)) {
    if (amount < 0) continue;
    sum += Math.min(amount, limit);
  }
  return sum;
}
`;

const testsOf = (n: number): string[] =>
  casesOf(n).map(
    ([amounts, limit, sum], at) =>
      `test("total${n}, case ${at}", () => expect(part.total${n}([${amounts}], ${limit})).toBe(${sum}));`,
  );

export const typescript: Project = {
  name: "TypeScript",
  plain: "npm ci --no-audit --no-fund && npm run typecheck && npm test",
  files: () => ({
    ".gitignore": "node_modules\n",
    "package.json": manifest,
    "package-lock.json": (lockfile ??= lock()),
    "tsconfig.json": JSON.stringify({
      compilerOptions: { strict: true, target: "ES2022", module: "NodeNext", skipLibCheck: true },
    }),
    ...Object.fromEntries(
      MODULES.flatMap((m) => [
        [
          `src/part${m}.ts`,
          ['import { z } from "zod";', "const Amounts = z.array(z.number());", ...FUNCTIONS.map(total)].join("\n"),
        ],
        [
          `test/part${m}.test.ts`,
          [
            'import { expect, test } from "vitest";',
            `import * as part from "../src/part${m}.js";`,
            ...FUNCTIONS.flatMap(testsOf),
          ].join("\n"),
        ],
      ]),
    ),
  }),
  feature: (n) => ({
    scenario: scenarioOf(n),
    source: `src/quote${n}.ts`,
    code: `function discount(count: number, sum: number): number {
  if (count >= 10) return sum / 10;
  return 0;
}

function shipping(sum: number): number {
  return sum > 500 ? 0 : 5;
}

export function quote(count: number, price: number): number {
  const sum = count * price;
  return sum - discount(count, sum) + shipping(sum);
}
`,
    test: `test/quote${n}.test.ts`,
    testCode: `import { expect, test } from "vitest";
import { quote } from "../src/quote${n}.js";

test("${scenarioOf(n)}", () => {
  expect([quote(10, 20), quote(1, 500), quote(1, 600)]).toEqual([185, 505, 600]);
});
`,
  }),
};
