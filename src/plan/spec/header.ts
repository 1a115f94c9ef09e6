import { pathsIn } from "../fields/paths.js";
import { headerFields, linkTargets } from "../header-fields.js";
import type { Line } from "../markdown/lines.js";
import { fieldValues } from "../markdown/statements.js";
import type { Spec } from "../types.js";
import { exactly, unique, withoutBackslashes } from "../words.js";

const ISSUE = exactly("(?:github |tracking |related )?issue");
const COMMIT = exactly(
  "(?:(?:base|baseline|spec|git|source)[ _-])?(?:commit|sha|revision)|base|written[ _-](?:against|at)(?: commit)?",
);
const FILES = exactly(
  "(?:(?:expected|affected|touched)[ _-])?(?:files|paths)(?:[ _-](?:touched|affected|expected|(?:(?:it )?expect\\w+ )?to[ _-](?:touch|change|modify)))?|touches|expects to touch",
);

/** The header ends at the first section after the title, unless that section is the header. */
function headerOf(lines: readonly Line[]): readonly Line[] {
  const title = lines.find(({ role }) => role !== "blank" && role !== "hidden");
  const end = lines.findIndex(
    (line) => (line.depth ?? 0) > 1 && line !== title && !/^(?:meta(?:data)?|header|files)$/i.test(line.text),
  );
  return lines.slice(0, end < 0 ? 60 : end);
}

/** In a plain list every entry is a path, be it `src` or one in any script. Among prose, only what looks like one. */
function filesIn(value: string): string[] {
  const text = linkTargets(value);
  const entries = text.replace(/^\[(.*)\]$/, "$1").split(/[,、;](?![^{}]{0,100}\})/);
  return entries.flatMap((entry) => {
    const [, quoted, word] = /^(?:["'`]([^"'`:]+)["'`]|([^\s"'`:()]+))$/.exec(entry.trim().replace(/\.$/, "")) ?? [];
    const path = withoutBackslashes(quoted ?? word ?? "");
    return path ? [path.replace(/^\.?\//, "")].filter(Boolean) : pathsIn(entry);
  });
}

/** A date such as 20260101 could be a hash too, so one with a letter goes first. */
function commitIn(value: string): string | undefined {
  const hashes = value.toLowerCase().match(/\b[\da-f]{7,64}\b/g);
  return hashes?.find((hash) => /[a-f]/.test(hash)) ?? hashes?.[0];
}

export function readSpecHeader(lines: readonly Line[]): Spec["header"] {
  const top = headerOf(lines);
  if (top.every(({ raw }) => !/[:：=|]/.test(raw))) return { files: [] };
  const fields = headerFields(top, "spec");
  return {
    issue: fieldValues(fields, ISSUE)
      .map((value) => /https:\/\/[^\s)>"']+|(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d+|(?<=^["']?)\d+(?=["']?$)/.exec(value))
      .find(Boolean)?.[0],
    commit: fieldValues(fields, COMMIT).map(commitIn).find(Boolean),
    files: unique(fieldValues(fields, FILES).flatMap(filesIn)),
  };
}
