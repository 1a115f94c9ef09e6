/** One entry under `agents` in the settings. */
export interface Agent {
  /** `command`, or the name of an adapter. */
  use: string;
  model?: string;
  /** With `use: command`. */
  run?: string;
  family?: string;
  /** Where this role's requests go, in place of the vendor. */
  "base-url"?: string;
  /** The secret that it signs in with, if not the program's usual one. */
  secret?: string;
}

export interface Team {
  builder: Agent;
  junior?: Agent;
  reviewer: Agent;
}

/** An absent figure is unknown, not zero. */
export interface Usage {
  tokens?: number;
  usd?: number;
}

export interface AgentCall<Reply> {
  duty: string;
  /** The unit's position; absent for the whole plan. */
  unit?: number;
  round: number;
  prompt: string;
  /** The working copy. */
  cwd: string;
  /** A folder outside the working copy, with files that the prompt tells the agent to read. */
  briefFolder: string;
  /** `read` turns off edits and, wherever the program allows, the shell. */
  access: "edit" | "read";
  /** Validates the reply, and gives the JSON Schema for programs that take one. */
  reply: import("zod").ZodType<Reply>;
  /** The project's `env` setting, for the tests that the agent runs. */
  env: Readonly<Record<string, string>>;
  timeoutMs: number;
  /** What is left of the budget. */
  allowance: { tokens: number; usd: number };
}

export type AgentAnswer<Reply> = {
  /** The model that answered, where the program reports it. */
  model?: string;
  /** Absent if unknown. */
  family?: string;
  usage: Usage;
  /** What the program printed, with every key taken out. */
  transcript: string;
} & (
  | { reply: Reply; fault?: undefined }
  | {
      reply?: undefined;
      /** `message` names the cause and the next step. */
      fault: { kind: "provider" | "deadline" | "budget"; message: string };
    }
);
