import { programNamed, programs } from "./programs/index.js";

/** Every value of `use`. */
export const agentNames: string[] = [...programs.map(({ name }) => name), "command"];

/** The repository secret that a program needs. */
export const keyNameOf = (use: string): string | undefined => programNamed(use)?.keyName;
