import { quote } from "shell-quote";
import type { Answer } from "./report.js";
import type { RunOptions } from "./run-answer.js";
import { interruption } from "./terminal-io.js";

/** Ctrl-C is listened for first, since loading the rest takes a moment. */
export async function startRun(options: RunOptions): Promise<Answer> {
  const { spec, plan, pipeline, words, repo, yes } = options;
  const flags = Object.entries({ spec, plan, pipeline, repo }).flatMap(([name, value]) =>
    value ? [`--${name}`, value] : [],
  );
  const again = quote(["slicegate", "run", ...flags, ...(yes ? ["--yes"] : []), ...(words && !plan ? [words] : [])]);
  const interrupted = interruption(`Interrupted. What was accepted is kept. To resume, run: ${again}`);
  return (await import("./run-answer.js")).runAnswer(options, again, interrupted);
}
