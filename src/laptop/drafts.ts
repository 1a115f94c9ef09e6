import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { LocalRepository } from "../git/local-repository.js";
import { pendingApproval } from "../pipeline/next/gate.js";
import { draftsAtGate } from "../views/gate.js";
import type { Overview } from "../views/overview.js";

/** Writes the drafts that wait for approval to files inside `.git`, for a person to edit. It overwrites no edit. */
export async function saveDrafts(
  local: LocalRepository,
  { issue, state }: Overview,
): Promise<{ spec: string; plan: string } | undefined> {
  const { spec, plan } = state;
  if (!spec || !plan || draftsAtGate(state).length === 0) return undefined;
  const folder = join(local.homeOf(issue), `drafts-${pendingApproval(state)?.digest}`);
  const paths = { spec: join(folder, "spec.md"), plan: join(folder, "plan.md") };
  await mkdir(folder, { recursive: true });
  if (!existsSync(paths.spec)) await writeFile(paths.spec, spec.text);
  if (!existsSync(paths.plan)) await writeFile(paths.plan, plan.text);
  return paths;
}
