import type { LoadFailure } from "../types.js";

const MOST_PER_FILE = 200;

/** Gathers a compiler's errors into one failure for each file, with one error a line. */
export class CompileErrors {
  private readonly files = new Map<string, { blocks: string; errors: Set<string> }>();

  add(path: string, blocks: string, error: string): void {
    const file = this.files.get(path) ?? { blocks, errors: new Set() };
    if (file.errors.size < MOST_PER_FILE) file.errors.add(error.replace(/\s+/g, " ").trim().slice(0, 500));
    this.files.set(path, file);
  }

  get failures(): LoadFailure[] {
    return [...this.files].map(([path, { blocks, errors }]) => ({ path, blocks, message: [...errors].join("\n") }));
  }
}
