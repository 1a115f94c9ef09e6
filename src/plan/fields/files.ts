import { isTestPath } from "../../paths/test-paths.js";
import { isUnder, type Statement } from "../markdown/statements.js";
import type { UnitFiles } from "../types.js";
import { E2E_TEST_FIELD, OPTIONAL, TEST_FIELD, WORK_VERB } from "../vocabulary.js";
import { anyOf, exactly, startsWith, unique, withoutCode } from "../words.js";
import { isExact, isOffLimits, isOutside, mentionsIn, type Mention } from "./paths.js";

/** A path that a unit names as its own. */
export interface Claim {
  path: string;
  action: keyof UnitFiles;
  /** Whether it stands in a list of files, rather than in a sentence. */
  listed: boolean;
  statement: Statement;
}

const field = (verbs: string): RegExp => exactly(`(?:files? (?:to )?)?(?:${verbs})(?: (?:test )?files?)?`);
const CREATE = "created?|new|创建|新建|新增|作成|新規(?:作成)?|생성|신규|crear|criar|nuevo|novo|utwórz|nowy";
const REMOVE = "deleted?|removed?|删除|削除|삭제|eliminar|remover|excluir|usuń";
const CHANGE =
  "modif(?:y|ied|icar)|updated?|edit|changed?|add|rewrite|replace|rename|move|extend|append|(?:re)?generate|修改|更新|変更|修正|編集|수정|actualizar|alterar|zmień|zmodyfikuj";
const fields: [keyof UnitFiles, RegExp][] = [
  ["create", field(CREATE)],
  ["remove", field(REMOVE)],
  ["test", TEST_FIELD],
  ["change", field(`(?:(?:${CHANGE}|${CREATE}|${REMOVE}|test)(?: ?/ ?| or | and )?)+`)],
];
export const FILES = exactly(
  "touch(?:es|ed)?|(?:(?:key|target|affected|expected|changed|likely) )?(?:files?|file\\(s\\)|paths?)(?: (?:likely |to )?(?:touch(?:ed)?|changed|affected|involved|owned))?",
  "(?:涉及|相关|修改|改动|变更)?文件|(?:対象|変更|修正)?ファイル|(?:(?:변경|수정|대상) ?)?파일|pliki?|toca",
  "(?:archivos?|arquivos?|fiche(?:i)?ros?)(?: (?:afe[ct]+ados|prováveis|a modificar))?",
);
const READ_ONLY = startsWith(
  "read|refer\\w*|see|run|expected|verify|check|inspect|review|reuse|keep|consumes|patterns?|mirror|follow|why|notes?|context|spec|do not|don't|never|no|none|out of scope|unchanged|risks?|参考|参照",
  "re-?run|confirm|ejecutar|executar|rodar|uruchom|运行|确认|检查|.{0,200}[をで] ?(?:確認|実行)(?:する)?。?$",
);
const UNTOUCHED = anyOf(
  "read.only|unchanged|untouched|no changes?|for reference|reference only|(?:do not|don't) (?:touch|modify|edit|change)",
);
const POINTS_ELSEWHERE =
  /\b(?:see|like|from|per|mirror\w*|follow\w*|match\w*|than|not|by|as in|based on|similar to|same as|against|using|uses?|runs?|of|for|about|mention\w*|patterns? in)(?: the)?(?: existing)? \(?$/i;
const IS_NEW = new RegExp(`^ ?(?:[(（[]|[–—|-] )(?:${CREATE})(?: file)? ?(?:[)）\\],;|]|$)`, "i");
const IS_GONE = new RegExp(`^ ?(?:[(（[]|[–—|-] )(?:${REMOVE})(?: file)? ?(?:[)）\\],;|]|$)`, "i");
const SEPARATOR = /^(?:\([^()]{0,80}\)|[\s,;、，+&:]|and|y|e|i){0,12}$/;
const CREATE_VERB = /^create (?:(?:the|a) )?(?:new )?(?:file )?$/i;
const REMOVE_VERB = /^(?:delete|remove) (?:the )?(?:file )?$/i;

export const actionOf = (label: string): keyof UnitFiles | undefined =>
  label ? fields.find(([, words]) => words.test(label))?.[0] : undefined;

/** How many of the mentions open the text as a plain list. */
function leadingRun(mentions: readonly Mention[], opens: boolean): number {
  if (!opens) return 0;
  const stop = mentions.findIndex(({ before }, index) => index > 0 && !SEPARATOR.test(before));
  return stop < 0 ? mentions.length : stop;
}

/** A list on one line may change its verb, as in "modify `a.ts`; create `b.ts`, `c.ts`". */
function actionsInList(mentions: readonly Mention[]): (keyof UnitFiles | undefined)[] {
  let action: keyof UnitFiles | undefined;
  return mentions.map(({ before }, index) => {
    const verb = (index === 0 ? /^([^:：]{1,12})[:：]? ?$/ : /[;；.。] ?([^;；.。:：]{1,12})[:：]? ?$/).exec(
      before.slice(-20),
    );
    return (action = actionOf(verb?.[1]?.trim() ?? "") ?? (SEPARATOR.test(before) ? action : undefined));
  });
}

export function claimsOf(statement: Statement): Claim[] {
  const { label, parent } = statement;
  const own = actionOf(label);
  const text = own || FILES.test(label) ? statement.value : statement.text;
  const mentions = mentionsIn(text);
  if (mentions.length === 0 || READ_ONLY.test(statement.text)) return [];
  const lead = mentions[0]!.before;
  const opensWithPath = lead.trim() === "";
  const inherited = opensWithPath && parent?.value === "" ? actionOf(parent.label) : undefined;
  const inList = FILES.test(label) || (parent !== undefined && FILES.test(parent.label));
  const listed = inList || (opensWithPath && (own ?? inherited) !== undefined);
  const isTestNote = own === "test" || E2E_TEST_FIELD.test(label);
  if (!listed && !isTestNote && !(WORK_VERB.test(text) || opensWithPath || statement.line.checkbox || own)) return [];
  if (!listed && isUnder(statement, READ_ONLY)) return [];

  const verb = CREATE_VERB.test(lead) ? "create" : REMOVE_VERB.test(lead) ? "remove" : undefined;
  const stated = verb ?? own ?? inherited;
  const run = leadingRun(mentions, opensWithPath || verb !== undefined);
  const doubtful = OPTIONAL.test(withoutCode(statement.text)) || OPTIONAL.test(parent?.text.slice(0, 200) ?? "");
  const actions = listed ? actionsInList(mentions) : [];
  return mentions.flatMap(({ path, before, after }, index): Claim[] => {
    const isTakenFrom = index === 0 && /^(?:remove|delete|drop) .* from $/i.test(before);
    if (UNTOUCHED.test(after.slice(0, 40)) || (POINTS_ELSEWHERE.test(before.slice(-30)) && !isTakenFrom)) return [];
    const isInTestsText = listed ? stated === "test" && index >= run && !actions[index] : isTestNote;
    if (isInTestsText && !isTestPath(path)) return [];
    let action = (index < run ? stated : undefined) ?? actions[index] ?? "change";
    if (listed && action === "change") action = IS_NEW.test(after) ? "create" : IS_GONE.test(after) ? "remove" : action;
    // "Remove `a.ts` import" removes no file, and a bare name after a full path lies in that path's folder.
    if (action === "remove" && verb && /^ \w/.test(after) && !SEPARATOR.test(after)) action = "change";
    const besideAnother = !path.includes("/") && (!listed || (index > 0 && mentions[0]!.path.includes("/")));
    if (action === "create" && (doubtful || besideAnother || !isExact(path))) action = "change";
    return [{ path, action, listed, statement }];
  });
}

/** Where a unit lists its files, its sentences add only steps that are not Slicegate's to take. */
export function findClaims(statements: readonly Statement[]): Claim[] {
  const claims = statements.flatMap(claimsOf).filter(({ path }) => !path.startsWith("/tmp/"));
  const hasList = claims.some(({ listed, path }) => listed && !isTestPath(path));
  return claims.flatMap((claim) => {
    if (claim.listed) return [claim];
    // In a sentence, a path outside is more often an import, a route or what the product itself writes.
    if (isOutside(claim.path))
      return /^(?:edit|modify|update|append to) (?:the )?`?(?:~|\/(?:etc|usr|opt)\/)/i.test(claim.statement.text)
        ? [claim]
        : [];
    if (isOffLimits(claim.path)) return WORK_VERB.test(claim.statement.text) ? [claim] : [];
    if (!hasList || E2E_TEST_FIELD.test(claim.statement.label)) return [claim];
    return WORK_VERB.test(claim.statement.text) && claim.path.includes("/")
      ? [{ ...claim, action: claim.action === "remove" ? "remove" : "change" }]
      : [];
  });
}

/** Tells a path that starts at the repository's root from one that, by the plan's other paths, may start further in. */
export function rootedAmong(claims: readonly Claim[]): (claim: Claim) => boolean {
  const inner = new Set<string>();
  const tails = new Set<string>();
  for (const path of unique(claims.map((claim) => claim.path).filter((path) => !isOutside(path)))) {
    const parts = path.split("/").slice(0, 20);
    for (let from = 1; from < parts.length; from++) tails.add(parts.slice(from).join("/"));
    if (!isTestPath(path)) for (const folder of parts.slice(1, -1)) inner.add(folder);
  }
  const ROOTS =
    /^(?:\.\w+|src|apps?|lib|tests?|spec|docs|packages|crates|cmd|internal|pkg|scripts|bin|backend|frontend|server|web|config|db)$/;
  return ({ path, listed }) => {
    const top = path.split("/", 1)[0]!;
    if (tails.has(path)) return false;
    return listed ? ROOTS.test(top) || !inner.has(top) : ROOTS.test(top) && !inner.has(top);
  };
}

export function filesOf(claims: readonly Claim[], isRooted: (claim: Claim) => boolean): UnitFiles {
  const allowed = claims.filter(({ path }) => !isOffLimits(path));
  const paths = (keep: (claim: Claim) => boolean): string[] => unique(allowed.filter(keep).map(({ path }) => path));
  const remove = new Set(paths(({ action }) => action === "remove"));
  const create = new Set(paths((claim) => claim.action === "create" && isRooted(claim) && !remove.has(claim.path)));
  return {
    create: [...create],
    change: paths(({ path }) => !create.has(path) && !remove.has(path)),
    remove: [...remove],
    test: paths(({ path, action, listed }) => !remove.has(path) && (isTestPath(path) || (action === "test" && listed))),
  };
}
