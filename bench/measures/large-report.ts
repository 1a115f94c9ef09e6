import { join } from "node:path";
import { makeRepo } from "../../test/support/repo.js";
import { shopFiles, slices, TEST_COMMAND } from "../../test/support/shop.js";
import { runPlan } from "../support/laptop.js";
import { median } from "../support/node.js";
import type { Product } from "../support/product.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";

const [FILES, TESTS_IN_FILE] = [1000, 100];

function suiteIn(file: string, index: number): string {
  const name = `Ledger part ${index}`;
  const cases = Array.from(
    { length: TESTS_IN_FILE },
    (_, n) => `<testcase classname="${name}" name="keeps entry ${n} of account ${index}" file="${file}" time="0.01"/>`,
  );
  return `<testsuite name="${name}" tests="${TESTS_IN_FILE}" failures="0">\n${cases.join("\n")}\n</testsuite>`;
}

/** Each test run leaves the shop's real report, and beside it one of 100,000 older tests that pass. */
export async function largeReport(product: Product): Promise<Row[]> {
  const paths = Array.from({ length: FILES }, (_, n) => `ledger/area${n % 40}/part${n}.spec.js`);
  const report = `<testsuites>\n${paths.map(suiteIn).join("\n")}\n</testsuites>\n`;
  const older = join(scratch({ "older.xml": report }), "older.xml");
  const command = `cp "${older}" "$(dirname "$SLICEGATE_REPORT")" && ${TEST_COMMAND}`;
  const files = Object.fromEntries(paths.map((path) => [path, `// ${path}\n`]));
  const run = await runPlan(product, makeRepo(shopFiles({ files, settings: { test: { command } } }), scratch()));

  // From a test run's end until the driver has judged it and started something else.
  const starts = [...run.agents, ...run.tests].map(({ start }) => start);
  const pauses = run.tests.map(({ end }) => {
    const isReview = (start: number) =>
      run.agents.some((each) => each.start === start && /reviewer/.test(each.command));
    return Math.min(run.end, ...starts.filter((start) => start > end && !isReview(start))) - end;
  });
  const measure = "A report of 100,000 tests";
  return [
    {
      measure: `${measure}: longest time to judge one`,
      value: Math.max(...pauses) / 1000,
      unit: " s",
      most: 2,
      detail: `${pauses.length} reports of ${Math.round(report.length / 1e6)} MB; median ${time(median(pauses))}`,
    },
    {
      measure: `${measure}: peak memory`,
      value: run.megabytes,
      unit: " MB",
      most: 300,
      detail: `a whole run of ${slices.length} slices`,
    },
  ];
}
