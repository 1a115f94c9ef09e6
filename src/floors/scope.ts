import { posix } from "node:path";
import { isInstructionFile } from "../agents/steering.js";
import { isAlwaysProtected } from "../paths/protected.js";
import { stepsOf, unquoted } from "../runners/shell-words.js";
import { mayTouch } from "./lock/grants.js";
import { refusal, type Change, type ChangedFile, type Finding, type Floor } from "./types.js";

/** Any name in a target may be another link, so a `..` after one could lead anywhere. */
function mayLeadOut({ path, after: target }: ChangedFile): boolean {
  const names = target.replace(/^(\.\.?(\/+|$))*/, "").split("/");
  return (
    posix.isAbsolute(target) ||
    names.some((name) => name === ".." || name.toLowerCase() === ".git") ||
    posix.join(posix.dirname(path), target).split("/")[0] === ".."
  );
}

const isAmong = (paths: readonly string[], path: string): boolean =>
  paths.some((each) => each.toLowerCase() === path.toLowerCase());

/** As in `./review.sh`, `node "$PWD/review.js"` or `llm --prompt=review.md`. The lock guards what those run in turn. */
function mentions(command: string, path: string): boolean {
  const words = stepsOf(command).flatMap((step) => step.flatMap((word) => unquoted(word).split(/[=<]/)));
  return words.some((word) => posix.normalize(word) === path || (word.startsWith("$") && word.endsWith(`/${path}`)));
}

/** No grant opens these. */
function whyClosed({ documents, agentCommands }: Change, file: ChangedFile): string | undefined {
  const { path, kind } = file;
  if (kind === "symlink" && mayLeadOut(file)) return "links to a file outside the repository, or by a path that could";
  if (isAlwaysProtected(path) || path.toLowerCase() === ".github")
    return "is a workflow, a local action or Slicegate's settings";
  if (agentCommands.some((command) => mentions(command, path))) return "is part of an agent's command";
  return isAmong(documents, path) ? "is the approved spec or plan" : undefined;
}

function whyProtected({ conventions }: Change, { path, kind }: ChangedFile): string | undefined {
  if (isAmong(conventions, path)) return "holds the project's conventions";
  if (isInstructionFile(path)) return "instructs agents";
  if (/^\.github\//i.test(path)) return "is under .github";
  return kind === "submodule" ? "is a submodule or another repository" : undefined;
}

function judgeFile(change: Change, file: ChangedFile): Finding[] {
  const { path } = file;
  const closed = whyClosed(change, file);
  if (closed) return [refusal("closed-path", `${path} ${closed}. Leave it as it was.`, path)];
  const why = whyProtected(change, file);
  if (!why || mayTouch(change.grants, path) || change.conflicts.includes(path)) return [];
  const message = `${path} ${why}, and the plan does not list it. Leave it as it was, unless the unit cannot do without that change.`;
  return [{ code: "protected-path", severity: "wait", path, message, allow: [path] }];
}

export const scope: Floor = {
  name: "scope",
  status: "plan",
  judge: (change) => [
    ...(change.author === "person" ? [] : change.files.flatMap((file) => judgeFile(change, file))),
    ...change.secrets.map(({ path, line, rule }) =>
      refusal(
        "secret",
        `${path}:${line} adds what looks like a secret (${rule}). Read it from the environment.`,
        path,
        line,
      ),
    ),
  ],
};

/** The paths that must not leave the build job as they are. */
export const outOfScope = (change: Change): string[] =>
  scope.judge(change, new Map()).flatMap(({ path }) => path ?? []);
