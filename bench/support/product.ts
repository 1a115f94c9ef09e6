import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch } from "./scratch.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** What a job downloads: `folder` holds dist/, actions/ and .github/. */
export interface Product {
  folder: string;
  cli: string;
  action: (name: string) => string;
}

export function prepare(build?: string): Product {
  const folder = scratch();
  const dist = join(folder, "dist");
  if (build) cpSync(build, dist, { recursive: true });
  else execFileSync(process.execPath, ["scripts/bundle.js", dist], { cwd: ROOT, stdio: ["ignore", 2, 2] });
  for (const part of ["actions", ".github"]) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  return { folder, cli: join(dist, "cli.js"), action: (name) => join(dist, "actions", `${name}.js`) };
}
