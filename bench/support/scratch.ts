import { chmodSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { write } from "../../test/support/repo.js";

const made: string[] = [];

/** A temporary folder that holds `{ path: text }`. */
export function scratch(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "slicegate-bench-")));
  made.push(folder);
  // A job runs its agent as another user.
  chmodSync(folder, 0o755);
  write(folder, files);
  return folder;
}

export function removeScratch(): void {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
