import { z } from "zod";
import { jsonOf } from "../../text/json.js";
import type { RawRun } from "../types.js";
import { goErrors } from "./compile-errors.js";
import { BadReport, excerpt, MESSAGE_KEPT, type Entry, type Report } from "./report.js";

const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().default(""),
  Test: z.string().optional(),
  Output: z.string().default(""),
});
const STATUS: Record<string, Entry["status"] | undefined> = { pass: "passed", fail: "failed", skip: "skipped" };

/** Before Go 1.24, build errors are plain lines between the events. */
function* eventsOf(stdout: string): Generator<z.infer<typeof eventSchema>> {
  for (const [line] of stdout.matchAll(/[^\n]+/g))
    yield eventSchema.safeParse(jsonOf(line)).data ?? { Action: "build-output", Package: "", Output: `${line}\n` };
}

export const printedByGo = (stdout: string): string =>
  Array.from(eventsOf(stdout.slice(-2_000_000)), ({ Output }) =>
    /^\s*(=== |--- PASS)/.test(Output) ? "" : Output,
  ).join("");

/** Reads `go test -json`. `run.homes` gives the folder of each package, and the file of each `package Test`. */
export function readGoEvents(run: RawRun): Report {
  const tests: Entry[] = [];
  const running = new Map<string, Entry>();
  const packages = new Map<string, { status?: string; output: string; explained?: true }>();
  const cutShort = new Set<string>();
  let built = "";

  for (const { Action, Package, Test, Output } of eventsOf(run.reports[0] ?? "")) {
    if (Action === "build-output") built += Output;
    if (!Package) continue;
    const state = packages.get(Package) ?? { output: "" };
    packages.set(Package, state);
    if (Test === undefined) {
      if (state.output.length < MESSAGE_KEPT) state.output += Output;
      state.status = STATUS[Action] ?? state.status;
      continue;
    }
    const key = `${Package} ${Test}`;
    if (Action === "run") {
      const path = Test.split("/");
      const file = run.homes?.[`${Package} ${path[0]}`] ?? "";
      // It stays failed unless it ends: the process may die under it.
      const test: Entry = {
        file,
        suite: [...(file ? [] : [Package]), ...path.slice(0, -1)],
        name: path.at(-1) ?? "",
        status: "failed",
        message: "",
      };
      running.set(key, test);
      tests.push(test);
    }
    const test = running.get(key);
    if (!test) continue;
    if ((test.message?.length ?? 0) < MESSAGE_KEPT && !Output.startsWith("=== ")) test.message += Output;
    test.status = STATUS[Action] ?? test.status;
    if (Action === "fail") state.explained = true;
    if (Output.startsWith("panic: ")) cutShort.add(test.file);
  }

  const unloaded = goErrors(built, run);
  for (const [name, { status, output, explained }] of packages) {
    if (!status) throw new BadReport(`ended before the package ${name} had finished`);
    const dir = run.homes?.[name] ?? "";
    if (status !== "failed" || explained || unloaded.some(({ blocks }) => blocks === dir)) continue;
    unloaded.push({
      path: dir,
      blocks: dir,
      message: excerpt(/\[(build|setup) failed\]/.test(output) ? built : output),
    });
  }
  const empty = /matched no packages|no packages to test/.test(built);
  if (packages.size + unloaded.length === 0 && !empty) throw new BadReport("wrote no report");
  for (const test of tests) test.message = test.status === "failed" ? excerpt(test.message ?? "") : undefined;
  return { tests, unloaded, empty, cutShort: [...cutShort] };
}
