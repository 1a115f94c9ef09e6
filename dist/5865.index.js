export const id = 5865;
export const ids = [5865,3076];
export const modules = {

/***/ 40130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ contract),
/* harmony export */   j: () => (/* binding */ contractOfTests)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1133);


const contract = ({ order, mustChange }, diff) => {
    if (order.author !== "agent")
        return [];
    // The code is not there yet, but a test file that is missing now could never be locked.
    const isEarly = order.duty === "tests" && !order.last;
    const files = diff.missingFiles.filter(({ isTest }) => isTest || !isEarly);
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .failing */ .Jr)("contract", [
        ...(mustChange && diff.changes.length === 0 ? ["Nothing was changed."] : []),
        ...files.map(({ path }) => `The plan says to create ${path}, and it does not exist.`),
        ...(isEarly ? [] : diff.missingNames).map((name) => `The plan says that this unit produces ${name}, and no code has it.`),
        ...diff.unresolved.map((path) => `${path} still holds conflict markers.`),
    ]);
};
const stem = (name) => name.replace(/^.*\//, "").replace(/\.\w+$/, "");
const folded = (name) => name.toLowerCase().replace(/[_-]/g, "");
/** Tests that wait for `totals` when the plan promises `total` would lock the wrong name in. */
function contractOfTests({ units }, { causes }) {
    const promised = units.flatMap(({ files, produces }) => [...files.create.map(stem), ...produces]);
    const isInPlan = (name) => units.some(({ text }) => text.split(/[^\w$-]+/).includes(name));
    const awaited = new Set(causes.flatMap(({ cause }) => ("missing" in cause ? cause.missing.map(stem) : [])));
    const messages = [...awaited].flatMap((name) => {
        if (isInPlan(name))
            return [];
        const meant = promised.find((each) => each.length > 4 && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(folded(each), folded(name)) <= 1);
        return meant ? [`The tests use "${name}" where the plan says "${meant}". Use the plan's spelling.`] : [];
    });
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .failing */ .Jr)("contract", messages);
}


/***/ }),

/***/ 44985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ firstFaults),
/* harmony export */   Ue: () => (/* binding */ olderFailures),
/* harmony export */   uK: () => (/* binding */ newTestFiles),
/* harmony export */   vA: () => (/* binding */ frozenResults),
/* harmony export */   wL: () => (/* binding */ green)
/* harmony export */ });
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9360);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1133);



const MAX_SHOWN = 10;
const describe = (test) => `"${(0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .titleOf */ .Gg)(test)}" ${test.status === "failed" ? "fails" : "was skipped"}${test.message ? `: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(test.message, 1000)}` : "."}`;
/** The report's entries for the frozen tests, and what is wrong with them. They get no second chance. */
function frozenResults({ frozen, expected }, suite) {
    const byId = new Map(suite.tests.map((test) => [test.id, test]));
    const fromSource = frozen.filter(({ id }) => id === undefined);
    const declared = fromSource.map((test) => ({ ...test, dynamic: test.dynamic === true, skipped: false, source: "" }));
    const matches = new Map((0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .resultsOf */ .qS)(declared, suite.tests).map((results, index) => [fromSource[index], results]));
    // An older test of the same name, in a report without files, is not this one.
    const isOlder = ({ id }) => expected.passed.has(id) || expected.failing.has(id);
    const tests = new Set();
    const faults = [];
    const twins = new Map();
    for (const test of frozen) {
        const found = test.id === undefined ? (matches.get(test) ?? []) : [byId.get(test.id) ?? []].flat();
        const results = test.added ? found.filter((result) => !isOlder(result)) : found;
        // Two frozen tests of one name need two results.
        const key = results[0]?.id ?? "";
        const wanted = test.dynamic ? 1 : (twins.get(key) ?? 0) + 1;
        twins.set(key, wanted);
        if (results.length < wanted)
            faults.push(`"${(0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .titleOf */ .Gg)(test)}" is not in the report, so it did not run.`);
        for (const result of results)
            tests.add(result);
    }
    faults.push(...[...tests].filter(({ status }) => status !== "passed").map(describe));
    return { tests: [...tests], faults };
}
/** Older tests that fail in this run, and so earn one more. */
const olderFailures = ({ expected, frozen }, suite) => {
    const own = new Set(frozen.map(({ id }) => id));
    return suite.tests.filter(({ id, status }) => status === "failed" && expected.passed.has(id) && !own.has(id));
};
/** The test files that a code round added. Where a report names no files, a twin in one could answer for a locked test. */
function newTestFiles({ order }, diff, suite) {
    if (order.duty !== "code" || order.author !== "agent" || suite.tests.every(({ file }) => file !== ""))
        return [];
    return diff.locks
        .filter(({ role, change, part }) => role === "test" && change === "added" && !part)
        .map(({ path }) => path);
}
function faultsOfRun(terms, suite, excused) {
    const { passed, failing: known, unloaded } = terms.expected;
    const frozen = frozenResults(terms, suite);
    const own = new Set(frozen.tests);
    const reported = new Set(suite.tests.map(({ id }) => id));
    const gone = [...passed]
        .filter((id) => !reported.has(id) && !excused.has(id))
        .map((id) => `"${(0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .titleOf */ .Gg)((0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .testOf */ .kT)(id))}"`);
    const isWrong = ({ id, status }) => !excused.has(id) && (status === "failed" ? !known.has(id) : status === "skipped" && passed.has(id));
    return [
        ...suite.faults,
        ...suite.unloaded
            .filter(({ path }) => !unloaded.has(path))
            .map(({ path, message }) => `${path || "The suite"} does not load: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(message, 2000)}`),
        ...frozen.faults,
        ...suite.tests.filter((test) => !own.has(test) && isWrong(test)).map(describe),
        ...(gone.length > 0 ? [`Tests that passed before are gone from the report: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(gone)}.`] : []),
        ...suite.disagreements,
    ];
}
function firstFaults(faults, output) {
    const more = faults.length > MAX_SHOWN ? [`And ${faults.length - MAX_SHOWN} more.`] : [];
    const printed = faults.length > 0 && output.trim() ? [`The suite printed:\n${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .tail */ .RT)(output.trim(), 3000)}`] : [];
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .failing */ .Jr)("green", [...faults.slice(0, MAX_SHOWN), ...more, ...printed]);
}
/** `retired` are older tests that this very round was allowed to remove. */
function green(terms, diff, proof, retired) {
    const { suite, again, withoutNewTests } = proof;
    const unproved = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .proofFaults */ .o$)(proof, diff.commit);
    if (unproved.length > 0)
        return { failures: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .failing */ .Jr)("green", unproved), tests: [], flaky: [] };
    const { tests } = frozenResults(terms, suite);
    const passedAgain = new Set(again?.tests.filter(({ status }) => status === "passed").map(({ id }) => id));
    const flaky = olderFailures(terms, suite).filter((test) => passedAgain.has(test.id) && !tests.includes(test));
    const excused = new Set([...retired, ...flaky.map(({ id }) => id)]);
    const faults = faultsOfRun(terms, suite, excused);
    if (faults.length === 0 && newTestFiles(terms, diff, suite).length > 0) {
        const alone = withoutNewTests ? faultsOfRun(terms, withoutNewTests, excused) : ["the suite was not run."];
        faults.push(...alone.map((fault) => `Without the test files that this round added, ${fault}`));
    }
    const failures = [...firstFaults(faults, proof.output), ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .failing */ .Jr)("green", (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .commandFaults */ .nC)(proof.commands))];
    return { failures, tests, flaky: flaky.map(({ id }) => id) };
}


/***/ }),

/***/ 48486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ diffFailures)
/* harmony export */ });
/* harmony import */ var _contract_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40130);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84503);
/* harmony import */ var _red_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13737);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45446);




const diffFloors = [_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .scope */ .z, _lock_js__WEBPACK_IMPORTED_MODULE_3__/* .lock */ .s2, _red_js__WEBPACK_IMPORTED_MODULE_1__/* .writesTests */ .S, _contract_js__WEBPACK_IMPORTED_MODULE_0__/* .contract */ .d];
const diffFailures = (terms, diff) => diffFloors.flatMap((floor) => floor(terms, diff));


/***/ }),

/***/ 13737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ writesTests),
/* harmony export */   w: () => (/* binding */ red)
/* harmony export */ });
/* harmony import */ var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42106);
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9360);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1133);
/* harmony import */ var _retired_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38563);





const testFilesIn = ({ locks }) => locks.filter(({ role, change }) => role === "test" && change !== "removed").map(({ path }) => path);
const writesTests = ({ order, work }, diff) => {
    const isMissing = order.duty === "tests" && work.tests === "red" && testFilesIn(diff).length === 0;
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .failing */ .Jr)("red", isMissing ? ["No test file was added or changed."] : []);
};
/** The results that the round is answerable for: new ids, and those of the tests whose source changed. */
function ownResults({ expected }, diff, proof, loaded) {
    const ran = proof.suite.tests.filter(({ status }) => status !== "skipped");
    const stoodBefore = new Set(diff.declaredBefore.map(_retired_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t));
    const changed = new Set((0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .resultsOf */ .qS)(loaded.filter((test) => stoodBefore.has((0,_retired_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(test))), ran).flat());
    const locked = new Set(diff.locks.map(({ path }) => path));
    // With no code touched, only a changed fixture or snapshot can have turned an older test red.
    const onlyTests = diff.changes.every(({ path }) => locked.has(path)) && diff.locks.some((lock) => lock.change === "changed");
    return ran.filter((test) => {
        if (changed.has(test))
            return true;
        if (expected.passed.has(test.id))
            return test.status === "failed" && onlyTests && loaded.length === 0;
        return !expected.failing.has(test.id);
    });
}
/** Freezes the unit's tests. Where the plan asks for no red, it only freezes them. */
function red(terms, diff, proof) {
    const { expected, work } = terms;
    const files = testFilesIn(diff);
    const isNewProject = expected.bare && files.length === 0 && work.tests !== "red";
    const faults = isNewProject ? [] : (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .proofFaults */ .o$)(proof, diff.commit);
    if (faults.length > 0)
        return { failures: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .failing */ .Jr)("red", faults), frozen: [], retired: [], red: false };
    const holds = (path, file) => ["", "."].includes(path) || (0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_4__/* .covers */ .hU)(path, file);
    const unloaded = proof.causes.filter(({ path }) => files.some((file) => holds(path, file)));
    const didNotLoad = ({ file }) => unloaded.some(({ path }) => holds(path, file));
    const fresh = (0,_retired_js__WEBPACK_IMPORTED_MODULE_2__/* .freshTests */ .Oi)(diff);
    const own = ownResults(terms, diff, proof, fresh.filter((test) => !didNotLoad(test)));
    const stoodBefore = new Set(diff.declaredBefore.map(_retired_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t));
    const waiting = fresh.filter(didNotLoad);
    const frozen = [
        ...own.map(({ file, suite, name, id, status }) => ({ file, suite, name, id, guard: status === "passed" })),
        ...waiting.map((test) => {
            const { file, suite, name, dynamic } = test;
            return { file, suite, name, dynamic, added: !stoodBefore.has((0,_retired_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(test)) };
        }),
    ];
    const isRed = waiting.length > 0 || own.some(({ status }) => status === "failed");
    const { retired, unasked } = (0,_retired_js__WEBPACK_IMPORTED_MODULE_2__/* .retiredTests */ .rU)(terms, diff, proof.suite);
    const accounted = new Set([
        ...retired,
        ...proof.suite.tests.filter((t) => t.status !== "skipped").map(({ id }) => id),
    ]);
    const mayBeUnloaded = proof.suite.unloaded.some(({ path }) => !expected.unloaded.has(path));
    const vanished = mayBeUnloaded ? [] : [...expected.passed].filter((id) => !accounted.has(id));
    const gone = unasked.length > 0 ? unasked : vanished.map((id) => (0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg)((0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .testOf */ .kT)(id)));
    const messages = unloaded.flatMap(({ path, cause }) => "other" in cause
        ? [`${path || "The suite"} does not load, and not for want of the unit's code: ${cause.other}`]
        : []);
    if (gone.length > 0) {
        messages.push(`Older tests were removed or skipped, and neither the plan nor a person names them: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(gone)}.`);
    }
    if (messages.length === 0 && work.tests === "red" && !isRed)
        messages.push(whyNotRed(frozen, unloaded.length > 0));
    if (work.tests === "red")
        messages.push(...proof.suite.disagreements);
    return { failures: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .failing */ .Jr)("red", messages), frozen, retired, red: isRed };
}
function whyNotRed(frozen, someUnloaded) {
    if (someUnloaded)
        return "The tests do not load, and no test name can be read from them. Add stubs so that they run and fail.";
    if (frozen.length === 0)
        return "No new or changed test ran. Put the tests where the runner finds them, and skip none.";
    return `Every new test passes before any code is written, so none proves the unit: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(frozen.map(_runners_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg))}.`;
}


/***/ }),

/***/ 38563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Oi: () => (/* binding */ freshTests),
/* harmony export */   rU: () => (/* binding */ retiredTests)
/* harmony export */ });
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9360);

const REMOVES = /\b(remov|delet|drop|replac|rewrit|renam|retir|skip|obsolete)/i;
const placeOf = ({ file, suite, name }) => JSON.stringify([file, suite, name]);
/** The tests that the round added or changed. */
function freshTests({ declared, declaredBefore }) {
    const versionOf = (test) => `${placeOf(test)}${test.skipped}${test.source}`;
    const before = new Set(declaredBefore.map(versionOf));
    return declared.filter((test) => !test.skipped && !before.has(versionOf(test)));
}
function mayRetire({ order, units, answers, work }, test) {
    if (order.author === "person")
        return true;
    const texts = [...units.map(({ text }) => text), ...answers, work.units.length === 0 ? (work.request ?? "") : ""];
    const isNamed = (line) => (line.includes(test.name) && (test.name.length >= 12 || REMOVES.test(line))) ||
        (line.includes(test.file) && REMOVES.test(line));
    return (units.some(({ files }) => files.remove.includes(test.file)) || texts.some((text) => text.split("\n").some(isNamed)));
}
/**
 * Older tests that the round removed or skipped: the ids that need no longer pass, and the titles of those that
 * nobody allowed to go. Judged from source, since a file that waits for code reports none of its tests.
 */
function retiredTests(terms, diff, suite) {
    const standing = new Set(diff.declared.filter(({ skipped }) => !skipped).map(placeOf));
    const fresh = freshTests(diff);
    const rewritten = new Set(fresh.map(placeOf));
    const newNames = new Set(fresh.map(({ name }) => name));
    const isGone = (test) => !standing.has(placeOf(test));
    // A table of cases that was edited may name its rows anew.
    const candidates = diff.declaredBefore.filter((test) => isGone(test) || (test.dynamic && rewritten.has(placeOf(test))));
    if (candidates.length === 0)
        return { retired: [], unasked: [] };
    const running = new Set(suite.tests.filter(({ status }) => status !== "skipped").map(({ id }) => id));
    const absent = [...terms.expected.passed].filter((id) => !running.has(id)).map((id) => ({ ...(0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .testOf */ .kT)(id), id }));
    const results = (0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsOf */ .qS)(candidates, absent);
    const retired = [];
    const unasked = [];
    candidates.forEach((test, index) => {
        const ids = (results[index] ?? []).map(({ id }) => id);
        if (!isGone(test) || newNames.has(test.name) || mayRetire(terms, test))
            retired.push(...ids);
        else if (ids.length > 0)
            unasked.push((0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(test));
    });
    return { retired, unasked };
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

/***/ 59613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SS: () => (/* binding */ scenarioFailures),
/* harmony export */   k2: () => (/* binding */ scenarioRows),
/* harmony export */   rg: () => (/* binding */ scenariosOfUnit)
/* harmony export */ });
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1133);
/* harmony import */ var _scenario_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19546);


function scenarioRows(scenarios, tests, commandsPassed) {
    return (0,_scenario_match_js__WEBPACK_IMPORTED_MODULE_0__/* .coverageOf */ ._)(scenarios, tests).map(({ scenario, tests: carriers, nearest }) => {
        if (scenario.proof)
            return { scenario, tests: [], result: scenario.proof };
        if (scenario.command)
            return { scenario, tests: [], result: commandsPassed ? "passed" : "missing" };
        const passed = carriers.filter(({ status }) => status === "passed");
        const isOwn = ({ units }) => units.includes(scenario.unit ?? 0);
        // Where a later tests round moved or renamed the unit's own test, its successor counts.
        const proving = passed.some(isOwn)
            ? passed.filter(isOwn)
            : carriers.some(isOwn)
                ? passed
                : passed.filter((t) => t.units.length === 0);
        return { scenario, tests: proving, result: proving.length > 0 ? "passed" : "missing", nearest };
    });
}
function scenarioFailures(rows) {
    const explain = ({ scenario: { id, name }, nearest }) => `No test of its unit carries the scenario "${name}" (id ${id}) in its title.` +
        (nearest ? ` The nearest is "${nearest}".` : "");
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .failing */ .Jr)("scenarios", rows.filter(({ result }) => result === "missing").map(explain));
}
/** The same floor for one unit, so that a gap shows before its code is paid for. */
function scenariosOfUnit({ scenarios, work: { units } }, tests) {
    if (!scenarios.some(({ unit }) => units.includes(unit ?? 0)))
        return [];
    const locked = tests.map((test) => ({ ...test, units, status: "passed" }));
    const rows = scenarioRows(scenarios, locked, true);
    return scenarioFailures(rows.filter(({ scenario }) => units.includes(scenario.unit ?? 0)));
}


/***/ }),

/***/ 45446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ outOfScope),
/* harmony export */   z: () => (/* binding */ scope)
/* harmony export */ });
/* harmony import */ var _agents_steering_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92820);
/* harmony import */ var _plan_protected_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48301);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1133);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84503);




function whyProtected(terms, { path, kind }) {
    const isAmong = (paths) => paths.some((each) => each.toLowerCase() === path.toLowerCase());
    if ((0,_plan_protected_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isAlwaysProtected */ .I)(path) || path.toLowerCase() === ".github")
        return "configures the pipeline";
    if (isAmong(terms.documents))
        return "is the approved spec or plan";
    if ((0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .isNamed */ .ev)(terms, path) || terms.conflicts.includes(path))
        return undefined;
    if (isAmong(terms.conventions))
        return "holds the project's conventions, and the plan does not name it";
    if ((0,_agents_steering_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstructionFile */ .J)(path))
        return "instructs agents, and the plan does not name it";
    if (/^\.github\//i.test(path))
        return "is under .github, and the plan does not name it";
    return kind === "submodule" ? "is a nested repository, and the plan does not name it" : undefined;
}
function protectedChanges(terms, diff) {
    if (terms.order.author === "person")
        return [];
    return diff.changes.flatMap((change) => {
        const why = whyProtected(terms, change);
        return why ? [{ path: change.path, why }] : [];
    });
}
/** The paths that must not leave the job as they are. */
const outOfScope = (terms, diff) => [...protectedChanges(terms, diff), ...diff.secrets].map(({ path }) => path);
const scope = (terms, diff) => (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .failing */ .Jr)("scope", [
    ...protectedChanges(terms, diff).map(({ path, why }) => `${path} ${why}. Leave it as it was.`),
    ...diff.secrets.map(({ path, line, rule }) => `${path}:${line} adds what looks like a secret (${rule}). Read it from the environment.`),
]);


/***/ }),

/***/ 92709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ freezeSpec),
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   t8: () => (/* binding */ freezePlan)
/* harmony export */ });
/* harmony import */ var _plan_lint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51319);
/* harmony import */ var _plan_read_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79125);
/* harmony import */ var _plan_read_spec_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93076);



/** So that saving a file in another editor is not a change of plan. */
const normalised = (text) => `${text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .trimEnd()}\n`;
function freezeSpec(document) {
    const text = normalised(document.text);
    return { ...document, text, reading: (0,_plan_read_spec_js__WEBPACK_IMPORTED_MODULE_2__.readSpec)(text) };
}
/** `errors` are the lint findings that refuse the plan. */
function freezePlan(document, spec) {
    const text = normalised(document.text);
    const reading = (0,_plan_read_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .readPlan */ .m)(text);
    const findings = (0,_plan_lint_js__WEBPACK_IMPORTED_MODULE_0__/* .lintPlan */ .F)(reading, spec?.reading);
    const described = (wanted) => findings
        .filter(({ severity }) => severity === wanted)
        .map(({ line, rule, message, fix }) => `Line ${line} (${rule}): ${message} ${fix}`);
    return { plan: { ...document, text, reading, warnings: described("warning") }, errors: described("error") };
}


/***/ }),

/***/ 95865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ assemblyCommands),
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./build/floors/evidence.js
var evidence = __webpack_require__(1133);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/floors/contract.js
var contract = __webpack_require__(40130);
// EXTERNAL MODULE: ./build/floors/green.js
var green = __webpack_require__(44985);
// EXTERNAL MODULE: ./build/floors/index.js
var floors = __webpack_require__(48486);
// EXTERNAL MODULE: ./build/floors/red.js
var red = __webpack_require__(13737);
// EXTERNAL MODULE: ./build/floors/retired.js
var floors_retired = __webpack_require__(38563);
// EXTERNAL MODULE: ./build/floors/review.js
var review = __webpack_require__(23444);
// EXTERNAL MODULE: ./build/floors/scenarios.js
var scenarios = __webpack_require__(59613);
// EXTERNAL MODULE: ./build/floors/scope.js
var scope = __webpack_require__(45446);
// EXTERNAL MODULE: ./build/pipeline/state.js
var pipeline_state = __webpack_require__(59522);
// EXTERNAL MODULE: ./build/pipeline/suites.js
var suites = __webpack_require__(33058);
// EXTERNAL MODULE: ./build/pipeline/terms.js
var pipeline_terms = __webpack_require__(69428);
;// CONCATENATED MODULE: ./build/pipeline/judge-change.js












function proveGreen(state, terms, diff, proof, retired) {
    const { expected, order } = terms;
    const earlier = { commit: expected.commit, passed: (0,suites/* passedAt */._K)(state, expected.commit) };
    const hasNoTests = proof.suite.tests.length === 0 && terms.frozen.length === 0;
    // Groundwork in a new project may have no suite to run yet.
    const bare = expected.bare && hasNoTests;
    const judged = bare ? { ...proof, suite: { tests: [], unloaded: [], faults: [], disagreements: [] } } : proof;
    const { failures, tests, flaky } = (0,green/* green */.wL)(terms, diff, judged, retired);
    const suite = { ...(0,suites/* suiteStateOf */.fv)(judged.suite.tests, judged.suite.unloaded, { ...earlier, flaky }), bare };
    const { rounds } = (0,pipeline_terms/* laneOf */.k)(state, order);
    const provedBefore = rounds.findLast((round) => round.green)?.green?.tests;
    if (failures.length === 0 && !provedBefore)
        failures.push(...(0,scenarios/* scenariosOfUnit */.rg)(terms, tests));
    return { failures, green: { suite, tests: provedBefore ?? tests.map(({ id }) => id), flaky } };
}
function prove(state, terms, diff, proof) {
    const { order } = terms;
    if (order.duty === "code") {
        const retired = order.author === "person" ? (0,floors_retired/* retiredTests */.rU)(terms, diff, proof.suite).retired : [];
        return proveGreen(state, terms, diff, proof, retired);
    }
    const { failures, ...locked } = (0,red/* red */.w)(terms, diff, proof);
    failures.push(...(0,contract/* contractOfTests */.j)(terms, proof));
    // A computed title is known only once its test runs.
    const titlesAreKnown = !locked.frozen.some(({ dynamic }) => dynamic);
    if (failures.length === 0 && titlesAreKnown)
        failures.push(...(0,scenarios/* scenariosOfUnit */.rg)(terms, locked.frozen));
    if (failures.length > 0 || !order.last)
        return { failures, locked };
    return { locked, ...proveGreen(state, { ...terms, frozen: locked.frozen }, diff, proof, locked.retired) };
}
function unfinished(state, order, claim, commit) {
    const lane = (0,pipeline_terms/* laneOf */.k)(state, order);
    switch (claim.status) {
        case "blocked":
            return { kind: "blocked", commit, question: claim.question };
        case "dispute": {
            const hasTestsRound = lane.cause !== "stages" && !lane.merge?.conflicts.length && order.duty === "code";
            if (hasTestsRound)
                return { kind: "disputed", commit, reason: claim.reason };
            return { kind: "blocked", commit, question: `A locked test seems wrong: ${claim.reason}` };
        }
        case "failing":
            return { kind: "refused", commit, failures: claim.failures.map(({ floor, message }) => ({ floor, message })) };
        case "stopped":
            return { kind: "stopped", commit, stop: claim.stop };
        default:
            return undefined;
    }
}
/** Applies every floor to a round that makes or is given a commit. */
function judgeChange(state, order, evidence) {
    const { claim, diff, proof, verdicts, calls } = evidence;
    const terms = (0,pipeline_terms/* termsOf */.f)(state, order);
    const lane = (0,pipeline_terms/* laneOf */.k)(state, order);
    const stopped = (stop, commit) => ({ kind: "stopped", commit, built: !!commit, stop });
    const isAsOrdered = order.build
        ? diff?.commit === order.from || (diff?.stamped && diff.parents.join() === order.build.parents.join())
        : diff?.commit === order.commit;
    // A commit that is out of scope is never pushed, not even as an attempt.
    const kept = diff && isAsOrdered && (0,scope/* outOfScope */.G)(terms, diff).length === 0 ? diff.commit : undefined;
    const early = order.build && claim && unfinished(state, order, claim, kept);
    if (early)
        return early;
    if (!diff || !isAsOrdered)
        return stopped((0,outcome/* escalate */.rh)("The build handed on no commit, or not the one that was ordered."));
    const { commit } = diff;
    const failures = (0,floors/* diffFailures */.p)(terms, diff);
    if (failures.length > 0)
        return { kind: "refused", commit: kept, failures };
    if (order.prove && !proof)
        return stopped(evidence.stop ?? (0,outcome/* escalate */.rh)("The suite's run left no result."), commit);
    const proved = order.prove && proof ? prove(state, terms, diff, proof) : { failures: [] };
    const due = (0,review/* reviewsDue */.kZ)(order, diff, evidence.pathsSince);
    const coversOthers = due.some(({ from }) => from !== lane.start) || lane.cause === "push";
    const writers = calls.filter(({ role }) => role !== "reviewer").map(({ family }) => family);
    const authors = [...writers, ...lane.authors, ...(coversOthers ? (0,pipeline_state/* authorsOf */.EK)(state) : [])];
    const reviewed = (0,review/* review */.NQ)(due, commit, verdicts, { authors, allowSameFamily: state.approved.rules.allowSameFamily });
    if (proved.failures.length + reviewed.failures.length > 0) {
        return { kind: "refused", commit, failures: [...proved.failures, ...reviewed.failures], verdicts };
    }
    if (reviewed.doubt)
        return stopped(evidence.stop ?? reviewed.doubt, commit);
    const older = diff.locks.filter(({ role, change }) => role === "settings" || change !== "added");
    return {
        kind: "accepted",
        commit,
        verdicts: verdicts.filter((verdict) => due.some(({ stage }) => stage === verdict.stage) && verdict.commit === commit),
        sameFamily: reviewed.sameFamily,
        locked: (0,pipeline_state/* lockOfLane */.lC)(lane) ? undefined : proved.locked,
        olderChanged: [...new Set(older.map(({ path }) => path))],
        green: proved.green,
    };
}

// EXTERNAL MODULE: ./build/plan/scenario-id.js
var scenario_id = __webpack_require__(53126);
// EXTERNAL MODULE: ./build/pipeline/documents.js
var documents = __webpack_require__(92709);
// EXTERNAL MODULE: ./build/pipeline/work.js
var work = __webpack_require__(42106);
;// CONCATENATED MODULE: ./build/pipeline/judge-planning.js





const folded = (name) => name
    .toLowerCase()
    .replace(/[\s"'`.]+/g, " ")
    .trim();
/** The planner may tie, draft and propose. It cannot drop or rename what the spec states. */
function tie(state, ties) {
    const stated = state.spec?.reading.scenarios ?? [];
    const drafted = ties.map(({ name }) => ({ id: (0,scenario_id/* scenarioId */.S)(name), name, drafted: true }));
    const all = stated.length > 0 ? stated : [...new Map([...drafted, ...state.keptScenarios].map((s) => [s.id, s])).values()];
    const byName = new Map(ties.map((each) => [folded(each.name), each]));
    const kept = new Map(state.keptScenarios.map(({ id, unit }) => [id, unit]));
    const units = state.plan?.reading.units.length ?? 0;
    return all.map((scenario) => {
        if (scenario.proof ?? scenario.command)
            return scenario;
        const { unit, proof } = byName.get(folded(scenario.id)) ?? byName.get(folded(scenario.name)) ?? {};
        const position = kept.get(scenario.id) ?? unit;
        if (position && position >= 1 && position <= units)
            return { ...scenario, unit: position };
        return proof ? { ...scenario, proof, proposed: true } : scenario;
    });
}
function judgeTies(state, ties, lockedPaths) {
    const scenarios = tie(state, ties);
    const loose = scenarios.filter(({ unit, proof, command }) => (unit ?? proof ?? command) === undefined);
    const messages = loose.map(({ name }) => `No unit builds "${name}". Add one to the plan, or take it out of the spec.`);
    if (messages.length > 0)
        return { kind: "refused", failures: (0,evidence/* failing */.Jr)("scenarios", messages) };
    return { kind: "scenarios", scenarios, works: (0,work/* worksOf */.AV)(state.plan?.reading.units ?? [], scenarios, lockedPaths) };
}
function judgeDraft(state, kind, text) {
    const refused = (messages) => ({
        kind: "refused",
        failures: (0,evidence/* failing */.Jr)("contract", messages),
        draft: text,
    });
    try {
        if (kind === "plan") {
            const { plan, errors } = (0,documents/* freezePlan */.t8)({ text, drafted: true }, state.spec);
            return errors.length > 0 ? refused(errors) : { kind, plan };
        }
        const spec = (0,documents/* freezeSpec */.F4)({ text, drafted: true });
        const { scenarios } = spec.reading;
        if (scenarios.length === 0)
            return refused(["The spec has no list under `## Acceptance Criteria`."]);
        // A model's draft cannot excuse a scenario from its test, nor give a command to run in place of one.
        if (scenarios.some(({ proof, command }) => proof ?? command))
            return refused(["Write every criterion so that a test can prove it."]);
        return { kind, spec };
    }
    catch (error) {
        if (error instanceof outcome/* SetupError */.w3)
            return refused([error.message]);
        throw error;
    }
}
function judgePlanning(state, { kind }, { claim, lockedPaths = [] }) {
    if (claim?.status === "blocked")
        return { kind: "blocked", question: claim.question };
    if (claim?.status === "tied" && kind === "scenarios")
        return judgeTies(state, claim.ties, lockedPaths);
    if (claim?.status === "drafted" && kind !== "scenarios")
        return judgeDraft(state, kind, claim.text);
    return {
        kind: "stopped",
        stop: claim?.status === "stopped" ? claim.stop : (0,outcome/* escalate */.rh)("The agent's job left no reply."),
    };
}

;// CONCATENATED MODULE: ./build/pipeline/judge.js






/** A broken set-up shows here, before any model is paid. Tests that merely fail are noted by name. */
function judgeBaseline(proof, commit, hasTests) {
    const { tests, unloaded, disagreements, faults } = proof.suite;
    const isEmpty = !hasTests && tests.length === 0 && proof.commit === commit;
    if (isEmpty)
        return { kind: "baseline", suite: { ...(0,suites/* suiteStateOf */.fv)([], []), bare: true } };
    const broken = proof.causes.flatMap(({ path, cause }) => "other" in cause ? [`${path} does not load: ${cause.other}`] : []);
    const nothingRan = tests.length === 0 && faults.length === 0 ? broken : [];
    const problems = [...(0,evidence/* proofFaults */.o$)(proof, commit), ...nothingRan, ...disagreements, ...(0,evidence/* commandFaults */.nC)(proof.commands)];
    if (problems.length === 0)
        return { kind: "baseline", suite: (0,suites/* suiteStateOf */.fv)(tests, unloaded) };
    const reason = `${(0,plain/* clip */.$Q)(problems.join("\n"), 4000)}\nMend that on the target branch, or set \`setup\`, \`test\` or \`checks\` in the settings.`;
    return { kind: "stopped", stop: (0,outcome/* escalate */.rh)(reason) };
}
function judgeAssembly(state, proof, commit) {
    const ran = new Set(proof.commands.map(({ command }) => command));
    const skipped = assemblyCommands(state).filter((command) => !ran.has(command));
    const faults = [...(0,evidence/* proofFaults */.o$)(proof, commit), ...(0,evidence/* commandFaults */.nC)(proof.commands)];
    if (faults.length === 0)
        faults.push(...skipped.map((command) => `\`${command}\` was not run.`));
    return faults.length > 0 ? { kind: "refused", failures: (0,evidence/* failing */.Jr)("green", faults) } : { kind: "assembled" };
}
/** The smoke command, and those that the spec gives as proofs. */
const assemblyCommands = ({ approved, scenarios = [] }) => [
    ...new Set([approved.rules.smoke, ...scenarios.map(({ command }) => command)].filter((each) => each !== undefined)),
];
/** What the evidence supports, and no more. */
function judge(state, order, evidence) {
    if (order.kind === "change")
        return judgeChange(state, order, evidence);
    if ("assignment" in order)
        return judgePlanning(state, order, evidence);
    const { proof, hasTests = true, stop = (0,outcome/* escalate */.rh)("The suite's run left no result.") } = evidence;
    if (!proof)
        return { kind: "stopped", stop };
    return order.kind === "baseline"
        ? judgeBaseline(proof, order.commit, hasTests)
        : judgeAssembly(state, proof, order.commit);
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


/***/ })

};
