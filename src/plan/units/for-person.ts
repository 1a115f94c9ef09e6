import { clip } from "../../text/plain.js";
import { fieldValues, type Statement } from "../markdown/statements.js";
import type { Finding } from "../types.js";
import { startsWith, unique } from "../words.js";
import type { Claim } from "./files.js";
import { isOffLimits, isOutside } from "./paths.js";
import { NOTHING } from "./vocabulary.js";

const MANUAL = startsWith(
  "\\(?manual(?:ly)?[ ‐-―-](?:verif\\w+|checks?|test\\w*|qa|smoke|steps?|confirm|validat\\w+)|manual$|(?:verify|check|test) (?:manually|by hand)",
  "手动(?:验证|测试)|手動(?:で)?(?:確認|テスト|検証)|수동 ?(?:검증|확인|테스트)|verificaci[oó]n manual|verificação manual|weryfikacja ręczna",
);

export function manualNotes(statements: readonly Statement[]): string[] {
  const sentences = statements.filter(({ label, text }) => !label && MANUAL.test(text)).map(({ text }) => text);
  const notes = [...fieldValues(statements, MANUAL), ...sentences].filter(
    (note) => !/^(?:none|n\/a)\b/i.test(note) && !(NOTHING.test(note) && note.length < 16),
  );
  return unique(notes.map((note) => clip(note, 500)));
}

/** One step for each path that only a person may change. */
export function offLimitSteps(claims: readonly Claim[]): { note: string; finding: Finding }[] {
  const firsts = new Map(
    claims
      .filter(({ path }) => isOffLimits(path))
      .reverse()
      .map((claim) => [claim.path, claim]),
  );
  return [...firsts.values()].reverse().map(({ path, statement }) => {
    const why = isOutside(path) ? "is outside the repository" : "is protected";
    return {
      note: `${path} ${why}: ${clip(statement.text, 300)}`,
      finding: {
        rule: "step-for-person",
        severity: "warning",
        line: statement.line.number,
        message: `${path} ${why}, so Slicegate will not change it.`,
        fix: "Take this step yourself. The pull request will list it.",
      },
    };
  });
}
