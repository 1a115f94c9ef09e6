import { styleText } from "node:util";
import type { Progress } from "../laptop/rounds.js";
import { clip, oneLine } from "../text/plain.js";
import { narrate, type Line } from "../views/narrate.js";

const marks = { good: ["✓", "green"], bad: ["✗", "red"], waiting: ["!", "yellow"], plain: ["·", "dim"] } as const;

/** A line for each thing that happens, on standard error. */
export function terminalProgress(): Progress {
  const { stderr } = process;
  const show = ({ tone, text }: Line): void => {
    const [mark, colour] = marks[tone];
    stderr.write(`${styleText(colour, mark, { stream: stderr })} ${clip(oneLine(text), 300)}\n`);
  };
  return {
    sealed: (record, first) => narrate(record, first).forEach(show),
    doing: (round, line) => show({ tone: line.startsWith("refused") ? "bad" : "plain", text: `${round}: ${line}` }),
    note: (text) => show({ tone: "waiting", text }),
  };
}
