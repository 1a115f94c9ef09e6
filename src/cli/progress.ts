import { styleText } from "node:util";
import type { Progress } from "../laptop/rounds.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { replay } from "../pipeline/replay/replay.js";
import { describeSpend, spendOf } from "../pipeline/replay/spend.js";
import { clip, oneLine } from "../text/plain.js";
import { narrate, type Line } from "../views/narrate.js";
import { shown } from "./report.js";

const MARKS = { good: "✓", bad: "✗", waiting: "!", plain: "·" };
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const TICK_MS = 120;
// With wrapping off, each live line takes one row whatever it holds, so it can be erased.
const [NO_WRAP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];

function clock(ms: number): string {
  const time = new Date(ms).toISOString();
  return ms < 3_600_000 ? time.slice(14, 19) : `${Math.floor(ms / 3_600_000)}${time.slice(13, 19)}`;
}

/** A line for each thing that happens. On a terminal, what is under way shows below those, and is redrawn. */
export class TerminalProgress implements Progress {
  private readonly began = performance.now();
  private readonly timer?: NodeJS.Timeout;
  /** By the title of each round in flight, what it is doing. */
  private underWay = new Map<string, string>();
  private spend = describeSpend(spendOf([]));
  private liveRows = 0;
  private ended = false;

  constructor(private readonly stream: NodeJS.WriteStream) {
    if (stream.isTTY && process.env.TERM !== "dumb") this.timer = setInterval(() => this.write([]), TICK_MS).unref();
  }

  sealed(record: IssueRecord, first: number): void {
    const state = replay(record);
    const titles = [...(state?.leases.values() ?? [])].map(({ order }) => order.title);
    this.underWay = new Map(titles.map((title) => [title, this.underWay.get(title) ?? "starting"]));
    this.spend = describeSpend(spendOf(state?.calls ?? []));
    this.write(narrate(record, first));
  }

  doing(round: string, doing: string, tone?: "bad"): void {
    const text = `${round}: ${doing}`;
    if (tone) return this.write([{ tone, text }]);
    this.underWay.set(round, doing);
    this.write(this.timer ? [] : [{ tone: "plain", text }]);
  }

  note(text: string): void {
    this.write([{ tone: "waiting", text }]);
  }

  /** Erases the live lines. A round that outlives an interruption says no more. */
  end(): void {
    clearInterval(this.timer);
    this.underWay.clear();
    this.write([]);
    this.ended = true;
  }

  private live(elapsed: number): string[] {
    const { stream } = this;
    if (!this.timer || this.underWay.size === 0) return [];
    const spinner = styleText("cyan", SPINNER[Math.floor(elapsed / TICK_MS) % SPINNER.length]!, { stream });
    const width = (stream.columns || 80) - 3;
    const rounds = [...this.underWay].slice(0, Math.max(1, (stream.rows || 24) - 3)).map(([round, line]) => {
      const doing = clip(oneLine(line), Math.floor(width / 2));
      return `${spinner} ${clip(oneLine(round), width - doing.length - 2)}: ${doing}`;
    });
    return [...rounds, styleText("dim", `  ${clock(elapsed)} elapsed, ${this.spend}`, { stream })];
  }

  private write(lines: readonly Line[]): void {
    if (this.ended) return;
    const elapsed = performance.now() - this.began;
    const stamp = this.timer ? "" : `${clock(elapsed)} `;
    const kept = lines.map(
      ({ tone, text }) => `${stamp}${shown(`${MARKS[tone]} ${clip(oneLine(text), 300)}`, this.stream)}\n`,
    );
    const live = this.live(elapsed);
    const erase = this.liveRows > 0 ? `\r\x1b[${this.liveRows}A\x1b[J` : "";
    const text = erase + kept.join("") + (live.length > 0 ? `${NO_WRAP}${live.join("\n")}\n${WRAP}` : "");
    this.liveRows = live.length;
    if (text) this.stream.write(text);
  }
}
