import { languageOf } from "./sources/index.js";
import type { DeclaredTest } from "./types.js";

/** The tests that a file's source declares. None for a helper, an unknown language or text that does not parse. */
export async function testsIn(path: string, text: string): Promise<DeclaredTest[]> {
  return (await languageOf(path))?.testsIn(path, text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n")) ?? [];
}
