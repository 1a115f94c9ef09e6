import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { toOlderSyntax } from "./older-syntax.js";

const SERVED = ["actions", "dist", ".github"];

/**
 * act has one token for a whole run. The stand-in makes that a JSON map from job to token, and each mention of the
 * token picks its own job's. A mention that this misses yields the map, which the server refuses.
 */
export function forAct(text, address) {
  const [name, ref] = address.split("@");
  return toOlderSyntax(text, (path) => `${name}/${path}@${ref}`).replace(
    /\b(github\.token|secrets\.GITHUB_TOKEN)\b/gi,
    "fromJSON(github.token)[github.job]",
  );
}

/** Copies the parts of a product that runs use, rewritten for act. */
export function copyProduct(source, target, address) {
  for (const part of SERVED.filter((name) => existsSync(join(source, name)))) {
    cpSync(join(source, part), join(target, part), { recursive: true });
  }
  const files = globSync([".github/workflows/*.y?(a)ml", "**/action.y?(a)ml"], {
    cwd: target,
    dot: true,
    absolute: true,
  });
  for (const file of files) writeFileSync(file, forAct(readFileSync(file, "utf8"), address));
}
