import type { Command } from "commander";
import { answer, examples, type Register } from "../report.js";

export const coverage: Register = (program) => {
  program
    .command("coverage")
    .description("show which scenarios of a spec are carried by a test that passed")
    .requiredOption("--spec <file>", "the spec")
    .requiredOption("--report <files...>", "test reports, such as JUnit XML: paths or globs")
    .addHelpText(
      "after",
      examples(
        "slicegate coverage --spec docs/spec.md --report junit.xml",
        'slicegate coverage --spec docs/spec.md --report "**/surefire-reports/*.xml"',
      ),
    )
    .action((options: { spec: string; report: string[] }, command: Command) =>
      answer(command, async () => {
        const { cellsOf, checkCoverage, COVERAGE_COLUMNS } = await import("../../stages/prove/coverage.js");
        const { plainTable } = await import("../../text/plain.js");
        const { rows, ...result } = await checkCoverage(options.spec, options.report);
        const text = rows.length > 0 ? plainTable(COVERAGE_COLUMNS, rows.map(cellsOf)) : undefined;
        return { ...result, fields: { scenarios: rows }, text };
      }),
    );
};
