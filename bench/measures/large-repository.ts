import { join } from "node:path";
import { git, write } from "../../test/support/repo.js";
import { manySlices, shopFiles, TEST_COMMAND } from "../../test/support/shop.js";
import { longHistory } from "../support/history.js";
import { runPlan } from "../support/laptop.js";
import type { Product } from "../support/product.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";

const [FILES, COMMITS, SLICES] = [50_000, 5000, 3];

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function largeRepository(product: Product): Promise<Row[]> {
  const cwd = longHistory(FILES, COMMITS);
  git(cwd, "read-tree", "--reset", "-u", "HEAD");
  const settings = { test: { command: `${TEST_COMMAND} test/*.test.js` } };
  const files = shopFiles({ slices: manySlices(SLICES), settings });
  write(cwd, files);
  git(cwd, "add", ...Object.keys(files));
  git(cwd, "-c", "gc.auto=0", "commit", "-qm", "Add the shop");

  const statusAndCheckout = (): number =>
    timed(() => git(cwd, "status", "--short")) +
    timed(() => git(cwd, "worktree", "add", "-q", "--detach", join(scratch(), "copy")));
  const before = statusAndCheckout();
  const own = (await runPlan(product, cwd)).own / SLICES;
  const reference = (before + statusAndCheckout()) / 2;
  return [
    {
      measure: "Own time per slice against `git status` and one checkout, 50,000 files",
      value: own / reference,
      unit: "x",
      most: 5,
      detail: `${time(own)} / ${time(reference)}`,
    },
  ];
}
