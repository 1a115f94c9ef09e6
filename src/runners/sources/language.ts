import type { Tree } from "../../tree.js";
import type { DeclaredTest, LoadCause, LoadFailure } from "../types.js";

/** Reads the test sources of one language. */
export interface Language {
  testsIn(path: string, text: string): DeclaredTest[];
  whyUnloaded(failure: LoadFailure, tree: Tree, planned: readonly string[]): Promise<LoadCause>;
}

export const STUB_ADVICE = "If it is new project code, add a stub for it.";

export const folded = (source: string): string => source.replace(/\s+/g, " ").trim();
