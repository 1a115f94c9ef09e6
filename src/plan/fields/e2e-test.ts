import { withChildren, type Statement } from "../markdown/statements.js";
import { E2E_TEST_FIELD } from "../vocabulary.js";

// "Deferred loans are hidden" and "no fine is shown" are tests, so the word must be all that its clause says.
const NONE =
  /^(?:(?:none|no|nothing|not (?:needed|applicable)|n\/a|skip(?:ped)?|ningun[ao]|nenhuma?|brak)(?:$| ?[.,;:(–—-]| (?:for now|yet|here|needed))|无|なし|없음|[–—-]$)/i;
// Neither holds where a new test follows.
export const BY_HAND =
  /^(?!.*\b(?:automated:|new test))(?:manual(?:ly|.verif\w+)?(?:$| ?[.,:(–—]| only)|(?:none|not) automated|(?:cannot|can.t) be automated|none\W+(?:manual|visual))/i;
export const OLDER_TESTS =
  /^(?!.*[.;] \S)(?:(?:the )?existing (?:tests|suite|(?:\S+ ){1,3}(?:still pass|stays? green))|`[^`]{1,60}` still passes\.?$)/i;
const PUT_OFF =
  /^(?:(?:later|deferred|not yet)(?:$| ?[.;(–—-]| (?:to|until|in) )|none (?:for now|yet)|once\b[^,]*$|(?:none\W+)?(?:see|in) (?:slice|task|phase|step) \d)|\b(?:covered|added|written|tested|comes?) (?:later$|(?:in|by|with) (?:the |a )?(?:(?:slice|task|phase|step) \d|(?:last|final|next|later) (?:slice|task|pr)|follow.?up))|\bwill be (?:added|written) later|\bbackfill (?:it |them )?(?:after|later)/i;

/** Whether the value of an "End-to-end test:" field leaves the test to some later time. */
export const putsOff = (value: string): boolean => PUT_OFF.test(value.slice(0, 300).replace(/\.$/, ""));

export const e2eTestFields = (statements: readonly Statement[]): Statement[] =>
  statements.filter(({ label }) => E2E_TEST_FIELD.test(label));

export const givesTest = ({ value }: Statement): boolean =>
  ![NONE, BY_HAND, OLDER_TESTS].some((words) => words.test(value)) && !putsOff(value);

/** What the unit's end-to-end test or demo is said to do. */
export const e2eTestOf = (statements: readonly Statement[]): string =>
  e2eTestFields(statements)
    .filter(givesTest)
    .flatMap(withChildren)
    .flatMap(({ value, code }) => [value, ...code.map(({ text }) => text)])
    .join("\n")
    .trim();
