import { isOutside, pathsIn } from "./fields/paths.js";
import { headerFields, linkTargets } from "./header-fields.js";
import type { Line } from "./markdown/lines.js";
import { fieldValues, statementsOf, type Statement } from "./markdown/statements.js";
import type { Plan } from "./types.js";
import { anyOf, exactly, unique, withoutBackslashes } from "./words.js";

const SPEC = exactly(
  "(?:superpowers.|design |source |feature |related |approved )?spec(?:ification)?(?:[ _](?:reference|file|path|doc(?:ument)?))?",
  "规格|仕様書?|스펙|especificaci[oó]n|especificação|specyfikacja",
);
/** Labels that may also open prose, or name a document that stands beside the spec. */
const LIKE_SPEC = exactly("requirements|prd|design(?: doc(?:ument)?| reference)?|设计文档|設計書|설계 문서");
const DOCUMENT =
  /[`"']@?([^`"']{1,300}\.(?:md|markdown|txt))(?:#[^`"']{0,100})?[`"']|(?<![^\s(（*])@?([^\s`"'(（*]{1,300}\.(?:md|markdown|txt))\b/gi;
const CONVENTIONS = anyOf(
  "conventions?|style guides?|coding standards?|规范|規約|컨벤션|convenciones|convenções|konwencje",
);
const CONVENTION_FILE = /\.(?:mdc?|txt|rst)$|(?:conventions|rules|standards|guidelines)\/[*/]{0,4}$/i;
const CONVENTION_SKILL = /(?<![\w/.:-])(?:[a-z-]{1,40}:)?[a-z][a-z-]{0,40}-conventions(?![\w/-]|\.\w)/g;
const SPEC_FILE = /(?:^|\/)specs\/[^/]+\.md$|(?:^|\/)spec\.md$/i;
const SKILLS = exactly("(?:[\\w-]+ )?skills?(?: to (?:load|use))?");
const SKILL_NAME = /^[a-z][a-z\d-]*(?::[a-z][a-z\d-]*)?$/;

function skillsIn(value: string): string[] {
  const quoted = [...value.matchAll(/`@?([^`]+)`/g)].map((match) => match[1]!);
  const listed = value.split(/[,;]/).map((name) => name.trim().replace(/\.$/, ""));
  return [...quoted, ...listed].filter((name) => SKILL_NAME.test(name) && name !== "none");
}

/** A spec that the plan's opening names in passing counts only if it names no other. */
function mentionedSpec(statements: readonly Statement[]): string | undefined {
  const end = statements.findIndex(({ line }) => (line.depth ?? 0) > 1);
  const opening = end < 0 ? statements : statements.slice(0, end);
  const specs = unique(
    opening.flatMap(({ text }) => pathsIn(linkTargets(text))).filter((path) => SPEC_FILE.test(path)),
  );
  return specs.length === 1 ? specs[0] : undefined;
}

/** Whether a line may hold a field that is not a statement of its own: in front matter, a table or beside others. */
const isCrowded = ({ role, text }: Line): boolean => text.includes(".md") && (role === "hidden" || /[|·•]/.test(text));

function linkedSpec(lines: readonly Line[], statements: readonly Statement[]): string | undefined {
  const fields = [...statements, ...(lines.some(isCrowded) ? headerFields(lines, "plan") : [])];
  const documentIn = (label: RegExp): string | undefined =>
    fieldValues(fields, label)
      .flatMap((value) => [...linkTargets(value).matchAll(DOCUMENT)])
      .map(([, quoted, word]) => withoutBackslashes((quoted ?? word)!))
      .find((path) => !path.includes("://"));
  const hasField = fields.some(({ label }) => SPEC.test(label));
  const path = documentIn(SPEC) ?? documentIn(LIKE_SPEC) ?? (hasField ? undefined : mentionedSpec(statements));
  return path?.replace(/^\.?\//, "");
}

export function readPlanHeader(lines: readonly Line[]): Pick<Plan, "specPath" | "skills" | "conventions"> {
  const statements = statementsOf(lines);
  const paths = (label: RegExp): string[] =>
    fieldValues(statements, label).flatMap((value) => pathsIn(linkTargets(value)));
  const inPassing = lines.flatMap(({ role, text }) => (role === "hidden" ? [] : (text.match(CONVENTION_SKILL) ?? [])));
  return {
    specPath: linkedSpec(lines, statements),
    skills: unique([...fieldValues(statements, SKILLS).flatMap(skillsIn), ...inPassing]),
    conventions: unique(paths(CONVENTIONS).filter((path) => !isOutside(path) && CONVENTION_FILE.test(path))),
  };
}
