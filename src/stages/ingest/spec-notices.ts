import picomatch from "picomatch";
import type { Refs } from "../../git/refs.js";
import type { Store } from "../../git/store.js";
import type { Spec } from "../../plan/types.js";
import { short, some } from "../../text/plain.js";

export interface IssueRef {
  /** As `owner/name`. */
  repository: string;
  number: number;
}

const REFERENCE = /^(?:https:\/\/[^/]+\/)?(?:([\w.-]+\/[\w.-]+)(?:#|\/issues\/)|#?)(\d+)(?:$|[/#?])/;

/** Says so when the spec names another issue, as one linked by mistake would. A ticket in another tracker says nothing. */
export function otherIssue(header: Spec["header"], issue?: IssueRef): string[] {
  const [, repository = issue?.repository, number] = REFERENCE.exec(header.issue ?? "") ?? [];
  if (!issue || !number) return [];
  const isThisOne = Number(number) === issue.number && repository?.toLowerCase() === issue.repository.toLowerCase();
  return isThisOne ? [] : [`The spec says that it is for ${repository}#${number}, which is not this issue.`];
}

/** Says so when the files that the spec expects to touch have changed since it was written. */
export async function driftSince(header: Spec["header"], store: Store, refs: Refs, base: string): Promise<string[]> {
  if (!header.commit || header.files.length === 0) return [];
  await refs.fetch([base], "all");
  const written = await store.git.commitOf(header.commit);
  if (!written) return [`The spec was written against ${header.commit}, which this repository does not have.`];
  const isExpected = picomatch(
    // Routes such as `app/(shop)/[id]` are names, not patterns.
    header.files
      .map((path) => path.replace(/[()[\]]/g, "\\$&"))
      .flatMap((path) => [path, `${path.replace(/\/$/, "")}/**`]),
    { dot: true },
  );
  const changed = (await store.changes(written, base)).map(({ path }) => path).filter((path) => isExpected(path));
  return changed.length > 0
    ? [`These files have changed since the spec was written against ${short(written)}: ${some(changed, 20)}.`]
    : [];
}
