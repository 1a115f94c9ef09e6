import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { Argument, program } from "commander";
import { markdownTable } from "../src/text/markdown.js";
import { measures, slow, usual } from "./measures/index.js";
import { prepare } from "./support/product.js";
import { cellsOf, COLUMNS, type Row } from "./support/row.js";
import { removeScratch } from "./support/scratch.js";

program
  .name("npm run bench --")
  .addArgument(new Argument("[measure...]", "by default, all but the slow ones").choices(Object.keys(measures)))
  .option("--slow", `run the slow ones: ${Object.keys(slow).join(", ")}`)
  .option("--dist <folder>", "measure this build, such as dist, and not a fresh one")
  .parse();

const load = loadavg()[0].toFixed(1);
const rows: Row[] = [];
try {
  const product = prepare(program.opts().dist);
  for (const name of program.args.length > 0 ? program.args : Object.keys(program.opts().slow ? slow : usual)) {
    const start = Date.now();
    try {
      const found = await measures[name](product);
      rows.push(...found);
      for (const row of found) console.error(cellsOf(row).join(" | "));
    } catch (error) {
      process.exitCode = 1;
      console.error(`${name} could not be measured:`, error);
    }
    console.error(`${name} took ${Math.round((Date.now() - start) / 1000)} s\n`);
  }
} finally {
  removeScratch();
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${type()}, ${availableParallelism()} cores of ${cpus()[0].model}, ${memory} GB, Node ${process.version}.`);
console.log(`Load average at the start: ${load}.\n\n${markdownTable(COLUMNS, rows.map(cellsOf))}`);
