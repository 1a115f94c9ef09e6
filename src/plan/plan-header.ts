import type { Line } from "./markdown/lines.js";
import { fieldValues, statementsOf } from "./markdown/statements.js";
import type { Plan } from "./types.js";
import { isOutside, pathsIn } from "./units/paths.js";
import { anyOf, exactly, unique } from "./words.js";

const SPEC = exactly(
  "(?:superpowers.|design |source |feature |related |approved )?spec(?:ification)?(?: reference| file| doc(?:ument)?)?|design(?: doc(?:ument)?| reference)?",
  "设计文档|规格|仕様書?|設計書|스펙|설계 문서|especificaci[oó]n|especificação|specyfikacja",
);
const CONVENTIONS = anyOf(
  "conventions?|style guides?|coding standards?|规范|規約|컨벤션|convenciones|convenções|konwencje",
);
const SKILLS = anyOf("skills?");
const SKILL_NAME = /^[a-z][a-z\d-]*(?::[a-z][a-z\d-]*)?$/;

/** A link's target is the path; its text is often only the file's name. */
const linkTargets = (text: string): string =>
  text.replace(/\[[^\][]{0,300}\]\(([^()\s#]{1,300})[^()\s]{0,100}\)/g, (link, target: string) =>
    target.includes("://") ? link : `\`${target}\``,
  );

function skillsIn(value: string): string[] {
  const quoted = [...value.matchAll(/`@?([^`]+)`|\b(superpowers:[a-z-]+)/g)].map((match) => match[1] ?? match[2]!);
  const listed = value.split(/[,;]/).map((name) => name.trim().replace(/\.$/, ""));
  return [...quoted, ...listed].filter((name) => SKILL_NAME.test(name) && name !== "none");
}

export function readHeader(lines: readonly Line[]): Pick<Plan, "specPath" | "skills" | "conventions"> {
  const statements = statementsOf(lines);
  const paths = (label: RegExp): string[] =>
    fieldValues(statements, label).flatMap((value) => pathsIn(linkTargets(value)));
  const conventionSkills = fieldValues(statements, CONVENTIONS)
    .filter((value) => SKILLS.test(value))
    .flatMap(skillsIn);
  return {
    specPath: paths(SPEC).find((path) => /\.(?:md|markdown|txt)$/i.test(path)),
    skills: unique([...fieldValues(statements, SKILLS).flatMap(skillsIn), ...conventionSkills]),
    conventions: unique(
      paths(CONVENTIONS).filter((path) => !isOutside(path) && /\.(?:mdc?|txt|rst)$|[*/]$/i.test(path)),
    ),
  };
}
