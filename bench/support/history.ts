import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { git } from "../../test/support/repo.js";
import { scratch } from "./scratch.js";

const FILES_IN_COMMIT = 10;

const pathOf = (n: number): string => `lib/area${n % 50}/part${Math.floor(n / 50) % 20}/module${n}.js`;
const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;

function version(file: number, commit: number): string {
  const value = createHash("sha512").update(`${file} ${commit}`).digest("hex");
  return `M 100644 inline ${pathOf(file)}\n${data(`export const value = "${value}";\n`)}`;
}

/** A repository with no checkout yet. After the first, each commit rewrites ten files. */
export function longHistory(files: number, commits: number): string {
  const stream = Array.from({ length: commits }, (_, commit) => {
    const changes = Array.from({ length: commit === 0 ? files : FILES_IN_COMMIT }, (_, n) =>
      version((commit * 7919 + n) % files, commit),
    );
    const head = `commit refs/heads/main\ncommitter Test <test@example.com> ${1_600_000_000 + commit} +0000\n`;
    return head + data(`Change ${commit}`) + changes.join("");
  });
  const cwd = scratch();
  git(cwd, "init", "-q", "-b", "main");
  execFileSync("git", ["fast-import", "--quiet"], { cwd, input: stream.join("") });
  return cwd;
}
