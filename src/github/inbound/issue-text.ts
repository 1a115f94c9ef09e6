import { MustWait, SetupError } from "../../outcome.js";
import { findSources, ownWords } from "../../plan/from-issue.js";
import { clip } from "../../text/plain.js";
import type { Comment } from "../client/queries.js";
import type { IssueContext } from "../context.js";
import type { UserAction } from "./user-actions.js";

export type Sources = ReturnType<typeof findSources> & { title: string; body: string; repository?: string };

const REPOSITORY_LINE = /^[ \t*_`+-]{0,8}Slicegate[ _‐-―-]Repository[*_`]{0,3} ?:(.*)$/im;
const REPOSITORY = /^(?:https?:\/\/[^/]+\/)?([\w.-]+\/[\w.-]+?)(?:\.git)?[/.]?$/;

function repositoryIn(texts: readonly string[]): string | undefined {
  const lines = texts
    .filter((text) => /repository/i.test(text))
    .map((text) => REPOSITORY_LINE.exec(ownWords(text))?.[1] ?? "");
  const written = lines.map((line) => clip(line, 300).replace(/[\s*`<>]/g, "")).findLast(Boolean);
  if (!written) return undefined;
  const name = REPOSITORY.exec(written)?.[1];
  if (!name) throw new SetupError("The line `Slicegate-Repository:` must name one repository. Write it as OWNER/REPO.");
  return name;
}

const mayHoldSources = ({ body }: Comment): boolean => /superpowers|slicegate.repository/i.test(body);

/** Comments by people with write access, up to `at`, that hold a spec or a plan, or were edited and so may have. */
async function trustedComments({ issue, mayWrite }: IssueContext, at: string): Promise<Comment[]> {
  const trusted: Comment[] = [];
  for (const comment of issue.comments) {
    const { createdAt, lastEditedAt, author, editor } = comment;
    if (createdAt > at || !(mayHoldSources(comment) || lastEditedAt) || !(await mayWrite(author))) continue;
    // Skipping this comment would silently freeze an older plan.
    if (editor && mayHoldSources(comment) && !(await mayWrite(editor))) {
      throw new SetupError(
        `A comment of ${author?.login} was last edited by ${editor.login}, who is not a person with write access. Post it anew, and delete the old one.`,
      );
    }
    trusted.push(comment);
  }
  return trusted;
}

/** This run's event, if it is for this very labelling. It holds the issue's text as it was at that moment. */
function eventOf({ issue, event }: IssueContext, action: UserAction): IssueContext["event"] {
  if (action.what !== "label" || event?.number !== issue.number) return undefined;
  const isOwn = event.label === action.label && event.sender === action.source.by && event.updatedAt >= action.at;
  return isOwn ? event : undefined;
}

/** The spec, the plan and the requirement as they stood when a person acted. */
export async function sourcesAt(context: IssueContext, action: UserAction): Promise<Sources> {
  const { issue } = context;
  const event = eventOf(context, action);
  const comments = await trustedComments(context, action.at);
  const edits = [
    ...(event ? [] : [issue.lastEditedAt, issue.renames[0]?.createdAt]),
    ...comments.map(({ lastEditedAt }) => lastEditedAt),
  ];
  // Times have one-second steps, so an edit in the same second may have come after.
  if (edits.some((time) => time && time >= action.at))
    throw new MustWait(`The issue or a comment was edited after ${action.source.by} acted on it. Read it again.`);

  const { title, body } = event ?? issue;
  const texts = [body, ...comments.map((comment) => comment.body)];
  return { ...findSources(texts), title, body, repository: repositoryIn(texts) };
}
