import { type Section, unnumbered } from "../markdown/outline.js";
import { anyOf, exactly, startsWith } from "../words.js";

const WORK = exactly(
  "(?:(?:detailed|proposed|ordered|step.by.step|high.level) )?(?:implementation|execution|action|work|development|migration)?(?: ?(?:plan|steps?|tasks?|phases|order|sequence|checklist|breakdown|items|units|list|slices|milestones)){0,2}(?: ?\\(.*)?:?",
  "list of tasks.*|plan of work|to.?dos?|(?:proposed )?changes(?: required)?",
  "(?:实施|实现|执行|开发|実装|作業|구현|작업) ?(?:步骤|计划|任务|手順|計画|ステップ|タスク|단계|계획|순서|목록)|任务(?:列表|清单)?|步骤|タスク(?:一覧|リスト)?|手順",
  "(?:pasos|passos|tareas|tarefas|etapas|fases|plano?)(?: de .*)?|zadania|kroki(?: .*)?",
);

const ASIDE = startsWith(
  "overview|summary|context|background|goals?|non.goals|objectives?|purpose|problem|motivation|scope|out of scope|assumptions",
  "file (?:structure|map|checklist)|table of contents|notes?|references?|risks?|rollback|open questions|appendix|timeline|estimates?",
  "dependenc(?:y graph|ies (?:&|and) exec\\w+)|parallel|progress|status|(?:success|acceptance|exit) criteria|definition of done|current state",
  "future|later|deferred|follow.?ups?|self.review|execution handoff|test(?:ing)? (?:plan|strategy)",
  "概要|概述|背景|目的|目标|风险|リスク|参考|개요|배경|resumen|resumo|contexto|riesgos|riscos|podsumowanie",
);

/** A section that holds the plan's work, such as "Implementation steps". */
export const isWork = ({ name }: Section): boolean => name !== "" && WORK.test(unnumbered(name));

/** A section that talks about the work, such as "Overview" or "Risks". */
export const isAside = ({ name }: Section): boolean => ASIDE.test(unnumbered(name));

const CLOSING = anyOf("self.review|execution handoff|plan complete|spec coverage|自检|自查|セルフレビュー");

export const isClosing = ({ name }: Section): boolean => CLOSING.test(name);
