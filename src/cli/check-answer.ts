import { checkChange } from "../check/check.js";
import { rangeOf, withBorrowingStore, type Range } from "../check/range.js";
import { NEXT_STEPS, verdictOf } from "../check/verdict.js";
import { terminalView } from "../check/view.js";
import { Workshop } from "../executor/workshop.js";
import { LocalRepository } from "../git/local-repository.js";
import { laptopSandbox } from "../sandbox/laptop.js";
import { oneLine } from "../text/plain.js";
import type { Answer } from "./report.js";
import { interruption } from "./terminal-io.js";

/** On a terminal, one line that is written over. */
function progressOn(stream: NodeJS.WriteStream): (line?: string) => void {
  let last: string | undefined;
  return (line) => {
    if (line === last) return;
    last = line;
    const text = line ? `· ${oneLine(line)}` : "";
    if (stream.isTTY) stream.write(`\r\x1b[K${text.slice(0, (stream.columns || 80) - 1)}`);
    else if (text) stream.write(`${text}\n`);
  };
}

export async function withChangeHere<Value>(
  cwd: string,
  asked: Partial<Range>,
  use: (workshop: Workshop, range: Range) => Promise<Value>,
): Promise<Value> {
  const interrupted = interruption("Interrupted. Nothing was changed.");
  const local = await LocalRepository.open(cwd);
  return withBorrowingStore(local, async (store) => {
    const range = await rangeOf(local, store, asked);
    const sandbox = await laptopSandbox();
    return Promise.race([use(new Workshop(store, sandbox), range), interrupted]).finally(() => sandbox.close());
  });
}

export async function checkAnswer(asked: Partial<Range>, json: boolean): Promise<Answer> {
  const say = progressOn(process.stderr);
  const verdict = await withChangeHere(process.cwd(), asked, async (workshop, range) => ({
    ...verdictOf(await checkChange(workshop, range, say)),
    base: range.base,
  })).finally(say);
  const { base, findings, tests, survivors } = verdict;
  const answer = { ...verdict, fields: { base, findings, tests, survivors }, text: terminalView(verdict) };
  if (answer.outcome === "pass") return { ...answer, text: `${answer.text}\n✓ Pass. The change is ready for review.` };
  // The screen has shown the cause.
  return json ? answer : { ...answer, reason: NEXT_STEPS[answer.outcome] };
}
