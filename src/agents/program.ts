import type { Finished } from "../process/run.js";
import type { Usage } from "./types.js";

export interface Job {
  model: string | undefined;
  access: "edit" | "read";
  prompt: string;
  briefFolder: string;
  /** A new folder for the program's settings and state. */
  scratch: string;
  /** The reply's JSON Schema. */
  schema: JsonSchema;
  usd: number;
  /** True on a runner, where the sandbox contains the program and it has no settings but ours. */
  contained: boolean;
  /** Absent, the user's own sign-in applies. `key` is the dummy, and `upstream` is where the requests end up. */
  proxy: { url: string; key: string; secret: string; upstream: URL } | undefined;
}

export type JsonSchema = import("zod").z.core.JSONSchema.JSONSchema;

export interface Launch {
  args: string[];
  env?: Record<string, string | undefined>;
  /** Written to `scratch`. */
  files?: Record<string, string>;
  /** In place of the prompt. */
  input?: string;
  /** What it would load from the working copy whatever it is told. A leading `/` means at the top only. */
  setAside?: string[];
}

/** What a program's output says. */
export interface Report extends Usage {
  /** The final message. */
  text?: string | undefined;
  /** The program said that its work is over, so `text` counts even if it then hangs. */
  complete?: boolean;
  error?: string | undefined;
  /** The HTTP status behind `error`. */
  status?: number | undefined;
  /** How long the provider asked to wait. */
  waitMs?: number | undefined;
  /** The model that answered, never merely the one asked for. */
  model?: string | undefined;
  refused?: boolean;
  overBudget?: boolean;
}

interface Provider {
  url: string;
  /** The variable that replaces `url`. */
  urlVariable: string;
}

/** One way of paying for a program. */
export interface SignIn {
  /** The repository secret that holds the key. */
  secret: string;
  /** Set for a gateway's or a cloud's key, which needs a `base-url` like this one. */
  exampleUrl?: string;
  /** The command that makes a new key. */
  madeBy?: string;
  /** Set where the key is no repository secret: how to get it. */
  provided?: string;
  /** The headers that carry the key, if not those that the program sends. `session` is new for each run. */
  headers?: (request: { key: string; url: URL; session: string }) => Record<string, string>;
}

/** What Slicegate knows of one agent program. It does no I/O. */
export interface Program {
  /** The value of `use`, and the name of the executable. */
  name: string;
  /** The npm package that a runner installs. */
  package: string;
  version: string;
  installScripts?: true;
  /** In the order of preference: those for the vendor's own address come first. */
  signIns: readonly [SignIn, ...SignIn[]];
  /** The command that signs a user in on a laptop. */
  login: string;
  /** The family of its default model, where it serves one vendor. */
  family?: string;
  /** Where it serves several families: the models to choose from when the settings name no agent. */
  models?: readonly string[];
  /** Files and folders, at any depth, that instruct or configure it. A final `*` matches any ending. */
  steeredBy: readonly string[];
  /** Where the proxy sends its requests. Undefined if Slicegate does not know who serves the model. */
  provider(model: string | undefined): Provider | undefined;
  launch(job: Job): Launch;
  /** A file in `scratch` that `report` needs. */
  usageFile?: string;
  report(finished: Finished, usageFile: string): Report;
}
