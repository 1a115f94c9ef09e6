import type { Command } from "commander";
import { answer, examples, type Register } from "../report.js";

export const doctor: Register = (program) => {
  program
    .command("doctor")
    .description("check that enforcement is on and that the suite runs; changes nothing")
    .option("--repo <owner/repo>", "this repository on GitHub; by default the remote named origin")
    .option("--target <branch>", "the branch that must require the statuses; by default the default branch")
    .addHelpText(
      "after",
      examples('GH_TOKEN="$(gh auth token)" slicegate doctor', "slicegate doctor --target release --json"),
    )
    .action((flags: { repo?: string; target?: string }, command: Command) =>
      answer(command, async () => (await import("../doctor-answer.js")).doctorAnswer(flags)),
    );
};
