import { basename } from "node:path";
import { parse } from "yaml";

const texts = new Map();

/** `on:` in its longest form. */
function triggersOf(on) {
  const entries = typeof on === "string" || Array.isArray(on) ? [on].flat().map((name) => [name]) : Object.entries(on);
  return Object.fromEntries(entries.map(([name, filters]) => [name, filters ?? {}]));
}

export function workflowsAt(repo, revision) {
  if (!repo.git.commit(revision)) return [];
  const files = repo.git.entries(revision, ".github/workflows/").filter(({ path }) => /\.ya?ml$/.test(path));
  return files.map(({ path, sha }) => {
    if (!texts.has(sha)) texts.set(sha, repo.git.bytes(revision, path).toString());
    const text = texts.get(sha);
    const definition = parse(text);
    const id = repo.github.idOf(`${repo.fullName}/${path}`);
    const on = triggersOf(definition?.on ?? {});
    return { id, path, file: basename(path), name: definition?.name ?? path, on, text };
  });
}

export const findWorkflow = (repo, revision, key) =>
  workflowsAt(repo, revision).find(({ id, file, path }) => [String(id), file, path].includes(key));
