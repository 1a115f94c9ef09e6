import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Finished } from "../process/run.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { badExit, budgetFault, deadlineFault, faultOfError, providerFault, type Fault } from "./faults.js";
import { withoutRealSecrets, withoutSecrets } from "./keys.js";
import type { Ready } from "./prepare.js";
import type { Launch, Report } from "./program.js";
import { startProxy } from "./proxy.js";
import { parseMessage } from "./reply.js";
import { setAside } from "./set-aside.js";
import type { AgentCall } from "./types.js";

export type Attempt<Reply> = { report: Report; transcript: string } & Judged<Reply>;
type Judged<Reply> = { reply: Reply; fault?: undefined } | { fault: Fault };

// A program that has given its last word may still tidy up, or hear from a helper and go on.
const LINGER_MS = 60_000;

function judge<Reply>(ready: Ready, finished: Finished, report: Report, schema: z.ZodType<Reply>): Judged<Reply> {
  const { name } = ready.program;
  if (report.overBudget) return { fault: budgetFault(name) };
  // This comes before the deadline, which a program may reach while it retries a failure.
  if (report.error !== undefined) return { fault: faultOfError(name, report, ready.next) };
  if (finished.ended === "timeout" && !report.complete) return { fault: deadlineFault(name) };
  const error = finished.ended === "timeout" ? undefined : badExit(finished);
  if (error) return { fault: faultOfError(name, { error }, ready.next) };
  const parsed = parseMessage(report.text ?? "", schema);
  if (parsed.problem === undefined) return parsed;
  const problem = report.text?.trim() ? parsed.problem : "gave no reply, which may be a refusal by the model";
  return { fault: providerFault(`${name} ${problem}. Retry, or choose another model.`, "reply") };
}

/** A builder keeps a file that its task names, since it may have to edit it. */
const toSetAside = ({ setAside = [] }: Launch, { access, prompt }: AgentCall<unknown>): string[] =>
  setAside.filter(
    (name) => !(access === "edit" && name.endsWith(".md") && prompt.toLowerCase().includes(name.toLowerCase())),
  );

/** Runs the program once. */
export async function attempt<Reply>(ready: Ready, call: AgentCall<Reply>, sandbox: Sandbox): Promise<Attempt<Reply>> {
  const { program, model, upstream } = ready;
  const scratch = await sandbox.folder(program.name);
  const schema = { ...z.toJSONSchema(call.reply, { io: "input", unrepresentable: "any" }), $schema: undefined };
  const proxy = upstream && (await startProxy(upstream, call.allowance.tokens, Date.now() + call.timeoutMs));
  let putBack: (() => Promise<void>) | undefined;
  try {
    const launch = program.launch({
      ...call,
      model,
      scratch,
      schema,
      usd: call.allowance.usd,
      contained: sandbox.isolated,
      proxy: proxy && { url: proxy.url, key: proxy.key, secret: upstream.secret, upstream: upstream.url },
    });
    for (const [name, text] of Object.entries(launch.files ?? {})) {
      await mkdir(dirname(join(scratch, name)), { recursive: true });
      await writeFile(join(scratch, name), text);
    }
    putBack = await setAside(call.cwd, toSetAside(launch, call), scratch);
    const raw = await sandbox.run({
      who: "agent",
      argv: [...ready.argv, ...launch.args],
      cwd: call.cwd,
      readOnly: call.access === "read",
      // Some programs take PWD for the working folder.
      env: { ...call.env, ...launch.env, PWD: call.cwd },
      input: launch.input ?? call.prompt,
      timeoutMs: call.timeoutMs,
      signal: proxy?.stopped,
      lingering: {
        quietMs: LINGER_MS,
        isOver: (stdout) => program.report({ exitCode: null, stdout, stderr: "" }, "").complete === true,
      },
    });
    const finished = { ...raw, stdout: withoutRealSecrets(raw.stdout), stderr: withoutSecrets(raw.stderr) };
    const usage = program.usageFile ? await readFile(join(scratch, program.usageFile), "utf8").catch(() => "") : "";
    const said = program.report(finished, usage);
    const replied = (finished.exitCode === 0 || said.complete) && said.text && said.error === undefined;
    // The proxy saw every request, also those of a program that was stopped, or of its shell.
    const report: Report = {
      ...said,
      ...(replied ? undefined : proxy?.failure),
      tokens: proxy?.meter.tokens ?? said.tokens,
      model: proxy?.meter.model ?? said.model,
      overBudget: proxy?.overBudget || said.overBudget,
    };
    return {
      report,
      transcript: withoutSecrets(raw.stdout) + finished.stderr,
      ...judge(ready, finished, report, call.reply),
    };
  } finally {
    proxy?.close();
    await putBack?.();
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
