import { quote } from "shell-quote";
import { BRANCHES } from "../driver/git-repository.js";
import { readSeal } from "../git/ledger.js";
import { LocalRepository } from "../git/local-repository.js";
import { parseRefs, recordRef, RECORDS } from "../git/refs.js";
import { Store } from "../git/store.js";
import { SetupError } from "../outcome.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { replay } from "../pipeline/replay/replay.js";
import type { State } from "../pipeline/replay/state.js";
import { some } from "../text/plain.js";
import { overviewOf } from "../views/overview.js";
import { localRecordAnswer, recordAnswer } from "./record-answer.js";
import type { Answer } from "./report.js";

const MOST_SEARCHED = 20;

export async function recordNamed(
  local: LocalRepository,
  name?: string,
): Promise<{ record: IssueRecord; others: string[] }> {
  const listing = await local.git.text([
    "for-each-ref",
    "--sort=-committerdate",
    "--format=%(objectname) %(refname)",
    RECORDS,
  ]);
  const seals = parseRefs(listing);
  const issues = [...seals.keys()].map((ref) => ref.slice(RECORDS.length));
  const issue = name?.replace(BRANCHES, "").replace(/^#/, "") ?? issues[0];
  if (!issue || !issues.includes(issue)) {
    const here = issues.length > 0 ? `Those here are ${some(issues)}.` : "Start one with `slicegate run`.";
    throw new SetupError(
      `There is no record${issue ? ` "${issue}"` : ""} in this repository. ${here} ` +
        "To get those from GitHub, run: git fetch origin '+refs/slicegate/*:refs/slicegate/*'",
    );
  }
  const store = await Store.create(local.shared);
  const read = (each: string): Promise<IssueRecord> => readSeal(store, each, seals.get(recordRef(each)));
  // One plan may have a record for each of several targets.
  const latestHere = async (): Promise<IssueRecord> => {
    const branch = await local.git.text(["branch", "--show-current"]);
    for (const each of issues.slice(0, MOST_SEARCHED)) {
      const found = await read(each);
      const approved = replay(found)?.approved;
      if (!approved || approved.target === branch || approved.branch === branch) return found;
    }
    return read(issue);
  };
  const record = await (name ? read(issue) : latestHere()).finally(() => store.close());
  return { record, others: issues.filter((other) => other !== record.issue) };
}

function commandFor({ approved: { spec, plan, requirement = "" } }: State): string {
  return quote([
    "slicegate",
    "run",
    ...(plan ? ["--spec", spec?.path ?? "SPEC", "--plan", plan.path ?? "PLAN"] : [requirement]),
  ]);
}

export async function statusAnswer(name?: string): Promise<Answer> {
  const local = await LocalRepository.open(process.cwd());
  const { record, others } = await recordNamed(local, name);
  const state = replay(record);
  if (!state)
    throw new SetupError(
      record.entries.findLast((entry) => entry.type === "declined")?.stop.reason ?? "The record is empty.",
    );
  const isOnGitHub = /^\d+$/.test(record.issue) || state.approved.label !== undefined;
  const overview = overviewOf(record);
  const answer = isOnGitHub ? recordAnswer(overview) : await localRecordAnswer(local, overview, commandFor(state));
  return { ...answer, text: `${answer.text}${others.length > 0 ? `\nOther records: ${some(others)}` : ""}` };
}
