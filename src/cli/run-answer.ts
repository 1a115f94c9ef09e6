import { createInterface } from "node:readline/promises";
import { quote } from "shell-quote";
import { runLocally, type LocalRun } from "../laptop/run.js";
import { SetupError } from "../outcome.js";
import { planGate } from "../pipeline/gate.js";
import { pictureOf } from "../views/picture.js";
import { terminalPicture } from "../views/terminal.js";
import { terminalProgress } from "./progress.js";
import type { Answer } from "./report.js";
import { standing } from "./standing.js";

export type RunOptions = Omit<LocalRun, "progress" | "ask" | "finish" | "interrupted"> & { repo?: string };

class Interrupted extends SetupError {
  override readonly outcome = "wait";
}

function interruption(again: string): Promise<never> {
  return new Promise((_, reject) => {
    const stop = (): void => {
      reject(new Interrupted(`Interrupted. What was accepted is kept. To resume, run: ${again}`));
      // Agents and tests end with this process, so it must not wait for them.
      setInterval(() => process.exitCode !== undefined && process.exit(), 10);
    };
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, stop);
  });
}

const askAtTerminal: NonNullable<LocalRun["ask"]> = async (record, { remedy, reason }) => {
  if (remedy !== "approve" && remedy !== "answer") return undefined;
  const picture = pictureOf(record);
  const { spec, plan } = picture.state;
  const drafts = [spec, plan].flatMap((document) => (document?.drafted ? document.text : []));
  const changes = drafts.length > 0 ? ", or say what to change" : "";
  const question = remedy === "answer" ? "Your answer (empty to stop): " : `Approve? [y/N${changes}] `;
  process.stderr.write(
    `\n${remedy === "approve" ? [...drafts, terminalPicture(picture), ""].join("\n") : ""}\n${reason}\n`,
  );

  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const said = (await terminal.question(question).catch(() => "")).trim();
  terminal.close();
  if (remedy === "answer") return said ? { answer: said } : undefined;
  if (/^y(es)?$/i.test(said)) return { approve: planGate(picture.state)?.digest };
  return changes && !/^(no?)?$/i.test(said) ? { fix: said } : undefined;
};

export async function runAnswer(options: RunOptions): Promise<Answer> {
  const { spec, plan, words, repo, yes } = options;
  const flags = Object.entries({ spec, plan, repo }).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
  const again = quote(["slicegate", "run", ...flags, ...(yes ? ["--yes"] : []), ...(words && !plan ? [words] : [])]);
  const handOver = repo === undefined ? undefined : await (await import("../laptop/hand-over.js")).handOverTo(repo);
  const { sealed } = await runLocally({
    ...options,
    progress: terminalProgress(),
    ask: process.stdin.isTTY && process.stderr.isTTY ? askAtTerminal : undefined,
    finish: handOver?.finish,
    interrupted: interruption(again),
  });
  const picture = pictureOf(sealed.record);
  const answer = standing(picture, again);
  const { spec: frozenSpec, plan: frozenPlan } = picture.state;
  // A draft is approved as shown, so it has to be shown.
  const drafts = planGate(picture.state) ? [frozenSpec, frozenPlan].filter((document) => document?.drafted) : [];
  const pullRequest = handOver?.url();
  return {
    ...answer,
    text: [...drafts.map((document) => document?.text), answer.text, pullRequest].filter(Boolean).join("\n"),
    fields: {
      ...answer.fields,
      pullRequest,
      ...(drafts.length > 0 && { spec: frozenSpec?.text, plan: frozenPlan?.text }),
    },
  };
}
