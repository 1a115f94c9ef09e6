import { makeRepo } from "../../test/support/repo.js";
import { manySlices, shopFiles } from "../../test/support/shop.js";
import { runPlan } from "../support/laptop.js";
import type { Product } from "../support/product.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";

const agent = { before: () => new Promise((resolve) => setTimeout(resolve, 8000)) };

export async function sideBySide(product: Product): Promise<Row[]> {
  const build = (most: number) => {
    const files = shopFiles({ slices: manySlices(4), independent: true, agent, settings: { "max-parallel": most } });
    return runPlan(product, makeRepo(files, scratch()));
  };
  // Both sleep nearly all the time, so they can share the machine.
  const [one, four] = await Promise.all([build(1), build(4)]);
  return [
    {
      measure: "Speed-up at `max-parallel: 4`, four independent slices, 8-second agents",
      value: one.wall / four.wall,
      unit: "x",
      least: 3,
      detail: `${time(one.wall)} / ${time(four.wall)}; ${one.agents.length} and ${four.agents.length} agent calls`,
    },
  ];
}
