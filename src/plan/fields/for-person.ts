import { clip } from "../../text/plain.js";
import { fieldValues, type Statement } from "../markdown/statements.js";
import type { Finding } from "../types.js";
import { NOTHING } from "../vocabulary.js";
import { anyOf, startsWith, unique } from "../words.js";
import type { Claim } from "./files.js";
import { isOffLimits, isOutside, mayBeInside } from "./paths.js";

const MANUAL = startsWith(
  "\\(?manual(?:ly)?[ ‐-―-](?:verif\\w+|checks?|test\\w*|qa|smoke|steps?|confirm|validat\\w+)|manual$|(?:verify|check|test) (?:manually|by hand)",
  "手动(?:验证|测试)|手動(?:で)?(?:確認|テスト|検証)|수동 ?(?:검증|확인|테스트)|verificaci[oó]n manual|verificação manual|weryfikacja ręczna",
);

const COVERED_BY_FLOORS = anyOf(
  "^(?:re-?)?run|^(?:final )?commit|^push|tests? pass\\w*|pull request|pr|运行|実行|실행",
);

export function manualNotes(statements: readonly Statement[]): string[] {
  const sentences = statements
    .filter(({ label, value }) => !MANUAL.test(label) && MANUAL.test(value))
    .map(({ value }) => value);
  const notes = [...fieldValues(statements, MANUAL), ...sentences].filter(
    (note) => !/^(?:none|n\/a)\b/i.test(note) && !(NOTHING.test(note) && note.length < 16),
  );
  return unique(notes.map((note) => clip(note, 500)));
}

/** The checks of a unit that no agent takes up, other than commands and commits, which the floors cover. */
export const manualChecks = (steps: readonly Statement[]): string[] =>
  steps
    .filter(({ text, code }) => code.length === 0 && !COVERED_BY_FLOORS.test(text))
    .map(({ text }) => clip(text, 500));

/** `note` goes on the pull request, and `finding` in the lint report. */
interface StepForPerson {
  note: string;
  finding: Finding;
}

const STEP_RULE = { rule: "step-for-person", severity: "warning" } as const;
const DO_IT_YOURSELF = "Take this step yourself. The pull request will list it.";

function stepOn({ path, statement }: Claim): StepForPerson {
  const place = { ...STEP_RULE, line: statement.line.number };
  const step = clip(statement.text, 300);
  if (mayBeInside(path)) {
    const message = `${path} may be outside the repository, where Slicegate changes nothing.`;
    const fix = "If the file is in the repository, write its path from the root. Otherwise take this step yourself.";
    return { note: `Only if ${path} is outside the repository: ${step}`, finding: { ...place, message, fix } };
  }
  const why = `${path} is ${isOutside(path) ? "outside the repository" : "protected"}`;
  return {
    note: `${why}: ${step}`,
    finding: { ...place, message: `${why}, so Slicegate will not change it.`, fix: DO_IT_YOURSELF },
  };
}

/** One step for each path that only a person may change. */
export function offLimitSteps(claims: readonly Claim[]): StepForPerson[] {
  const firsts = new Map<string, Claim>();
  for (const claim of claims) if (isOffLimits(claim.path) && !firsts.has(claim.path)) firsts.set(claim.path, claim);
  return [...firsts.values()].map(stepOn);
}

const PUBLISHES =
  /^(?:git push (?:-f |--force )?\w+ (?:main|master)(?![\w/-])|(?:npm|pnpm|yarn|cargo|poetry) publish(?!.*--dry-run)|twine upload|gem push|docker push|(?:kubectl|terraform) apply|gh release create|fly(?:ctl)? deploy|vercel .*--prod)/;

/** Commands that publish or deploy. No agent holds a key for them. */
export function publishingSteps(statements: readonly Statement[]): StepForPerson[] {
  return statements.flatMap(({ text, code, line }) => {
    const quoted = /^(?:run|then|deploy|publish|push)\b/i.test(text)
      ? text.split("`").filter((_, at) => at % 2 === 1)
      : [];
    const typed = code.filter(({ language }) => /^(?:(?:ba|z)?sh|shell)$/.test(language!)).map(({ text }) => text);
    const command = [...quoted, ...typed].map((each) => clip(each, 200)).find((each) => PUBLISHES.test(each));
    if (!command) return [];
    const message = `Slicegate neither publishes nor deploys, so it will not run "${command}".`;
    return [
      { note: `Not run: ${command}`, finding: { ...STEP_RULE, line: line.number, message, fix: DO_IT_YOURSELF } },
    ];
  });
}
