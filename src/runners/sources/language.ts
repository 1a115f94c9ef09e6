import type { Tree } from "../../tree.js";
import type { DeclaredTest, LoadCause, LoadFailure } from "../types.js";

/** Reads the test sources of one language. */
export interface Language {
  testsIn(path: string, text: string): DeclaredTest[];
  whyUnloaded(failure: LoadFailure, tree: Tree): Promise<LoadCause>;
}

export const folded = (source: string): string => source.replace(/\s+/g, " ").trim();
