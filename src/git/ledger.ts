import { commitsIn, emptyRecord, parseRecord, type IssueRecord } from "../pipeline/record/record.js";
import { jsonOf } from "../text/json.js";
import type { Store } from "./store.js";

const HEADER = "record.json";
const entryPath = (index: number): string => `entries/${String(index).padStart(6, "0")}.json`;
const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** The files that a record is kept as, from entry `first` on. One file an entry keeps a seal's cost flat. */
function filesOf({ format, issue, entries }: IssueRecord, first: number): [string, unknown][] {
  const added = entries.slice(first).map((entry, index): [string, unknown] => [entryPath(first + index), entry]);
  return [[HEADER, { format, issue, entries: entries.length }], ...added];
}

/** The record in a seal: a commit under `refs/slicegate/`. */
export async function readSeal(store: Store, issue: string, seal: string | undefined): Promise<IssueRecord> {
  if (!seal) return emptyRecord(issue);
  const read = async (path: string): Promise<unknown> => jsonOf(String(await store.blob(`${seal}:${path}`)));
  const header = (await read(HEADER)) as { format?: number; entries?: number } | undefined;
  const entries = await Promise.all(
    Array.from({ length: Math.min(header?.entries ?? 0, 1e6) }, (_, index) => read(entryPath(index))),
  );
  return parseRecord({ format: header?.format, issue, entries });
}

/** Commits the entries from `first` on. The commits that they name become parents, so that the ref keeps them alive. */
export async function writeSeal(
  store: Store,
  record: IssueRecord,
  first: number,
  previous: string | undefined,
): Promise<string> {
  const added = record.entries.slice(first);
  const kept = new Set(added.flatMap(commitsIn));
  const stream = [
    "reset refs/seal\ncommit refs/seal\nmark :1\n",
    `committer Slicegate <noreply@slicegate.invalid> ${Math.floor(Date.now() / 1000)} +0000\n`,
    data(`${added.map(({ type }) => type).join(", ")}\n`),
    previous ? `from ${previous}\n` : "",
    ...[...kept].map((commit) => `merge ${commit}\n`),
    ...filesOf(record, first).map(
      ([path, value]) => `M 100644 inline ${path}\n${data(`${JSON.stringify(value, null, 1)}\n`)}`,
    ),
    "\nget-mark :1\nreset refs/seal\n",
  ];
  return store.git.text(["fast-import", "--quiet"], { input: stream.join("") });
}
