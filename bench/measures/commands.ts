import { makeRepo } from "../../test/support/repo.js";
import { shopFiles } from "../../test/support/shop.js";
import { interleaved, node, type Command } from "../support/node.js";
import type { Product } from "../support/product.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";

const TURNS = 3;

/** The commands that do more than start: each does all its work, with no token. */
export async function commands(product: Product): Promise<Row[]> {
  const cwd = makeRepo(shopFiles({ files: { "bare.js": "" } }), scratch());
  const cli = (...args: string[]): Command => ({ args: [product.cli, ...args], cwd, env: { TMPDIR: scratch() } });
  const run = cli("run", "--spec", "docs/spec.md", "--plan", "docs/plan.md");
  await node(run);

  const cases: [string, Command][] = [
    ["`run` of a finished plan", run],
    ["`status`", cli("status")],
    ["`init`", cli("init", "--from", "tools/slicegate@v1")],
    ["`doctor`, which runs the suite", { ...cli("doctor"), exitCode: 3, says: /suite/i }],
    ["`demo`", cli("demo")],
  ];
  const [bare, ...times] = await interleaved([{ args: ["bare.js"], cwd }, ...cases.map(([, each]) => each)], TURNS);
  return cases.map(([name], index) => ({
    measure: `Against bare Node: ${name}`,
    value: times[index] / bare,
    unit: "x",
    detail: `${time(times[index])} / ${time(bare)}`,
  }));
}
