import { quote } from "shell-quote";
import { pendingApproval } from "../pipeline/next/gate.js";
import type { Halt, Remedy } from "../pipeline/next/step.js";
import { allowText } from "../pipeline/replay/grants.js";
import type { State } from "../pipeline/replay/state.js";

const byComment: Record<Remedy, string> = {
  approve: "read what is above, then comment `/slicegate approve`.",
  answer: "comment `/slicegate answer` and your answer.",
  fix: "comment `/slicegate fix` and what the agent should do.",
  allow: "comment `/slicegate fix` and what the agent should do instead, or allow it with this comment:",
  none: "it goes on by itself when that is done.",
  retry: "when the work can go on, comment `/slicegate retry`.",
  replan: "make that change, then comment `/slicegate replan`.",
};

/** The comment that gives the grant which a halt asks for. It quotes test titles, so show it as code. */
export const allowComment = ({ allow }: Halt): string | undefined => allow && `/slicegate allow ${allowText(allow)}`;

/** The one thing to do next: a comment on GitHub, or on a laptop the command `again` with what it lacks. */
export function nextMove({ remedy, allow = [] }: Halt, state: State, again?: string): string {
  if (again === undefined)
    return `${remedy === "none" ? "Nobody needs to act" : "Next, for a person with write access"}: ${byComment[remedy]}`;
  const gate = pendingApproval(state);
  const byCommand: Record<Remedy, string> = {
    approve: `To ${gate?.about === "base" ? "build without those tests" : "approve the plan"}, run: ${again} --approve ${gate?.digest}`,
    answer: `To go on, run: ${again} --answer "your answer"`,
    fix: `To try again with your guidance, run: ${again} --fix "what to do"`,
    allow: `To allow it, run: ${again} ${quote(allow.flatMap((name) => ["--allow", name]))}\nOr else: ${again} --fix "what to do instead"`,
    none: `When that is done, run: ${again}`,
    retry: `When that is mended, run: ${again}`,
    replan: `Make that change (settings count only once committed), then run: ${again}`,
  };
  return byCommand[remedy];
}
