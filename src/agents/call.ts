import type { Sandbox } from "../sandbox/sandbox.js";
import { callCommand } from "./command.js";
import { programNamed } from "./programs/index.js";
import type { Agent, AgentAnswer, AgentCall } from "./types.js";

/** Never throws for an agent's failure: that is the answer's `fault`. */
export async function callAgent<Reply>(
  agent: Agent,
  call: AgentCall<Reply>,
  sandbox: Sandbox,
): Promise<AgentAnswer<Reply>> {
  const program = programNamed(agent.use);
  if (!program) return callCommand(agent, call, sandbox);
  const { callProgram } = await import("./call-program.js");
  return callProgram(program, agent, call, sandbox);
}
