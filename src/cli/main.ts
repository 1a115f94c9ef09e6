import { Command, CommanderError } from "commander";
import { escalate } from "../outcome.js";
import { VERSION } from "../version.js";
import { commands } from "./commands/index.js";
import { print } from "./report.js";

export async function main(args: string[]): Promise<void> {
  const program = new Command("slicegate")
    .description("Coding agents build an approved plan slice by slice, and code proves each step.")
    .version(VERSION)
    .option("--json", "print one JSON object, and send progress to standard error")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const register of commands) register(program);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const cause = error.code === "commander.help" ? "No command was given" : error.message.replace(/^error: /, "");
    print(escalate(`${cause}. See \`slicegate --help\`.`), args.includes("--json"));
  }
}
