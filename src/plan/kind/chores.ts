import { BY_HAND, e2eTestFields, OLDER_TESTS } from "../fields/e2e-test.js";
import { isDocsPath } from "../fields/paths.js";
import { DOCS, REFACTORING } from "../vocabulary.js";
import { anyOf, startsWith } from "../words.js";
import type { Facts } from "./facts.js";

/** Verbs that open a chore, or else a feature such as "Split the bill" or "Remove an item". */
const CHORE_OR_FEATURE = startsWith(
  "remove|delete|drop|clean.up|extract|rename|move|inline|split|document|upgrade|set.up(?= (?!.*(?:project|repo|environment|structure|tool|test|dependenc|framework|package|workspace|build|lint|\\bci\\b)))",
);
const ABOUT_THE_CODE = anyOf(
  "refactor\\w*|deprecated|unused|dead|legacy|shared|code|modules?|packages?|helpers?|imports",
);
const NO_NEW_BEHAVIOUR = startsWith(
  "remove|delete|drop|clean(?:.?up)?|tidy|polish|set.?up|scaffold|document(?:ation)?|bump|upgrade",
  "configure (?:the )?test\\w*|(?:convert|migrate) .{0,60}to (?:typescript|esm)|internal clean.?up",
  ".*(?:セットアップ|環境構築|环境搭建|환경 ?(?:설정|구성))$",
);
const CHORE_WORDS =
  "docs|documentation|readme|changelog|clean.?up|housekeeping|ci|adr|release (?:notes|workflow)|dependency (?:removal|updates?)|project (?:skeleton|scaffold(?:ing)?|set.?up)";
/** All of the title is a chore, or it removes what the plan itself calls dead. */
const CHORE_SLICE = new RegExp(
  `^(?:(?:update|write|the|public|user|final|release|code|contributor|frontend|backend|and|[&+]|${CHORE_WORDS}),? ){0,6}(?:${CHORE_WORDS})\\W{0,3}$` +
    "|^(?:remove|delete|drop) (?:the |all )?(?:legacy|dead|deprecated|retired|obsolete|compatibility|unused) (?:\\w+ )?(?:code|modules?|shims?|helpers|names|tests|dependencies)\\W{0,3}$",
  "i",
);
const REFACTOR_COMMIT = /^git commit .{0,8}["']refactor[(:]/;
const SAME_BEHAVIOUR = startsWith(
  "(?:the )?behaviou?r (?:is|stays|remains) (?:unchanged|the same)(?=[.:,;]|$)|no (?:behaviou?r(?:al)?|functional) changes?(?=[.:,;]|$)|(?:this is a )?pure refactor\\w*",
);

/** A slice that writes no test and no new code, and whose files or title are those of documents or tidying. */
export function isChoreSlice(facts: Facts): boolean {
  const { title, paths, sources, tests, created, e2eTest, listsFiles } = facts;
  if (facts.writesTests || created.length > 0) return false;
  if (CHORE_SLICE.test(title)) return true;
  if (e2eTest !== "") return false;
  const hasNoCode = paths.length > 0 && sources.length + tests.length === 0;
  const isDocs = (listsFiles && paths.every(isDocsPath)) || (DOCS.test(title) && paths.some(isDocsPath));
  return facts.onlyRemoves || /^documentation (?:and|&) /i.test(title) || (hasNoCode && isDocs);
}

/** A slice that says in so many words that a person checks it, or that older tests do. */
export function declinesTest({ title, statements, e2eTest, created, tests, writesTests }: Facts): boolean {
  if (e2eTest !== "" || writesTests) return false;
  const reasons = e2eTestFields(statements).map(({ value }) => value);
  const isByHand = /[([]manual(?:.verify|.only)[)\]]/i.test(title) || reasons.some((reason) => BY_HAND.test(reason));
  return isByHand ? tests.length === 0 : created.length === 0 && reasons.some((reason) => OLDER_TESTS.test(reason));
}

/** The title's first word may belong to a feature, which a new test then shows. */
export const isFeatureAfterAll = ({ title, writesNewTest, onlyRemoves }: Facts): boolean =>
  writesNewTest && !onlyRemoves && CHORE_OR_FEATURE.test(title) && !ABOUT_THE_CODE.test(title);

export function keepsBehaviour(facts: Facts): boolean {
  const { title, statements } = facts;
  if (facts.onlyRemoves || statements.some(({ text }) => SAME_BEHAVIOUR.test(text))) return true;
  const commitsRefactoring = statements.some(({ code }) => code.some(({ text }) => REFACTOR_COMMIT.test(text)));
  if (commitsRefactoring && !facts.writesNewTest) return true;
  return (REFACTORING.test(title) || NO_NEW_BEHAVIOUR.test(title)) && !isFeatureAfterAll(facts);
}
