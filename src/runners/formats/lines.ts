import { z } from "zod";
import type { RawRun } from "../types.js";
import { Places } from "./places.js";
import { BadReport, Died, excerpt, merged, NO_TESTS, type Report } from "./report.js";

/** What the scripts in `reporters/` write, one JSON object a line. */
const lineSchema = z.union([
  z.object({
    file: z.string(),
    suite: z.array(z.string()),
    name: z.string(),
    status: z.enum(["passed", "failed", "skipped"]),
    message: z.string().nullish(),
  }),
  z.object({
    unloaded: z.string(),
    message: z.string(),
    blocksAll: z.boolean().optional(),
    died: z.boolean().optional(),
  }),
  z.object({ unexplained: z.string() }),
  z.object({ end: z.literal(true) }),
]);

function parseLine(line: string): z.infer<typeof lineSchema> {
  try {
    return lineSchema.parse(JSON.parse(line));
  } catch {
    throw new BadReport("left a report that is cut off or damaged");
  }
}

function readOne(text: string, places: Places, dir: string): Report {
  const report: Report = { tests: [], unloaded: [] };
  let ended = false;
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const entry = parseLine(line);
    ended = "end" in entry;
    if ("status" in entry) {
      const { suite, name, status, message } = entry;
      report.tests.push({
        file: places.ofPath(entry.file),
        suite,
        name,
        status,
        ...(message && { message: excerpt(message) }),
      });
    } else if ("unloaded" in entry)
      report.unloaded.push({
        path: places.ofPath(entry.unloaded),
        message: excerpt(entry.message),
        blocks: entry.blocksAll ? dir : undefined,
        ...(entry.died && { died: true }),
      });
    else if ("unexplained" in entry)
      report.unexplained = `holds an error outside any test: ${excerpt(entry.unexplained)}`;
  }
  if (!ended) throw new Died("ended before the runner had finished its report");
  return { ...report, empty: report.tests.length + report.unloaded.length === 0 && !report.unexplained };
}

export function readLines(run: RawRun): Report {
  if (run.reports.length === 0) throw new BadReport("wrote no report");
  // node:test gives up before it loads any reporter.
  if (run.suite.runner === "node:test" && !run.reports.some(Boolean) && NO_TESTS.test(run.output))
    return { tests: [], unloaded: [], empty: true };
  const places = new Places(run);
  return merged(run.reports.map((text) => readOne(text, places, run.suite.dir)));
}
