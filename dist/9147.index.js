export const id = 9147;
export const ids = [9147];
export const modules = {

/***/ 42898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91659);
/* harmony import */ var _github_acts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94709);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54184);
/* harmony import */ var _github_ingest_issue_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22634);
/* harmony import */ var _github_issue_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40440);
/* harmony import */ var _github_locate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85714);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97072);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81447);
/* harmony import */ var _with_store_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(22178);












/** Writes out the spec and plan that a maintainer's label approved, as the driver would freeze them. */
function run() {
    return (0,_with_store_js__WEBPACK_IMPORTED_MODULE_11__/* .withStore */ .a)(async (store) => {
        const host = (0,_host_js__WEBPACK_IMPORTED_MODULE_10__/* .hostOf */ .w)(store, (0,_github_event_js__WEBPACK_IMPORTED_MODULE_5__/* .readEvent */ .j_)());
        const number = Number(_actions_core__WEBPACK_IMPORTED_MODULE_3__.getInput("issue") || host.event?.number);
        const label = _actions_core__WEBPACK_IMPORTED_MODULE_3__.getInput("label") || (host.event?.label ?? "ai-planned");
        if (!Number.isInteger(number))
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w3("No issue was named. Run this on an `issues` event, or set the input `issue`.");
        const { site } = await (0,_github_locate_js__WEBPACK_IMPORTED_MODULE_8__/* .locate */ .x5)(host, number);
        const act = (0,_github_acts_js__WEBPACK_IMPORTED_MODULE_4__/* .actsOn */ .Rm)(site.issue, [], [label.toLowerCase()]).find(({ what }) => what === "label");
        if (!act || !(await host.mayWrite(act.actor)))
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w3(`No person with write access has added ${label} to this issue. Ask a maintainer to.`);
        const documents = await (0,_github_ingest_issue_js__WEBPACK_IMPORTED_MODULE_6__/* .documentsIn */ .aV)(site, await (0,_github_issue_text_js__WEBPACK_IMPORTED_MODULE_7__/* .sourcesAt */ .w)(site, act), await (0,_github_ingest_issue_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(site, site.target));
        const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "slicegate-"));
        const outputs = {};
        for (const name of ["spec", "plan"]) {
            if (!documents[name])
                throw new _outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w3(`No ${name} was found. ${_github_ingest_issue_js__WEBPACK_IMPORTED_MODULE_6__/* .HOW_TO_SUPPLY */ .BZ}`);
            outputs[name] = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${name}.md`);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(outputs[name], documents[name].text);
        }
        return { ..._outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .pass */ .IX, outputs };
    });
}


/***/ }),

/***/ 9360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   kT: () => (/* binding */ testOf),
/* harmony export */   n3: () => (/* binding */ withIds),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* unused harmony export isResultOf */
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25032);

const ORDER = ["passed", "skipped", "failed"];
// In these languages a test's name is a sentence. In the others it is a function's name.
const PROSE = /\.([cm]?[jt]sx?|rb)$/;
const INDEXED_START = 16;
/** Twins are numbered with passes first, so that the id which only the larger count has is never the pass. */
function withIds(entries) {
    const tests = entries.map((entry) => ({ id: JSON.stringify([entry.file, ...entry.suite, entry.name]), ...entry }));
    const seen = new Map();
    for (const status of ORDER) {
        for (const test of tests) {
            if (test.status !== status)
                continue;
            const occurrence = (seen.get(test.id) ?? 0) + 1;
            seen.set(test.id, occurrence);
            if (occurrence > 1)
                test.id += `#${occurrence}`;
        }
    }
    return tests;
}
function testOf(id) {
    const [file = "", ...path] = JSON.parse(id.slice(0, id.lastIndexOf("]") + 1));
    return { file, suite: path.slice(0, -1), name: path.at(-1) ?? "" };
}
const titleOf = ({ file, suite, name }) => [file, ...suite, name].filter(Boolean).join(" > ");
const isResultOf = (declared, result) => resultsOf([declared], [result])[0]?.length === 1;
/** For each declared test, its results: itself, its parameterised cases and its subtests. */
function resultsOf(declared, results) {
    const sentences = new Index();
    const functions = new Index();
    const found = declared.map((test) => {
        const prose = PROSE.test(test.file);
        const path = [...test.suite, test.name].join(" ");
        const key = prose ? sentence(path) : path;
        return (prose ? sentences : functions).add(test.file, test.dynamic && prose ? (0,_template_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .Xe)(key) : [key]);
    });
    for (const result of results) {
        if (sentences.used)
            sentences.offer(result, sentenceKeys(result));
        if (functions.used)
            functions.offer(result, functionKeys(result));
    }
    return found;
}
/** Reporters join a title's parts with a space or a sign, drop line ends, and RSpec puts no space before `#name`. */
const sentence = (text) => text
    .replaceAll("\n", "")
    .replace(/ [>›] |::/g, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[#.])/g, "")
    .trim();
/** A reporter that names no file may put a name of its own before the groups. */
function sentenceKeys({ file, suite, name }) {
    const path = [...suite, name];
    const keys = path.map((_, end) => sentence(path.slice(0, end + 1).join(" ")));
    return file || suite.length === 0 ? keys : [...keys, sentence(path.slice(1).join(" "))];
}
/** Without a file, the package or module before the function is not known, so any start is tried. */
function functionKeys({ file, suite, name }) {
    const head = /^(?:[\p{L}\p{N}_$]|::)+(?=$|[[(/{]| \(| \[)/u.exec(name)?.[0] ?? name;
    const outer = suite.flatMap((part) => part.split(/::|[.$]/));
    const path = [...outer, ...head.split("::")];
    const keys = [];
    for (let from = 0; from < (file ? 1 : path.length); from++)
        for (let end = file ? 1 : Math.max(from, outer.length) + 1; end <= path.length; end++)
            keys.push(path.slice(from, end).join(" "));
    return keys;
}
/** Declared tests by their whole name, and templates by how they start. */
class Index {
    used = false;
    wanted = new Map();
    startLengths = new Set();
    add(file, pieces) {
        const [first = ""] = pieces;
        const start = first.slice(0, INDEXED_START);
        if (pieces.length > 1)
            this.startLengths.add(start.length);
        const wanted = { pieces, found: [] };
        for (const scope of new Set([file, "\0any"])) {
            const key = `${scope}\0${pieces.length > 1 ? `*${start}` : `=${first}`}`;
            const list = this.wanted.get(key);
            if (list)
                list.push(wanted);
            else
                this.wanted.set(key, [wanted]);
        }
        this.used = true;
        return wanted.found;
    }
    offer(result, keys) {
        const matched = new Set();
        for (const scope of result.file ? [result.file, ""] : ["\0any"]) {
            for (const key of keys) {
                for (const wanted of this.wanted.get(`${scope}\0=${key}`) ?? [])
                    matched.add(wanted);
                for (const length of this.startLengths)
                    for (const wanted of this.wanted.get(`${scope}\0*${key.slice(0, length)}`) ?? [])
                        if ((0,_template_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesTemplate */ .MV)(wanted.pieces, key))
                            matched.add(wanted);
            }
        }
        for (const wanted of matched)
            wanted.found.push(result);
    }
}


/***/ }),

/***/ 25032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MV: () => (/* binding */ matchesTemplate),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   vs: () => (/* binding */ HOLE)
/* harmony export */ });
/** Stands in a declared test's name for a part that is computed. */
const HOLE = "${…}";
// Besides our own hole: the `%s` and `$name` of `test.each`.
const HOLES = /\$\{…\}|%[sdifjoOpc#$]|\$(?:#|\w+(?:\.\w+)*)/;
/** The literal text between a template's holes. A hole may be empty, so the spaces beside it are left to the hole. */
function piecesOf(template) {
    return template
        .replaceAll("%%", "\0")
        .split(HOLES)
        .map((piece) => piece.replaceAll("\0", "%").trim());
}
function matchesTemplate(pieces, text) {
    const first = pieces[0] ?? "";
    const last = pieces.at(-1) ?? "";
    if (!text.startsWith(first))
        return false;
    let at = first.length;
    for (const piece of pieces.slice(1, -1)) {
        const found = text.indexOf(piece, at);
        if (found < 0)
            return false;
        at = found + piece.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
}


/***/ })

};
