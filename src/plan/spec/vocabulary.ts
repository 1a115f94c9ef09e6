import { anyOf, exactly, startsWith } from "../words.js";

export const CRITERIA = exactly(
  "(?:[\\w-]+ )?(?:acceptance|success|completion|exit|done) (?:criteria|criterion|scenarios?|tests?|checklist|conditions)(?: ?[(*_:✅–—`/[-].*| (?:for|and|&) .*)?|acceptance|(?:user |key )?scenarios|definition of done|done when",
  "(?:verification|acceptance) (?:criteria|requirements|checks)|conditions of satisfaction|done means",
  "(?:验收|驗收|成功|完成)(?:标准|標準|准则|条件|條件|场景|情境)|验收|驗收|(?:受け?入れ?|完了|成功|合格)(?:基準|条件|シナリオ|テスト)|完了の定義|(?:수용|수락|인수|완료|성공|승인) ?(?:기준|조건|시나리오)",
  "(?:criterios?|escenarios) de (?:aceptaci[oó]n|[eé]xito)(?: .*)?|(?:crit[eé]rios?|cen[aá]rios) de (?:aceita[cç][aã]o|aceite|sucesso)(?: .*)?|defini\\S+ de (?:hecho|terminado|pronto)|kryteria (?:akceptac\\w+|sukcesu|odbioru)(?: .*)?",
);
export const REQUIREMENTS = exactly(
  "(?:functional )?requirements(?: ?[(*_].*)?|(?:功能)?需求|(?:機能)?要件|(?:기능 )?요구 ?사항|requ(?:isitos|erimientos)(?: funciona\\w+)?|wymagania(?: funkcjonalne)?",
);
/** Matched whole, since "Future dates" may well head criteria. */
export const NOT_PROMISED = exactly(
  "re(?:mov|nam)ed requirements|(?:non.goals?|(?:explicitly )?out.of.scope|not in scope)(?: ?[/&,–—-].*| (?:for|and|in|of) .*| items)?",
  "future(?: (?:work|scope|ideas|plans|phases?|versions?|releases?|features|requirements|directions|iterations?|(?:enhance|improve|develop)ments|considerations|optimi[sz]ations|(?:exten|expan)sions))?",
  "(?:非目[标標]|范围外|対象外|スコープ外|범위 (?:밖|외)|비목표|fuera del? alcance|fora d[eo] escopo|poza zakresem).*",
);
export const CURRENT_BEHAVIOUR = exactly("current behaviou?r");
export const DONE_LIST = exactly("definition of done|dod");
/** What people write where they have no criterion. */
export const NO_CRITERION = /^[(_*[]{0,2}(?:none|n\/a|tb[dc]|todo|to be de\w+|\.{3}|…|无|なし|없음)[.。)_*\]]{0,3}$/i;

export const SCENARIO =
  /^(?:scenario(?: outline| template)?|[场場]景(?:大纲)?|シナリオ(?:アウトライン)?|시나리오(?: 개요)?|(?:esquema del )?escenario|(?:esquema do )?cen[aá]rio|scenariusz|szablon scenariusza) ?[\w.-]{0,6} ?(?:[:：–—]|(?<= )- ) *(?=\S)/i;
// "AC 2:" is an id, and "AC 220 volts" is not.
const ID_JOINT = "(?:[-_‐-―]| ?#| (?=[\\d.]{1,8}(?:[:：]| ?[.–—-] |$)))?";
export const OWN_ID = new RegExp(
  `^[[(]?((?:AC|FR|NFR|SC|REQ|US|TC|CA|RN?F|R(?=\\d+[:.]))${ID_JOINT}(?:[A-Z]{1,8}-)?\\d{1,4}(?:[.-]\\d{1,3})?[a-z]?)[\\])]?(?:(?:（[^（）]{0,60}）)? ?[:：.–—-] *| +)(?=\\S)`,
  "i",
);
/** Ids that mark a criterion wherever they stand. */
export const NUMBERED = new RegExp(`^(?:AC|FR|NFR|REQ|CA|RN?F)(?:${ID_JOINT}|-[A-Z]{1,8}\\d?-)\\d|^R\\d+[:.] `, "i");

export const GIVEN = startsWith("given|dad[oa]s?|zakładając|假如|假[设設]|[给給]定|前提");
export const WHEN = startsWith("when|[cq]uando|gdy|kiedy|[当當]|もし|만[일약]");
const THEN_WORDS = "then|entonces|então|wtedy|那[么麼]|ならば|그러면";
export const THEN = anyOf(THEN_WORDS);
export const THEN_OR_AND = startsWith(THEN_WORDS, "and|but|(?:y|e|oraz|pero|mas)(?= )|[并而]且|かつ|그리고");
export const WHEN_THEN = /^WHEN\b.{0,600}\bTHEN\b/;
export const EARS = /^(?:when|while|where|if|the)\b.{0,600}\bshall\b|^(?:when|while|if)\b.{0,600}\bsystem must\b/i;
