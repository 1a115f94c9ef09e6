// `check --stop-hook`: Claude Code runs it when the agent wants to finish, and hands the findings back to the agent.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { checkChange } from "../check/check.js";
import { NEXT_STEPS, verdictOf } from "../check/verdict.js";
import { terminalView } from "../check/view.js";
import { cacheFolder } from "../executor/cache-folder.js";
import { resultOfError, SetupError } from "../outcome.js";
import { digestOf } from "../text/digest.js";
import { jsonOf } from "../text/json.js";
import { printable } from "../text/plain.js";
import { withChangeHere } from "./check-answer.js";

const MAX_IN_A_ROW = 3;
const TO_THE_AGENT = {
  refuse: "Mend the code or add the missing test. Do not weaken, skip or remove a test.",
  wait: "Put back what was weakened, or add the missing test. If the task calls for this, leave it and tell the user: a person must approve it.",
};

const inputSchema = z.object({ cwd: z.string(), session_id: z.string(), stop_hook_active: z.boolean().default(false) });
const lastSchema = z.object({ judged: z.string(), inARow: z.int() }).catch({ judged: "", inARow: 0 });

type Reply = { decision: "block"; reason: string } | { systemMessage?: string };

async function replyTo(input: string, base?: string): Promise<Reply> {
  const { data } = inputSchema.safeParse(jsonOf(input));
  if (!data)
    throw new SetupError("--stop-hook reads what Claude Code gives a Stop hook. By hand, run `slicegate check`.");
  return withChangeHere(data.cwd, { base }, async (workshop, range) => {
    const { store, sandbox } = workshop;
    const file = join(cacheFolder(store, sandbox, "stop-hook"), digestOf([data.cwd]));
    const last = lastSchema.parse(jsonOf(await readFile(file, "utf8").catch(() => "")));
    const judged = `${data.session_id} ${range.base} ${await store.treeHash(range.head)}`;
    // The agent has heard about this very tree, and left it as it is.
    if (judged === last.judged) return {};

    const verdict = verdictOf(await checkChange(workshop, range, () => undefined));
    const inARow = data.stop_hook_active ? last.inARow + 1 : 1;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, JSON.stringify({ judged, inARow }));
    const { outcome } = verdict;
    if (outcome === "pass") return {};
    const found = printable(`slicegate check does not pass.\n${terminalView(verdict)}`);
    return outcome === "escalate" || inARow > MAX_IN_A_ROW
      ? { systemMessage: `${found}\n${NEXT_STEPS[outcome]}` }
      : { decision: "block", reason: `${found}\n${TO_THE_AGENT[outcome]}` };
  });
}

/** It exits 0 whatever happens: to Claude Code, the status 2 of "cannot tell" would mean that the agent must go on. */
export async function stopHook(base?: string): Promise<void> {
  const reply = await replyTo(process.stdin.isTTY ? "" : await text(process.stdin), base).catch((error: unknown) => ({
    systemMessage: `slicegate check: ${resultOfError(error).reason}`,
  }));
  process.stdout.write(`${JSON.stringify(reply)}\n`);
  process.exitCode = 0;
}
