import type { Command } from "commander";
import type { DoctorFlags } from "../doctor-answer.js";
import { answer, examples, type Register } from "../report.js";

export const doctor: Register = (program) => {
  program
    .command("doctor")
    .description("check that enforcement is on and that the suite runs; changes nothing without --trial")
    .option("--repo <owner/repo>", "this repository on GitHub; by default the remote named origin")
    .option("--target <branch>", "the branch that must require the statuses; by default the default branch")
    .option(
      "--trial",
      "also build the demo through your workflows, on a throwaway issue and branch; needs no model key",
    )
    .addHelpText(
      "after",
      examples(
        'GH_TOKEN="$(gh auth token)" slicegate doctor',
        "slicegate doctor --trial",
        "slicegate doctor --target release --json",
      ),
    )
    .action((flags: DoctorFlags, command: Command) =>
      answer(command, async () => (await import("../doctor-answer.js")).doctorAnswer(flags)),
    );
};
