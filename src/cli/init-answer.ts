import { initialise, type InitOptions } from "../init/init.js";
import { secretsOf } from "../init/team.js";
import { pass } from "../outcome.js";
import { SETTINGS_PATH } from "../pipeline/config/settings.js";
import { nameOfAgent } from "../views/narrate.js";
import { fileLines, nextSteps } from "./init-steps.js";
import type { Answer } from "./report.js";
import { ask, canAsk, isYes } from "./terminal-io.js";

export type InitFlags = Omit<InitOptions, "confirm" | "cwd"> & { yes?: boolean };

export async function initAnswer({ yes, ...flags }: InitFlags): Promise<Answer> {
  let unasked = false;
  const confirm = async (question: string): Promise<boolean> => {
    unasked = !yes && !canAsk();
    return yes === true || (canAsk() && isYes(await ask(`${question} [y/N] `)));
  };
  const found = await initialise({ ...flags, cwd: process.cwd(), confirm });
  const { suites, team, guessed, written, kept, done, todo, unreached } = found;

  const runners = suites.map(({ runner = "your own command", dir }) => (dir === "." ? runner : `${runner} in ${dir}`));
  const paragraphs = [
    [
      `Tests:   ${runners.join(", ") || "no runner detected yet"}`,
      `Agents:  ${nameOfAgent(team.builder)} builds, and ${nameOfAgent(team.reviewer)} reviews`,
      ...(guessed.length > 0
        ? [
            `         No program or key was found for ${guessed.join(" or ")}, the default. Change it in ${SETTINGS_PATH}.`,
          ]
        : []),
    ],
    [...fileLines(found), ...done.map((line) => `✓ ${line}`)],
    nextSteps(todo),
    unreached ? [`${unreached.why} Otherwise init would offer to set up the labels and the rules.`, unreached.fix] : [],
    unasked ? ["Nothing was changed on GitHub. Add --yes to let init set up the labels and the rules."] : [],
  ];
  return {
    ...pass,
    text: paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"),
    fields: { suites, agents: team, secrets: secretsOf(team).map(({ name }) => name), written, kept, done, todo },
  };
}
