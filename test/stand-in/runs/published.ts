import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { parseDocument, visit } from "yaml";
import { CACHE_MODE, COPILOT_PERMISSION, QUEUE, toOlderSyntax } from "./older-syntax.js";

const SERVED = ["actions", "dist", ".github"];

const MENDS = [
  // act has one token for a whole run. The stand-in makes that a JSON map from job to token, and each mention of the
  // token picks its own job's. A mention that this misses yields the map, which the server refuses.
  [/\b(github\.token|secrets\.GITHUB_TOKEN)\b/gi, "fromJSON(github.token)[github.job]"],
  // For an output of a skipped job, act gives the text of its expression, and GitHub nothing.
  [/\b(needs\.[\w-]+)\.outputs\.[\w-]+/g, "($1.result != 'skipped' && $& || '')"],
];

/** Beside each file that act reads is one that still has every permission, for the stand-in to read. */
export const wholeCopyOf = (file) => `${file}.whole`;

export function writeForAct(file, text, address) {
  const [name, ref] = address.split("@");
  const whole = toOlderSyntax(text, { locate: (path) => `${name}/${path}@${ref}`, drop: [] });
  writeFileSync(wholeCopyOf(file), whole);
  const document = parseDocument(toOlderSyntax(whole, { drop: [QUEUE, CACHE_MODE, COPILOT_PERMISSION] }));
  visit(document, {
    Scalar(_, node, ancestors) {
      if (typeof node.value !== "string") return;
      const mend = (expression) => MENDS.reduce((result, [form, put]) => result.replace(form, put), expression);
      const isCondition = ancestors.at(-1).key?.value === "if";
      node.value = isCondition ? mend(node.value) : node.value.replace(/\$\{\{.*?\}\}/gs, mend);
    },
  });
  writeFileSync(file, document.toString({ lineWidth: 0 }));
}

/** Copies the parts of a product that runs use, rewritten for act. */
export function copyProduct(source, target, address) {
  for (const part of SERVED.filter((name) => existsSync(join(source, name)))) {
    cpSync(join(source, part), join(target, part), { recursive: true });
  }
  const patterns = [".github/workflows/*.{yml,yaml}", "**/action.{yml,yaml}"];
  for (const file of globSync(patterns, { cwd: target, dot: true, absolute: true })) {
    writeForAct(file, readFileSync(file, "utf8"), address);
  }
}
