import { memoised, remember } from "../../cache.js";
import { linesOf } from "../../git/git.js";
import type { Store } from "../../git/store.js";
import type { Scenario } from "../../plan/types.js";
import { clip, oneLine } from "../../text/plain.js";
import type { Task } from "../round.js";

export const STAMP = "Slicegate-Issue: ";

/** A commit message can mention people, close issues and turn CI off. A plan's words must do none of that. */
const inert = (text: string): string =>
  oneLine(text)
    .replace(/^Slicegate-/i, "$&\u200b")
    .replace(/[#@]|\bGH-|:(?=\/\/)/gi, "$&\u200b")
    .replace(/\[(?=(skip|no|ci|actions) )/gi, "[\u200b");

export const subjectOf = (title: string): string => clip(inert(title), 72);

const MAX_BODY_LINES = 30;
const COMMIT_COMMAND =
  /\bgit commit\b[^\n"']{0,40}?-[a-z]*m\s+(?:"\$\(cat <<-?'?\w+'?\s*\n\s*(.+)|"((?:\\.|[^"\\\n])+)|'([^'\n]+))/g;
const COMMIT_FIELD = /^\W{0,8}(?:\[.\] )?\W{0,2}commit(?: message)?\W{0,2}:\W{0,3}?[`"](?!git )([^`"\n]+)[`"]/gim;

/** The last message that the plan gives a unit is for its code. Where it gives more, the first is for its tests. */
function plannedMessage({ order, units }: Task): string | undefined {
  const messages = units
    .flatMap(({ text }) => [...text.matchAll(COMMIT_COMMAND), ...text.matchAll(COMMIT_FIELD)])
    .map((match) =>
      match
        .slice(1)
        .find(Boolean)!
        .replace(/\\(["`$])/g, "$1"),
    );
  if (order.duty === "tests" && !order.last) return messages.length > 1 ? messages[0] : undefined;
  return order.phase > 1 ? undefined : messages.at(-1);
}

/** The plan's own message, or else the one that the agent `suggested`, or else one made of the unit's title. */
export function commitMessage(task: Task, scenarios: readonly Scenario[], issue: string, suggested = ""): string {
  const { order, lane } = task;
  const { work } = lane;
  const name = work.title.replace(/^\p{L}+ \d[\w.]*\s*[:.–—-]\s*/u, "");
  const isTests = order.duty === "tests";
  const [subject, ...body] = suggested.trim().split("\n");
  const own = scenarios.map((each) => `- ${inert(each.name)}`);
  // A line of the agent's must not pass for one of the trailers.
  const said = body
    .slice(0, MAX_BODY_LINES)
    .map((line) => clip(inert(line), 500).replace(/^([\w-]+-\w+):/, "$1\u200b:"));
  return [
    subjectOf(plannedMessage(task) ?? (subject || (isTests ? `Test: ${name}` : order.phase > 1 ? order.title : name))),
    said.join("\n").trim(),
    own.length > 0 && `${isTests ? "Locks the tests for" : "Passes the locked tests for"}:\n${own.join("\n")}`,
    work.request && `Requested: ${clip(inert(work.request), 500)}`,
    [`${STAMP}${issue}`, ...work.units.map((unit) => `Slicegate-Unit: ${unit}`)].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n")
    .concat("\n");
}

const subjects = memoised<Store, Map<string, Promise<string[]>>>(() => new Map());

/** The subjects of the last few commits, as far as the store has them. */
export const recentSubjects = (store: Store, commit: string): Promise<string[]> =>
  remember(subjects(store), commit, async () => {
    const { stdout } = await store.git.attempt(["log", "--no-merges", "-8", "--format=%s", commit, "--"]);
    return linesOf(stdout.toString()).map((subject) => clip(subject, 100));
  });
