// Criteria that ask for no new behaviour. Only a whole sentence of these forms counts, so that none can hide more.
import type { Scenario } from "../types.js";

const SUBJECT = String.raw`(?:all )?(?:of )?(?:the )?(?:(?:existing|current|other|older|old|previous|full|whole|entire|project's) )*`;
const STILL = String.raw`(?:(?:must|should|shall|will) )?(?:(?:all|still|continues? to|keeps?) )*`;
const HOLDS = String.raw`(?:pass(?:es|ing)?|succeeds?|(?:stays?|remains?|is|are|be) (?:still )?(?:clean|green|passing)|(?:reports?|shows?|has|have) no (?:new )?(?:errors|warnings|findings))(?: (?:unchanged|cleanly|as before|without (?:changes|modification|errors)|with no (?:new )?errors))?`;
const TESTS = String.raw`(?:unit )?tests|(?:test )?suite`;
const CHECKS =
  "mypy|pyright|tsc|eslint|ruff|rubocop|clippy|go vet|flake8|biome|prettier|lint(?:er|ing)?|type[ -]?check(?:s|er|ing)?|build";
const KEPT = new RegExp(`^${SUBJECT}(?:(?<tests>${TESTS})|(?<check>${CHECKS})) ${STILL}${HOLDS}\\.?$`, "i");

/** What a criterion such as "All existing tests still pass" or "mypy stays clean" says must go on passing. */
export function keptPassing(criterion: string): string | undefined {
  const { tests, check } = KEPT.exec(criterion.replaceAll("`", ""))?.groups ?? {};
  return tests
    ? "tests"
    : check
        ?.toLowerCase()
        .replace(/^lint.*/, "lint")
        .replace(/^type.*/, "type check");
}

/** Whether a test of its own has to prove the scenario. */
export const needsTest = ({ proof, command, keeps }: Scenario): boolean => !proof && !command && !keeps;
