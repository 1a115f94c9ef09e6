import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";

const PATTERNS = [".github/workflows/*.{yml,yaml}", "actions/*/action.yml", "src/init/templates/*.yml"];

export const isAction = (text) => /^runs:/m.test(text);

/** `{ path: text }` of the workflows and actions in a folder. The templates also hold other YAML, which is left out. */
export function sourcesIn(root) {
  const files = globSync(PATTERNS, { cwd: root }).map((path) => [path, readFileSync(join(root, path), "utf8")]);
  return Object.fromEntries(
    files.filter(([path, text]) => !path.startsWith("src/") || isAction(text) || /^(jobs|on):/m.test(text)),
  );
}

export const mapSources = (sources, change) =>
  Object.fromEntries(Object.entries(sources).map(([path, text]) => change(path, text)));
