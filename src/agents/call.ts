import { shell } from "../process/run.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { oneLine, tail } from "../text/plain.js";
import { familyOf } from "./family.js";
import { parseReply } from "./reply.js";
import type { Agent, AgentAnswer, AgentCall } from "./types.js";

/** Never throws for an agent's failure: that is the answer's `fault`. */
export async function callAgent<Reply>(
  agent: Agent,
  call: AgentCall<Reply>,
  sandbox: Sandbox,
): Promise<AgentAnswer<Reply>> {
  const { exitCode, stdout, stderr, ended } = await sandbox.run({
    who: "agent",
    argv: shell(agent.run ?? ""),
    cwd: call.cwd,
    input: call.prompt,
    timeoutMs: call.timeoutMs,
    env: {
      ...call.env,
      SLICEGATE_DUTY: call.duty,
      SLICEGATE_UNIT: String(call.unit ?? ""),
      SLICEGATE_ROUND: String(call.round),
    },
  });
  const facts = { family: familyOf(agent), usage: {}, transcript: stdout + stderr };
  if (ended === "timeout") return { ...facts, fault: { kind: "deadline", message: "The agent ran out of time." } };
  const parsed =
    exitCode === 0
      ? parseReply(stdout, call.reply)
      : { problem: `exited with status ${exitCode}: ${tail(oneLine(stderr), 300)}` };
  if (parsed.problem === undefined) return { ...facts, reply: parsed.reply };
  return { ...facts, fault: { kind: "provider", message: `The agent command ${parsed.problem}. Mend it, and retry.` } };
}
