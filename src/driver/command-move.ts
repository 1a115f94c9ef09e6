import type { Move } from "../pipeline/transition.js";
import { redacted, redactSecrets } from "../secrets/secrets.js";

type CommandMove = Extract<Move, { type: "command" }>;

/** A person's words reach the record, prompts, commit messages and the pull request, so no secret may stay in them. */
export async function commandMove(given: Omit<CommandMove, "type">): Promise<CommandMove> {
  // What `allow` names must still match a path or a title, in which a password such as `postgres` is only a word.
  const { text } =
    given.command === "allow" ? await redacted({ text: given.text }) : { text: await redactSecrets(given.text) };
  return { type: "command", ...given, text };
}
