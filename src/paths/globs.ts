import picomatch from "picomatch";
import { remember } from "../cache.js";

const matchers = new Map<string, (path: string) => boolean>();

function matcherOf(pattern: string): (path: string) => boolean {
  // Routes such as `app/(shop)/[id]` are names, not patterns. So is a name that begins with `!`.
  const glob = pattern.replace(/[()[\]|+@!]/g, "\\$&").replace(/\/$/, "");
  // `docs/*` stops at the next folder, and `docs/*/` takes in what those folders hold.
  return picomatch(pattern.endsWith("/") ? `${glob}/*/**` : glob, { dot: true });
}

/** Whether `pattern` is this path, a folder that holds it, or a glob that matches it. */
export function covers(pattern: string, path: string): boolean {
  if (pattern === "") return false;
  if (path === pattern || path.startsWith(pattern.endsWith("/") ? pattern : `${pattern}/`)) return true;
  return /[*?{]/.test(pattern) && remember(matchers, pattern, () => matcherOf(pattern))(path);
}
