import type { Command } from "commander";
import { answer, examples, type Register } from "../report.js";

export const lint: Register = (program) => {
  program
    .command("lint")
    .description("read a plan, list its units and check how it is cut; needs no repository, settings or model")
    .argument("<plan>", "the plan, a Markdown file")
    .option("--spec <file>", "also list the scenarios of this spec; by default the one that the plan names")
    .addHelpText(
      "after",
      examples("slicegate lint docs/plan.md", "slicegate lint docs/plan.md --spec docs/spec.md --json"),
    )
    .action((plan: string, options: { spec?: string }, command: Command) =>
      answer(command, async () => (await import("../lint-answer.js")).lintAnswer(plan, options.spec)),
    );
};
