import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { afterInterrupt, type Git } from "./git.js";

export interface GitObject {
  type: string;
  content: Buffer;
}

/** Reads objects through one long-lived `git cat-file`, since a process for each would cost more than the reading. */
export class ObjectReader {
  private child?: ChildProcessWithoutNullStreams;
  private readonly waiting: { name: string; resolve: (object?: GitObject) => void; reject: (error: Error) => void }[] =
    [];
  private chunks: Buffer[] = [];
  private buffered = 0;
  private needed = 1;

  constructor(private readonly git: Git) {}

  /** `name` is a hash, or `commit:path`. */
  read(name: string): Promise<GitObject | undefined> {
    if (name.includes("\0")) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      this.waiting.push({ name, resolve, reject });
      (this.child ??= this.start()).stdin.write(`${name}\0`);
    });
  }

  close(): void {
    this.child?.stdin.end();
  }

  private start(): ChildProcessWithoutNullStreams {
    const child = this.git.start(["cat-file", "--batch", "-z"]);
    child.stdout.on("data", (chunk: Buffer) => this.take(chunk));
    child.stderr.resume();
    child.stdin.on("error", () => undefined);
    child.on("close", () => {
      this.child = undefined;
      for (const { name, reject } of this.waiting.splice(0))
        afterInterrupt(() => reject(new Error(`git could not read ${name}`)));
    });
    return child;
  }

  private take(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.buffered += chunk.length;
    if (this.buffered < this.needed) return;
    let rest = Buffer.concat(this.chunks);
    for (let used = this.answer(rest); used > 0; used = this.answer(rest)) rest = rest.subarray(used);
    this.chunks = [rest];
    this.buffered = rest.length;
  }

  /** Settles the oldest request if `data` holds all of its answer, and returns how many bytes that took. */
  private answer(data: Buffer): number {
    const [request] = this.waiting;
    const start = data.toString("latin1", 0, 100);
    const header = /^[0-9a-f]+ (\w+) (\d+)\n/.exec(start);
    // A missing object's answer repeats the name, which may itself hold line ends. Newer git has another for a submodule.
    const missing = Buffer.from(/^[0-9a-f]+ submodule\n/.exec(start)?.[0] ?? `${request?.name} missing\n`);
    const length = header ? header[0].length + Number(header[2]) + 1 : missing.length;
    this.needed = header && data.length < length ? length : 1;
    if (!request || data.length < length || (!header && !data.subarray(0, length).equals(missing))) return 0;
    this.waiting.shift();
    request.resolve(header ? { type: header[1]!, content: data.subarray(header[0].length, length - 1) } : undefined);
    return length;
  }
}
