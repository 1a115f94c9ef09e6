import { shell } from "../process/run.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { badExit, deadlineFault, providerFault } from "./faults.js";
import { familyOf } from "./family.js";
import { modelKey, withoutRealSecrets, withoutSecrets } from "./keys.js";
import { parseReply } from "./reply.js";
import type { Agent, AgentAnswer, AgentCall } from "./types.js";

const NAME = "The agent command";

export async function callCommand<Reply>(
  agent: Agent,
  call: AgentCall<Reply>,
  sandbox: Sandbox,
): Promise<AgentAnswer<Reply>> {
  const finished = await sandbox.run({
    who: "agent",
    argv: shell(agent.run ?? ""),
    cwd: call.cwd,
    readOnly: call.access === "read",
    input: call.prompt,
    timeoutMs: call.timeoutMs,
    env: {
      ...call.env,
      SLICEGATE_DUTY: call.duty,
      SLICEGATE_UNIT: String(call.unit ?? ""),
      SLICEGATE_ROUND: String(call.round),
      SLICEGATE_MODEL_KEY: modelKey(),
    },
  });
  const stdout = withoutSecrets(finished.stdout);
  const stderr = withoutSecrets(finished.stderr);
  const facts = { family: familyOf(agent), usage: {}, transcript: stdout + stderr };
  if (finished.ended === "timeout") return { ...facts, fault: deadlineFault(NAME) };
  const problem = badExit({ ...finished, stderr });
  const parsed =
    problem === undefined ? parseReply(withoutRealSecrets(finished.stdout), call.reply, "kept") : { problem };
  if (parsed.problem === undefined) return { ...facts, reply: parsed.reply };
  return {
    ...facts,
    fault: providerFault(
      withoutSecrets(
        `${NAME} ${parsed.problem}. Its duty was "${call.duty}", and its prompt ends with the form of the reply. Check its \`run\` under \`agents\` in .github/slicegate.yml, and retry.`,
      ),
    ),
  };
}
