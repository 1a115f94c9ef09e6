import { SetupError } from "../outcome.js";
import { findSources } from "../plan/from-issue.js";
import type { Act } from "./acts.js";
import type { Site } from "./site.js";
import type { Comment } from "./snapshot.js";

export type Sources = ReturnType<typeof findSources> & { title: string; body: string; repository?: string };

const REPOSITORY_LINE = /^[\s*_-]*Slicegate-Repository[*_]*:[\s*_`]*([\w.-]+\/[\w.-]+)/im;

/** What the person approved is no longer there to read. */
class EditedSince extends SetupError {
  override readonly outcome = "wait";
}

// Times have one-second steps, so an edit in the same second may have come after.
const isEditedSince = ({ lastEditedAt }: Pick<Comment, "lastEditedAt">, at: string): boolean =>
  lastEditedAt !== null && lastEditedAt >= at;

async function trustedComments({ issue, mayWrite }: Site, at: string): Promise<Comment[]> {
  const trusted: Comment[] = [];
  for (const comment of issue.comments) {
    const mayHoldSources = /superpowers|slicegate-repository/i.test(comment.body) || comment.lastEditedAt !== null;
    if (comment.createdAt > at || !mayHoldSources || !(await mayWrite(comment.author))) continue;
    if (!comment.editor || (await mayWrite(comment.editor))) trusted.push(comment);
  }
  return trusted;
}

/** The spec, the plan and the requirement as they stood when a person acted. */
export async function sourcesAt(site: Site, act: Pick<Act, "at" | "source"> & { label?: string }): Promise<Sources> {
  const { issue, event } = site;
  // The event holds the text of that very moment, unless it tells of an earlier time that the label was added.
  const isOwnEvent =
    event?.number === issue.number &&
    event.label !== undefined &&
    event.label === act.label &&
    event.sender === act.source.by &&
    event.updatedAt >= act.at;
  const { title, body } = isOwnEvent ? event : issue;
  const comments = await trustedComments(site, act.at);
  if ([...(isOwnEvent ? [] : [issue]), ...comments].some((each) => isEditedSince(each, act.at))) {
    const again = act.label ? "take the label off and add it again" : "repeat the command";
    throw new EditedSince(
      `The issue or a comment was edited after @${act.source.by} acted. Read it again, then ${again}.`,
    );
  }
  const texts = [body, ...comments.map((comment) => comment.body)];
  const repository = texts.map((text) => REPOSITORY_LINE.exec(text)?.[1]).findLast(Boolean);
  return { ...findSources(texts), title, body, repository };
}
