import { Writable } from "node:stream";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { commands } from "../../src/cli/commands/index.js";
import { TerminalProgress } from "../../src/cli/progress.js";
import { shown } from "../../src/cli/report.js";
import { overviewOf } from "../../src/views/overview.js";
import { advanced, frozen, moved, source } from "./records.js";

async function written(traits) {
  for (const name of ["FORCE_COLOR", "NO_COLOR"]) vi.stubEnv(name, undefined);
  vi.stubEnv("TERM", "xterm");
  onTestFinished(() => vi.unstubAllEnvs());
  const writes = [];
  const stream = Object.assign(new Writable(), traits, { write: (text) => writes.push(text) });
  const progress = new TerminalProgress(stream);
  const record = advanced(await frozen(), { until: ({ lanes, leases }) => lanes.size > 0 && leases.size > 0 });
  const { title } = record.entries.at(-1).order;
  progress.sealed(record, 0);
  progress.doing(title, "the builder writes the tests");
  progress.doing(title, "refused by red: \x1b[2J\x1b]0;title\x07it passes", "bad");
  progress.end();
  progress.doing(title, "too late");
  return { writes, stream };
}

test("piped, progress is plain lines", async () => {
  const { writes, stream } = await written({});
  for (const line of writes.join("").trimEnd().split("\n")) expect(line).toMatch(/^\d\d:\d\d [✓✗·] \P{Cc}+$/u);
  expect(writes.join("")).toMatch(/the builder writes the tests\n.*it passes\n$/);
  expect(shown("✗ \x1b[2Jno", stream)).toBe("✗ \ufffd[2Jno");
});

test("on a terminal, what is under way shows with time and spend, and is erased at the end", async () => {
  const { writes } = await written({ isTTY: true, columns: 100, rows: 24, getColorDepth: () => 1 });
  expect(writes[1]).toMatch(/the builder writes the tests\n {2}\d\d:\d\d elapsed, 1 agent call, .*\$0\.07/);
  expect(writes.at(-1)).toBe("\r\x1b[2A\x1b[J");
});

test("every command's help has examples", () => {
  const program = new Command();
  for (const register of commands) register(program);
  for (const command of program.commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Examples:\n.*slicegate ${command.name()}`));
  }
});

test("a paused unit whose tests are locked shows as stopped", async () => {
  const locked = advanced(await frozen(), { until: ({ lanes }) => [...lanes.values()][0]?.rounds.length });
  const paused = moved(locked, { type: "command", source: source("pause"), command: "pause", text: "" });
  expect(overviewOf(paused).rows.map(({ progress }) => progress)).toEqual(["stopped", "waiting"]);
});
