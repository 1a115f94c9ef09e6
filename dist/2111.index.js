export const id = 2111;
export const ids = [2111];
export const modules = {

/***/ 51319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ lintPlan)
});

// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/plan/markdown/lines.js
var markdown_lines = __webpack_require__(68885);
// EXTERNAL MODULE: ./build/plan/markdown/statements.js
var statements = __webpack_require__(64934);
// EXTERNAL MODULE: ./build/plan/units/produces.js
var produces = __webpack_require__(39305);
// EXTERNAL MODULE: ./build/plan/units/vocabulary.js
var vocabulary = __webpack_require__(42956);
;// CONCATENATED MODULE: ./build/plan/rules/cut.js

const named = ({ position, title }) => `unit ${position} ("${(0,plain/* clip */.$Q)(title, 60)}")`;
const pathsOf = ({ files }) => [...files.create, ...files.change];
/** Words that tie two units together: those of their titles, names and file names. */
function termsOf(unit) {
    const stems = pathsOf(unit).map((path) => path.slice(path.lastIndexOf("/") + 1).split(".", 1)[0]);
    const words = [unit.title, ...stems, ...unit.produces]
        .join(" ")
        .slice(0, 2000)
        .toLowerCase()
        .match(/[a-z]{4,}/g) ?? [];
    return new Set(words.map((word) => word.replace(/s$/, "")).filter((word) => !["test", "with", "index", "spec"].includes(word)));
}
/** The unit to fold a miscut one into: the one with most in common, and the nearest among equals. */
function homeFor(unit, units, terms) {
    const near = units.slice(Math.max(0, unit.position - 30), unit.position + 30);
    const side = unit.shape === "layer"
        ? near.filter((other) => other.position > unit.position)
        : near.filter((other) => other.position < unit.position).reverse();
    const builds = (other) => other !== unit && other.shape !== "chore" && other.shape !== "deferred-tests";
    const score = (other) => [...terms[unit.position - 1]].filter((term) => terms[other.position - 1].has(term)).length +
        (other.shape === "layer" ? 0 : 1000);
    const candidates = (side.some(builds) ? side : near).filter(builds).map((other) => ({ other, score: score(other) }));
    return candidates.sort((a, b) => b.score - a.score)[0]?.other;
}
/** Layers and put-off tests. They are errors only where the plan itself calls the unit a slice. */
function miscutUnits({ units }) {
    const terms = units.map(termsOf);
    const isSlicePlan = units.some((unit) => unit.mustBeSlice);
    return units.flatMap((unit) => {
        if (unit.shape !== "layer" && unit.shape !== "deferred-tests")
            return [];
        if (isSlicePlan && !unit.mustBeSlice && unit.shape === "layer")
            return [];
        const home = homeFor(unit, units, terms);
        const place = { severity: unit.mustBeSlice ? "error" : "warning", line: unit.line };
        if (unit.shape === "deferred-tests") {
            const message = `The tests in ${named(unit)} are for what earlier units build.`;
            const fix = `Move each test into the unit whose behaviour it proves${home ? `, starting with ${named(home)}` : ""}.`;
            return [{ rule: "deferred-tests", ...place, message, fix }];
        }
        const fold = home ? `Fold it into ${named(home)}` : "Recut it as one capability with an end-to-end test";
        const message = `Nothing can be shipped from ${named(unit)} alone: it builds one layer.`;
        return [
            {
                rule: "layer",
                ...place,
                message,
                fix: `${fold}${unit.mustBeSlice ? ', or add "(groundwork)" to its heading' : ""}.`,
            },
        ];
    });
}

;// CONCATENATED MODULE: ./build/plan/rules/content.js






const PLACEHOLDER = /\b(?:TBD|TBC)\b|(?:^|: )(?:TODO|FIXME)(?::|\W{0,3}$)|\?\?\?|\[NEEDS CLARIFICATION|待定|未定(?![義义])/;
const VAGUE = /\b(?:implement(?:ed)? later|fill in (?:the )?details|to be (?:determined|decided)|add appropriate \w+|similar to task \d+\W{0,3}$)|[[<](?:title|name|description|(?:feature|component|entity|capability) ?(?:name|\d)|exact.path[^\]>]{0,30})[\]>](?!\()/i;
const MOST_CODE_LINES = 150;
const MOST_FILES = 20;
function placeholders({ unit, lines }) {
    return lines.flatMap(({ role, text, number }) => {
        if (role !== "prose" && role !== "item" && role !== "heading")
            return [];
        const prose = text.replace(/`[^`]*`|"[^"]*"/g, "code").replaceAll("**", "");
        const found = PLACEHOLDER.exec(prose) ?? VAGUE.exec(prose);
        if (!found || /\bno (?:\w+ )?(?:TBD|TODO|placeholder)/i.test(prose))
            return [];
        // A slice whose goal or test is nothing but a placeholder cannot be built.
        const isHollow = unit.mustBeSlice &&
            /^(?:delivers|(?:end.to.end|e2e) test[^:]{0,80}): *(?:TBD|TBC|TODO|\?\?\?)\W{0,3}$/i.test(prose);
        const message = `Unit ${unit.position} holds a placeholder: "${(0,plain/* clip */.$Q)(prose, 80)}".`;
        return [
            {
                rule: "placeholder",
                severity: isHollow ? "error" : "warning",
                line: unit.line + number - 1,
                message,
                fix: "Say what is to be built, or an agent will guess.",
            },
        ];
    });
}
function pastedCode({ unit, lines }) {
    const code = lines.filter(({ role }) => role === "code").length;
    if (code <= MOST_CODE_LINES || code < lines.length * 0.7)
        return [];
    const message = `Pasted code buries ${named(unit)}: ${code} of its ${lines.length} lines.`;
    return [
        {
            rule: "pasted-code",
            severity: "warning",
            line: unit.line,
            message,
            fix: "Keep the names, signatures and behaviour, and leave the bodies to the builder.",
        },
    ];
}
/** What a slice owes beyond its shape: a test of its own, and only one capability. */
function sliceDuties({ unit, statements }) {
    if (!unit.mustBeSlice || unit.kind !== "tested" || unit.shape === "layer" || unit.shape === "deferred-tests")
        return [];
    const warn = (rule, message, fix) => [
        { rule, severity: "warning", line: unit.line, message, fix },
    ];
    if (unit.shape === "chore")
        return warn("unmarked-chore", `A failing test will be demanded of ${named(unit)}, which looks like a chore.`, 'Add "(housekeeping)" to its heading.');
    const journeys = statements.filter(({ label }) => vocabulary/* JOURNEY_FIELD */.mY.test(label));
    const putOff = journeys.find(({ value }) => /^(?:none\W*$|n\/a|later\b|deferred|(?:none\W+)?(?:covered |added |written |comes |see )?(?:in |by )?(?:the )?(?:slice \d|(?:last|final|next) slice))/i.test(value));
    const hasTest = unit.files.test.length > 0 ||
        statements.some(({ text, label, value }) => (vocabulary/* TEST */.ds.test(text) || vocabulary/* JOURNEY_FIELD */.mY.test(label)) && !vocabulary/* NOTHING */.K$.test(value));
    if (putOff || !hasTest)
        return [
            {
                rule: "no-test",
                severity: putOff ? "error" : "warning",
                line: unit.line,
                message: `There is no end-to-end test of its own in ${named(unit)}.`,
                fix: 'Add an "End-to-end test:" line that says what a user does and sees, or mark the unit "(groundwork)".',
            },
        ];
    const delivers = statements.find(({ label }) => /^delivers$/i.test(label));
    const isMany = /\b(?:and also|as well as)\b/i.test(delivers?.value ?? "") || (delivers?.children.length ?? 0) > 3;
    return isMany || unit.files.create.length + unit.files.change.length > MOST_FILES
        ? warn("many-capabilities", `More than one capability seems to be in ${named(unit)}.`, "Split it into slices that can each be shipped alone.")
        : [];
}
/** Names and files that a unit needs, but that only a later one makes. */
function earlyUses(reads) {
    const makers = new Map();
    for (const { unit } of reads.toReversed())
        for (const made of [...unit.produces, ...unit.files.create])
            makers.set(made, unit);
    return reads.flatMap(({ unit, statements }) => {
        const modified = statements
            .filter(({ label }) => /^modify$/i.test(label))
            .map(({ value }) => /^`([^`:]+)/.exec(value)?.[1] ?? value);
        const needs = new Set([
            ...(0,produces/* consumedNames */.b)(statements),
            ...modified,
            ...(unit.kind === "left-red" ? [] : unit.files.change),
        ]);
        return [...needs].flatMap((need) => {
            const maker = makers.get(need);
            if (!maker || maker.position <= unit.position)
                return [];
            const message = `Unit ${unit.position} uses ${need}, which only the later ${named(maker)} makes.`;
            return [
                {
                    rule: "used-before-made",
                    severity: "warning",
                    line: unit.line,
                    message,
                    fix: `Move unit ${maker.position} first, or make ${need} here.`,
                },
            ];
        });
    });
}
function contentFindings({ units }) {
    const reads = units.map((unit) => {
        const { lines } = (0,markdown_lines/* scan */.SQ)(unit.text, "plan");
        return { unit, lines, statements: (0,statements/* statementsOf */.GX)(lines.slice(1)) };
    });
    return [
        ...reads.flatMap((read) => [...placeholders(read), ...pastedCode(read), ...sliceDuties(read)]),
        ...earlyUses(reads),
    ];
}

// EXTERNAL MODULE: ./build/plan/units/paths.js
var paths = __webpack_require__(12690);
;// CONCATENATED MODULE: ./build/plan/rules/order.js



/** For each unit, a bit for every position that it waits for, directly or not. */
function prerequisites(units) {
    const sets = units.map(({ dependsOn }) => dependsOn.reduce((set, position) => set | (1n << BigInt(position)), 0n));
    for (const through of units) {
        const bit = 1n << BigInt(through.position);
        for (const [index, set] of sets.entries())
            if (set & bit)
                sets[index] = set | sets[through.position - 1];
    }
    return sets;
}
/** Dependencies that cannot be met, and files that independent units would both change. */
function orderFindings({ units }) {
    const sets = prerequisites(units);
    const waitsFor = (unit, other) => ((sets[unit.position - 1] >> BigInt(other.position)) & 1n) === 1n;
    const findings = [];
    const lastClaim = new Map();
    for (const unit of units) {
        const { line, position, files } = unit;
        const later = units[(unit.dependsOn.find((other) => other >= position) ?? 0) - 1];
        if (later && waitsFor(later, unit)) {
            const message = `There is a circle: ${named(unit)} depends on ${later === unit ? "itself" : `${named(later)}, which in turn waits for it`}.`;
            findings.push({
                rule: "circular-dependency",
                severity: "error",
                line,
                message,
                fix: "Depend only on earlier units. A unit with no `Depends on:` line depends on the one before it.",
            });
        }
        else if (later) {
            const message = `Units run in order, but ${named(unit)} depends on the later ${named(later)}.`;
            findings.push({
                rule: "later-dependency",
                severity: "error",
                line,
                message,
                fix: `Move unit ${later.position} before unit ${position}.`,
            });
        }
        const shared = new Map();
        for (const path of [...files.create, ...files.change, ...files.remove].filter(paths/* isExact */.u0)) {
            const other = lastClaim.get(path);
            lastClaim.set(path, unit);
            if (other && other !== unit && !waitsFor(unit, other) && !shared.get(other)?.push(path))
                shared.set(other, [path]);
        }
        for (const [other, paths] of shared) {
            const message = `Unit ${position} is declared independent of ${named(other)}, but both change ${(0,plain/* some */.zN)(paths, 3)}.`;
            findings.push({
                rule: "shared-files",
                severity: "warning",
                line,
                message,
                fix: `Make it depend on unit ${other.position}, or give the files to one of them.`,
            });
        }
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/plan/lint.js



const noScenarios = {
    rule: "no-scenarios",
    severity: "warning",
    line: 1,
    message: "The spec states no acceptance criteria, so an agent will draft them.",
    fix: 'List them in the spec under "## Acceptance criteria".',
};
/** In the order of the plan's lines. Any `error` means that the plan is refused. */
function lintPlan(plan, spec) {
    return [
        ...(plan.readerFindings ?? []),
        ...miscutUnits(plan),
        ...orderFindings(plan),
        ...contentFindings(plan),
        ...(spec?.scenarios.length === 0 ? [noScenarios] : []),
    ].sort((a, b) => a.line - b.line);
}


/***/ }),

/***/ 79125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ readPlan)
});

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/plan/limits.js
var limits = __webpack_require__(72816);
// EXTERNAL MODULE: ./build/plan/markdown/inline.js
var inline = __webpack_require__(97129);
// EXTERNAL MODULE: ./build/plan/markdown/lines.js
var markdown_lines = __webpack_require__(68885);
// EXTERNAL MODULE: ./build/plan/markdown/outline.js
var outline = __webpack_require__(40304);
// EXTERNAL MODULE: ./build/plan/markdown/statements.js
var markdown_statements = __webpack_require__(64934);
// EXTERNAL MODULE: ./build/plan/units/paths.js
var units_paths = __webpack_require__(12690);
// EXTERNAL MODULE: ./build/plan/words.js
var words = __webpack_require__(83847);
;// CONCATENATED MODULE: ./build/plan/plan-header.js



const SPEC = (0,words/* exactly */.pV)("(?:superpowers.|design |source |feature |related |approved )?spec(?:ification)?(?: reference| file| doc(?:ument)?)?|design(?: doc(?:ument)?| reference)?", "设计文档|规格|仕様書?|設計書|스펙|설계 문서|especificaci[oó]n|especificação|specyfikacja");
const CONVENTIONS = (0,words/* anyOf */.EB)("conventions?|style guides?|coding standards?|规范|規約|컨벤션|convenciones|convenções|konwencje");
const CONVENTION_FILE = /\.(?:mdc?|txt|rst)$|(?:conventions|rules|standards|guidelines)\/[*/]{0,4}$/i;
const CONVENTION_SKILL = /(?<![\w/.:-])(?:[a-z-]{1,40}:)?[a-z][a-z-]{0,40}-conventions(?![\w/-]|\.\w)/g;
const SPEC_FILE = /(?:^|\/)specs\/[^/]+\.md$|(?:^|\/)spec\.md$/i;
const SKILLS = (0,words/* exactly */.pV)("(?:[\\w-]+ )?skills?(?: to (?:load|use))?");
const SKILL_NAME = /^[a-z][a-z\d-]*(?::[a-z][a-z\d-]*)?$/;
/** A link's target is the path; its text is often only the file's name. */
const linkTargets = (text) => text.replace(/\[[^\][]{0,300}\]\(([^()\s#]{1,300})[^()\s]{0,100}\)/g, (link, target) => target.includes("://") ? link : `\`${target}\``);
function skillsIn(value) {
    const quoted = [...value.matchAll(/`@?([^`]+)`/g)].map((match) => match[1]);
    const listed = value.split(/[,;]/).map((name) => name.trim().replace(/\.$/, ""));
    return [...quoted, ...listed].filter((name) => SKILL_NAME.test(name) && name !== "none");
}
/** A spec that the plan's opening names in passing counts only if it names no other. */
function mentionedSpec(statements) {
    const end = statements.findIndex(({ line }) => (line.depth ?? 0) > 1);
    const opening = end < 0 ? statements : statements.slice(0, end);
    const specs = (0,words/* unique */.Am)(opening.flatMap(({ text }) => (0,units_paths/* pathsIn */.Mr)(linkTargets(text))).filter((path) => SPEC_FILE.test(path)));
    return specs.length === 1 ? specs[0] : undefined;
}
function readHeader(lines) {
    const statements = (0,markdown_statements/* statementsOf */.GX)(lines);
    const paths = (label) => (0,markdown_statements/* fieldValues */.Xz)(statements, label).flatMap((value) => (0,units_paths/* pathsIn */.Mr)(linkTargets(value)));
    const inPassing = lines.flatMap(({ role, text }) => (role === "hidden" ? [] : (text.match(CONVENTION_SKILL) ?? [])));
    const hasSpecField = statements.some(({ label }) => SPEC.test(label));
    return {
        specPath: hasSpecField
            ? paths(SPEC).find((path) => /\.(?:md|markdown|txt)$/i.test(path))
            : mentionedSpec(statements),
        skills: (0,words/* unique */.Am)([...(0,markdown_statements/* fieldValues */.Xz)(statements, SKILLS).flatMap(skillsIn), ...inPassing]),
        conventions: (0,words/* unique */.Am)(paths(CONVENTIONS).filter((path) => !(0,units_paths/* isOutside */._K)(path) && CONVENTION_FILE.test(path))),
    };
}

// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
;// CONCATENATED MODULE: ./build/plan/units/labels.js


const labels_words = {
    slice: "(?:vertical )?slice|切片|スライス|슬라이스|rebanada|corte|fatia|wycinek|plaster",
    task: "(?:implementation )?task(?: group)?|任务|任務|タスク|작업|태스크|과제|tarea|tarefa|zadanie|aufgabe|tâche|задача",
    phase: "phase|stage|milestone|chunk|part|sprint|wave|batch|iteration|increment|(?:implementation )?unit|work ?(?:stream|package|item)|track|commit|pr|day|week" +
        "|阶段|階段|フェーズ|段階|단계|페이즈|fase|etapa|hito|faza|etap|этап|фаза",
    step: "step|步骤|步驟|步|ステップ|手順|스텝|paso|passo|krok|schritt|étape|шаг",
};
const UNIT_WORD = Object.values(labels_words).join("|");
const HAN = "一二三四五六七八九十";
const ID = `(?:[a-z]{1,3}[-.]?)?\\d{1,4}[a-z]?(?:[.-](?:\\d{1,3}[a-z]?|[a-z]))*(?![a-z\\d])|[${HAN}]{1,3}|(?<= )(?:[a-z]|[ivx]{2,4}|one|two|three|four|five|six|seven|eight|nine|ten)(?= ?(?:[:.)(]|- |$))`;
const WORD_FIRST = new RegExp(`^\\[?(${UNIT_WORD})(?:s(?= \\d))?[ _-]{0,3}#?(${ID})\\]?`, "i");
const NUMBER_FIRST = new RegExp(`^(?:第|제)? ?(\\d{1,3}|[${HAN}]{1,3}) ?(阶段|階段|段階|步|단계)`);
const UNNUMBERED = /^(?:(?:final|last) (phase|task|step|slice)|(task|slice))(?= ?:| - )/i;
const CODE = /^\[?([A-Z]{1,4})-?(\d{1,3}[a-z]?(?:\.\d{1,3})?)\]?(?=[ :.]|$)/i;
const NUMBER = /^(\d{1,3}[a-z]?(?:\.\d{1,3})*)(?:[.):、](?!\d)|(?= ))/;
const families = Object.entries(labels_words).map(([family, list]) => [family, new RegExp(`^(?:${list})$`)]);
/** Full-width forms and every dash as their plain ones. Both keep the text's length. */
const fold = (text) => text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0)).replace(/[‐-―−]/g, "-");
function hanNumber(id) {
    if (!id || !HAN.includes(id[0]))
        return id;
    const digit = (sign = "") => (sign ? HAN.indexOf(sign) + 1 : 0);
    const [tens, ones] = id.split("十");
    return String(ones === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(ones));
}
function labelOf(name) {
    const text = name.slice(0, 400).replace(/ {2,}/g, " ");
    const folded = fold(text);
    const label = (lead, family, word, id) => {
        const title = text.slice(lead.length).replace(/^[\s:：.、)‐-―−|·-]+/, "");
        return { family, word: word.toLowerCase(), id: hanNumber(id.toLowerCase()), title };
    };
    const worded = (lead, word, id) => label(lead, families.find(([, list]) => list.test(word.toLowerCase()))?.[0] ?? "phase", word, id);
    let match;
    if ((match = WORD_FIRST.exec(folded)))
        return worded(match[0], match[1], match[2]);
    if ((match = NUMBER_FIRST.exec(folded)))
        return worded(match[0], match[2], match[1]);
    if ((match = UNNUMBERED.exec(folded)))
        return worded(match[0], match[1] ?? match[2], "");
    // "T1" is short for "Task 1", but spec-kit's "T001" is only an item of a phase.
    if ((match = CODE.exec(folded)))
        return label(match[0], /^T-?[1-9]\d?(?!\d)/.test(match[0]) ? "task" : "code", match[1], match[2]);
    if (!(match = NUMBER.exec(folded)))
        return undefined;
    const numbered = label(match[0], "number", "", match[1]);
    const inner = WORD_FIRST.test(fold(numbered.title)) ? labelOf(numbered.title) : undefined;
    return inner ?? numbered;
}
/**
 * Finds the unit heading that a fence has swallowed: one that goes on from the heading before the fence, is
 * not repeated later, and stands either in a fence that is itself suspect or in a gap of the numbering.
 */
function rescueUnits(rows) {
    const headings = rows.flatMap((row, index) => {
        const heading = (0,markdown_lines/* headingOf */.Wm)(row);
        const label = heading && heading.depth > 1 ? labelOf((0,outline/* bare */.$B)(heading.text)) : undefined;
        if (!heading || !label || label.family === "code")
            return [];
        return [
            { index, series: `${heading.depth} ${label.word}`, id: label.id, order: Number(/\d+/.exec(label.id)?.[0]) },
        ];
    });
    const lastAt = new Map(headings.map(({ series, id, index }) => [`${series} ${id}`, index]));
    const reached = new Map();
    let next = 0;
    return (from, to, suspect) => {
        for (let heading; (heading = headings[next]) && heading.index < to; next++) {
            const { index, series, id, order } = heading;
            const before = reached.get(series);
            if (index < from)
                reached.set(series, heading);
            else if (lastAt.get(`${series} ${id}`) === index) {
                const goesOn = before ? before.id !== id && [0, 1].includes(order - before.order) : order <= 1;
                const fillsGap = (lastAt.get(`${series} ${order + 1}`) ?? 0) > to;
                if (goesOn && (before ? suspect || fillsGap : suspect && (fillsGap || to === rows.length)))
                    return index;
            }
        }
        return undefined;
    };
}

;// CONCATENATED MODULE: ./build/plan/units/sections.js


const WORK = (0,words/* exactly */.pV)("(?:(?:detailed|proposed|ordered|step.by.step|high.level) )?(?:implementation|execution|action|work|development|migration)?(?: ?(?:plan|steps?|tasks?|phases|order|sequence|checklist|breakdown|items|units|list|slices|milestones)){0,2}(?: ?\\(.*)?:?", "list of tasks.*|plan of work|to.?dos?|(?:proposed )?changes(?: required)?", "(?:实施|实现|执行|开发|実装|作業|구현|작업) ?(?:步骤|计划|任务|手順|計画|ステップ|タスク|단계|계획|순서|목록)|任务(?:列表|清单)?|步骤|タスク(?:一覧|リスト)?|手順", "(?:pasos|passos|tareas|tarefas|etapas|fases|plano?)(?: de .*)?|zadania|kroki(?: .*)?");
const ASIDES = [
    "overview|summary|context|background|goals?|non.goals|objectives?|purpose|problem(?: statement)?|motivation|scope|out of scope|assumptions",
    "file (?:structure|map|checklist)|table of contents|notes?|references?|risks?|rollback(?: plan)?|open questions|appendix|timeline|estimates?",
    "dependencies|dependency graph|parallel(?:izable)? (?:work|example|execution)|progress|status|(?:success|acceptance|exit) criteria|definition of done|current state",
    "future(?: \\w+)?|later|deferred|follow.?ups?|self.review|execution handoff|test(?:ing)? (?:plan|strategy)|(?:final )?validation (?:checklist|loop)|.{0,20}pseudo.?code",
    "概要|概述|背景|目的|目标|风险|リスク|参考|개요|배경|resumen|resumo|contexto|riesgos|riscos|podsumowanie",
];
// The word must be the heading's subject: "Status" is an aside, and "Status page" is work.
const ASIDE = new RegExp(`^(?:${ASIDES.join("|")})(?:$| ?[:：(（/&与と✅]| (?:and|of|[–—-]) )`, "i");
/** A section that holds the plan's work, such as "Implementation steps". */
const isWork = ({ name }) => name !== "" && WORK.test((0,outline/* unnumbered */.cW)(name));
/** A section that talks about the work, such as "Overview" or "Risks". */
const isAside = ({ name }) => ASIDE.test((0,outline/* unnumbered */.cW)(name));
const CLOSING = (0,words/* anyOf */.EB)("self.review|execution handoff|plan complete|spec coverage|自检|自查|セルフレビュー");
const isClosing = ({ name }) => CLOSING.test(name);
const ABOUT_A_UNIT = (0,words/* exactly */.pV)("(?:(?:is )?completed?|done|summary|notes?|results?|checkpoint|review|(?:exit|acceptance|success) criteria|dependencies|verification|checklist|deliverables|验收标准|完了条件)\\W{0,3}");
/** For what follows the number in a heading such as "Task 2 notes". */
const isAboutAUnit = (title) => ABOUT_A_UNIT.test(title);

;// CONCATENATED MODULE: ./build/plan/rules/unread.js




const brokenFences = (lines) => lines.map((line) => ({
    rule: "broken-fence",
    severity: "warning",
    line,
    message: "The fence or comment that opens here is not closed where it should be, so its end is a guess.",
    fix: "Close it. Give a fence that holds other fences more backticks than they have.",
}));
/** Sections that look like units, but that no unit holds, so that nothing would build them. */
function unreadWork(lines, sections, spans) {
    const inUnit = new Uint8Array(lines.length + 1);
    for (const { start, end } of spans)
        inUnit.fill(1, start.number, end + 1);
    const [from, to] = [spans[0].start.number, spans.at(-1).end];
    const looksLikeUnit = (section) => {
        const label = labelOf(section.name);
        if (label?.word)
            return !isAboutAUnit(label.title);
        const isBetweenUnits = section.heading.number > from && section.end < to;
        return isBetweenUnits && !isAside(section) && (0,outline/* bodyOf */.EN)(section, lines).some((line) => line.checkbox);
    };
    const unread = sections.filter((section) => looksLikeUnit(section) &&
        !inUnit.subarray(section.heading.number, section.end + 1).includes(1) &&
        !(0,outline/* ancestors */.T1)(section).some(isAside) &&
        (0,outline/* bodyOf */.EN)(section, lines).some((line) => line.role === "item"));
    return (0,outline/* outermost */.J9)(unread).map(({ heading, name }) => ({
        rule: "outside-units",
        severity: "warning",
        line: heading.number,
        message: `"${(0,plain/* clip */.$Q)(name, 80)}" belongs to no unit, so it will not be built.`,
        fix: "If it is part of this plan, give it a heading of the same form as the units.",
    }));
}

// EXTERNAL MODULE: ./build/plan/units/vocabulary.js
var vocabulary = __webpack_require__(42956);
;// CONCATENATED MODULE: ./build/plan/units/dependencies.js



const DEPENDS = (0,words/* exactly */.pV)("depends.on|depends|blocked.by|依赖|依赖于|依存|의존|depende de|zależy od");
/** These may as well list packages, so only a reference with its word, such as "Task 2", counts. */
const LOOSELY = (0,words/* exactly */.pV)("dependenc(?:y|ies)|prerequisites?|requires");
const dependencies_ID = "(?:[a-z]{1,2}-?)?\\d{1,4}[a-z]?(?:\\.\\d{1,3})?";
const WORD = `(?:${UNIT_WORD})s? ?#?`;
const REFERENCE = new RegExp(`(?:[ ,;、，&+/[]|and |y |e |i ){0,6}(${WORD})?(${dependencies_ID})(?: ?(?:[-–—~]|to|through) ?(?:${WORD})?(${dependencies_ID}))?(?![\\w.]\\w)(?: ?\\([^()]{0,200}\\))?`, "giy");
const WORDED = new RegExp(`${WORD}(${dependencies_ID})\\b`, "gi");
/** A reference is the number in a heading, the nearest earlier one first; or a position, where headings have none. */
function resolver(spans) {
    const places = new Map();
    for (const [index, { label }] of spans.entries())
        for (const id of label ? [label.id, label.word + label.id, `${label.word}-${label.id}`] : [])
            if (!places.get(id)?.push(index + 1))
                places.set(id, [index + 1]);
    return (reference, position) => {
        const matches = places.get(reference.toLowerCase());
        if (matches)
            return matches.findLast((place) => place < position) ?? matches[0];
        const atPlace = /^\d+$/.test(reference) ? spans[Number(reference) - 1] : undefined;
        return atPlace && !/^\d+$/.test(atPlace.label?.id ?? "") ? Number(reference) : undefined;
    };
}
function readDependencies(statements, position, resolve) {
    const before = position > 1 ? [position - 1] : [];
    // A declaration under a numbered subtask is about that subtask.
    const field = statements.find(({ label, parent }) => (DEPENDS.test(label) || LOOSELY.test(label)) && !/^\W*T?\d/.test(parent?.line.text ?? ""));
    if (!field)
        return { dependsOn: before, findings: [] };
    const value = (field.value || field.children.map(({ text }) => text).join(", ")).slice(0, 400).replace(/[`_]/g, "");
    const isStrict = DEPENDS.test(field.label);
    const listed = [...value.matchAll(REFERENCE)];
    const ranges = isStrict || listed[0]?.[1] ? listed.map(([, , from = "", to = from]) => [from, to]) : [];
    // "None (can run beside Task 1)" names no dependency.
    if (/^(?:none|nothing)\b/i.test(value) || (value.length < 16 && vocabulary/* NOTHING */.K$.test(value)))
        return { dependsOn: isStrict ? [] : before, findings: [] };
    for (const [, id = ""] of value.replace(/\([^()]*\)/g, "").matchAll(WORDED))
        ranges.push([id, id]);
    const unknown = new Set();
    const positions = ranges.flatMap((range) => {
        const [from, to] = range.map((id) => resolve(id, position) ?? resolve(id.split(".")[0], position) ?? void unknown.add(id));
        return from && to ? Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step) : [];
    });
    const findings = [...unknown].map((id) => ({
        rule: "unknown-dependency",
        severity: isStrict ? "error" : "warning",
        line: field.line.number,
        message: `Unit ${position} depends on ${id}, but no unit has that number.`,
        fix: "Give the number in the heading of an earlier unit, or write `Depends on: none`.",
    }));
    const declared = isStrict ? positions : positions.filter((other) => other < position);
    return { dependsOn: declared.length > 0 ? (0,words/* unique */.Am)(declared).sort((a, b) => a - b) : before, findings };
}

;// CONCATENATED MODULE: ./build/plan/units/test-steps.js




const ABOUT_TESTS = /^.{0,60}?(?:\b(?:tests?|specs|e2e|pruebas?|testes?|testy)\b(?! pass)|测试|テスト|테스트)/i;
const NOT_WRITING = /^(?:remove|delete|move|rename|configure|set up|install|make|fix|implement (?!.{0,30}tests))\b|環境|环境|あれば|場合|如果/i;
const TEST_SUPPORT = (0,words/* anyOf */.EB)("infrastructure|helpers?|fixtures?|harness|loader|runner|set.?up|framework|config\\w*|加载器|ヘルパー");
const TEST_ADJECTIVES = "unit|integration|regression|automated|end.to.end|e2e|acceptance|contract|system|request";
const TEST_TITLES = [
    new RegExp(`^(?:(?:add|write|create|implement|the|all|missing|comprehensive|additional|final|more|failing|${TEST_ADJECTIVES}|and|&|\\+|\\w+,) ){0,5}` +
        "(?:tests|testing(?=$| (?:and|&|\\+|[–—-]) |[,:])|specs|e2e(?= tests?|$)|(?:test|spec)(?= (?:suite|coverage|for|everything|[–—-])|:|$)|pruebas|testes|testy)\\b", "i"),
    new RegExp(`^(?!.*(?:\\b(?:with|and|runs?|sees?|can|remove|delete|fix)\\b|[+&,]))(?:\\S+ ){1,4}(?:${TEST_ADJECTIVES}) (?:tests?|specs?)$`, "i"),
    /^(?:集成|单元|端到端|编写|統合|単体|結合|통합|단위)?[与和 ]?(?:测试|テスト|테스트)|(?:测试|テスト(?:を?追加(?:する)?)?|테스트(?: 추가| 작성)?)$/,
];
/** A title such as "Integration tests" or "Write the tests", as against "Coupons, with tests" or "Test runner". */
function isTestTitle(title) {
    const subject = title.replace(/ ?[(（][^()（）]*[)）]|[ ✅]+$/g, "");
    return !TEST_SUPPORT.test(subject) && TEST_TITLES.some((form) => form.test(subject));
}
/** For a step that changes something: whether what it changes is tests. */
function isTestStep(step) {
    const paths = (0,units_paths/* pathsIn */.Mr)(step.text.slice(0, 400));
    const isAboutTests = ABOUT_TESTS.test(step.text.replace(/`[^`]*`/g, "")) || (paths.length > 0 && paths.every(units_paths/* isTestPath */.MQ));
    return ((isAboutTests || (0,markdown_statements/* isUnder */.Jo)(step, vocabulary/* TEST_FIELD */.Aw)) && !NOT_WRITING.test(step.text) && !vocabulary/* DOCS */.iT.test(step.text.slice(0, 16)));
}
const NO_NEW_TEST = /\b(?:existing|manual\w*|unchanged)\b|^`?\w+ (?:run )?test\b|^run\b|既存|现有|기존/i;
/** Whether a field such as "Test:" or "End-to-end test:" gives a test that is still to be written. */
const describesTests = (statements) => (0,markdown_statements/* fieldValues */.Xz)(statements, vocabulary/* TEST_FIELD */.Aw).some((value) => !vocabulary/* NOTHING */.K$.test(value) && !NO_NEW_TEST.test(value)) ||
    statements.some(({ label, value }) => vocabulary/* JOURNEY_FIELD */.mY.test(label) && !/^(?:demo|independent)/i.test(label) && !vocabulary/* NOTHING */.K$.test(value));
const EXPECTATION = (0,words/* startsWith */.w1)("expect(?:ed)?|run|verify|confirm|watch|期待|预期|期望|예상|esperado|oczekiwan\\w+");
const FAILING = (0,words/* anyOf */.EB)("failing|fails?|failure|red|(?:compile|build) error|失败|失敗|실패|fall[ae]n?|falh\\w+");
const PASSING = (0,words/* anyOf */.EB)("pass(?:es|ing)?|green|通过|成功|통과");
const NO_FAILURE = /\b(?:no|0|zero|if|any|without) (?:\w+ )?fail|^expected:? (?:all )?(?:tests )?pass/i;
const WRITE_FAILING = /\bfailing\b|watch it fail|\bRED\b|失败的?测试|失敗(?:する)?テスト|실패/;
/** Whether the unit says to see a test fail, and whether that is the last it says of its tests. */
function redness(title, statements, testSteps) {
    const saysFailing = (text) => WRITE_FAILING.test(text.replace("Failing", "failing")) && !/^(?:fix|make)/i.test(text);
    const writesFailing = testSteps.some(({ text }) => saysFailing(text)) || (vocabulary/* TEST */.ds.test(title) && saysFailing(title));
    const results = statements
        .filter(({ text }) => EXPECTATION.test(text) && (FAILING.test(text) || PASSING.test(text)))
        .map(({ text }) => FAILING.test(text.slice(0, 80)) && !NO_FAILURE.test(text));
    return { seesRed: writesFailing || results.includes(true), endsRed: results.at(-1) ?? writesFailing };
}

;// CONCATENATED MODULE: ./build/plan/units/facts.js





const NO_CHANGE = (0,words/* startsWith */.w1)("run|re-?run|verify|confirm|check|ensure|make sure|expected|commit|push|if|consumes|(?:create|open|write|update) (?:an? |the )?(?:final )?(?:pr|pull request|commit|branch|summary)", "运行|执行|验证|确认|提交");
const SHELL = new Set(["", "bash", "sh", "shell", "console", "zsh", "text", "txt", "powershell"]);
const WRITES_FILES = /^(?:git (?:mv|rm)|mv|cp|rm|sed -i|cat (?:>|<<)|touch|(?:npm|pnpm|yarn|cargo|uv|bundle) (?:add|install \w))/;
const changesSomething = ({ text, label, value }) => vocabulary/* WORK_VERB */.E$.test(text.slice(0, 200)) && !NO_CHANGE.test(text) && !(label && vocabulary/* NOTHING */.K$.test(value));
const isMark = ({ label, value, text }) => (vocabulary/* KIND_FIELD */.Oq.test(label) && vocabulary/* MARK_VALUE */.oK.test(value)) ||
    /^(?:this is )?not a slice|^(?:housekeeping|groundwork)(?:[:.]|$)/i.test(text);
const journeyOf = (statements) => statements
    .filter(({ label, value }) => vocabulary/* JOURNEY_FIELD */.mY.test(label) && !vocabulary/* NOTHING */.K$.test(value))
    .flatMap(markdown_statements/* withChildren */.OF)
    .flatMap(({ value, code }) => [value, ...code.map(({ text }) => text)])
    .join("\n")
    .trim();
/** Every path is off limits and, unless a list of files says that those are all, so is every step. */
function onlyOffLimits(claims, changes, steps) {
    if (claims.length === 0 || !claims.every(({ path }) => (0,units_paths/* isOffLimits */.s8)(path) && !(0,units_paths/* mayBeInside */.zW)(path)))
        return false;
    const claiming = new Set(claims.map(({ statement }) => statement));
    const isCovered = (step) => step !== undefined && (claiming.has(step) || isCovered(step.parent));
    const lists = claims.filter(({ listed }) => listed).map(({ statement }) => statement);
    if (lists.length === 0)
        return [...changes, ...steps].every((step) => isCovered(step) || NO_CHANGE.test(step.text));
    // A list may name more in words: "Touches: the router, .github/workflows/ci.yml".
    const entries = (0,words/* unique */.Am)(lists.map((entry) => (entry.parent?.value === "" ? entry.parent : entry))).flatMap((list) => claiming.has(list) ? [list] : list.children);
    const namesMore = (entry) => claiming.has(entry)
        ? entry.value
            .replace(/\([^()]*\)/g, "")
            .split(/[,;+]| and /)
            .some((part) => /\w/.test(part) && !part.includes("/"))
        : changesSomething(entry);
    return !entries.some(namesMore);
}
function gatherFacts(title, isSlice, statements, claims, files) {
    const listed = claims.filter((claim) => claim.listed);
    const checks = vocabulary/* CHECKING */.dy.test(title);
    const isWholeList = listed.some(({ path }) => !(0,units_paths/* isTestPath */.MQ)(path) || /test|テスト|测试|테스트/i.test(title));
    const own = isWholeList
        ? listed
        : claims.filter((claim) => claim.listed || !checks || changesSomething(claim.statement));
    const paths = (0,words/* unique */.Am)(own.map(({ path }) => path)).filter((path) => !(0,units_paths/* isOffLimits */.s8)(path));
    const sources = paths.filter(units_paths/* isSourcePath */.pL);
    const [testPaths, created] = [new Set(files.test), new Set(files.create)];
    const changes = statements.filter(changesSomething);
    const testSteps = new Set(changes.filter(isTestStep));
    const boxes = statements.filter(({ line }) => line.checkbox);
    const steps = boxes.length > 0
        ? boxes
        : statements.filter(({ line, parent }) => (line.role === "item" && !parent) || /^\W*step \d/i.test(line.text));
    return {
        title,
        isSlice,
        marked: vocabulary/* MARK */.M$.test(title) || statements.some(isMark),
        statements,
        steps,
        work: changes.filter((step) => !testSteps.has(step)),
        paths,
        listsFiles: listed.length > 0,
        sources,
        tests: paths.filter((path) => testPaths.has(path) && !path.endsWith("/")),
        onlyCreates: sources.length > 0 && sources.every((path) => created.has(path)),
        onlyRemoves: paths.length > 0 && (listed.length > 0 ? listed : own).every(({ action }) => action === "remove"),
        onlyOffLimits: onlyOffLimits(claims, changes, steps),
        writesTests: testSteps.size > 0 || describesTests(statements),
        ...redness(title, statements, [...testSteps]),
        journey: journeyOf(statements),
        hasCode: statements.some(({ code }) => code.some(({ language, text }) => !SHELL.has(language) || WRITES_FILES.test(text))),
    };
}

;// CONCATENATED MODULE: ./build/plan/units/files.js




const field = (verbs) => (0,words/* exactly */.pV)(`(?:files? (?:to )?)?(?:${verbs})(?: (?:test )?files?)?`);
const CREATE = "created?|new|创建|新建|新增|作成|新規(?:作成)?|생성|신규|crear|criar|nuevo|novo|utwórz|nowy";
const REMOVE = "deleted?|removed?|删除|削除|삭제|eliminar|remover|excluir|usuń";
const CHANGE = "modif(?:y|ied|icar)|updated?|edit|changed?|add|rewrite|replace|rename|move|extend|append|(?:re)?generate|修改|更新|変更|修正|編集|수정|actualizar|alterar|zmień|zmodyfikuj";
const fields = [
    ["create", field(CREATE)],
    ["remove", field(REMOVE)],
    ["test", vocabulary/* TEST_FIELD */.Aw],
    ["change", field(`(?:(?:${CHANGE}|${CREATE}|${REMOVE}|test)(?: ?/ ?| or | and )?){1,3}`)],
];
const FILES = (0,words/* exactly */.pV)("touch(?:es|ed)?|(?:(?:key|target|affected|expected|changed) )?(?:files?|file\\(s\\)|paths?)(?: (?:touched|changed|affected|involved))?", "(?:涉及|相关)?文件|(?:対象|変更)?ファイル|파일|archivos?|arquivos?|pliki?");
const READ_ONLY = (0,words/* startsWith */.w1)("read|refer\\w*|see|run|expected|verify|check|inspect|review|reuse|keep|consumes|patterns?|mirror|follow|why|notes?|context|spec|do not|don't|never|no|none|out of scope|unchanged|risks?|参考|参照");
const UNTOUCHED = (0,words/* anyOf */.EB)("read.only|unchanged|untouched|no changes?|for reference|reference only|(?:do not|don't) (?:touch|modify|edit|change)");
const POINTS_ELSEWHERE = /\b(?:see|like|from|per|mirror\w*|follow\w*|match\w*|than|not|by|as in|based on|similar to|same as|against|using|uses?|runs?|of|for|about|mention\w*)(?: the)?(?: existing)? \(?$/i;
const IS_NEW = new RegExp(`^ ?(?:[(（[]|[–—|-] )(?:${CREATE})(?: file)? ?(?:[)）\\],;|]|$)`, "i");
const IS_GONE = new RegExp(`^ ?(?:[(（[]|[–—|-] )(?:${REMOVE})(?: file)? ?(?:[)）\\],;|]|$)`, "i");
const SEPARATOR = /^(?:\([^()]{0,80}\)|[\s,;、，+&:]|and|y|e|i){0,12}$/;
const CREATE_VERB = /^create (?:(?:the|a) )?(?:new )?(?:file )?$/i;
const REMOVE_VERB = /^(?:delete|remove) (?:the )?(?:file )?$/i;
const actionOf = (label) => label ? fields.find(([, words]) => words.test(label))?.[0] : undefined;
/** How many of the mentions open the text as a plain list. */
function leadingRun(mentions, opens) {
    if (!opens)
        return 0;
    const stop = mentions.findIndex(({ before }, index) => index > 0 && !SEPARATOR.test(before));
    return stop < 0 ? mentions.length : stop;
}
function claimsOf(statement) {
    const { label, parent } = statement;
    const own = actionOf(label);
    const text = own || FILES.test(label) ? statement.value : statement.text;
    const mentions = (0,units_paths/* mentionsIn */.TV)(text);
    if (mentions.length === 0 || READ_ONLY.test(statement.text))
        return [];
    const lead = mentions[0].before;
    const opensWithPath = lead.trim() === "";
    const inherited = opensWithPath && parent?.value === "" ? actionOf(parent.label) : undefined;
    const inList = FILES.test(label) || (parent !== undefined && FILES.test(parent.label));
    const listed = inList || (opensWithPath && (own ?? inherited) !== undefined);
    const isTestNote = own === "test" || vocabulary/* JOURNEY_FIELD */.mY.test(label);
    if (!listed && !isTestNote && !(vocabulary/* WORK_VERB */.E$.test(text) || opensWithPath || statement.line.checkbox || own))
        return [];
    if (!listed && (0,markdown_statements/* isUnder */.Jo)(statement, READ_ONLY))
        return [];
    const verb = CREATE_VERB.test(lead) ? "create" : REMOVE_VERB.test(lead) ? "remove" : undefined;
    const stated = verb ?? own ?? inherited;
    const run = leadingRun(mentions, opensWithPath || verb !== undefined);
    const doubtful = vocabulary/* OPTIONAL */.pk.test(statement.text.replace(/`[^`]*`/g, "")) || vocabulary/* OPTIONAL */.pk.test(parent?.text.slice(0, 200) ?? "");
    return mentions.flatMap(({ path, before, after }, index) => {
        if (UNTOUCHED.test(after.slice(0, 40)) || POINTS_ELSEWHERE.test(before.slice(-30)))
            return [];
        if (isTestNote && !listed && !(0,units_paths/* isTestPath */.MQ)(path))
            return [];
        let action = (index < run ? stated : undefined) ?? "change";
        if (listed && action === "change")
            action = IS_NEW.test(after) ? "create" : IS_GONE.test(after) ? "remove" : action;
        // "Remove `a.ts` import" removes no file, and a bare name after a full path lies in that path's folder.
        if (action === "remove" && verb && /^ \w/.test(after) && !SEPARATOR.test(after))
            action = "change";
        const besideAnother = !path.includes("/") && (!listed || (index > 0 && mentions[0].path.includes("/")));
        if (action === "create" && (doubtful || besideAnother || !(0,units_paths/* isExact */.u0)(path)))
            action = "change";
        return [{ path, action, listed, statement }];
    });
}
/** Where a unit lists its files, its sentences add only steps that are not Slicegate's to take. */
function findClaims(statements) {
    const claims = statements.flatMap(claimsOf).filter(({ path }) => !path.startsWith("/tmp/"));
    const hasList = claims.some(({ listed, path }) => listed && !(0,units_paths/* isTestPath */.MQ)(path));
    return claims.flatMap((claim) => {
        if (claim.listed)
            return [claim];
        // In a sentence, a path outside is more often an import, a route or what the product itself writes.
        if ((0,units_paths/* isOutside */._K)(claim.path))
            return /^(?:edit|modify|update|append to) (?:the )?`?(?:~|\/(?:etc|usr|opt)\/)/i.test(claim.statement.text)
                ? [claim]
                : [];
        if ((0,units_paths/* isOffLimits */.s8)(claim.path))
            return vocabulary/* WORK_VERB */.E$.test(claim.statement.text) ? [claim] : [];
        if (!hasList)
            return [claim];
        return vocabulary/* WORK_VERB */.E$.test(claim.statement.text) && claim.path.includes("/")
            ? [{ ...claim, action: claim.action === "remove" ? "remove" : "change" }]
            : [];
    });
}
/** Tells a path that starts at the repository's root from one that, by the plan's other paths, may start further in. */
function rootedAmong(claims) {
    const inner = new Set();
    const tails = new Set();
    for (const path of (0,words/* unique */.Am)(claims.map((claim) => claim.path).filter((path) => !(0,units_paths/* isOutside */._K)(path)))) {
        const parts = path.split("/").slice(0, 20);
        for (let from = 1; from < parts.length; from++)
            tails.add(parts.slice(from).join("/"));
        if (!(0,units_paths/* isTestPath */.MQ)(path))
            for (const folder of parts.slice(1, -1))
                inner.add(folder);
    }
    const ROOTS = /^(?:\.\w+|src|apps?|lib|tests?|spec|docs|packages|crates|cmd|internal|pkg|scripts|bin|backend|frontend|server|web|config|db)$/;
    return ({ path, listed }) => {
        const top = path.split("/", 1)[0];
        if (tails.has(path))
            return false;
        return listed ? ROOTS.test(top) || !inner.has(top) : ROOTS.test(top) && !inner.has(top);
    };
}
function filesOf(claims, isRooted) {
    const allowed = claims.filter(({ path }) => !(0,units_paths/* isOffLimits */.s8)(path));
    const paths = (keep) => (0,words/* unique */.Am)(allowed.filter(keep).map(({ path }) => path));
    const remove = new Set(paths(({ action }) => action === "remove"));
    const create = new Set(paths((claim) => claim.action === "create" && isRooted(claim) && !remove.has(claim.path)));
    return {
        create: [...create],
        change: paths(({ path }) => !create.has(path) && !remove.has(path)),
        remove: [...remove],
        test: paths(({ path, action, listed }) => !remove.has(path) && ((0,units_paths/* isTestPath */.MQ)(path) || (action === "test" && listed))),
    };
}

;// CONCATENATED MODULE: ./build/plan/units/headed-units.js





const PART_OF_UNIT = (0,words/* startsWith */.w1)("files?:?$|steps?|delivers|touches|end.to.end test");
/** Where each of the chosen sections ends. A heading of the same depth between two units stays with the first. */
function spansOf(chosen, sections) {
    const places = new Map(sections.map((section, place) => [section, place]));
    return chosen.map((section, index) => {
        const next = chosen[index + 1];
        const holdsNext = new Set(next ? (0,outline/* ancestors */.T1)(next) : []);
        const label = labelOf(section.name);
        const ends = (other) => {
            if (other === next || holdsNext.has(other) || other.depth < section.depth)
                return true;
            if (other.depth > section.depth)
                return !next && other.parent === section && isClosing(other) && !isClosing(section);
            if (PART_OF_UNIT.test(other.name))
                return false;
            return !next || isAside(other) || labelOf(other.name)?.family === "phase";
        };
        let place = places.get(section) + 1;
        while (sections[place] && !ends(sections[place]))
            place++;
        const end = sections[place] ? sections[place].heading.number - 1 : sections.at(-1).end;
        return { start: section.heading, end, label, title: label?.title || section.name };
    });
}
/** Drops headings that only mention a unit which has its own section: in an overview, or as "Task 2 notes". */
function withoutEchoes(found, labels) {
    const key = (section) => `${labels.get(section)?.word} ${labels.get(section)?.id}`;
    const isEcho = (section) => (0,outline/* ancestors */.T1)(section).some((outer) => outer.depth > 1 && isAside(outer)) || isAboutAUnit(labels.get(section).title);
    const real = new Set(found.filter((section) => !isEcho(section)).map(key));
    return found.filter((section) => !isEcho(section) || !real.has(key(section)));
}
/** The forms of plan whose units are headings. */
function headedUnits(lines, sections) {
    const labels = new Map(sections.map((section) => [section, labelOf(section.name)]));
    const first = sections[0];
    const isTitle = first?.end === lines.length &&
        (first.children.length > 0 || !labels.get(first)?.word) &&
        (first.depth === 1 || first.children.some((child) => labels.get(child)?.word));
    const is = (section, ...families) => families.some((family) => labels.get(section)?.family === family);
    const all = (...families) => withoutEchoes(sections.filter((section) => is(section, ...families) && !(isTitle && section === first)), labels);
    const spans = (chosen) => spansOf(chosen, sections);
    const hasChecklist = (section) => (0,outline/* bodyOf */.EN)(section, lines).some((line) => line.checkbox);
    /** The outermost headings of the one word that covers most of the plan. */
    const series = (...families) => {
        const byWord = new Map();
        for (const section of all(...families)) {
            const { word } = labels.get(section);
            if (!byWord.get(word)?.push(section))
                byWord.set(word, [section]);
        }
        const size = (list) => list.length < 2 ? 0 : list.reduce((sum, { heading, end }) => sum + end - heading.number + 1, 0);
        return [...byWord.values()].map(outline/* outermost */.J9).sort((a, b) => size(b) - size(a))[0] ?? [];
    };
    const slicesAndTasks = () => {
        // A slice that is cut into tasks only groups them.
        const parts = (slice) => slice.children.filter((child) => is(child, "task", "code", "slice"));
        const isGroup = (section) => is(section, "slice") && parts(section).filter((part) => !vocabulary/* MARK */.M$.test(part.name)).length > 1;
        const isSketch = (section) => (0,outline/* ancestors */.T1)(section).some(({ name, depth }) => depth > 1 && /pseudo.?code/i.test(name));
        const isWrapper = (section) => labels.get(section).id === "" && section.children.some((child) => is(child, "task", "phase"));
        const found = (0,outline/* outermost */.J9)(all("slice", "task").filter((section) => !isSketch(section) && !isWrapper(section)));
        const grouped = found.some(isGroup);
        const units = found.flatMap((section) => {
            if (!is(section, "slice") || parts(section).length === 0)
                return [section];
            return grouped ? parts(section) : [section, ...parts(section).filter((part) => vocabulary/* MARK */.M$.test(part.name))];
        });
        const prefixes = new Set(units.filter((unit) => is(unit, "code")).map((unit) => labels.get(unit).word));
        const strays = (0,outline/* outermost */.J9)([...units, ...all("code").filter((section) => prefixes.has(labels.get(section).word))]);
        const housekeeping = sections.filter((section) => /not a slice/i.test(section.name) && found.length > 0);
        return [...new Set([...units, ...strays, ...housekeeping])].sort((a, b) => a.heading.number - b.heading.number);
    };
    return {
        slicesAndTasks: () => spans(slicesAndTasks()),
        phasesOrSteps: () => spans(series("phase", "step")),
        numberedChecklists: () => {
            const numbered = series("number");
            return numbered.filter(hasChecklist).length * 2 > numbered.length ? spans(numbered) : [];
        },
        coded: () => spans(series("code")).filter((_, __, found) => found.length > 1),
        numbered: () => spans(series("number").filter((section) => !isAside(section))),
        titleAlone: () => (first && is(first, "slice", "task", "phase", "step") ? spans([first]) : []),
    };
}

;// CONCATENATED MODULE: ./build/plan/units/listed-units.js




const labelOfLine = ({ marker, text }) => labelOf((0,outline/* bare */.$B)(text)) ?? labelOf(marker ? `${marker} ${(0,outline/* bare */.$B)(text)}` : text.replace(/^[A-Z]\w{1,20} (?=Task)/i, ""));
/** Each unit runs to the next, or to where `ends` says. */
function spansFrom(starts, lines, ends = (line) => line.role === "heading") {
    return starts.map((start, index) => {
        let end = start.number;
        while (lines[end] && lines[end] !== starts[index + 1] && !ends(lines[end]))
            end++;
        const label = labelOfLine(start);
        return { start, end, label, title: (label?.title || (0,outline/* bare */.$B)(start.text)).replace(/:$/, "") };
    });
}
function leastIndented(lines) {
    const least = lines.reduce((indent, line) => Math.min(indent, line.indent), Infinity);
    return lines.filter((line) => line.indent <= least + 1);
}
/** The lines outside sections such as "Risks". */
function workLines(lines, sections) {
    const asides = new Map(sections
        .filter((section) => section.depth > 1 && isAside(section))
        .map((section) => [section.heading, section.end]));
    let skipTo = 0;
    return lines.filter((line) => (skipTo = Math.max(skipTo, asides.get(line) ?? 0)) < line.number);
}
/** A PRP lists its tasks in a YAML fence, under a heading that says so. */
function fencedTasks(lines, sections) {
    const headings = new Map(sections.map((section) => [section.heading, section]));
    let announced = false;
    const starts = lines.filter((line) => {
        const section = headings.get(line);
        if (section)
            announced =
                !isAside(section) &&
                    [section, ...(0,outline/* ancestors */.T1)(section)].some(({ name }) => /\btasks?\b|blueprint|implementation plan/i.test(name));
        const isList = line.role === "code" && ["yaml", "yml", "text", ""].includes(line.language);
        return announced && isList && /^\w/.test(line.text) && labelOfLine(line)?.family === "task";
    });
    return spansFrom(leastIndented(starts), lines, (line) => line.role !== "code");
}
/** "**Task 1: …**" or "- [ ] Phase 1: …" in place of a heading. */
function labelledLines(lines, sections) {
    const labelled = leastIndented(workLines(lines, sections).filter(({ role, text }) => {
        const label = role === "prose" || role === "item" ? labelOf((0,outline/* bare */.$B)(text)) : undefined;
        return (label?.word &&
            label.family !== "code" &&
            label.word !== "t" &&
            label.id !== "" &&
            /^[^:：–—.(-]{1,12}\d?(?:\.\d+)* ?(?:[:：–—(]|[.-] )|^\*\*/.test(text));
    }));
    const family = ["slice", "task", "phase", "step"].find((name) => labelled.some((line) => labelOfLine(line)?.family === name));
    const starts = labelled.filter((line) => labelOfLine(line)?.family === family);
    // Steps that start again under each heading are that heading's steps.
    const ids = new Set(starts.map((line) => labelOfLine(line)?.id));
    return ids.size < starts.length && family === "step" ? [] : spansFrom(starts, lines);
}
/** Kiro: "- [ ] 1. …", with "1.1" below or beside it. */
function numberedChecklist(lines, sections) {
    const numbered = workLines(lines, sections).filter((line) => line.checkbox && labelOfLine(line)?.family === "number");
    const groups = new Set();
    const starts = leastIndented(numbered).filter((line) => {
        const [group = "", part] = labelOfLine(line).id.split(".");
        const opens = part === undefined || part === "0" || !groups.has(group);
        groups.add(group);
        return opens;
    });
    return starts.some((line) => /^\d+(?:\.0)?$/.test(labelOfLine(line).id)) ? spansFrom(starts, lines) : [];
}
/** The subsections, or the numbered list, of a section such as "Implementation steps". */
function workSectionParts(lines, sections) {
    for (const section of sections.filter((section) => isWork(section) && (section.depth > 1 || section.children.length === 0))) {
        const parts = section.children.filter((child) => !isAside(child));
        const numbered = parts.filter((part) => labelOf(part.name));
        if (parts.length > 1)
            return spansOf(numbered.length > 1 ? numbered : parts, sections);
        const items = leastIndented((0,outline/* bodyOf */.EN)(section, lines).filter((line) => line.role === "item"));
        const starts = items.filter((line) => /\d/.test(line.marker));
        if (starts.length > 1)
            return spansFrom(starts, lines);
    }
    return [];
}
/** Headings that each hold checkboxes or, where there is but one list, its top-level boxes. */
function checklistGroups(lines, sections) {
    const work = workLines(lines, sections);
    const boxes = work.filter((line) => line.checkbox);
    const boxSet = new Set(boxes);
    const hasBoxes = (section) => (0,outline/* bodyOf */.EN)(section, lines).some((line) => boxSet.has(line));
    let groups = sections.filter((section) => !section.parent && hasBoxes(section));
    while (groups.length === 1)
        groups = groups[0].children.filter(hasBoxes);
    return groups.length > 1 ? spansOf(groups, sections) : spansFrom(leastIndented(boxes), lines);
}

;// CONCATENATED MODULE: ./build/plan/units/find-units.js


/** A slice or task is one unit whatever it holds; any other section is one only as a single checklist. */
function isWhole({ start, end, label }, parts, lines) {
    if (parts.some((part) => part.start.number < start.number || part.start.number > end))
        return false;
    if (label?.family === "slice" || label?.family === "task")
        return true;
    return (parts.every((part) => part.start.checkbox && !/^\d+$/.test(part.label?.id ?? "")) ||
        (label?.family === "number" && lines.slice(start.number, end).some((line) => line.checkbox)));
}
/** Tries the forms of plan from the most explicit to the least, and takes the first that is there. */
function findUnits(lines, sections) {
    const headed = headedUnits(lines, sections);
    const forms = [
        headed.slicesAndTasks,
        () => fencedTasks(lines, sections),
        headed.phasesOrSteps,
        headed.numberedChecklists,
        () => numberedChecklist(lines, sections),
        () => labelledLines(lines, sections),
        headed.coded,
        () => workSectionParts(lines, sections),
        headed.numbered,
        () => checklistGroups(lines, sections),
    ];
    let lone;
    for (const form of forms) {
        const spans = form();
        if (spans.length === 1)
            lone ??= spans[0];
        // One match may be chance, so it gives way to a later form, unless that form only finds its parts.
        if (spans.length > 1)
            return lone && isWhole(lone, spans, lines) ? [lone] : spans;
    }
    return lone ? [lone] : headed.titleAlone();
}

;// CONCATENATED MODULE: ./build/plan/units/for-person.js





const MANUAL = (0,words/* startsWith */.w1)("\\(?manual(?:ly)?[ ‐-―-](?:verif\\w+|checks?|test\\w*|qa|smoke|steps?|confirm|validat\\w+)|manual$|(?:verify|check|test) (?:manually|by hand)", "手动(?:验证|测试)|手動(?:で)?(?:確認|テスト|検証)|수동 ?(?:검증|확인|테스트)|verificaci[oó]n manual|verificação manual|weryfikacja ręczna");
const COVERED = (0,words/* anyOf */.EB)("^(?:re-?)?run|^(?:final )?commit|^push|tests? pass\\w*|pull request|pr|运行|実行|실행");
function manualNotes(statements) {
    const sentences = statements.filter(({ label, text }) => !label && MANUAL.test(text)).map(({ text }) => text);
    const notes = [...(0,markdown_statements/* fieldValues */.Xz)(statements, MANUAL), ...sentences].filter((note) => !/^(?:none|n\/a)\b/i.test(note) && !(vocabulary/* NOTHING */.K$.test(note) && note.length < 16));
    return (0,words/* unique */.Am)(notes.map((note) => (0,plain/* clip */.$Q)(note, 500)));
}
/** The checks of a unit that no agent takes up, other than commands and commits, which the floors cover. */
const checksByEye = (steps) => steps.filter(({ text, code }) => code.length === 0 && !COVERED.test(text)).map(({ text }) => (0,plain/* clip */.$Q)(text, 500));
function stepOn({ path, statement }) {
    const place = { rule: "step-for-person", severity: "warning", line: statement.line.number };
    const step = (0,plain/* clip */.$Q)(statement.text, 300);
    if ((0,units_paths/* mayBeInside */.zW)(path)) {
        const message = `${path} may be outside the repository, where Slicegate changes nothing.`;
        const fix = "If the file is in the repository, write its path from the root. Otherwise take this step yourself.";
        return { note: `Only if ${path} is outside the repository: ${step}`, finding: { ...place, message, fix } };
    }
    const why = `${path} is ${(0,units_paths/* isOutside */._K)(path) ? "outside the repository" : "protected"}`;
    const fix = "Take this step yourself. The pull request will list it.";
    return { note: `${why}: ${step}`, finding: { ...place, message: `${why}, so Slicegate will not change it.`, fix } };
}
/** One step for each path that only a person may change. */
function offLimitSteps(claims) {
    const firsts = new Map();
    for (const claim of claims)
        if ((0,units_paths/* isOffLimits */.s8)(claim.path) && !firsts.has(claim.path))
            firsts.set(claim.path, claim);
    return [...firsts.values()].map(stepOn);
}

;// CONCATENATED MODULE: ./build/plan/units/kind.js




const CHECK_STEP = (0,words/* anyOf */.EB)("^(?:(?:re-?)?run|verify|confirm|check|ensure|make sure|expected|review|inspect|test|validate|manual\\w*|smoke|ask|report|push|(?:final )?commit|(?:open|create) (?:an? |the )?(?:pr|pull request))", "^(?:运行|执行|验证|确认|提交)|(?:実行|確認|検証|실행|확인|검증|커밋|コミット)(?:する)?$");
const NO_NEW_BEHAVIOUR = (0,words/* startsWith */.w1)("remove|delete|drop|clean(?:.?up)?|polish|set.?up|scaffold|document(?:ation)?|bump|upgrade");
const IMPLEMENTS = /^(?:implement|make)\b|minimal|最小実装|を実装|^实现|구현/i;
const isCheck = ({ text }) => CHECK_STEP.test(text) || /^`[^`]+`\.?$/.test(text);
/** Nothing shows that an agent has anything to change, and something shows that the unit only checks. */
function onlyChecks(facts) {
    const { title, statements, steps } = facts;
    if (facts.paths.length > 0 || facts.work.length > 0 || facts.writesTests || facts.hasCode)
        return false;
    const parts = title.split(/ and |[+&,、・]/).map((part) => part.trim());
    if (!vocabulary/* CHECKING */.dy.test(title) || parts.some((part) => vocabulary/* DOCS */.iT.test(part) || (vocabulary/* WORK_VERB */.E$.test(part) && !vocabulary/* CHECKING */.dy.test(part))))
        return false;
    // "Verify the signature of a webhook" is a feature, so the title or a command must show that this checks the work.
    const runs = statements.some(({ text, code }) => code.length > 0 || /^(?:re-?)?run\b/i.test(text));
    const isAboutTheWork = /^(?:final|full|commit|checkpoint|manual|smoke|self|end.to.end)\b|^(?:verification|validation|验证|検証|검증)$|pull request|\bPR\b/i.test(title);
    return (runs || isAboutTheWork) && steps.every((step) => isCheck(step) || step.code.length > 0);
}
/** Its files are all tests or, where it names none, its title and steps speak of tests alone. */
function onlyTests(facts) {
    const { paths, work, title, steps } = facts;
    if (facts.onlyRemoves || !paths.every(units_paths/* isTestPath */.MQ))
        return false;
    if (facts.listsFiles && paths.length > 0) {
        // A list that gives only the test may just leave out the code.
        const isAboutTests = /test|テスト|测试|테스트|cover/i.test(title);
        return isAboutTests ? !work.some(({ text }) => IMPLEMENTS.test(text.slice(0, 40))) : work.length === 0;
    }
    const stepsAreTests = steps.every((step) => vocabulary/* TEST */.ds.test(step.text) || isCheck(step));
    if (work.length > 0 || vocabulary/* DOCS */.iT.test(title))
        return false;
    if (steps.length === 0)
        return isTestTitle(title) && !/ and |[+&,と与和]/.test(title);
    return stepsAreTests && (isTestTitle(title) || (facts.writesTests && (vocabulary/* CHECKING */.dy.test(title) || vocabulary/* TEST */.ds.test(title))));
}
/** In doubt a unit is `untested`: that gets it built and reviewed, and demands nothing that it cannot give. */
function kindOf(facts, isLast) {
    const { title, paths, sources, tests, work } = facts;
    if (facts.onlyOffLimits)
        return "verify";
    if (facts.isSlice && !facts.marked)
        return "tested";
    if (onlyChecks(facts))
        return "verify";
    if (onlyTests(facts))
        return !facts.endsRed ? "tests-only" : isLast ? "tested" : "left-red";
    if (facts.marked && (facts.isSlice || !facts.seesRed))
        return "untested";
    const changesCode = sources.length > 0 || (paths.length === tests.length && (work.length > 0 || facts.journey !== ""));
    if (facts.seesRed && (facts.writesTests || tests.length > 0))
        return "tested";
    if (!changesCode ||
        facts.onlyRemoves ||
        vocabulary/* REFACTORING */.Fi.test(title) ||
        NO_NEW_BEHAVIOUR.test(title) ||
        isTestTitle(title))
        return "untested";
    if (sources.length === 0 && vocabulary/* CHECKING */.dy.test(title))
        return "untested";
    return facts.writesTests ? "tested" : "untested";
}

// EXTERNAL MODULE: ./build/plan/units/produces.js
var produces = __webpack_require__(39305);
;// CONCATENATED MODULE: ./build/plan/units/layers.js

const INNER_PATH = (0,words/* exactly */.pV)("db|database|migrat(?:e|ions?)|schemas?|sql|prisma|models?|entit(?:y|ies)|domain|repositor(?:y|ies)|dao|stores?|storage|persistence", "services?|types?|dtos?|interfaces?|utils?|utilities|helpers?|constants|errors|config|hooks|client|adapters?|state|structs?|enums?|polic(?:y|ies)");
const VIEW_PATH = (0,words/* exactly */.pV)("pages?|views?|components?|screens?|templates?|ui|tui|overlays?|widgets?|[jt]sx|vue|svelte|html|erb|s?css");
const ENTRY_PATH = (0,words/* exactly */.pV)("routes?|routers?|controllers?|handlers?|endpoints?|api|cli|cmd|commands?|bin|resolvers?|generators?|scripts");
/** The last word of a path that names a layer decides: `api/types.ts` holds types. */
function layerOf(path) {
    if (/(?:^|\/)(?:main|server|app)\.\w+$/i.test(path))
        return "entry";
    for (const word of path.split(/[/._-]|(?<=[a-z])(?=[A-Z])/).reverse()) {
        if (VIEW_PATH.test(word))
            return "view";
        if (ENTRY_PATH.test(word))
            return "entry";
        if (INNER_PATH.test(word))
            return "inner";
    }
    return undefined;
}
const LAYER_WORDS = [
    "layer|database|db|schemas?|migrations?|(?:data|domain) models?|entit(?:y|ies)|dao|dtos?|type definitions?|structs?|enums?|constants",
    "helpers?|utils?|utilit(?:y|ies)|infrastructure|foundation(?:al|s)?|plumbing|skeleton|back.?end|front.?end|spi|base class|data structures?",
    "数据库|数据模型|实体|基础设施|后端|前端|迁移|类型|层|マイグレーション|基盤|層|型定義|構造体|스키마|계층|capa|camada|warstwa|esquema|schemat|base de datos|banco de dados",
];
/** These name a layer only where they end a phrase: "Cart model", but not "Model picker". */
const LAYER_NOUNS = "models?|repositor(?:y|ies)|types|interfaces|services?|store|controllers|routes|views|components|policies|模型|モデル|모델|modelos?";
const FILLER = "add|create|build|define|implement|set up|write|the|all|an?|new|core|shared|and|data|rest|tables|state|business|logic|access|storage|persistence";
const PARTS = [...LAYER_WORDS, LAYER_NOUNS, "api|ui|endpoints"];
const LAYER = (0,words/* anyOf */.EB)(...LAYER_WORDS, `(?:${LAYER_NOUNS})(?=$| ?[,+&/(（✅]| (?:and|for|with|[–—-]) )`);
const PART = (0,words/* anyOf */.EB)(...PARTS);
const PART_OR_FILLER = new RegExp((0,words/* anyOf */.EB)(...PARTS, FILLER).source, "gi");
const namesLayer = (title) => LAYER.test(title);
/** As in "Database schema" or "All controllers + policies". */
const onlyNamesLayer = (title) => PART.test(title) && /^[\s,+&/()✅-]*$/.test(title.replace(PART_OR_FILLER, ""));

;// CONCATENATED MODULE: ./build/plan/units/shape.js






const ACTOR = (0,words/* anyOf */.EB)("(?:users?|admins?|visitors?|customers?|members?) (?:sees?|gets?)|^an? \\w+ \\w+s|can|user story|us\\d+|用户可以|できる");
const BEHAVIOUR = (0,words/* anyOf */.EB)("^(?:wire|integrate|connect|hook|expose|enable|allow|block|hide|show|display|list|view|fix|prevent|reject|register|replace|support|send|use|switch|migrate|update)", "(?<=\\w )(?:returns|shows|displays|sends|accepts|rejects|reports|prints)|(?:tool|command|endpoint|page|flag)$|cli|統合|登録|接入|集成|연결");
const TENDS_TESTS = (0,words/* anyOf */.EB)("^(?:fix|migrate|move|rename|remove|delete)|^(?:[^ ]+ ){0,3}(?:fixtures?|harness|infrastructure|test helpers?)$");
const INTERNAL = (0,words/* anyOf */.EB)("helpers?|pure|internal|private|^shared|ヘルパー?|辅助函数|工具函数");
const CODE_NAME = /`[A-Za-z_][\w.]*(?:\(\))?`|\b[A-Za-z][a-z]+(?:[A-Z][a-z]+)+\b|\b[a-z]+_[a-z_]+\b/;
const UNIT_TEST = /^(?:add |write |an? )?(?:unit|model).(?:tests?|specs?)\b|\b(?:spec|tests?)\/(?:models|unit)\//im;
const TEST_COMMAND = /^`?(?:(?:cargo|go|mix|dotnet|npm|pnpm|yarn) (?:test|check)|pytest|vitest|jest|tests? pass\w*|compiles)\b/im;
const WHOLE_TEST = /e2e|end.to.end|system|acceptance|requests\/|\.feature$|playwright|cypress|\.cy\./i;
function isChore(facts) {
    const { title, paths, sources, tests } = facts;
    if ((paths.length > 0 && paths.every(units_paths/* isDocsPath */.B8)) || facts.onlyRemoves || facts.onlyOffLimits)
        return true;
    if (ACTOR.test(title))
        return false;
    if (facts.journey && facts.isSlice && !facts.marked && !/clean.?up|housekeeping/i.test(title))
        return false;
    if (facts.listsFiles && sources.length === 0 && tests.length === 0)
        return true;
    if (facts.seesRed)
        return false;
    return vocabulary/* UPKEEP */.pw.test(title) || (sources.length === 0 && (vocabulary/* DOCS */.iT.test(title) || (vocabulary/* CHECKING */.dy.test(title) && !facts.isSlice)));
}
function defersTests(facts) {
    const { title, sources, tests, work } = facts;
    if (facts.onlyRemoves || TENDS_TESTS.test(title) || (ACTOR.test(title) && !isTestTitle(title)))
        return false;
    if (facts.isSlice &&
        work.length === 0 &&
        /^(?:end.to.end|e2e|final|manual) verification|^verification\W*$/i.test(title))
        return true;
    if (onlyChecks(facts) || facts.endsRed)
        return false;
    if (onlyTests(facts))
        return facts.writesTests || vocabulary/* TEST */.ds.test(title) || isTestTitle(title);
    const onlyRuns = !facts.writesTests &&
        tests.length === 0 &&
        (vocabulary/* CHECKING */.dy.test(title) || facts.statements.some(({ code }) => code.length > 0));
    return isTestTitle(title) && (sources.length === 0 || work.length === 0) && !onlyRuns;
}
/** Structure decides first: the layers that the files span, and what the test exercises. Words only add to it. */
function cutOf(facts) {
    const { title, sources, tests, journey } = facts;
    const layers = new Set(sources.map(layerOf));
    const surfaces = layers.has("entry") || layers.has("view");
    const spans = surfaces && [...layers].filter(Boolean).length > 1;
    const onlyInner = layers.has("inner") && layers.size === 1;
    // A demo that can only run tests has nothing to show.
    const isDemo = facts.statements.some(({ label }) => /^demo/i.test(label));
    const provedInside = !WHOLE_TEST.test(journey) &&
        (UNIT_TEST.test(journey) ||
            (isDemo && journey.split("\n").every((row) => row === "" || row.startsWith("#") || TEST_COMMAND.test(row))));
    const exercised = (journey !== "" && !provedInside) || tests.some((path) => WHOLE_TEST.test(path));
    if (onlyNamesLayer(title))
        return spans && exercised && layers.has("view") ? "capability" : "layer";
    if (spans || ACTOR.test(title))
        return "capability";
    if (exercised)
        return namesLayer(title) && onlyInner && !BEHAVIOUR.test(title) ? "layer" : "capability";
    if (BEHAVIOUR.test(title) || vocabulary/* DOCS */.iT.test(title))
        return "unknown";
    if (INTERNAL.test(title) && sources.length > 0)
        return "layer";
    if (layers.has("entry"))
        return "unknown";
    // A slice is refused for this, so where its files lie is not enough by itself.
    const unitTested = provedInside || facts.statements.some(({ text }) => UNIT_TEST.test(text));
    if (namesLayer(title) || (onlyInner && (unitTested || (!facts.isSlice && facts.listsFiles))))
        return "layer";
    if (surfaces)
        return "unknown";
    if (facts.isSlice)
        return provedInside ? "layer" : "unknown";
    if (sources.length === 0)
        return "unknown";
    return !vocabulary/* REFACTORING */.Fi.test(title) && (CODE_NAME.test(title) || facts.onlyCreates) ? "layer" : "unknown";
}
/** `followsCode` says that an earlier unit builds something, whose tests this one could be putting off. */
function shapeOf(facts, kind, followsCode) {
    if (kind === "left-red")
        return "unknown";
    if (defersTests(facts))
        return followsCode ? "deferred-tests" : "unknown";
    if (kind === "verify" || kind === "tests-only" || isChore(facts))
        return "chore";
    const cut = cutOf(facts);
    return cut === "unknown" && (facts.marked || vocabulary/* REFACTORING */.Fi.test(facts.title)) ? "chore" : cut;
}

;// CONCATENATED MODULE: ./build/plan/read-plan.js


















const FORMS = `Start each unit in one of these forms, outside fences and comments:
  ## Slice 1: A shopper sees the total
  ### Task 1: Add the total
  ## Phase 1: Totals          (or Step 1)
  ## 1. Totals                (with checkboxes below it)
  - [ ] 1. Add the total`;
const textOf = (lines) => lines.map(({ raw }) => raw).join("\n");
function partOf(span, all) {
    const spanned = all.slice(span.start.number - 1, span.end);
    const isPadding = ({ role, text }) => text === "" || (role === "hidden" && /^[-*_=]+$/.test(text));
    const lines = spanned.slice(0, spanned.findLastIndex((line) => !isPadding(line)) + 1 || 1);
    // The tasks of a PRP stand in a fence, but read like any other list.
    const unfenced = () => (0,markdown_lines/* scan */.SQ)(textOf(lines), "plan").lines.map((line, index) => ({ ...line, number: span.start.number + index }));
    const statements = (0,markdown_statements/* statementsOf */.GX)((span.start.role === "code" ? unfenced() : lines).slice(1));
    // A title such as "Create `src/a.ts`" can be all that the unit says of its files.
    const title = (0,markdown_statements/* statementsOf */.GX)([{ ...span.start, role: "item", depth: undefined, text: span.title }]);
    const claims = findClaims(statements);
    const has = (field) => statements.some(({ label }) => label.toLowerCase() === field);
    const isSlice = span.label?.family === "slice" || (has("delivers") && has("touches"));
    return { span, lines, statements, claims: claims.length > 0 ? claims : findClaims(title), isSlice };
}
function readUnits(parts) {
    const isRooted = rootedAmong(parts.flatMap(({ claims }) => claims));
    const resolve = resolver(parts.map(({ span }) => span));
    const isSlicePlan = parts.some(({ isSlice }) => isSlice);
    const findings = [];
    let followsCode = false;
    const units = parts.map(({ span, lines, statements, claims, isSlice }, index) => {
        const files = filesOf(claims, isRooted);
        const facts = gatherFacts(span.title, isSlice, statements, claims, files);
        const kind = kindOf(facts, index === parts.length - 1);
        const shape = shapeOf(facts, kind, followsCode);
        const mayHoldCode = facts.sources.length > 0 || facts.paths.length === 0;
        followsCode ||= mayHoldCode && shape !== "chore" && (kind === "tested" || kind === "untested");
        const dependencies = readDependencies(statements, index + 1, resolve);
        const offLimits = offLimitSteps(claims);
        findings.push(dependencies.findings, offLimits.map(({ finding }) => finding));
        const checks = kind === "verify" && !facts.onlyOffLimits ? checksByEye(facts.steps) : [];
        return {
            position: index + 1,
            title: (0,inline/* plainText */.w)(span.title),
            line: span.start.number,
            endLine: lines.at(-1).number,
            text: textOf(lines),
            kind,
            shape,
            files,
            produces: kind === "verify" ? [] : (0,produces/* producedNames */.V)(statements),
            dependsOn: dependencies.dependsOn,
            forPerson: (0,words/* unique */.Am)([...offLimits.map(({ note }) => note), ...manualNotes(statements), ...checks]),
            mustBeSlice: isSlicePlan && !facts.marked,
        };
    });
    return { units, findings: findings.flat() };
}
function readPlan(text) {
    const { lines, broken } = (0,markdown_lines/* scan */.SQ)(text, "plan", rescueUnits);
    if (text.trim() === "")
        throw new outcome/* SetupError */.w3(`The plan is empty. ${FORMS}`);
    const sections = (0,outline/* outline */.rj)(lines);
    const spans = findUnits(lines, sections);
    const cause = broken[0] ? `, and what opens at line ${broken[0]} is never closed` : "";
    if (spans.length === 0)
        throw new outcome/* SetupError */.w3(`The plan has no units${cause}. ${FORMS}`);
    (0,limits/* checkLimit */.ab)("plan", "units", spans.length);
    const { units, findings } = readUnits(spans.map((span) => partOf(span, lines)));
    // Checks by hand in a closing section fall due with the last unit.
    const last = units.at(-1);
    last.forPerson = (0,words/* unique */.Am)([...last.forPerson, ...manualNotes((0,markdown_statements/* statementsOf */.GX)(lines.slice(last.endLine)))]);
    const header = lines.slice(0, units[0].line - 1);
    const title = header.find((line) => line.role === "heading")?.text;
    return {
        title: title ? (0,inline/* plainText */.w)(title) : units[0].title,
        header: textOf(header).trim(),
        ...readHeader(header),
        units,
        readerFindings: [...brokenFences(broken), ...unreadWork(lines, sections, spans), ...findings],
    };
}


/***/ }),

/***/ 39305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ producedNames),
/* harmony export */   b: () => (/* binding */ consumedNames)
/* harmony export */ });
/* harmony import */ var _markdown_statements_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64934);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83847);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12690);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42956);




const PRODUCES = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .exactly */ .pV)("produces|exports|产出|生成物|산출물|produce|produz");
const CONSUMES = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .exactly */ .pV)("consumes|uses|消费|consume|consome");
const KEYWORD = /^(?:(?:export|pub|public|async|function|class|def|func|fun|fn|type|interface|const|struct|enum) )+/;
const NAME = /^(?:[A-Za-z_]\w*(?:\.|::|#))*([A-Za-z_]\w+)(?:$|\(|<\w|: | = | \{)/;
/** The names in the code spans that open a value as a plain list. Whatever follows other words may be an aside. */
function leadingNames(value) {
    const names = [];
    if (_vocabulary_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONAL */ .pk.test(value.replace(/`[^`]*`/g, "")))
        return names;
    for (const [, code = ""] of value.matchAll(/(?:[ ,;、]|and ){0,6}`([^`]+)`/gy)) {
        const name = NAME.exec(code.slice(0, 200).replace(KEYWORD, ""))?.[1];
        if (name && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsIn */ .Mr)(code.split("(", 1)[0]).length === 0 && !/Xxx|XXX/.test(name))
            names.push(name);
    }
    return names;
}
const producedNames = (statements) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_markdown_statements_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldValues */ .Xz)(statements, PRODUCES).flatMap(leadingNames));
const consumedNames = (statements) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_markdown_statements_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldValues */ .Xz)(statements, CONSUMES).flatMap(leadingNames));


/***/ }),

/***/ 42956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ TEST_FIELD),
/* harmony export */   E$: () => (/* binding */ WORK_VERB),
/* harmony export */   Fi: () => (/* binding */ REFACTORING),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   M$: () => (/* binding */ MARK),
/* harmony export */   Oq: () => (/* binding */ KIND_FIELD),
/* harmony export */   ds: () => (/* binding */ TEST),
/* harmony export */   dy: () => (/* binding */ CHECKING),
/* harmony export */   iT: () => (/* binding */ DOCS),
/* harmony export */   mY: () => (/* binding */ JOURNEY_FIELD),
/* harmony export */   oK: () => (/* binding */ MARK_VALUE),
/* harmony export */   pk: () => (/* binding */ OPTIONAL),
/* harmony export */   pw: () => (/* binding */ UPKEEP)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83847);

const MARKS = "housekeeping|groundwork|refactor(?:ing)?|chore|not a slice";
/** A title's mark that the unit is no slice: in brackets, or set apart at its start or end. */
const MARK = new RegExp(`not a slice|[([](?:pure )?(?:${MARKS})\\b|(?:^|[:–—-] )(?:${MARKS})(?: ?[:,(–—-]| and |$)|(?:^|: )refactor\\b`, "i");
const MARK_VALUE = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .startsWith */ .w1)(MARKS);
const KIND_FIELD = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .exactly */ .pV)("kind|type");
const TEST_WORDS = "tests?|testing|specs|e2e|测试|測試|テスト|테스트|pruebas?|testes?|testy|testów";
const TEST = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(TEST_WORDS);
const TEST_FIELD = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .exactly */ .pV)(`(?:(?:unit|integration|new) )?(?:${TEST_WORDS})(?: files?| cases?| first)?|tests for .*`);
const JOURNEY_FIELD = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .startsWith */ .w1)("(?:end.to.end|e2e|acceptance|independent|system) tests?|e2e|demo|端到端测试|E2Eテスト");
const NOTHING = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .startsWith */ .w1)("none|no|n/a|nothing|not (?:needed|applicable|yet)|later|deferred|[–—-]$|无|なし|없음|ningun[ao]|nenhuma?|brak");
const REFACTORING = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)("refactor\\w*|^(?:extract|rename|move|inline|split|consolidate|deduplicate|simplify)|no behaviou?r(?:al)? change", "重构|リファクタ|리팩[터토]링|refator\\w+|refaktor\\w+");
const DOCS = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)("docs?|document\\w*|readme|changelog|release notes|sub-spec|design doc|adr|文档|文檔|ドキュメント|문서|dokument\\w+");
const UPKEEP = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)("clean.?up|housekeeping|polish|bump|release|lint\\w*|scaffold\\w*|(?:directory|folder|project) structure|^set.?up|(?:project|repo|environment) set.?up|dependenc(?:y|ies)|ci|^(?:remove|delete|drop)|follow.?up", "清理|依赖|削除|依存関係|セットアップ|정리|limpieza|limpeza|porządki");
const CHECKING = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)("verif\\w+|(?:final|full|manual|end.to.end) (?:\\w+ )?(?:validation|checks?|review|regression|build|suite|gates?|qa)|^validation$|smoke|sanity|self.verify|self.review|checkpoint|baseline", "^(?:re-?)?run (?:all|the|full|tests)|^commit|final commit|push|(?:open|create|prepare) (?:an? |the )?(?:pr|pull request)|manual test\\w*|wrap.up", "验证|验收|回归|確認|検証|受入|PR ?作成|プッシュ|コミット|검증|커밋|weryfikacja|validaci[oó]n|validação");
/** Verbs that change the repository. In the languages that end on the verb, it may stand anywhere. */
const WORK_VERB = new RegExp(`${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .startsWith */ .w1)("add|append|apply|build (?:an?|the) (?!project|app)\\w+|bump|change|configure|convert|create|define|delete|document|drop|edit|expose|extend|extract|fix|generate|implement|insert|install|introduce", "make|migrate|modify|move|refactor|register|remove|rename|replace|rewrite|set up|support|switch|update|wire|write", "crear?|criar|añad\\w+|agreg\\w+|adicion\\w+|implement\\w+|actualiz\\w+|atualiz\\w+|escrib\\w+|escrev\\w+|dodaj|utwórz|napisz|zaimplementuj|zmień|zaktualizuj|usuń").source}|创建|新增|添加|实现|修改|更新|编写|删除|追加|実装|作成|修正|削除|追記|추가|구현|작성|수정|생성|삭제|갱신`, "i");
const OPTIONAL = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)("optional(?:ly)?|if|unless|or|maybe|possibly|either|e\\.g|such as|as needed|when needed|tbd|temp|temporary|throwaway|scratch|git.?ignored|(?:not|never) committed|untracked", "可选|如果|如需|或|任意|必要|または|선택|또는|opcional|opcjonaln\\w+|lub|albo|ou");


/***/ })

};
