export const id = 3076;
export const ids = [3076];
export const modules = {

/***/ 93076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSpec: () => (/* binding */ readSpec)
});

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/plan/limits.js
var limits = __webpack_require__(72816);
// EXTERNAL MODULE: ./build/plan/markdown/inline.js
var inline = __webpack_require__(97129);
// EXTERNAL MODULE: ./build/plan/markdown/lines.js
var markdown_lines = __webpack_require__(68885);
// EXTERNAL MODULE: ./build/plan/markdown/statements.js
var markdown_statements = __webpack_require__(64934);
// EXTERNAL MODULE: ./build/plan/scenario-id.js
var scenario_id = __webpack_require__(53126);
// EXTERNAL MODULE: ./build/plan/words.js
var words = __webpack_require__(83847);
;// CONCATENATED MODULE: ./build/plan/spec/criteria.js



const CRITERIA = (0,words/* exactly */.pV)("(?:[\\w-]+ )?(?:acceptance|success|completion|exit|done) (?:criteria|criterion|scenarios?|tests?|checklist|conditions)(?: ?[(*_:✅–—-].*| (?:for|and|&) .*)?|acceptance|(?:user |key )?scenarios|definition of done|done when", "(?:验收|驗收|成功|完成)(?:标准|標準|条件|场景)|(?:受け?入れ?|完了|成功)(?:基準|条件)|(?:수용|인수|완료|성공|승인) ?(?:기준|조건)", "criterios de (?:aceptaci[oó]n|éxito)|crit[eé]rios de (?:aceitação|aceite|sucesso)|kryteria (?:akceptacji|sukcesu|odbioru)");
const REQUIREMENTS = (0,words/* exactly */.pV)("(?:functional )?requirements(?: ?[(*_].*)?|(?:功能)?需求|(?:機能)?要件|(?:기능 )?요구 ?사항|requisitos(?: funciona\\w+)?|wymagania(?: funkcjonalne)?|measurable outcomes");
const NOT_PROMISED = (0,words/* startsWith */.w1)("removed requirements|non.goals?|out of scope|future(?: \\w+)?$|非目标|対象外");
const SCENARIO = /^(?:scenario(?: outline)?|场景|場景|シナリオ|시나리오|escenario|cenário|scenariusz) ?[\w.-]{0,6} ?[:：–—] *(?=\S)/i;
const OWN_ID = /^[[(]?((?:AC|FR|NFR|SC|REQ|US|TC|CA|RF|R(?=\d+[:.]))[-_‐-―]?(?:[A-Z]{1,8}-)?\d{1,4}(?:[.-]\d{1,3})?[a-z]?)[\])]?(?: ?[:：.–—-] *| +)(?=\S)/i;
const GIVEN = /^given\b/i;
const NEXT_STEP = /^(?:when|then|and|but)\b/i;
const MOST_STEPS = 50;
const THEN = (0,words/* anyOf */.EB)("then");
const WHEN_THEN = /^WHEN\b.{0,600}\bTHEN\b/;
const NUMBERED = /^(?:AC|FR|NFR|REQ)[-_‐-―]?\d|^R\d+[:.] /i;
const METRICS = (0,words/* exactly */.pV)("measurable outcomes");
const EARS = /^(?:when|while|where|if|the)\b.{0,600}\bshall\b/i;
const nameOf = ({ label, value, text, line }) => (line.role === "heading" || value === "" ? label || text : "").replace(/^\d[\d.]* /, "");
const under = (statement, words) => statement.parent !== undefined && (words.test(nameOf(statement.parent)) || under(statement.parent, words));
const texts = (statements) => statements.flatMap(({ text, code }) => [text, ...code.map((line) => line.text)]);
function criterion(statement, name, steps = []) {
    const [lead = "", id] = OWN_ID.exec(name) ?? [];
    // A test could carry an id as short as "R1" by accident.
    return {
        name: name.slice(lead.length),
        id: /^R\d/i.test(id ?? "") ? undefined : id,
        group: statement.parent?.text,
        more: [...statement.code.map((line) => line.text), ...texts(steps)],
    };
}
/** Scenarios in a Gherkin fence. */
function gherkin({ code }) {
    const found = [];
    for (const { text, language } of code) {
        if (!["gherkin", "feature", "cucumber", ""].includes(language))
            continue;
        if (SCENARIO.test(text))
            found.push({ name: text.replace(SCENARIO, ""), more: [] });
        else if (text)
            found.at(-1)?.more.push(text);
    }
    return found;
}
function tableRow(statement, next) {
    const isRule = (row) => row !== undefined && /^\|[ :|-]+$/.test(row.line.text);
    if (isRule(statement) || isRule(next))
        return undefined;
    const cells = statement.line.text
        .replaceAll("**", "")
        .split(/(?<!\\)\|/)
        .map((cell) => cell.trim())
        .filter((cell) => cell && !/^\d+\.?$/.test(cell));
    const hasId = OWN_ID.test(`${cells[0]} x`) && !cells[0].includes(" ");
    const name = cells.splice(0, hasId ? 2 : 1).join(" ");
    return name ? { ...criterion(statement, name), more: cells } : undefined;
}
/** The "When" and "Then" lines that follow a statement at its own level. */
function stepsAfter(statements, index) {
    const steps = [];
    for (let step; steps.length < MOST_STEPS && (step = statements[index + steps.length + 1]); steps.push(step)) {
        const startsAnother = /^when/i.test(step.text) && /^then/i.test(steps.at(-1)?.text ?? "");
        if (startsAnother || !(NEXT_STEP.test(step.text) || (steps.length === 0 && GIVEN.test(step.text))))
            break;
    }
    return steps;
}
/** The criterion that a statement starts, if any, with the statements that belong to it. */
function criterionAt(statements, index, list) {
    const statement = statements[index];
    const { text, line, label, value, parent, children } = statement;
    if (children.some((child) => list.test(nameOf(child)) || SCENARIO.test(child.text)))
        return undefined;
    const below = () => (0,markdown_statements/* withChildren */.OF)(statement).slice(1);
    const named = (name = (0,inline/* unbold */.t)(statement.source), steps = below()) => [
        criterion(statement, name, steps),
        steps,
    ];
    if (SCENARIO.test(text))
        return named(text.replace(SCENARIO, ""), children.length > 0 ? below() : stepsAfter(statements, index));
    if (GIVEN.test(text)) {
        if (THEN.test(text))
            return named();
        const steps = (0,words/* unique */.Am)([...below(), ...stepsAfter(statements, index)]);
        if (steps.some((step) => THEN.test(step.text)))
            return [{ name: texts([statement, ...steps]).join(" "), more: [] }, steps];
    }
    if (line.role === "prose" && WHEN_THEN.test(text))
        return named(parent?.children.length === 1 ? parent.text : text, [statement, ...below()]);
    const inList = under(statement, list);
    if (line.text.startsWith("|")) {
        const row = inList || NUMBERED.test(text) ? tableRow(statement, statements[index + 1]) : undefined;
        return row && [row, []];
    }
    if (OWN_ID.test(text) && (inList || NUMBERED.test(text)))
        return named();
    if (CRITERIA.test(label) && value !== "" && children.length === 0)
        return named(value);
    if (line.role !== "item")
        return inList && line.role === "prose" && EARS.test(text) ? named() : undefined;
    const isGroup = children.length > 0 && (list.test(nameOf(statement)) || /^\*\*[^*]+\*\*[:：]?$/.test(line.text));
    return text !== "" && !isGroup && (inList || EARS.test(text)) ? named() : undefined;
}
/** Takes each criterion once, at its outermost statement, in the spec's order. `list` names the sections that list them. */
function collect(statements, list) {
    const taken = new Set();
    return statements.flatMap((statement, index) => {
        if (taken.has(statement) || under(statement, NOT_PROMISED))
            return [];
        const fenced = gherkin(statement);
        if (fenced.length > 0)
            return fenced;
        const [found, parts = []] = criterionAt(statements, index, list) ?? [];
        for (const part of parts)
            taken.add(part);
        return found ? [found] : [];
    });
}
/**
 * A plain list of requirements counts only where the spec has no criteria, which would restate it.
 * So do spec-kit's measurable outcomes, which are mostly figures of the business that no test can show.
 */
function findCriteria(statements) {
    const criteria = collect(statements.filter((statement) => !under(statement, METRICS)), CRITERIA);
    return criteria.length > 0 ? criteria : collect(statements, REQUIREMENTS);
}

// EXTERNAL MODULE: ./build/plan/units/paths.js
var paths = __webpack_require__(12690);
;// CONCATENATED MODULE: ./build/plan/read-spec.js









const TAGS = "manual|manual[ -](?:only|verify|check)|(?:verified|checked) (?:manually|by hand)|outside|outside this plan";
const PROOF = new RegExp(`[([](?:proof: ?)?(${TAGS})[)\\]]|^(?:proof|verify|verification): ?(${TAGS})\\b|^(manual[ -](?:verify|check)):`, "i");
const COMMAND = /[([]?\b(?:proof|command|verify|(?:proved|verified) by):? ?`([^`]+)`[)\]]?\.?$/i;
const EXPLICIT = /^[([]?(?:\w+:|\w+ by)/;
function scenarioOf({ name, id, more }) {
    const parts = [name, ...more];
    const tag = parts.map((part) => PROOF.exec(part)?.slice(1).find(Boolean)).find(Boolean);
    const command = parts.map((part) => COMMAND.exec(part)).find((match) => match && EXPLICIT.test(match[0]));
    const stated = name.replace(PROOF, "").replace(command?.[0] ?? "", "");
    const plain = (0,inline/* plainText */.w)(stated.replace(/ {2,}/g, " ")) || (0,inline/* plainText */.w)(name);
    return {
        id: id?.replace(/[‐-―]/g, "-").toUpperCase() ?? (0,scenario_id/* scenarioId */.S)(plain),
        name: plain,
        ...(more.length > 0 && { detail: parts.join("\n") }),
        ...(tag && { proof: /^outside/i.test(tag) ? "outside" : "manual" }),
        ...(command && { command: command[1] }),
    };
}
/** Criteria that share a name but not their steps are named after their groups too, so that one test cannot stand for both. */
function withGroups(criteria) {
    const first = new Map();
    const shared = new Set();
    for (const { name, more } of criteria) {
        if (!first.has(name))
            first.set(name, more.join());
        else if (first.get(name) !== more.join())
            shared.add(name);
    }
    return criteria.map((one) => shared.has(one.name) && one.group
        ? { ...one, name: `${one.group.slice(0, 200).replace(/^requirement: /i, "")}: ${one.name}` }
        : one);
}
/** A criterion stated twice counts once. Two that differ but share a name or an id get ids of their own. */
function distinct(scenarios) {
    const content = ({ id, name, detail }) => `${id}\n${detail ?? name}`;
    const kept = [...new Map(scenarios.map((scenario) => [content(scenario), scenario])).values()];
    const uses = new Map();
    for (const { id } of kept)
        uses.set(id, (uses.get(id) ?? 0) + 1);
    // Spelling the content out in hex lets signs such as < and > tell two criteria apart.
    return kept.map((scenario) => uses.get(scenario.id) === 1
        ? scenario
        : { ...scenario, id: (0,scenario_id/* scenarioId */.S)(Buffer.from(content(scenario)).toString("hex")) });
}
/** The header block stands before the first section: as lines of text, in front matter or in a fence. */
function readHeader(lines) {
    const firstSection = lines.findIndex(({ depth }) => depth !== undefined && depth > 1);
    const top = lines.slice(0, firstSection < 0 ? 60 : firstSection).slice(0, 200);
    const rows = top
        .filter(({ role, text }) => role !== "fence" && !/^(?:---|<!--|-->)$/.test(text))
        .map(({ raw }) => raw.replace(/^> ?/, "").replace(/^(?=\w[\w -]{0,30}:)/, "\n"));
    const statements = (0,markdown_statements/* statementsOf */.GX)((0,markdown_lines/* scan */.SQ)(rows.join("\n"), "spec").lines);
    const values = (labels) => (0,markdown_statements/* fieldValues */.Xz)(statements, (0,words/* exactly */.pV)(labels));
    return {
        issue: values("(?:github |tracking )?issue")
            .map((value) => /https:\/\/[^\s)>]+|(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d+|^\d+$/.exec(value)?.[0])
            .find(Boolean),
        commit: values("(?:base[ _-])?(?:commit|sha)|base|written[ _-](?:against|at)(?: commit)?")
            .map((value) => /\b[\da-f]{7,40}\b/i.exec(value)?.[0].toLowerCase())
            .find(Boolean),
        files: (0,words/* unique */.Am)(values("(?:(?:expected|affected)[ _-])?files(?:[ _-](?:touched|to touch|expected))?|touches|expects to touch").flatMap(paths/* pathsIn */.Mr)),
    };
}
function readSpec(text) {
    const { lines } = (0,markdown_lines/* scan */.SQ)(text, "spec");
    if (text.trim() === "")
        throw new outcome/* SetupError */.w3('The spec is empty. Say what is to be built, and list its criteria under "## Acceptance criteria".');
    const criteria = findCriteria((0,markdown_statements/* statementsOf */.GX)(lines));
    (0,limits/* checkLimit */.ab)("spec", "scenarios", criteria.length);
    return {
        title: (0,inline/* plainText */.w)(lines.find(({ role }) => role === "heading")?.text ?? ""),
        scenarios: distinct(withGroups(criteria).map(scenarioOf)),
        header: readHeader(lines),
    };
}


/***/ }),

/***/ 53126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scenarioId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** One word that depends on the name's letters and digits alone, so that case, spacing and order change no id. */
function scenarioId(name) {
    const words = name
        .normalize("NFKC")
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu);
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(words?.join(" ") ?? name);
    return `SC${digest.digest("hex").slice(0, 6)}`;
}


/***/ })

};
