import type { Command } from "commander";
import { answer, examples, type Register } from "../report.js";

export const verify: Register = (program) => {
  program
    .command("verify")
    .description("prove that a commit reached a branch: merged, squashed or rebased")
    .requiredOption("--commit <sha>", "the reviewed commit")
    .requiredOption("--target <branch>", "a local or remote-tracking branch")
    .addHelpText(
      "after",
      examples(
        "slicegate verify --commit 4f2a9c1 --target main",
        "slicegate verify --commit HEAD --target origin/main",
      ),
    )
    .action((options: { commit: string; target: string }, command: Command) =>
      answer(command, async () => {
        const { Git } = await import("../../git/git.js");
        const { branchesNamed, verifyDelivery } = await import("../../stages/prove/delivery.js");
        const git = new Git(process.cwd());
        const branches = await branchesNamed(git, options.target);
        const { facts, proof, ...result } = await verifyDelivery(git, options.commit, branches);
        return { ...result, fields: { ...facts }, text: proof };
      }),
    );
};
