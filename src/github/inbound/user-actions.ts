import { commandNames, type IssueRecord, type Source } from "../../pipeline/record/record.js";
import type { Actor, Comment, Issue, Pull, PullReview } from "../client/queries.js";

/** A label, a `/slicegate` comment or a review that requests changes. */
export type UserAction = { source: Source; at: string; actor: Actor } & (
  | { what: "label"; label: string }
  | { what: "comment"; comment: Comment; word: string; text: string; on: "issue" | Pull }
  | { what: "review"; review: PullReview; on: Pull }
);

export const isCommand = (word: string): word is (typeof commandNames)[number] =>
  commandNames.some((name) => name === word);

const originOf = (id: string, actor: Actor, at: string): Pick<UserAction, "source" | "at" | "actor"> => ({
  source: { id, by: actor?.login ?? "ghost" },
  at,
  actor,
});

/** The command that a text starts with, in lower case, and the rest of the text. */
export function commandIn(body: string): { word: string; text: string } | undefined {
  const [, word, text = ""] = /^\/slicegate(?!\S)\s*([^\s:,.!]*)[:,.!]?([^]*)$/i.exec(body.trim()) ?? [];
  return word === undefined ? undefined : { word: word.toLowerCase(), text: text.trim() };
}

function commandsIn(comments: readonly Comment[], on: "issue" | Pull): UserAction[] {
  return comments.flatMap((comment): UserAction[] => {
    const command = commandIn(comment.body);
    // Bots get no reply, so that two of them cannot keep each other busy.
    if (!command || comment.author?.__typename !== "User") return [];
    return [
      {
        ...originOf(comment.id, comment.author, comment.createdAt),
        what: "comment",
        comment,
        ...command,
        on,
      },
    ];
  });
}

/** Oldest first. `labels` are those that start a pipeline, in lower case. */
export function userActionsOn(issue: Issue, pulls: readonly Pull[], labels: readonly string[]): UserAction[] {
  const labellings = issue.labels
    .filter((label) => labels.includes(label.toLowerCase()))
    .flatMap((label) => issue.timelineItems.findLast((event) => event.label.name === label) ?? [])
    .map(({ id, actor, createdAt, label }): UserAction => ({
      ...originOf(id, actor, createdAt),
      what: "label",
      label: label.name,
    }));
  const reviews = pulls.flatMap((on) =>
    on.reviews
      .filter(({ state, author }) => state === "CHANGES_REQUESTED" && author?.__typename === "User")
      .map((review): UserAction => ({
        ...originOf(review.id, review.author, review.submittedAt ?? ""),
        what: "review",
        review,
        on,
      })),
  );
  const commands = [
    ...commandsIn(issue.comments, "issue"),
    ...pulls.flatMap((pull) => commandsIn(pull.comments, pull)),
  ];
  return [...labellings, ...commands, ...reviews].sort((a, b) => a.at.localeCompare(b.at));
}

/** The actions that no entry of the record names as its source. */
export function unprocessed({ entries }: IssueRecord, actions: readonly UserAction[]): UserAction[] {
  const processed = new Set(entries.flatMap((entry) => ("source" in entry ? entry.source.id : [])));
  return actions.filter(({ source }) => !processed.has(source.id));
}

export const NOT_STARTED = "Nothing has started here. Add a label such as ai-planned, or take it off and add it again.";
