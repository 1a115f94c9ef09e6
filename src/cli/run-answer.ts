import { quote } from "shell-quote";
import { LocalRepository } from "../git/local-repository.js";
import { runLocally, type LocalRun } from "../laptop/run.js";
import { planGate } from "../pipeline/next/gate.js";
import { printable } from "../text/plain.js";
import { draftsAtGate } from "../views/gate.js";
import { overviewOf } from "../views/overview.js";
import { terminalOverview } from "../views/terminal.js";
import { TerminalProgress } from "./progress.js";
import { localRecordAnswer } from "./record-answer.js";
import type { Answer } from "./report.js";
import { ask, canAsk, interruption, isYes } from "./terminal-io.js";

export type RunOptions = Omit<LocalRun, "progress" | "ask" | "finish" | "interrupted"> & { repo?: string };

const askAtTerminal: NonNullable<LocalRun["ask"]> = async (record, { remedy, reason }) => {
  if (remedy !== "approve" && remedy !== "answer") return undefined;
  const overview = overviewOf(record);
  process.stderr.write(printable(`\n${remedy === "approve" ? `${terminalOverview(overview)}\n\n` : ""}${reason}\n`));
  if (remedy === "answer") {
    const answer = await ask("Your answer (empty to stop): ");
    return answer ? { answer } : undefined;
  }
  const changes = draftsAtGate(overview.state).length > 0 ? ", or say what to change" : "";
  const said = await ask(`Approve? [y/N${changes}] `);
  if (isYes(said)) return { approve: planGate(overview.state)?.digest };
  return changes && !/^(no?)?$/i.test(said) ? { fix: said } : undefined;
};

export async function runAnswer(options: RunOptions): Promise<Answer> {
  const { spec, plan, words, repo, yes } = options;
  const flags = Object.entries({ spec, plan, repo }).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
  const again = quote(["slicegate", "run", ...flags, ...(yes ? ["--yes"] : []), ...(words && !plan ? [words] : [])]);
  const handOver = repo === undefined ? undefined : await (await import("../laptop/hand-over.js")).handOverTo(repo);
  const progress = new TerminalProgress(process.stderr);
  const { sealed } = await runLocally({
    ...options,
    progress,
    ask: canAsk() ? askAtTerminal : undefined,
    finish: handOver?.finish,
    interrupted: interruption(`Interrupted. What was accepted is kept. To resume, run: ${again}`),
  }).finally(() => progress.end());
  const answer = await localRecordAnswer(await LocalRepository.open(options.cwd), overviewOf(sealed.record), again);
  const pullRequest = handOver?.url();
  return {
    ...answer,
    text: `\n${answer.text}${pullRequest ? `\nPull request: ${pullRequest}` : ""}`,
    fields: { ...answer.fields, pullRequest },
  };
}
