import type { LocalRun } from "./run.js";

export function handOverTo(repo: string): Promise<{ finish: LocalRun["finish"]; url: () => string | undefined }> {
  throw new Error(repo);
}
