import { relative } from "node:path";
import { quote } from "shell-quote";
import { LocalRepository } from "../git/local-repository.js";
import { saveDrafts } from "../laptop/drafts.js";
import { runLocally, type LocalRun } from "../laptop/run.js";
import { pendingApproval } from "../pipeline/next/gate.js";
import { printable } from "../text/plain.js";
import { draftsAtGate } from "../views/gate.js";
import { overviewOf } from "../views/overview.js";
import { terminalOverview } from "../views/terminal.js";
import { TerminalProgress } from "./progress.js";
import { localRecordAnswer } from "./record-answer.js";
import type { Answer } from "./report.js";
import { ask, canAsk, isYes } from "./terminal-io.js";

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
  if (isYes(said)) return { approve: pendingApproval(overview.state)?.digest };
  return changes && !/^(no?)?$/i.test(said) ? { fix: said } : undefined;
};

/** `again` is the command that resumes the run. */
export async function runAnswer(options: RunOptions, again: string, interrupted: Promise<never>): Promise<Answer> {
  const { repo } = options;
  const handOver =
    repo === undefined
      ? undefined
      : await Promise.race([(await import("../laptop/hand-over.js")).handOverTo(options.cwd, repo), interrupted]);
  const progress = new TerminalProgress(process.stderr);
  const { sealed } = await runLocally({
    ...options,
    progress,
    ask: canAsk() ? askAtTerminal : undefined,
    finish: handOver?.finish,
    interrupted,
  }).finally(() => progress.end());
  const [local, overview] = [await LocalRepository.open(options.cwd), overviewOf(sealed.record)];
  const answer = await localRecordAnswer(local, overview, again);
  const drafts = await saveDrafts(local, overview);
  const [spec = "", plan = ""] = Object.values(drafts ?? {}).map((path) => relative(options.cwd, path));
  const toEdit = drafts
    ? `\nTo change the drafts yourself, edit them and run: ${quote(["slicegate", "run", "--spec", spec, "--plan", plan])}`
    : "";
  const pullRequest = handOver?.url();
  return {
    ...answer,
    text: `\n${answer.text}${toEdit}${pullRequest ? `\nPull request: ${pullRequest}` : ""}`,
    fields: { ...answer.fields, pullRequest, drafts },
  };
}
