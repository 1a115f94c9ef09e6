import { makeRepo } from "../../test/support/repo.js";
import { manySlices, shopFiles } from "../../test/support/shop.js";
import { runPlan } from "../support/laptop.js";
import type { Product } from "../support/product.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";

export async function localRun(product: Product): Promise<Row[]> {
  const build = (count: number) => runPlan(product, makeRepo(shopFiles({ slices: manySlices(count) }), scratch()));
  const [one, twelve] = [await build(1), await build(12)];
  const perSlice = (count: (run: typeof one) => number): number => (count(twelve) - count(one)) / 11;
  return [
    {
      measure: "Local wall time against the time inside agents and tests, 12 slices",
      value: twelve.wall / twelve.inside,
      unit: "x",
      most: 1.25,
      detail: `${time(twelve.wall)} / ${time(twelve.inside)}`,
    },
    {
      measure: "Other processes, such as git, for a clean slice",
      value: perSlice(({ others }) => others),
      detail: `${twelve.others} for 12 slices, ${one.others} for one`,
    },
  ];
}
