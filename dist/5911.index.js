export const id = 5911;
export const ids = [5911,82,3076];
export const modules = {

/***/ 15911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);
/* harmony import */ var _stages_coverage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60082);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51065);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4854);






async function run() {
    const spec = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput("spec");
    const lines = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getMultilineInput("reports").filter(Boolean);
    const excluded = lines.filter((line) => line.startsWith("!"));
    const patterns = lines.filter((line) => !line.startsWith("!"));
    if (!spec || patterns.length === 0)
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .escalate */ .rh)("The inputs `spec` and `reports` are both needed. Set them under `with`.");
    const reports = [];
    for (const pattern of patterns) {
        const found = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)([pattern, ...excluded], {
            dot: true,
            expandDirectories: false,
            ignore: "**/node_modules/**",
        });
        // A suite that wrote no report may hold the very test that fails.
        if (found.length === 0)
            return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .escalate */ .rh)(`No report matches "${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(pattern)}". Run the tests first, or correct the glob.`);
        reports.push(...found.sort());
    }
    const { rows, ...result } = await (0,_stages_coverage_js__WEBPACK_IMPORTED_MODULE_2__.checkCoverage)(spec, reports);
    if (rows.length === 0)
        return result;
    const table = (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownTable */ .Qj)(_stages_coverage_js__WEBPACK_IMPORTED_MODULE_2__.COVERAGE_COLUMNS, rows.map((row) => (0,_stages_coverage_js__WEBPACK_IMPORTED_MODULE_2__.cellsOf)(row).map(_text_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)));
    return { ...result, summary: `### Scenarios\n\n${table}\n` };
}


/***/ }),

/***/ 19546:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ coverageOf)
});

// UNUSED EXPORTS: carries

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./build/floors/spelling.js
// Scripts that put no space between words, so that a name may start or end at any character.
const UNSPACED = String.raw `\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw `\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{Lo}\p{Lm}\p{M}])+`, "gu");
const ASCII_WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const UNSPACED_WORD = new RegExp(`^[${UNSPACED}]`, "u");
const PLAIN_LETTERS = { ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ς: "σ" };
const isDigit = (character = "") => character >= "0" && character <= "9";
/** The words of a name, the same whether it is written as prose or in snake, kebab or camel case. */
function wordsOf(name) {
    const ascii = /^[ -~]*$/.test(name);
    const text = (ascii ? name : name.normalize("NFKD")).replace(/[\u0300-\u036f\ufe0f'’‘ʼ\u00ad\u200b-\u200d]/gu, "");
    // In prose a capital inside a word starts no new word. Arguments after a method's name do not make it prose.
    const prose = /^[^([\s]*\s+[^([\s]/.test(text.trim());
    const words = [];
    let end = 0;
    for (const raw of text.match(ascii ? ASCII_WORD : WORD) ?? []) {
        const index = text.indexOf(raw, end);
        const before = words.at(-1);
        let word = raw.toLowerCase();
        if (!ascii)
            word = word.replace(/[ßøłđıæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
        let joined = false;
        if (before && isDigit(raw[0]) && isDigit(before.text.at(-1))) {
            joined = /^[._,\p{Pd}]$/u.test(text.slice(end, index));
            // Keeps 1.2 apart from 12.
            word = `.${word}`;
        }
        else if (before && index === end) {
            // The A of `FR1A` is part of the id, and that of `FR1AShopper` is not.
            const suffix = isDigit(before.text.at(-1)) && !/^\p{L}{2}/u.test(text.slice(index, index + 2));
            const hump = !prose && !suffix && /^\p{Lu}/u.test(raw);
            const afterPrefix = before.first && before.text === "test";
            joined = !hump && !afterPrefix && (ascii || !(UNSPACED_WORD.test(raw) || UNSPACED_WORD.test(before.text)));
        }
        words.push({ text: word, joined, first: !before });
        end = index + raw.length;
    }
    return words;
}
const SOURCE_FILE = /^\S+\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|php|exs|swift|dart)$/;
const PYTHON_MODULE = /^(?:\w+\.)*(?:test_\w+|\w+_test)(?:\.|$)/;
/** The suite path and name, without the file or module that some reports put in front. */
function namesOf({ file, suite, name }) {
    const [outer, ...inner] = suite;
    if (outer === undefined)
        return [name];
    if (outer === file || SOURCE_FILE.test(outer))
        return [...inner, name];
    return [file === "" || file.endsWith(".py") ? outer.replace(PYTHON_MODULE, "") : outer, ...inner, name];
}
/** The words of a test's suite path and name. Unlike `flatMap`, this is quick enough for a very large report. */
const spelling_wordsOfTest = (test) => [].concat(...namesOf(test).map(wordsOf));

;// CONCATENATED MODULE: ./build/floors/nearest-test.js


const MAX_VISITS = 1000;
const SHORTLIST = 30;
const MAX_COMPARED_CHARS = 300;
const textsOf = (name) => wordsOf(name).map((word) => word.text);
const lettersOf = (name) => textsOf(name.slice(0, MAX_COMPARED_CHARS)).join("");
/** For each of `names`, the title of the test most like it. Only tests that share its rarer words are compared. */
function nearestTests(names, tests) {
    if (names.length === 0)
        return [];
    const holders = new Map(names.flatMap(textsOf).map((word) => [word, []]));
    for (const test of tests)
        for (const word of spelling_wordsOfTest(test)) {
            const list = holders.get(word.text);
            if (list && list.at(-1) !== test)
                list.push(test);
        }
    return names.map((name) => {
        const lists = [...new Set(textsOf(name))].map((word) => holders.get(word) ?? []);
        const shared = new Map();
        let visits = MAX_VISITS;
        for (const list of lists.sort((a, b) => a.length - b.length)) {
            for (const test of list.slice(0, visits))
                shared.set(test, (shared.get(test) ?? 0) + 1);
            visits = Math.max(0, visits - list.length);
        }
        const likely = shared.size > 0 ? [...shared].sort((a, b) => b[1] - a[1]).map(([test]) => test) : tests;
        const wanted = lettersOf(name);
        const gap = (title) => {
            const letters = lettersOf(title);
            return (0,mod/* distance */.Io)(wanted, letters) / Math.max(wanted.length, letters.length, 1);
        };
        return likely
            .slice(0, SHORTLIST)
            .map((test) => ({ title: namesOf(test).filter(Boolean).join(" > "), name: test.name }))
            .map(({ title, name }) => ({ title, gap: Math.min(gap(title), gap(name)) }))
            .sort((a, b) => a.gap - b.gap)[0]?.title;
    });
}

;// CONCATENATED MODULE: ./build/floors/scenario-match.js


const NUMBER_LABELS = ["scenario", "requirement", "req", "criterion", "ac"];
const NEGATION = /^(?:not|never|no|cannot|cant|dont|doesnt|wont|isnt|shouldnt)$/;
const scenario_match_lettersOf = (name) => wordsOf(name)
    .map((word) => word.text)
    .join("");
const literally = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s_]/g, "");
function spellingsOf({ id, name }) {
    if (/\p{L}/u.test(id))
        return scenario_match_lettersOf(id) === scenario_match_lettersOf(name)
            ? [[name, "name"]]
            : [
                [name, "name"],
                [id, "id"],
            ];
    if (!/\d/.test(id))
        return [[name, "name"]];
    // A bare number is too common in test names: it needs a label, or must be dotted and lead the name.
    const labelled = NUMBER_LABELS.map((label) => [`${label} ${id}`, "id"]);
    return /\d\.\d/.test(id) ? [[name, "name"], [id, "number"], ...labelled] : [[name, "name"], ...labelled];
}
function trieOf(scenarios) {
    const root = { next: new Map(), keys: [] };
    for (const scenario of scenarios)
        for (const [spelling, by] of spellingsOf(scenario)) {
            let node = root;
            for (const letter of scenario_match_lettersOf(spelling)) {
                const child = node.next.get(letter) ?? { next: new Map(), keys: [] };
                node.next.set(letter, child);
                node = child;
            }
            node.keys.push({ scenario, by });
        }
    return root;
}
/** Whether `word` is a number that follows another across a suite's edge, where `wordsOf` cannot see it. */
const numberAfterNumber = (word, before) => word.first && /^\d/.test(word.text) && /\d$/.test(before?.text ?? "");
/** The keys that whole words of `words` spell. */
function keysIn(root, words) {
    const found = [];
    words.forEach((start, from) => {
        if (start.joined)
            return;
        const before = start.first ? undefined : words[from - 1];
        let node = root;
        for (let at = from, word = words[at]; word && node; word = words[++at]) {
            if (at > from && numberAfterNumber(word, words[at - 1]))
                node = node.next.get(".");
            for (const letter of at === from && word.text[0] === "." ? word.text.slice(1) : word.text)
                if (!(node = node?.next.get(letter)))
                    return;
            if (!node || words[at + 1]?.joined)
                continue;
            for (const key of node.keys) {
                if (key.by === "name" && before && NEGATION.test(before.text))
                    continue;
                if (key.by === "number" && before && !(before.first && before.text === "test"))
                    continue;
                found.push(key);
            }
        }
    });
    return found;
}
/** Whether the test's suite path and name hold the scenario's whole name or id, in any spelling. */
function carries(test, scenario) {
    return keysIn(trieOf([scenario]), wordsOfTest(test)).length > 0;
}
/** Tells which of `scenarios` a test stands for, where the name of one may be part of another's. */
function matcherOf(scenarios) {
    const trie = trieOf(scenarios);
    const partsOf = (scenario) => new Set(keysIn(trie, wordsOf(scenario.name.replace(/\s/g, "_"))).flatMap((key) => key.by === "name" ? [key.scenario] : []));
    const parts = new Map(scenarios.map((scenario) => [scenario, partsOf(scenario)]));
    const holds = (whole, part) => parts.get(whole)?.has(part) === true;
    return (test) => {
        const keys = keysIn(trie, spelling_wordsOfTest(test));
        const outdoes = ({ scenario: other, by }, scenario) => {
            if (other === scenario || !holds(other, scenario))
                return false;
            if (by !== "name" || !holds(scenario, other))
                return true;
            // The same words, as in "total > 5" and "total < 5": only the signs tell them apart.
            const [title, own, others] = [literally(namesOf(test).join("")), literally(scenario.name), literally(other.name)];
            return own !== others && (!title.includes(own) || (others.includes(own) && title.includes(others)));
        };
        const kept = keys.filter(({ scenario, by }) => by !== "name" || !keys.some((key) => outdoes(key, scenario)));
        return new Set(kept.map((key) => key.scenario));
    };
}
/** Each scenario with the tests that carry it. One failure among them outweighs any pass. */
function coverageOf(scenarios, tests) {
    const scenariosOf = matcherOf(scenarios);
    const carriers = new Map(scenarios.map((scenario) => [scenario, []]));
    for (const test of tests)
        for (const scenario of scenariosOf(test))
            carriers.get(scenario)?.push(test);
    const rows = scenarios.map((scenario) => {
        const own = carriers.get(scenario) ?? [];
        const result = ["failed", "passed", "skipped"].find((status) => own.some((t) => t.status === status));
        return { scenario, tests: own, result: result ?? "missing" };
    });
    const gaps = rows.filter((row) => row.result === "missing");
    const nearest = nearestTests(gaps.map((gap) => gap.scenario.name), tests);
    gaps.forEach((gap, index) => (gap.nearest = nearest[index]));
    return rows;
}


/***/ }),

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


/***/ }),

/***/ 60082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   COVERAGE_COLUMNS: () => (/* binding */ COVERAGE_COLUMNS),
/* harmony export */   cellsOf: () => (/* binding */ cellsOf),
/* harmony export */   checkCoverage: () => (/* binding */ checkCoverage)
/* harmony export */ });
/* harmony import */ var _floors_scenario_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19546);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);
/* harmony import */ var _plan_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72816);
/* harmony import */ var _plan_read_spec_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93076);
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9360);
/* harmony import */ var _runners_read_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25890);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4854);
/* harmony import */ var _text_read_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24903);








const COVERAGE_COLUMNS = ["Scenario", "Test", "Result"];
const MAX_REPORT_BYTES = 128 * 2 ** 20;
const MAX_CELL_CHARS = 160;
const RESULTS = {
    passed: "passed",
    failed: "failed",
    skipped: "skipped",
    missing: "no test",
    manual: "not proved (manual)",
    outside: "not proved (outside this plan)",
    command: "not checked here (proved by a command)",
};
const quoted = (text) => `"${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(text), MAX_CELL_CHARS)}"`;
async function readReport(path) {
    const reports = [await (0,_text_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .G)(path, "report", MAX_REPORT_BYTES)];
    const result = await (0,_runners_read_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .readRuns */ .x)([{ suite: { dir: "." }, root: process.cwd(), exitCode: 0, output: "", reports }]);
    if (result.faults.length === 0)
        return result;
    throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The report ${path} proves nothing. ${result.faults.join(" ")} Run the tests again.`);
}
function rowOf({ scenario, tests, result, nearest }) {
    const { id, name, proof, command } = scenario;
    const elsewhere = proof ?? (command ? "command" : undefined);
    if (elsewhere)
        return { id, name, result: elsewhere, tests: [] };
    return { id, name, result, tests: tests.filter((test) => test.status === result).map(_runners_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .titleOf */ .Gg), nearest };
}
function judge(rows, unloaded) {
    const gaps = rows.filter(({ result }) => result === "failed" || result === "skipped" || result === "missing");
    if (gaps.length === 0)
        return _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX;
    const listed = gaps.map(({ name, result, nearest }) => `${quoted(name)} (${RESULTS[result]}${nearest ? `; nearest is ${quoted(nearest)}` : ""})`);
    const next = unloaded.length > 0
        ? `First mend the tests that did not load: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(unloaded)}.`
        : "Each needs a passing test, and no failing one, with its whole name or id in the test's name.";
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`Not proved: ${gaps.length} of ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(rows.length, "scenario")}: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(listed)}. ${next}`);
}
/** Judges the scenarios of the spec at `specPath` by the test reports at `reportPaths`. */
async function checkCoverage(specPath, reportPaths) {
    const { scenarios } = (0,_plan_read_spec_js__WEBPACK_IMPORTED_MODULE_3__.readSpec)(await (0,_text_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .G)(specPath, "spec", _plan_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DOCUMENT_BYTES */ .bi));
    const reports = [];
    for (const path of new Set(reportPaths))
        reports.push(await readReport(path));
    const tests = reports.flatMap((report) => report.tests);
    const unloaded = reports.flatMap((report) => report.unloaded.map(({ path }) => (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(path) || "an unnamed file"));
    if (tests.length + unloaded.length === 0)
        return {
            ...(0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .escalate */ .rh)(`There is no test in ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(reportPaths)}. Give the report of a run that ran tests.`),
            rows: [],
        };
    if (scenarios.length === 0)
        return { ...(0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .wait */ .uk)(`The spec ${specPath} states no scenario. List them under "## Acceptance Criteria".`), rows: [] };
    const rows = (0,_floors_scenario_match_js__WEBPACK_IMPORTED_MODULE_0__/* .coverageOf */ ._)(scenarios, tests).map(rowOf);
    return { ...judge(rows, unloaded), rows };
}
/** A row as plain text, under `COVERAGE_COLUMNS`. */
function cellsOf({ name, result, tests, nearest }) {
    const titles = tests.map((title) => (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(title, MAX_CELL_CHARS));
    return [(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(name, MAX_CELL_CHARS), nearest ? `nearest: ${quoted(nearest)}` : (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(titles, 1), RESULTS[result]];
}


/***/ }),

/***/ 51065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   mG: () => (/* binding */ inline)
/* harmony export */ });
const BREAK = "\u200b";
/** Text from a user or an agent as one inert line: no markup, mention, link to an issue or table cell of its own. */
function inline(text) {
    return text
        .replace(/[\p{Cc}\s]+/gu, " ")
        .trim()
        .replace(/[\\`*_[\]<>|~&$!]/g, "\\$&")
        .replace(/[@#]|\bGH-|:(?=\/\/)|\bwww(?=\.)/gi, `$&${BREAK}`);
}
/** Text in a fence that nothing inside can close. */
function fenced(text, info = "") {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}${info}\n${text}\n${fence}`;
}
/** Cells are Markdown: pass foreign text through `inline` first. */
function markdownTable(head, rows) {
    return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}


/***/ }),

/***/ 24903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);


/** A file that the user named, as text. `what` names it in errors, as in "plan". */
async function readTextFile(path, what, maxBytes) {
    const unreadable = (error) => {
        const missing = error.code === "ENOENT" || error.code === "ENOTDIR";
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(missing
            ? `The ${what} ${path} does not exist. Check the path.`
            : `The ${what} ${path} cannot be read (${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}). Check its permissions.`);
    };
    const checkSize = (bytes) => {
        if (bytes <= maxBytes)
            return;
        const limit = `${Number((maxBytes / 2 ** 20).toPrecision(3))} MB`;
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The ${what} ${path} is larger than the limit of ${limit}. Shorten or split it.`);
    };
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(unreadable);
    if (stats.isDirectory())
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The ${what} ${path} is a folder. Give the path of a file.`);
    if (stats.isCharacterDevice() || stats.isBlockDevice())
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The ${what} ${path} is a device. Give the path of a file.`);
    checkSize(stats.size);
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(unreadable);
    // A pipe has no size until it has been read.
    checkSize(bytes.length);
    return new TextDecoder().decode(bytes);
}


/***/ })

};
