// How the project's own workflows get npm past a conflict between peer dependencies.
import { objectOf } from "../../text/json.js";
import type { Tree } from "../../tree.js";
import { stepsOf } from "../shell-words.js";

// The milder one first.
const OPTIONS = ["--legacy-peer-deps", "--force"];
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;

async function commandsIn(workflow: string): Promise<string[][]> {
  const document = (await import("yaml")).parseDocument(workflow);
  if (document.errors.length > 0) return [];
  return Object.values(objectOf(objectOf(document.toJS()).jobs))
    .flatMap((job) => objectOf(job).steps)
    .map((step) => objectOf(step).run)
    .flatMap((run) => (typeof run === "string" ? stepsOf(run) : []));
}

const installsProject = ([program, command = "", ...rest]: string[]): boolean =>
  program === "npm" && /^(ci|i|install)$/.test(command) && rest.every((word) => word.startsWith("--"));

/** It is never tried unasked: a conflict that a change brings in must fail, as it will for the maintainer. */
export async function conflictOptionIn(tree: Tree): Promise<string | undefined> {
  const used: string[] = [];
  for (const path of (await tree.paths()).filter((each) => WORKFLOW.test(each))) {
    const text = (await tree.read(path)) ?? "";
    if (OPTIONS.some((option) => text.includes(option)))
      used.push(...(await commandsIn(text)).filter(installsProject).flat());
  }
  return OPTIONS.find((option) => used.includes(option));
}
