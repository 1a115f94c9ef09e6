// What `check` answers.
import { EXPECTS_NEW, GONE, WEAKENED } from "../floors/older-tests/index.js";
import type { TestFinding } from "../floors/older-tests/new-forms.js";
import { SURVIVOR, UNNOTICED } from "../floors/strength/code-findings.js";
import type { LineDiff } from "../floors/strength/facts.js";
import { pass, type Result } from "../outcome.js";
import type { SuiteResult } from "../runners/types.js";
import { clip, oneLine } from "../text/plain.js";
import { RED_TO_GREEN } from "./floors/strength.js";

export type CheckFinding = TestFinding & { floor: string };

export interface Checked {
  findings: CheckFinding[];
  /** What was run, in a sentence. */
  ran: string;
  /** The head's, if it left a sound report. */
  suite?: SuiteResult;
}

export type Verdict = Result & {
  findings: CheckFinding[];
  tests: Record<"redToGreen" | "expectSomethingNew" | "weakened", string[]>;
  /** Emptied functions and mutants that no test notices. */
  survivors: (Pick<CheckFinding, "path" | "line" | "message"> & Partial<LineDiff>)[];
  ran: string;
};

/** The gravest first. A doubt goes before a wait, since an approval would end the wait and leave the change unproved. */
export const NEXT_STEPS = {
  refuse: "Mend the change, and check it again.",
  escalate:
    "That says nothing against the change. Mend the set-up, or set `setup`, `test` or `checks` in .github/slicegate.yml on the base.",
  wait: "Undo that or add a test. If it is meant, a maintainer must approve it on the pull request.",
} as const;

export function verdictOf({ findings: all, ran }: Checked): Verdict {
  const having = (...codes: string[]): CheckFinding[] => all.filter(({ code }) => codes.includes(code));
  const titles = (...codes: string[]): string[] => having(...codes).flatMap(({ test }) => test ?? []);
  const outcome = (["refuse", "escalate", "wait"] as const).find((each) =>
    all.some(({ severity }) => severity === each),
  );
  const [first, ...more] = all.filter(({ severity }) => severity === outcome);
  const cause = `${clip(oneLine(first?.message ?? ""), 400)}${more.length > 0 ? ` (And ${more.length} more.)` : ""}`;
  return {
    ...(outcome ? { outcome, reason: `${cause}\n${NEXT_STEPS[outcome]}` } : pass),
    findings: all.filter(({ code }) => code !== RED_TO_GREEN),
    tests: {
      redToGreen: titles(RED_TO_GREEN),
      expectSomethingNew: titles(EXPECTS_NEW),
      weakened: titles(WEAKENED, GONE),
    },
    survivors: having(UNNOTICED, SURVIVOR).map(({ path, line, message, diff }) => ({ path, line, message, ...diff })),
    ran,
  };
}
