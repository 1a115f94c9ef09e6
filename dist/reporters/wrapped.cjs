// Adds arguments to a runner that a script of the project's starts.
const { spawnSync } = require("child_process");
const { readFileSync } = require("fs");
const { mainScript, stopPreloading } = require("./shared.cjs");

const { SLICEGATE_PROGRAM, SLICEGATE_ARGUMENTS, SLICEGATE_LINES } = process.env;
const program = new RegExp(SLICEGATE_PROGRAM);
const main = mainScript();
// Where an argument names the report, each start of the runner gets a file of its own.
const added = SLICEGATE_ARGUMENTS.split("\n")
  .filter(Boolean)
  .map((word) => word.replace(SLICEGATE_LINES, () => `${SLICEGATE_LINES}.${process.pid}`));
const runsNodeTests = () =>
  process.execArgv.includes("--test") || (main !== "" && /["']node:test["']/.test(readFileSync(main, "utf8")));

if (program.test(main)) {
  stopPreloading(__filename);
  process.argv.push(...added);
} else if (program.test("node:test") && runsNodeTests()) {
  stopPreloading(__filename);
  // Node has read its own options by now, so it has to start again.
  const words = [...added, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync(process.execPath, words, { stdio: "inherit" }).status ?? 1);
}
