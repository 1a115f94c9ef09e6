import { posix } from "node:path";
import { z } from "zod";
import { jsonOf } from "../../text/json.js";
import { placeOf } from "../identity.js";
import type { RawRun } from "../types.js";
import { CompileErrors } from "./compile-errors.js";
import { Places } from "./places.js";
import { BadReport, excerpt, type Entry, type Report } from "./report.js";

const messageSchema = z.object({
  target: z.object({ src_path: z.string() }).optional(),
  executable: z.string().nullish(),
  message: z
    .object({
      level: z.string(),
      message: z.string(),
      rendered: z.string().nullish(),
      code: z.object({ code: z.string() }).nullish(),
      spans: z.array(z.object({ file_name: z.string(), is_primary: z.boolean(), label: z.string().nullish() })),
    })
    .optional(),
});
const JSON_LINE = /^\{"reason":.*\n/gm;
const parsed = (line: string): z.infer<typeof messageSchema> => messageSchema.safeParse(jsonOf(line)).data ?? {};

export const printedByCargo = (stdout: string): string =>
  stdout.replace(JSON_LINE, (line) => parsed(line).message?.rendered ?? "");

/** The line between the plain run and that of the tests which need features. */
export const WITH_FEATURES = "Now the tests that need features of Cargo.toml:";

/** A filter by name takes in other tests too. Those count once, and a failure in either run counts. */
export function readCargoOutput(run: RawRun): Report {
  const [text = "", ...rest] = (run.reports[0] ?? "").split(`\n${WITH_FEATURES}\n`);
  const plain = readOneRun(text, run);
  if (rest.length === 0) return plain;
  const gated = readOneRun(rest.join("\n"), run);
  const ran = new Set(plain.tests.map(placeOf));
  const failed = new Map(gated.tests.flatMap((test) => (test.status === "failed" ? [[placeOf(test), test]] : [])));
  return {
    tests: [
      ...plain.tests.map((test) => failed.get(placeOf(test)) ?? test),
      ...gated.tests.filter((test) => !ran.has(placeOf(test))),
    ],
    unloaded: [
      ...plain.unloaded,
      ...gated.unloaded.filter(({ path }) => !plain.unloaded.some((each) => each.path === path)),
    ],
  };
}

/** Reads `cargo test --message-format=json`: the build as JSON, and then each test program's own text. */
function readOneRun(text: string, run: RawRun): Report {
  const places = new Places(run);
  const [build = "", ...sections] = text.split(/^ {2,}(?=Running .*\)$|Doc-tests \S+$)/m);
  const errors = new CompileErrors();
  const roots = new Map<string, string>();
  for (const [line] of build.matchAll(JSON_LINE)) {
    const { target, executable, message } = parsed(line);
    if (target && executable) roots.set(posix.basename(executable), places.ofPath(target.src_path));
    const span = message?.spans.find((one) => one.is_primary);
    if (message?.level !== "error" || !span) continue;
    const file = span.file_name.startsWith("/") ? (target?.src_path ?? "") : span.file_name;
    errors.add(
      places.ofPath(file),
      run.suite.dir,
      `${message.code?.code ?? "error"}: ${message.message}; ${span.label ?? ""}`,
    );
  }
  const report: Report = { tests: [], unloaded: errors.failures };
  if (report.unloaded.length === 0 && !build.includes('{"reason":"build-finished","success":true}'))
    throw new BadReport("could not be built");

  for (const section of sections) {
    const root =
      roots.get(/^Running .*[/(]([^/(]+)\)$/m.exec(section.slice(0, section.indexOf("\n")))?.[1] ?? "") ?? "";
    const tests = testsOf(section, (name) => place(name, root, run, places));
    if (tests) report.tests = report.tests.concat(tests);
    // A program with `harness = false` prints what it likes, and only its exit status counts.
    else if (/^running \d+ tests?$|^error: test failed/m.test(section))
      report.unloaded.push({
        path: root,
        message: excerpt(`The test program ended before its summary.\n${section.slice(-1500)}`),
      });
  }
  return report;
}

/** Undefined unless the tests that are listed add up to the program's own summary. */
function testsOf(section: string, placed: (name: string) => Omit<Entry, "status">): Entry[] | undefined {
  const tests: Entry[] = [];
  const runs = section.split(/^running \d+ tests?$/m).slice(1);
  for (const text of runs) {
    const summary = [...text.matchAll(/^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/gm)].at(-1);
    const [list = "", ...rest] = text.split(/^failures:$/m);
    const failed = new Set(rest.at(-1)?.match(/(?<=^ {4})\S.*/gm));
    const messages = new Map(
      rest
        .join("")
        .split(/^---- /m)
        .map((part) => [part.slice(0, part.indexOf(" stdout ----")), part]),
    );
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const [, name = "", word] of list.matchAll(
      /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (ignored)?/gm,
    )) {
      const status = failed.has(name) ? "failed" : word ? "skipped" : "passed";
      counts[status]++;
      tests.push({
        ...placed(name),
        status,
        ...(status === "failed" && { message: excerpt(messages.get(name) ?? "") }),
      });
    }
    if (summary?.slice(1).join() !== Object.values(counts).join()) return undefined;
  }
  return runs.length > 0 ? tests : undefined;
}

/** Follows a module path from the program's root file. `run.homes` gives the file of each module's path. */
function place(name: string, root: string, { homes = {} }: RawRun, places: Places): Omit<Entry, "status"> {
  // A doc test's line number changes with any edit above it.
  const doc = /^(\S+) - (.*)\(line \d+\)$/.exec(name);
  if (doc) return { file: places.ofPath(doc[1] ?? ""), suite: ["doc"], name: doc[2]?.trim() ?? "" };
  const path = name.split("::");
  let depth = path.length - 1;
  const home = (): string | undefined => homes[posix.join(posix.dirname(root), ...path.slice(0, depth))];
  while (depth > 0 && !home()) depth--;
  return { file: (depth > 0 && home()) || root, suite: path.slice(depth, -1), name: path.at(-1) ?? "" };
}
