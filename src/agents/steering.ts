import { programs } from "./programs/index.js";

// These programs read them too, but they belong to the project first: a builder may edit them.
const SHARED = [".env", ".ignore", ".rgignore"];

function matcherOf(names: readonly string[]): (path: string) => boolean {
  const needles = names.map((name) => `/${name}/`.toLowerCase().replace("*/", ""));
  return (path) => {
    // File systems that ignore case also take "ſ" for "s".
    const haystack = `/${path}/`.normalize("NFKC").toLowerCase();
    return needles.some((needle) => haystack.includes(needle));
  };
}

/** A file that exists to instruct or configure an agent program. */
export const isInstructionFile: (path: string) => boolean = matcherOf(programs.flatMap(({ steeredBy }) => steeredBy));

const isShared = matcherOf(SHARED);

/** Any file by which a branch could instruct or configure an agent program, or hide files from its search. */
export const steersAgents = (path: string): boolean => isInstructionFile(path) || isShared(path);
