// A runner's process that stays after its tests have failed, and runs the same tests again when it is asked to.
// Its scripts in `reporters/` connect to $SLICEGATE_WAIT, and answer each line of JSON with a digit: the exit status.
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import type { Finished } from "../process/run.js";
import type { ContainedCommand, Sandbox } from "../sandbox/sandbox.js";

export interface Rerun {
  /** The absolute paths of the files that may differ from those of the last run. */
  changed: readonly string[];
  untilFailure: boolean;
}

const exitedWith = (exitCode: number): Finished => ({ exitCode, stdout: "", stderr: "" });

export class WaitingRunner {
  private readonly stop = new AbortController();
  private finished!: Promise<Finished>;
  private socket?: Socket;

  get isWaiting(): boolean {
    return this.socket !== undefined;
  }

  /** The first run. Where no socket can be made at `path`, it is an ordinary one. */
  async start(sandbox: Sandbox, command: ContainedCommand, path: string): Promise<Finished> {
    const server = createServer().listen(path);
    const isListening = await once(server, "listening").then(Boolean, () => false);
    if (!isListening) return sandbox.run(command);
    const env = { ...command.env, SLICEGATE_WAIT: path };
    this.finished = sandbox.run({ ...command, env, timeoutMs: Infinity, signal: this.stop.signal });
    const connected = new Promise<Finished>((resolve) =>
      server.once("connection", (socket) => {
        this.socket = socket.on("error", () => undefined);
        resolve(exitedWith(1));
      }),
    );
    return this.within(command.timeoutMs, connected).finally(() => server.close());
  }

  /** Undefined if the process ended instead. */
  async again(rerun: Rerun, timeoutMs: number): Promise<Finished | undefined> {
    const answered = new Promise<Finished>((resolve) =>
      this.socket?.once("data", (digit) => resolve(exitedWith(Number(String(digit))))),
    );
    this.socket?.write(`${JSON.stringify(rerun)}\n`);
    const ran = await this.within(timeoutMs, answered);
    return this.isWaiting || ran.ended ? ran : undefined;
  }

  async end(): Promise<void> {
    this.stop.abort();
    await this.finished;
    this.hangUp();
  }

  private hangUp(): void {
    this.socket?.destroy();
    this.socket = undefined;
  }

  private async within(timeoutMs: number, answered: Promise<Finished>): Promise<Finished> {
    const timer = setTimeout(() => this.stop.abort(), timeoutMs);
    const ended = this.finished.then((ran): Finished => {
      this.hangUp();
      return ran.ended === "aborted" ? { ...ran, ended: "timeout" } : ran;
    });
    return Promise.race([answered, ended]).finally(() => clearTimeout(timer));
  }
}
